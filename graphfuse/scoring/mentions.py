"""The inputs' own trees, read back from a graph's written variants."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from graphfuse.graph.schema import Edge, Graph, Variant, variants
from graphfuse.syntax.sentence import Token


@dataclass(eq=False, slots=True)
class Mention:
    """A node as one input has it.

    Attributes:
        subtree: It and all below it.
        start, end: The first and last token of the subtree, punctuation aside.
    """

    edge: Edge
    variant: Variant
    word: Token
    relation: str
    head: "Mention | None" = field(default=None, repr=False)
    children: list["Mention"] = field(default_factory=list, repr=False)
    subtree: list["Mention"] = field(default_factory=list, repr=False)
    start: int = 0
    end: int = 0

    @property
    def node(self) -> int:
        return self.edge[1]

    @property
    def key(self) -> tuple[int, int]:
        return self.variant.sentence, self.variant.word

    @property
    def main_relation(self) -> str:
        return self.relation.partition(":")[0]

    @property
    def is_clause(self) -> bool:
        return "Voice" in self.variant.features

    @property
    def needed_as(self) -> list[str]:
        """The reasons for which its head cannot do without it."""
        bonds = self.head.variant.bonds if self.head else ()
        return [reason for reason, word in bonds if word == self.variant.word]

    @property
    def own_scope(self) -> list[str]:
        """The reasons for which it is not asserted, but for those that it inherits."""
        inherited = self.head.variant.scope if self.head else ()
        return [scope for scope in self.variant.scope if scope not in inherited]

    def ancestors(self) -> Iterator["Mention"]:
        mention = self.head
        while mention:
            yield mention
            mention = mention.head


def read_mentions(graph: Graph) -> list[Mention]:
    """Every input's mentions, heads before their dependents, and those in the order of the text."""
    found = {
        (variant.sentence, variant.word): Mention(
            edge, variant, variant.main_token, graph.edges[edge]["relation"]
        )
        for edge, variant in variants(graph)
        if variant.kind == "written"
    }
    ordered = []
    for (sentence, _), mention in sorted(found.items()):
        if mention.variant.governor is None:
            ordered.append(mention)
        else:
            mention.head = found[sentence, mention.variant.governor]
            mention.head.children.append(mention)
    for mention in ordered:
        ordered.extend(mention.children)
    for mention in reversed(ordered):
        own = [token.index for token in mention.variant.tokens if token.relation != "punct"]
        mention.subtree = [mention, *(each for child in mention.children for each in child.subtree)]
        mention.start = min([mention.word.index, *own, *(c.start for c in mention.children)])
        mention.end = max([mention.word.index, *own, *(c.end for c in mention.children)])
    return ordered
