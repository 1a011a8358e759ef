"""Aligned paraphrases, altered so that they differ as the inputs of a fusion do.

In paraphrases, two words in the same place nearly always say the same. In the inputs of a fusion
they often do not, and a model that had seen only paraphrases would merge them.
"""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from graphfuse.lexicon import Lexicon
from graphfuse.syntax.sentence import Sentence, Token
from graphfuse.tables import SHIPPED, Archive

#: How many words of a sentence `other_words` replaces.
REPLACED = 3
LONGEST_PHRASE = 8
CONTENT = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "ADV"})
_NO_PHRASE = frozenset({"aux", "case", "cc", "cop", "det", "mark", "punct", "root"})


class Aligned(NamedTuple):
    """Two sentences, and for each pair of their tokens whether they say the same."""

    first: Sentence
    second: Sentence
    links: NDArray[np.bool_]


class Phrase(NamedTuple):
    """A token and all that depends on it, which stand together from `start` to `end`."""

    sentence: Sentence
    top: Token
    start: int
    end: int

    @property
    def place(self) -> tuple[str, bool]:
        """What its head is, and on which side."""
        assert self.top.head is not None
        return self.sentence.tokens[self.top.head].upos, self.top.head < self.start


class Decoys:
    """Alters each pair with words and phrases of the others, and of the lexicon."""

    def __init__(self, pairs: Sequence[Aligned], lexicon: Lexicon) -> None:
        self._pairs = pairs
        self._lexicon = lexicon
        self._chance = random.Random(0)
        self._words = defaultdict(list)
        self._phrases = defaultdict(list)
        self._sisters = _sisters()
        for first, _, _ in pairs:
            for token in first.tokens:
                self._words[self._kind(token)].append(token)
            for phrase in phrases(first):
                self._phrases[phrase.place].append(phrase)

    def __iter__(self) -> Iterator[Aligned]:
        """Each pair, and two decoys. Inputs often share their wording, so some are near copies."""
        ways = cycle([self.other_phrases, self.other_claim, self.other_phrases])
        for number, (pair, alter) in enumerate(zip(self._pairs, ways, strict=False)):
            starts = [pair, self.near_copy(pair)]
            yield from (pair, self.other_words(starts[number % 2]), alter(starts[number // 2 % 2]))

    def near_copy(self, pair: Aligned) -> Aligned:
        """The first sentence, and itself with some words from its paraphrase."""
        tokens = list(pair.first.tokens)
        for ours, theirs in word_pairs(pair):
            if self._chance.random() < 0.5:
                tokens[ours.index] = replace(ours, form=theirs.form, lemma=theirs.lemma)
        return Aligned(pair.first, spelled(tokens), np.eye(len(tokens), dtype=bool))

    def other_words(self, pair: Aligned) -> Aligned:
        """Two words of one kind in one place, as in "the silver car" and "the beige car"."""
        first, second, links = list(pair.first.tokens), list(pair.second.tokens), pair.links.copy()
        present = {token.lemma for token in (*first, *second)}
        slots = list(word_pairs(pair))
        for ours, theirs in self._chance.sample(slots, min(REPLACED, len(slots))):
            one, other = self._rivals(ours)
            if other.lemma not in present and not self._are_close(one, other):
                first[ours.index] = one
                second[theirs.index] = replace(theirs, form=other.form, lemma=other.lemma)
                links[ours.index, theirs.index] = False
        return Aligned(spelled(first), spelled(second), links)

    def other_phrases(self, pair: Aligned) -> Aligned:
        """Two phrases in one place, as in "passed on Friday" and "passed with 399 votes"."""
        first, second, links = pair
        for _ in range(2):
            if slots := phrases(second):
                slot = self._chance.choice(slots)
                other = self._chance.choice(self._phrases[slot.place] or [slot])
                if not _content(other) & {token.lemma for token in first.tokens}:
                    unlinked = np.zeros((len(links), other.end - other.start), bool)
                    links = np.hstack([links[:, : slot.start], unlinked, links[:, slot.end :]])
                    second = transplanted(other, slot)
        return Aligned(first, second, links)

    def other_claim(self, pair: Aligned) -> Aligned:
        """One subject of two claims, as in "the plant will shut" and "the plant makes tyres"."""
        own = phrases(pair.second)
        subjects = [phrase for phrase in own if phrase.top.main_relation == "nsubj"]
        if not subjects:
            return self.other_phrases(pair)
        shared = self._chance.choice(subjects)
        slots = [s for s in self._phrases[shared.place] if s.top.relation == shared.top.relation]
        slot = self._chance.choice(slots or [shared])
        second = transplanted(shared, slot)
        links = np.zeros((len(pair.first.tokens), len(second.tokens)), bool)
        columns = pair.links[:, shared.start : shared.end]
        links[:, slot.start : slot.start + columns.shape[1]] = columns
        # A word that the two happen to share would teach that equal words differ.
        for ours in pair.first.tokens:
            for theirs in second.tokens:
                if ours.upos in CONTENT and ours.lemma == theirs.lemma:
                    links[ours.index, theirs.index] |= not links[ours.index].any()
        return Aligned(pair.first, second, links)

    def _rivals(self, token: Token) -> tuple[Token, Token]:
        """The token and another of its category, or two of the lexicon's kinds of one thing."""
        choose = self._chance.choice
        if token.upos in self._sisters and token.form == token.lemma and choose([True, False]):
            one, other = self._chance.sample(choose(self._sisters[token.upos]), 2)
            return replace(token, form=one, lemma=one), replace(token, form=other, lemma=other)
        return token, choose(self._words[self._kind(token)] or [token])

    def _are_close(self, one: Token, other: Token) -> bool:
        implies = partial(self._lexicon.implies, upos=one.upos)
        return implies(one.lemma, other.lemma) or implies(other.lemma, one.lemma)

    def _kind(self, token: Token) -> tuple[object, ...]:
        category = self._lexicon.category(token.lemma, token.upos)
        return token.upos, category, *token.features.items()


def phrases(sentence: Sentence) -> list[Phrase]:
    """The short, unbroken ones that say something of their own."""
    below: list[list[int]] = [[] for _ in sentence.tokens]
    for token in sentence.tokens:
        above: int | None = token.index
        while above is not None:
            below[above].append(token.index)
            above = sentence.tokens[above].head
    return [
        Phrase(sentence, top, own[0], own[-1] + 1)
        for top, own in zip(sentence.tokens, below, strict=True)
        if top.main_relation not in _NO_PHRASE
        and own[-1] + 1 - own[0] == len(own) <= LONGEST_PHRASE
    ]


def transplanted(phrase: Phrase, slot: Phrase) -> Sentence:
    """The slot's sentence, with the phrase in the slot's place."""
    growth = (phrase.end - phrase.start) - (slot.end - slot.start)

    def moved(head: int | None) -> int | None:
        return head if head is None or head < slot.start else head + growth

    host = [replace(token, head=moved(token.head)) for token in slot.sentence.tokens]
    guest = [
        replace(token, head=moved(slot.top.head))
        if token is phrase.top or token.head is None
        else replace(token, head=token.head - phrase.start + slot.start)
        for token in phrase.sentence.tokens[phrase.start : phrase.end]
    ]
    return spelled([*host[: slot.start], *guest, *host[slot.end :]])


def word_pairs(pair: Aligned) -> Iterator[tuple[Token, Token]]:
    """The content words that are linked to each other and to nothing else."""
    alone = pair.links & (pair.links.sum(0) == 1) & (pair.links.sum(1, keepdims=True) == 1)
    for row, column in np.argwhere(alone):
        ours, theirs = pair.first.tokens[row], pair.second.tokens[column]
        if ours.upos == theirs.upos and ours.upos in CONTENT:
            yield ours, theirs


def _sisters() -> dict[str, list[list[str]]]:
    """By part of speech, the groups of words whose first senses are kinds of one thing."""
    archive = Archive(SHIPPED / "lexicon-en.zip", "lexicon")
    hypernyms = archive.table("hypernyms")
    groups: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    for key, fields in archive.table("shares"):
        (word, _, upos), sense = key.rpartition(" "), fields[0]
        if word.isalpha() and upos in {"NOUN", "PROPN"}:
            for general in hypernyms[sense]:
                groups[upos, general][sense] = word
    sisters = defaultdict(list)
    for (upos, _), words in groups.items():
        if len(words) > 2:
            sisters[upos].append(list(words.values()))
    return dict(sisters)


def _content(phrase: Phrase) -> set[str]:
    tokens = phrase.sentence.tokens[phrase.start : phrase.end]
    return {token.lemma for token in tokens if token.upos in CONTENT or token is phrase.top}


def spelled(tokens: Sequence[Token]) -> Sentence:
    placed, start = [], 0
    for index, token in enumerate(tokens):
        placed.append(replace(token, index=index, start=start, end=start + len(token.form)))
        start += len(token.form) + 1
    return Sentence(" ".join(token.form for token in tokens), tuple(placed))
