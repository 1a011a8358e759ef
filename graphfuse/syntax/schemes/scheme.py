"""What a conversion to Universal Dependencies consists of."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from graphfuse.syntax.nodes import Node

Rule = Callable[[Node, Sequence[Node]], None]
"""Rewrites the tree around one node. The second argument holds all the nodes, in text order."""


@dataclass(frozen=True)
class Scheme:
    """A set of dependency labels, and the way from them to UD.

    Each rule visits every node before the next rule starts. A label that no rule has settled
    by the end becomes the relation that `relations` gives for it.
    """

    lang: str
    relations: Mapping[str, str]
    rules: Sequence[Rule]

    def convert(self, nodes: Sequence[Node]) -> None:
        for rule in self.rules:
            for node in nodes:
                rule(node, nodes)
        for node in nodes:
            if not node.relation:
                node.settle(self.relations.get(node.label, node.label))


def table(**groups: str) -> dict[str, str]:
    """Invert lists of words: `table(Def="the", Ind="a an")` maps "an" to "Ind"."""
    return {word: value for value, words in groups.items() for word in words.split()}


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())
