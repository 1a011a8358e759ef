"""The chosen tree, and the pieces of text that it is printed from."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from graphfuse.graph.schema import Edge, Graph, Variant
from graphfuse.syntax.sentence import Token


@dataclass(eq=False, slots=True)
class Constituent:
    """A kept node in its chosen wording."""

    node: int
    relation: str
    variant: Variant
    head: "Constituent | None" = field(default=None, repr=False)
    children: list["Constituent"] = field(default_factory=list, repr=False)

    @property
    def is_native(self) -> bool:
        """Whether it hangs from its own source's wording of its head, in its own place."""
        variant = self.variant
        if not self.head or variant.connectives:
            return False
        head = self.head.variant
        return (variant.sentence, variant.governor) == (head.sentence, head.word)

    def subtree(self) -> list["Constituent"]:
        """It and all below it, heads before their dependents."""
        found = [self]
        for constituent in found:
            found.extend(constituent.children)
        return found


@dataclass(eq=False, slots=True)
class Piece:
    """A token of `owner`'s source, or with no token a connective."""

    form: str
    owner: Constituent
    token: Token | None = None

    @property
    def sentence(self) -> int:
        return self.owner.variant.sentence

    def is_followed_by(self, other: "Piece") -> bool:
        """Whether the two are neighbours in a source, in this order."""
        if not self.token or not other.token or self.sentence != other.sentence:
            return False
        return other.token.index == self.token.index + 1


def chosen_tree(graph: Graph, chosen: Mapping[Edge, int]) -> Constituent:
    constituents = {}
    for edge, number in chosen.items():
        data = graph.edges[edge]
        constituents[edge[1]] = Constituent(edge[1], data["relation"], data["variants"][number])
    for head, node, _ in sorted(chosen):
        if head in constituents:
            constituents[node].head = constituents[head]
            constituents[head].children.append(constituents[node])
    return next(each for each in constituents.values() if not each.head)
