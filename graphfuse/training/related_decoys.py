"""Decoys whose words are on one subject, and yet do not say the same.

Vectors and encoders put "tenant" beside "landlord", and "kidney" beside "dialysis". A decoy drawn
at random is too easily told from a paraphrase to teach that.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from graphfuse.lexicon import Lexicon
from graphfuse.lexicon.vectors import word_vector
from graphfuse.syntax.sentence import Sentence, Token
from graphfuse.training.decoys import CONTENT, REPLACED, Aligned, spelled, word_pairs

#: A rival is one of so many words that are nearest to the word that it replaces.
NEAREST = 8
#: Sentences that share more of their content words may be translations of one sentence.
MOST_OVERLAP = 0.3
#: Words that people aligned so many times agree wherever they stand.
OFTEN = 4


class RelatedDecoys:
    """Two for each pair: one with near words swapped in, and one with another sentence."""

    def __init__(self, pairs: Sequence[Aligned], lexicon: Lexicon) -> None:
        self._pairs = pairs
        self._lexicon = lexicon
        self._chance = random.Random(0)
        self._aligned = Counter(
            frozenset({a.lemma, b.lemma}) for pair in pairs for a, b in word_pairs(pair)
        )
        self._lemmas = [_content(pair.first) | _content(pair.second) for pair in pairs]
        self._having = defaultdict(list)
        for number, lemmas in enumerate(self._lemmas):
            for lemma in sorted(lemmas):
                self._having[lemma].append(number)
        words: dict[tuple[object, ...], dict[str, Token]] = defaultdict(dict)
        for token in (token for pair in pairs for token in pair.second.tokens):
            words[_inflection(token)][token.lemma] = token
        self._words = {kind: list(own.values()) for kind, own in words.items()}
        self._vectors = {
            kind: np.array([word_vector("en", token.lemma, token.upos) for token in tokens])
            for kind, tokens in self._words.items()
        }

    def __iter__(self) -> Iterator[Aligned]:
        for number, pair in enumerate(self._pairs):
            copy = Aligned(pair.second, pair.second, np.eye(len(pair.second.tokens), dtype=bool))
            yield self.near_words(pair if number % 2 else copy)
            if (other := self._on_the_same_subject(number)) is not None:
                yield self.follow_up(pair.first, self._pairs[other].second)

    def near_words(self, pair: Aligned) -> Aligned:
        """Two related words in one place, as in "the tenant pays" and "the landlord pays"."""
        tokens, links = list(pair.second.tokens), pair.links.copy()
        present = _content(pair.first) | _content(pair.second)
        slots = list(word_pairs(pair))
        for ours, theirs in self._chance.sample(slots, min(REPLACED, len(slots))):
            kind, vector = _inflection(theirs), word_vector("en", ours.lemma, ours.upos)
            nearest = np.argsort(-(self._vectors[kind] @ vector))[:NEAREST]
            rivals = [self._words[kind][at] for at in nearest]
            rivals = [t for t in rivals if t.lemma not in present and not self._may_agree(ours, t)]
            if rivals and vector.any():
                rival = self._chance.choice(rivals)
                tokens[theirs.index] = replace(theirs, form=rival.form, lemma=rival.lemma)
                links[ours.index, theirs.index] = False
        return Aligned(pair.first, spelled(tokens), links)

    def follow_up(self, first: Sentence, second: Sentence) -> Aligned:
        """Two sentences on one subject. Only the words that are known to agree are linked."""
        links = np.array(
            [
                [{a.upos, b.upos} <= CONTENT and self._agree(a, b) for b in second.tokens]
                for a in first.tokens
            ]
        )
        for a, b in ((a, b) for a in first.tokens for b in second.tokens if a.lemma == b.lemma):
            if a.head is not None and b.head is not None:
                links[a.index, b.index] |= links[a.head, b.head]
        return Aligned(first, second, links)

    def _on_the_same_subject(self, number: int) -> int | None:
        """The pair that shares most rare words with this one, without saying the same."""
        own = self._lemmas[number]
        weights: dict[int, float] = defaultdict(float)
        shared: Counter[int] = Counter()
        for lemma in sorted(own):
            shared.update(self._having[lemma])
            for other in self._having[lemma]:
                weights[other] += len(self._having[lemma]) ** -0.5
        most = (MOST_OVERLAP * min(len(own), len(self._lemmas[other])) for other in shared)
        others = [
            other for other, limit in zip(shared, most, strict=True) if shared[other] <= limit
        ]
        return max(others, key=weights.__getitem__, default=None)

    def _agree(self, one: Token, other: Token) -> bool:
        a, b = one.lemma, other.lemma
        if a == b or one.upos != other.upos:
            return a == b
        is_usual = self._aligned[frozenset({a, b})] >= OFTEN
        return is_usual or self._lexicon.are_synonyms(a, b, one.upos)

    def _may_agree(self, one: Token, other: Token) -> bool:
        a, b, lexicon = one.lemma, other.lemma, self._lexicon
        ours, theirs = (lexicon.concepts(word, one.upos)[0] for word in (a, b))
        return (
            self._agree(one, other)
            or frozenset({a, b}) in self._aligned
            or a in b
            or b in a
            or lexicon.are_derived(a, b)
            or not ours.keys().isdisjoint(theirs)
        )


def _content(sentence: Sentence) -> set[str]:
    return {token.lemma for token in sentence.tokens if token.upos in CONTENT}


def _inflection(token: Token) -> tuple[object, ...]:
    return token.upos, *token.features.items()
