"""How likely each word of one sentence is to say the same as each word of another."""

import os
from functools import lru_cache
from typing import Any, Protocol

import numpy as np

from graphfuse.alignment.similarity_evidence import vector_evidence, word_evidence
from graphfuse.alignment.similarity_model import rate, shipped_rounds
from graphfuse.alignment.similarity_words import REMEMBERED_WORDS, Array, WordReader, Words
from graphfuse.encoders import Encoder, get_encoder
from graphfuse.errors import OptionError
from graphfuse.languages import Language
from graphfuse.lexicon import IndexedLexicon, Lexicon
from graphfuse.plugins import blame
from graphfuse.syntax.sentence import Sentence, Token

#: The most that two words can score if they are known to differ.
EXCLUDED = 0.1
REMEMBERED_SENTENCES = 128
_PERSONAL = ("Person", "Number", "Gender")


class Similarity(Protocol):
    """A measure of words in their sentences. `encoder` is the one that it reads, if any."""

    @property
    def encoder(self) -> Encoder | None: ...

    def scores(self, first: Sentence, second: Sentence) -> Array:
        """[first's tokens, second's tokens]: the chance that the two say the same."""


class FittedSimilarity:
    """Judges by spelling, the lexicon, an encoder if there is one, and the words around the two."""

    def __init__(self, choice: str, language: Language, lexicon: Lexicon) -> None:
        self.choice = choice
        self.language = language
        self.lexicon = lexicon
        self.words = lru_cache(REMEMBERED_SENTENCES)(WordReader(language, lexicon))
        self._are_alternatives = lru_cache(REMEMBERED_WORDS)(lexicon.are_alternatives)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.choice, self.language, self.lexicon)

    @property
    def encoder(self) -> Encoder | None:
        """Fetched when first read, so that a mode which needs none downloads none."""
        return get_encoder(self.choice, self.language.code)

    def scores(self, first: Sentence, second: Sentence) -> Array:
        ours, theirs = self.words(first), self.words(second)
        rounds = shipped_rounds("encoder" if self.encoder else "lexicon")
        return self.excluding(
            rate(rounds, self.evidence(first, second), ours, theirs), ours, theirs
        )

    def evidence(self, first: Sentence, second: Sentence) -> Array:
        """[features, first's tokens, second's tokens]: what the fitted model reads."""
        evidence = word_evidence(self.words(first), self.words(second))
        if encoder := self.encoder:
            return np.concatenate([evidence, vector_evidence(*encoder.encode([first, second]))])
        return evidence

    def excluding(self, chances: Array, first: Words, second: Words) -> Array:
        """The chances, with those lowered that no likeness of context may raise."""
        for row, column in np.argwhere(chances > EXCLUDED).tolist():
            if first.keys[row] != second.keys[column] and self._differ(first, row, second, column):
                chances[row, column] *= EXCLUDED
        return chances

    def _differ(self, first: Words, row: int, second: Words, column: int) -> bool:
        ours, theirs = first.tokens[row], second.tokens[column]
        if first.numbers[row] and second.numbers[column]:
            return first.numbers[row] != second.numbers[column]
        if ours.upos == theirs.upos == "PRON":
            return _other_person(ours, theirs)
        a, b = first.keys[row], second.keys[column]
        return any(self._are_alternatives(a, b, upos) for upos in {ours.upos, theirs.upos})


class _UsersSimilarity:
    """A user's object, with its answers checked and its failures blamed on it."""

    def __init__(self, own: Any) -> None:
        self._own = own
        encoder = getattr(own, "encoder", None)
        self.encoder = encoder if isinstance(encoder, Encoder) else None

    def scores(self, first: Sentence, second: Sentence) -> Array:
        with blame("similarity", type(self._own).__name__, self._own.scores):
            scores = np.array(self._own.scores(first, second), np.float32)
            shape = len(first.tokens), len(second.tokens)
            if scores.shape != shape:
                raise ValueError(
                    f"scores must have a row for each token of the first sentence and a column for "
                    f"each of the second, {shape}, not the shape {scores.shape}"
                )
            if (strays := scores[~((scores >= 0) & (scores <= 1))]).size:
                raise ValueError(f"scores must be from 0 to 1, not {strays[0]:g}")
        return scores


def get_similarity(choice: object, language: Language, lexicon: Lexicon) -> Similarity:
    """The measure that the option `similarity` names."""
    if isinstance(choice, str | os.PathLike):
        if choice != "encoder":
            get_encoder(choice, language.code)  # A wrong name is an error in every mode.
        # A user's lexicon may change between calls, so only the answers of graphfuse's are kept.
        make = _shared if type(lexicon) in {Lexicon, IndexedLexicon} else FittedSimilarity
        return make(os.fspath(choice), language, lexicon)
    if isinstance(choice, type) or not callable(getattr(choice, "scores", None)):
        raise OptionError(
            "similarity must be 'encoder', 'lexicon', a model's name or folder, or an object with "
            f"a method scores(first, second), not {choice!r}"
        )
    return _UsersSimilarity(choice)


_shared = lru_cache(8)(FittedSimilarity)


def _other_person(first: Token, second: Token) -> bool:
    """Whether two pronouns cannot stand for the same: "he" and "she"."""
    ours, theirs = first.features, second.features
    return any(ours[name] != theirs[name] for name in _PERSONAL if name in ours and name in theirs)
