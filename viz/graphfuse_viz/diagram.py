"""What is drawn of a fusion graph, free of its attribute names."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

# Everything in a graph that has not been solved is "open".
State: TypeAlias = Literal["kept", "pruned", "open"]


@dataclass(frozen=True, slots=True)
class Node:
    """A content word. `position` is how far along its sentence it stands, from 0 to 1."""

    id: int
    form: str
    sources: tuple[int, ...]
    state: State
    position: float


@dataclass(frozen=True, slots=True)
class Edge:
    """A dependency of `node` on `head`. A join is one that no input has."""

    id: int
    head: int
    node: int
    label: str
    weight: float | None
    sources: tuple[int, ...]
    state: State
    is_join: bool
    reason: str


@dataclass(frozen=True, slots=True)
class Piece:
    """A word or mark of a sentence, or the space between two.

    In the output, `origins` holds the (sentence, start, end) of the input text it came from.
    """

    text: str
    start: int
    node: int | None = None
    dropped: bool = False
    origins: tuple[tuple[int, int, int], ...] = ()

    @property
    def end(self) -> int:
        return self.start + len(self.text)


@dataclass(frozen=True, slots=True)
class Phrase:
    """A content word with its function words, in one input's own tree.

    `word` and `governor` number its main token and its head's; `start` is the former's offset.
    """

    text: str
    word: int
    start: int
    governor: int | None
    edge: Edge


@dataclass(frozen=True, slots=True)
class Source:
    """An input sentence, with its phrases in word order."""

    number: int
    pieces: tuple[Piece, ...]
    phrases: tuple[Phrase, ...]


@dataclass(frozen=True, slots=True)
class Diagram:
    """A whole fusion, or an excerpt: then `edges` lacks some, and `note` tells the reader so."""

    root: int
    nodes: dict[int, Node]
    edges: tuple[Edge, ...]
    sources: tuple[Source, ...]
    output: tuple[Piece, ...]
    lang: str
    note: str = ""

    @property
    def is_solved(self) -> bool:
        return self.nodes[self.root].state != "open"

    @property
    def shown_nodes(self) -> list[Node]:
        """An excerpt leaves out the nodes that none of its edges touch."""
        touched = {self.root, *(end for edge in self.edges for end in (edge.head, edge.node))}
        return [node for node in self.nodes.values() if node.id in touched or not self.note]


def text_of(pieces: tuple[Piece, ...]) -> str:
    return "".join(piece.text for piece in pieces)
