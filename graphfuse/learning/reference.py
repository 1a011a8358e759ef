"""How a model's sentence compares with a reference, as linear expressions."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import pairwise
from typing import Any

import pyomo.core as pyo

from graphfuse.errors import InputError
from graphfuse.languages import language_of
from graphfuse.model.choices import Choice, total
from graphfuse.model.objective import tie
from graphfuse.model.printing import is_ordered
from graphfuse.model.rules import Model, Rows
from graphfuse.model.tokens import TokenId
from graphfuse.realization.wording import wording_text

# Digits stand apart from letters, since a parser may cut "5km" in two.
_WORD = re.compile(r"[\u4e00-\u9fff]|\d+|[^\W\d_\u4e00-\u9fff]+")
_PIECE = re.compile(rf"{_WORD.pattern}|\S")


class Reference:
    """A reference as a bag of words: runs of letters or digits, or Chinese characters."""

    def __init__(self, model: Model, text: str) -> None:
        self._model, self._language = model, language_of(model.graph.graph)
        self._sentences = model.graph.graph["sentences"]
        if not isinstance(text, str) or not _WORD.search(text):
            raise InputError(f"a reference must be a text with a word in it, not {text!r:.60}")
        self.words, self._neighbours = self.words_of(text), set(pairwise(self._pieces(text)))
        self._counts = Counter(self.words)
        self._printers: dict[str, list[Choice]] = defaultdict(list)
        for choice in model.choices:
            source = self._sentences[choice.variant.sentence]
            for word in self.words_of(wording_text(choice.variant, source)):
                self._printers[word].append(choice)

    def words_of(self, text: str) -> list[str]:
        return list(filter(_WORD.match, self._pieces(text)))

    def _pieces(self, text: str) -> list[str]:
        """In lower case, and in one form where the next word decides it, as for "a" and "an"."""
        return [self._language.fit_to_next(each, each) for each in _PIECE.findall(text.casefold())]

    def printed_words(self) -> Any:
        return total(choice for choices in self._printers.values() for choice in choices)

    def shared_words(self) -> Any:
        """Add variables whose sum, when it is maximised, counts the words that both have."""
        model, words = self._model, [word for word in self._counts if word in self._printers]
        model.matched = pyo.Var(words, bounds=lambda _, word: (0, self._counts[word]))
        model.matches = pyo.Constraint(
            words, rule=lambda _, word: model.matched[word] <= total(self._printers[word])
        )
        return sum(model.matched.values())

    def same_words(self) -> Rows:
        """Rows that hold if the sentence has just the reference's words."""
        for word in dict.fromkeys([*self._printers, *self._counts]):
            yield total(self._printers.get(word, ())) == self._counts[word]

    def preference(self) -> Any:
        """Of equal bags of words, the one taken from where an input reads like the reference.

        Where the model chooses the order, each pair of the reference's neighbours counts too.
        """
        aligned = self._aligned_tokens()

        def worth(choice: Choice) -> float:
            variant = choice.variant
            count = sum((variant.sentence, token.index) in aligned for token in variant.tokens)
            return count + tie(choice, 1) / 100

        wordings = sum(worth(choice) * choice.var for choice in self._model.choices)
        return wordings + sum(self._shared_neighbours()) if is_ordered(self._model) else wordings

    def _shared_neighbours(self) -> Iterator[Any]:
        pieces = {
            (number, token.index): self._pieces(token.form)
            for number, sentence in enumerate(self._sentences)
            for token in sentence.tokens
        }
        for first, second in self._model.follows:
            if (*pieces[first][-1:], *pieces[second][:1]) in self._neighbours:
                yield self._model.follows[first, second]

    def _aligned_tokens(self) -> set[TokenId]:
        aligned = set()
        for number, sentence in enumerate(self._sentences):
            found = [
                (w, token.index) for token in sentence.tokens for w in self.words_of(token.form)
            ]
            matcher = SequenceMatcher(None, [word for word, _ in found], self.words, autojunk=False)
            for start, _, size in matcher.get_matching_blocks():
                aligned |= {(number, index) for _, index in found[start : start + size]}
        return aligned
