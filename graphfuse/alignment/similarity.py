"""How likely each word of one sentence is to say the same as each word of another."""

import os
from functools import lru_cache
from typing import Any, Protocol

import numpy as np

from graphfuse.alignment.similarity_acronyms import expansions
from graphfuse.alignment.similarity_evidence import are_strangers, vector_evidence, word_evidence
from graphfuse.alignment.similarity_model import rate, shipped_rounds
from graphfuse.alignment.similarity_words import REMEMBERED_WORDS, Array, WordReader, Words
from graphfuse.encoders import Encoder, get_encoder
from graphfuse.encoders.threads import one_blas_thread
from graphfuse.errors import OptionError
from graphfuse.languages import Language
from graphfuse.lexicon import IndexedLexicon, Lexicon
from graphfuse.plugins import blame
from graphfuse.syntax.sentence import Sentence, Token
from graphfuse.tables import fold

#: The most that two words can score if they are known to differ.
EXCLUDED = 0.2
#: The most that two content words can score if only their places are alike.
UNSUPPORTED = 0.45
#: From this cosine on, two words' own vectors support a match. An encoder is a second witness.
LEAST_COSINE = {"lexicon": 0.6, "encoder": 0.4}
#: The chance from which an encoder is believed with no other support.
SURE = 0.95
#: The least that an acronym scores with the name that it fits.
SPELLED_OUT = 0.9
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
        source = "encoder" if self.encoder else "lexicon"
        evidence = self.evidence(first, second)
        with one_blas_thread():
            chances = rate(shipped_rounds(source), evidence, ours, theirs)
        unsupported = np.outer(ours.is_content, theirs.is_content)
        unsupported &= are_strangers(evidence, LEAST_COSINE[source])
        if self.encoder:  # It may vouch for common words, but takes any two names or drugs for one.
            unsupported &= (chances < SURE) | np.logical_or.outer(ours.is_term, theirs.is_term)
        chances[unsupported] *= UNSUPPORTED
        for row, column in np.argwhere(chances > EXCLUDED).tolist():
            if ours.keys[row] != theirs.keys[column] and self._differ(ours, row, theirs, column):
                chances[row, column] *= EXCLUDED
        # The aligned corpus has no capitals, so the networks know nothing of acronyms.
        for view, short, long in ((chances, first, second), (chances.T, second, first)):
            for acronym, name in expansions(short.tokens, long.tokens):
                view[acronym, name] = np.maximum(view[acronym, name], SPELLED_OUT)
        return chances

    def evidence(self, first: Sentence, second: Sentence) -> Array:
        """[features, first's tokens, second's tokens]: what the fitted model reads."""
        ours, theirs = self.words(first), self.words(second)
        vectors = encoder.encode([first, second]) if (encoder := self.encoder) else None
        with one_blas_thread():
            evidence = word_evidence(ours, theirs)
            return np.concatenate([evidence, vector_evidence(*vectors)]) if vectors else evidence

    def _differ(self, first: Words, row: int, second: Words, column: int) -> bool:
        """Whether two words are known to differ, however alike their places are."""
        ours, theirs = first.tokens[row], second.tokens[column]
        if first.numbers[row] and second.numbers[column]:
            return first.numbers[row] != second.numbers[column]
        if ours.upos == theirs.upos == "PRON":
            return _other_person(ours, theirs)
        if first.is_content[row] != second.is_content[column] or ours.upos == "PUNCT":
            return False
        a, b = first.keys[row], second.keys[column]
        if ours.lemma == theirs.lemma and fold(ours.lemma) not in {a, b}:  # Give up, give in.
            return not self.lexicon.are_synonyms(a, b, ours.upos)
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
