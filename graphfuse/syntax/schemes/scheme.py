"""What a conversion to Universal Dependencies consists of."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from graphfuse.syntax.nodes import Node
from graphfuse.syntax.schemes.punctuation import attach_punctuation

Rule = Callable[[Node], None]


@dataclass(frozen=True)
class Scheme:
    """A set of dependency labels, and the way from them to UD.

    A rule rewrites the tree around one node, and visits every node before the next rule starts.
    A label that no rule has settled by the end becomes the relation that `relations` gives for it.
    """

    name: str
    lang: str
    relations: Mapping[str, str]
    rules: Sequence[Rule]

    def convert(self, nodes: Sequence[Node]) -> None:
        for left, right in pairwise(nodes):
            left.after, right.before = right, left
        for rule in self.rules:
            # From right to left, a phrase is mostly rewritten before the word that governs it.
            for node in reversed(nodes):
                rule(node)
        for node in nodes:
            if not node.relation:
                node.settle(self.relations.get(node.label, node.label))
        attach_punctuation(nodes)


def unchanged(labels: str) -> dict[str, str]:
    """The part of a table of relations for labels that UD shares."""
    return {label: label for label in labels.split()}
