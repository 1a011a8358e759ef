"""`model.token`: whether each token of the inputs is printed."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, TypeAlias

import pyomo.core as pyo

from graphfuse.analysis.punctuation import closing_marks
from graphfuse.analysis.tree import is_mark
from graphfuse.model.choices import Choice, total
from graphfuse.model.printing import is_ordered
from graphfuse.model.rows import define
from graphfuse.model.rules import Model

#: The number of an input, and the index of a token in it.
TokenId: TypeAlias = tuple[int, int]


class Tokens(Mapping[TokenId, Any]):
    """For each (sentence, index), a sum that is 1 if a chosen wording has that very token.

    Nothing is built until a token is asked for.
    """

    def __init__(self, model: Model) -> None:
        self._model = model

    def __getitem__(self, token: TokenId) -> Any:
        printers = self._printers[token]
        if printers and is_ordered(self._model) and self._is_mark(token):
            return self._model.follows.variable(token)
        if len({choice.node for choice in printers}) > 1 and not self._are_roots(printers):
            return self._any_of(token, printers)
        return total(printers)

    def __contains__(self, token: object) -> bool:
        return token in self._printers

    def __iter__(self) -> Iterator[TokenId]:
        return iter(self._printers)

    def __len__(self) -> int:
        return len(self._printers)

    @cached_property
    def _printers(self) -> dict[TokenId, list[Choice]]:
        graph, choices = self._model.graph, self._model.choices
        sentences = graph.graph["sentences"]
        printers: dict[TokenId, list[Choice]] = {
            (number, token.index): []
            for number, sentence in enumerate(sentences)
            for token in sentence.tokens
        }
        for choice in choices:
            variant = choice.variant
            tokens = () if variant.is_pronoun_for_noun else variant.tokens
            if choice.head == graph.graph["root"]:
                tokens += tuple(closing_marks(sentences[variant.sentence]))
            for index in {token.index for token in tokens}:
                printers.setdefault((variant.sentence, index), []).append(choice)
        return printers

    def _is_mark(self, token: TokenId) -> bool:
        tokens = self._model.graph.graph["sentences"][token[0]].tokens
        return token[1] < len(tokens) and is_mark(tokens[token[1]])

    def _are_roots(self, choices: list[Choice]) -> bool:
        return all(choice.head == self._model.graph.graph["root"] for choice in choices)

    def _any_of(self, token: TokenId, printers: list[Choice]) -> Any:
        """A variable for a token that several phrases share, as they may a comma."""
        model = self._model
        if model.component("shared_token") is None:
            model.shared_token = pyo.Var(pyo.Any, dense=False, bounds=(0, 1))
        if token not in model.shared_token:
            printed, owners = model.shared_token[token], defaultdict(list)
            for choice in printers:
                owners[choice.node].append(choice)
            define(model, [total(wordings) <= printed for wordings in owners.values()])
            define(model, [printed <= total(printers)])
            printed.set_value(max(choice.var.value or 0 for choice in printers))
        return model.shared_token[token]
