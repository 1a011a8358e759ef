"""What a spaCy pipeline knows of a language's words, without being run."""

import math
from bisect import bisect_left
from functools import cached_property
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from spacy.language import Language

    from graphfuse.languages.writing import Writing

_CLIPPED_LETTERS = 3


class Vocabulary:
    """A pipeline, with the conventions of the language that it parses."""

    def __init__(self, nlp: "Language", writing: "Writing") -> None:
        self.nlp = nlp
        self.writing = writing

    def is_function_word(self, word: str) -> bool:
        return word.lower() in self.nlp.Defaults.stop_words

    def rank(self, word: str) -> float:
        """1 for the most frequent word; infinite for one without a vector.

        The German and Chinese models store their vectors in order of frequency. The English do not.
        """
        return self._ranks.get(self.nlp.vocab.strings[word], math.inf)

    def has_vector(self, word: str) -> bool:
        return self.nlp.vocab.strings[word] in self.nlp.vocab.vectors.key2row

    def knows(self, word: str) -> bool:
        """Whether the lemmatizer's dictionary has it; with no dictionary, whether it has a vector.

        Vectors are the worse guide, since common misspellings have them too.
        """
        if not self._dictionary:
            return self.has_vector(word)
        word = word.lower()
        stems = (word.removesuffix(old) + new for old, new in self._endings if word.endswith(old))
        return self.is_function_word(word) or not self._dictionary.isdisjoint([word, *stems])

    def is_clipped(self, word: str) -> bool:
        """Whether it is no word, but the start of a much longer one: "Agric"."""
        at = bisect_left(self._sorted_dictionary, start := word.lower())
        longer = (each for each in self._sorted_dictionary[at : at + 10] if each.startswith(start))
        is_start = any(len(each) >= len(word) + _CLIPPED_LETTERS for each in longer)
        return is_start and not self.knows(word)

    def lists_with_stop(self, word: str) -> bool:
        """Whether the tokenizer or the vectors have it as an abbreviation."""
        if f"{word}." in (getattr(self.nlp.tokenizer, "rules", None) or ()):
            return True
        return self.has_vector(f"{word}.") and not (self._dictionary and self.knows(word))

    @cached_property
    def _ranks(self) -> dict[int, int]:
        return {key: rank for rank, key in enumerate(self.nlp.vocab.vectors.key2row, 1)}

    @cached_property
    def _dictionary(self) -> frozenset[str]:
        return frozenset([*self._entries("lemma_index"), *self._entries("lemma_exc")])

    @cached_property
    def _sorted_dictionary(self) -> list[str]:
        return sorted(self._dictionary)

    @cached_property
    def _endings(self) -> list[list[str]]:
        return self._entries("lemma_rules")

    def _entries(self, table: str) -> list[Any]:
        """What one of the lemmatizer's tables has for all parts of speech."""
        lookups = getattr(dict(self.nlp.pipeline).get("lemmatizer"), "lookups", None)
        if lookups is None or table not in lookups:
            return []
        return [entry for entries in lookups.get_table(table).values() for entry in entries]
