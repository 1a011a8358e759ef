"""What one sentence's words can be matched by: spellings, dictionary entries, senses, numbers."""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from graphfuse.languages import Language
from graphfuse.lexicon import Lexicon
from graphfuse.lexicon.profile import Weights
from graphfuse.lexicon.vectors import word_vector
from graphfuse.scripts import simplified
from graphfuse.syntax.sentence import Sentence, Token
from graphfuse.tables import fold

Array = NDArray[np.float32]
Heads = NDArray[np.intp]
#: For each key, the tokens that have it, and how surely. Indexes are remembered, and the garbage
#: collector would walk lists again and again, where it soon lets tuples of numbers be.
Index = dict[str, tuple[tuple[int, float], ...]]

LONGEST_PHRASE = 3
REMEMBERED_WORDS = 20_000
_BUCKETS = 1024
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_GROUPED = re.compile(r"\d{1,3}(?:[.,]\d{3})+")
_COUNTED = frozenset({"CARDINAL", "DATE", "MONEY", "ORDINAL", "PERCENT", "QUANTITY", "TIME"})
_CONTENT = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM"})
_CLASSES = (
    "NOUN PROPN",
    "PROPN",
    "VERB",
    "ADJ ADV",
    "AUX",
    "DET",
    "PRON",
    "ADP PART SCONJ",
    "PUNCT",
)


class Entry(NamedTuple):
    """What the lexicon has on a word or a phrase."""

    key: str
    synonyms: Weights
    derivations: Weights
    senses: Weights
    neighbours: Weights
    vector: Array


class Words(NamedTuple):
    """A sentence, laid out for comparing.

    Attributes:
        keys: Each token's lemma; a verb's has its particle.
        numbers: The numbers that each token holds.
        indexes: The tokens by "form", "lemma", "phrase", "synonym" and so on.
        labels: [3, tokens]: a code for the part of speech, the relation and the entity type.
        classes: [classes, tokens]: whether each is a noun, a verb, a stop word and so on.
        is_content: Whether each is a noun, a name, a verb, an adjective, an adverb or a number.
        is_term: Whether each is a name, or a noun that the lexicon lacks.
        letters: [tokens, buckets]: which runs of letters each has.
        vectors: [tokens, dimensions]: what each means out of context, or zero.
        heads: Each token's head; the root's is one past the last token.
    """

    tokens: Sequence[Token]
    keys: Sequence[str]
    numbers: Sequence[frozenset[str]]
    indexes: Mapping[str, Index]
    labels: NDArray[np.int64]
    classes: Array
    is_content: Sequence[bool]
    is_term: Sequence[bool]
    letters: Array
    vectors: Array
    heads: Heads


class WordReader:
    """Looks up the words of sentences, and remembers the recent ones."""

    def __init__(self, language: Language, lexicon: Lexicon) -> None:
        self._language = language
        self._lexicon = lexicon
        self._entry = lru_cache(REMEMBERED_WORDS)(self._look_up)

    def __call__(self, sentence: Sentence) -> Words:
        tokens = sentence.tokens
        forms = [_plain(token.form) for token in tokens]
        lemmas = [_plain(token.lemma) for token in tokens]
        keys = self._with_particles(tokens, lemmas)
        numbers = [numbers_in(token, self._language) for token in tokens]
        entries = [self._entry(key, token.upos) for key, token in zip(keys, tokens, strict=True)]
        indexes: dict[str, Index] = defaultdict(dict)
        for at, token in enumerate(tokens):
            _file(indexes["form"], at, {forms[at]: 1})
            _file(indexes["lemma"], at, {forms[at]: 1, lemmas[at]: 1, keys[at]: 1})
            if token.upos == "NUM" or (len(numbers[at]) == 1 and self._language.spaced):
                _file(indexes["number"], at, {" ".join(sorted(numbers[at])) or forms[at]: 1})
        for at, entry in [*enumerate(entries), *self._phrases(tokens, forms, lemmas)]:
            _file(indexes["phrase"], at, {entry.key: 1})
            _file(indexes["synonym"], at, entry.synonyms)
            _file(indexes["derivation"], at, entry.derivations)
            _file(indexes["sense"], at, entry.senses)
            _file(indexes["neighbour"], at, entry.neighbours)
        labels = [[hash(t.upos), hash(t.main_relation), hash(t.entity)] for t in tokens]
        classes = [self._classes(*each) for each in zip(tokens, lemmas, entries, strict=True)]
        return Words(
            tokens,
            keys,
            numbers,
            dict(indexes),
            np.array(labels).T,
            np.array(classes, np.float32).T,
            [token.upos in _CONTENT for token in tokens],
            list(map(_is_term, tokens, entries)),
            _letters(forms, lemmas),
            np.array([entry.vector for entry in entries]),
            np.array([len(tokens) if token.head is None else token.head for token in tokens]),
        )

    def _look_up(self, key: str, upos: str) -> Entry:
        lexicon = self._lexicon
        synonyms = dict.fromkeys(map(_plain, lexicon.synonyms(key, upos)), 1)
        derivations = dict.fromkeys(map(_plain, lexicon.derivations(key)), 1)
        vector = word_vector(self._language.code, key, upos)
        return Entry(key, synonyms, derivations, *lexicon.concepts(key, upos), vector)

    def _is_listed(self, key: str, upos: str) -> bool:
        """Most runs of words are not, and need no entry."""
        return bool(self._lexicon.synonyms(key, upos) or self._lexicon.concepts(key, upos)[0])

    def _with_particles(self, tokens: Sequence[Token], lemmas: Sequence[str]) -> list[str]:
        """A verb and its particle are one entry: "step down", "zurücktreten"."""
        keys = list(lemmas)
        for token in tokens:
            if token.relation == "compound:prt" and token.head is not None:
                verb, particle = lemmas[token.head], _plain(token.form)
                spellings = f"{verb} {particle}", particle + verb.removeprefix(particle)
                keys[token.head] = next((s for s in spellings if self._is_listed(s, "VERB")), verb)
        return keys

    def _phrases(
        self, tokens: Sequence[Token], forms: Sequence[str], lemmas: Sequence[str]
    ) -> Iterator[tuple[int, Entry]]:
        """The listed phrases, such as "Federal Reserve", each once for each of its tokens."""
        space = " " * self._language.spaced
        for start, first in enumerate(tokens):
            for end in range(start + 2, min(start + LONGEST_PHRASE, len(tokens)) + 1):
                if first.upos in {"PUNCT", "DET"} or tokens[end - 1].upos in {"PUNCT", "DET"}:
                    continue
                tops = [t for t in tokens[start:end] if t.head is None or not start <= t.head < end]
                if len(tops) > 1:
                    continue
                (top,) = tops
                words = [lemmas[i] if i == top.index else forms[i] for i in range(start, end)]
                for key in {space.join(words), space.join(forms[start:end])}:
                    if self._is_listed(key, top.upos):
                        yield from ((at, self._entry(key, top.upos)) for at in range(start, end))

    def _classes(self, token: Token, lemma: str, entry: Entry) -> list[bool]:
        is_stop_word = lemma in self._language.stop_words
        return [*_tag_classes(token.upos), is_stop_word, bool(entry.senses), len(entry.senses) > 2]


def numbers_in(token: Token, language: Language) -> frozenset[str]:
    """The numbers that a token holds, each in digits: "7" for "seven", "1000" for "1,000"."""
    form = _plain(token.form)
    for names in (language.numerals, language.ordinals):
        if (value := names.get(form, names.get(_plain(token.lemma)))) is not None:
            return frozenset({str(value)})
    found = [
        re.sub("[.,]", "", digits) if _GROUPED.fullmatch(digits) else digits.replace(",", ".")
        for digits in _NUMBER.findall(form)
    ]
    is_counted = token.upos == "NUM" or token.entity in _COUNTED or form in language.weekdays
    if is_counted and not language.spaced:
        runs = "".join(c if c in language.numerals else " " for c in form).split()
        found += [str(language.numerals.get(run, run)) for run in runs]
    return frozenset(found)


@lru_cache(REMEMBERED_WORDS)
def _plain(word: str) -> str:
    """Without case, script or the stops of an abbreviation: "U.S." is "us"."""
    word = simplified(fold(word))
    return word.replace(".", "") if re.fullmatch(r"(?:[^\W\d]\.){2,}", word) else word


def _file(index: Index, at: int, keys: Weights) -> None:
    for key, weight in keys.items():
        index[key] = (*index.get(key, ()), (at, weight))


def _is_term(token: Token, entry: Entry) -> bool:
    return token.upos == "PROPN" or (token.upos == "NOUN" and not entry.senses)


@lru_cache(64)
def _tag_classes(upos: str) -> tuple[bool, ...]:
    return tuple(upos in tags.split() for tags in _CLASSES)


def _letters(forms: Sequence[str], lemmas: Sequence[str]) -> Array:
    letters = np.zeros((len(forms), _BUCKETS), np.float32)
    for at, (form, lemma) in enumerate(zip(forms, lemmas, strict=True)):
        letters[at, _runs(lemma or form)] = 1
    return letters


@lru_cache(REMEMBERED_WORDS)
def _runs(word: str) -> NDArray[np.intp]:
    """A Chinese character says about as much as three letters do."""
    marked = f" {word} "
    is_ideographic = re.search("[\u3400-\u9fff]", word)
    sizes = (1, 2) if is_ideographic else (3,)
    runs = {marked[at : at + size] for size in sizes for at in range(len(marked) - size + 1)}
    return np.array(
        [zlib.crc32(run.encode(errors="replace")) % _BUCKETS for run in runs - {" "}], np.intp
    )
