"""An index of a model's variant variables, for writing constraints."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from pyomo.core.expr.numeric_expr import LinearExpression

from graphfuse.analysis.names import Reason
from graphfuse.graph.schema import Graph, Variant, first_mention


@dataclass(frozen=True, slots=True, eq=False)
class Choice:
    """A variant of the edge (`head`, `node`, `label`), and the binary variable that picks it."""

    head: int
    node: int
    label: str
    relation: str
    variant: Variant
    var: Any


class Choices:
    """Every choice of a model, and the usual ways to look them up.

    Attributes:
        into: The wordings of each node: the choices on the edges that lead to it.
        under: The choices on the edges that leave each node.
        slots: The choices that can fill each role of a head, by (head, role).
        occurrences: The wordings of each source word, by (sentence, token index), its own first.
        mentions: The choices that name a thing under a head, by (head, node of its first mention).
        shared_heads: The nodes that have several wordings and dependents, or a graft.
    """

    def __init__(self, graph: Graph, variables: Any) -> None:
        self._all = [
            Choice(head, node, label, data["relation"], variant, variables[head, node, label, at])
            for head, node, label, data in graph.edges(keys=True, data=True)
            for at, variant in enumerate(data["variants"])
        ]
        self.into: dict[int, list[Choice]] = {node: [] for node in graph}
        self.under: dict[int, list[Choice]] = {node: [] for node in graph}
        slots, occurrences, dependents = defaultdict(list), defaultdict(list), defaultdict(list)
        mentions = defaultdict(list)
        self._bonds: dict[Reason, dict[tuple[int, int, int, int], list[Choice]]] = defaultdict(dict)
        for choice in sorted(self._all, key=lambda each: each.variant.kind != "written"):
            variant = choice.variant
            self.into[choice.node].append(choice)
            self.under[choice.head].append(choice)
            slots[choice.head, variant.role].append(choice)
            mentions[choice.head, first_mention(graph, choice.node)].append(choice)
            occurrences[variant.sentence, variant.word].append(choice)
            dependents[choice.head, variant.sentence, variant.governor].append(choice)
            for reason, word in variant.bonds:
                key = choice.node, variant.sentence, variant.word, word
                self._bonds[reason].setdefault(key, []).append(choice)
        self.shared_heads = [
            node
            for node, under in self.under.items()
            if (under and len(self.into[node]) > 1) or any(c.variant.kind == "graft" for c in under)
        ]
        self.slots: dict[tuple[int, str], list[Choice]] = dict(slots)
        self.occurrences: dict[tuple[int, int], list[Choice]] = dict(occurrences)
        self.mentions: dict[tuple[int, int], list[Choice]] = dict(mentions)
        self._dependents = dict(dependents)

    def __iter__(self) -> Iterator[Choice]:
        return iter(self._all)

    def bonds(self, reason: Reason) -> Iterator[tuple[list[Choice], list[Choice]]]:
        """The wordings of each word that has such a bond, with those of the word that it needs."""
        for (node, sentence, _, word), wordings in self._bonds.get(reason, {}).items():
            # Whoever removes a node from the graph has decided that it is not needed.
            if needed := self.occurrences.get((sentence, word)):
                yield wordings, [each for each in needed if each.head == node] or needed

    def own_dependents(self, choice: Choice) -> list[Choice]:
        """The choices for the dependents that this wording has in its own source."""
        variant = choice.variant
        return self._dependents.get((choice.node, variant.sentence, variant.word), [])

    def own_heads(self, choice: Choice) -> list[Choice]:
        """The wordings of the head that this choice has in its own source."""
        variant = choice.variant
        if variant.governor is None:
            return []
        wordings = self.occurrences.get((variant.sentence, variant.governor), [])
        return [each for each in wordings if each.node == choice.head] or wordings


def total(choices: Iterable[Any]) -> Any:
    """The sum of the choices' variables, or 0 if there are none."""
    variables = [choice.var for choice in choices]
    if len(variables) > 1:
        return LinearExpression(variables)
    return variables[0] if variables else 0
