"""Sentences as sets of terms, and the vectors that Filippova and Strube compare them by."""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np
from scipy.sparse import csr_array

from graphfuse.languages import Language
from graphfuse.languages.base import is_word
from graphfuse.lexicon import Lexicon
from graphfuse.syntax.sentence import Sentence, Token
from graphfuse.tables import fold

Terms = frozenset[str]

# These stand in for stop words in a language that has no list of them.
FUNCTION_CLASSES = frozenset({"ADP", "AUX", "CCONJ", "DET", "PRON", "SCONJ"})


class Vocabulary:
    """The content lemmas of some sentences. Synonyms among them are one term."""

    def __init__(self, sentences: Iterable[Sentence], language: Language, lexicon: Lexicon) -> None:
        self._language = language
        self._terms: dict[str, str] = {}
        words = Counter((fold(t.lemma), t.upos) for s in sentences for t in self._content(s))
        # The commoner word names the term and takes only its own synonyms: synonymy is not
        # transitive, and chains of it would join words that have nothing in common.
        for (lemma, upos), _ in words.most_common():
            if self._terms.setdefault(lemma, lemma) == lemma:
                for synonym in lexicon.synonyms(lemma, upos):
                    self._terms.setdefault(synonym, lemma)

    def terms(self, sentence: Sentence) -> Terms:
        return frozenset(self.term_at(sentence).values())

    def term_at(self, sentence: Sentence) -> dict[int, str]:
        """The term of each content word, by its index."""
        lemmas = {token.index: fold(token.lemma) for token in self._content(sentence)}
        return {index: self._terms.get(lemma, lemma) for index, lemma in lemmas.items()}

    def _content(self, sentence: Sentence) -> list[Token]:
        stop_words = self._language.stop_words
        return [
            token
            for token in sentence.tokens
            if is_word(token.form)
            and token.upos not in FUNCTION_CLASSES
            and fold(token.lemma) not in stop_words
            and not _is_first_name(token, sentence)
        ]


def _is_first_name(token: Token, sentence: Sentence) -> bool:
    """A person is one term, or any two sentences about them would seem to overlap."""
    following = sentence.tokens[token.index + 1 : token.index + 2]
    return token.entity == "PERSON" and any(
        other.entity == "PERSON" and other.upos == "PROPN" for other in following
    )


def unit_vectors(sentences: Sequence[Terms]) -> csr_array:
    """A row of length 1 for each sentence, weighing a term by 1 / the sentences that have it."""
    frequency = Counter(term for terms in sentences for term in terms)
    column = {term: number for number, term in enumerate(sorted(frequency))}
    cells = [(row, term) for row, terms in enumerate(sentences) for term in sorted(terms)]
    rows = np.array([row for row, _ in cells], dtype=int)
    columns = np.array([column[term] for _, term in cells], dtype=int)
    weights = np.array([1 / frequency[term] for _, term in cells])
    lengths = np.sqrt(np.bincount(rows, weights**2))
    shape = (len(sentences), len(column))
    return csr_array((weights / lengths[rows], (rows, columns)), shape=shape)
