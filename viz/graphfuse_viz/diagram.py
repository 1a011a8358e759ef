"""What is drawn of a fusion graph, free of its attribute names."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeAlias

# Everything in a graph that has not been solved is "open".
State: TypeAlias = Literal["kept", "pruned", "open"]
# A join links two inputs' clauses. A graft hangs one input's phrase on another input's word.
Kind: TypeAlias = Literal["plain", "join", "graft"]


class Wording(NamedTuple):
    """How some inputs word a node."""

    text: str
    sources: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Cause:
    """Why something is not printed, and the rules behind that, each with its description."""

    text: str
    rules: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True, slots=True)
class Node:
    """A content word. Its printed wording comes first.

    `position` is how far along its sentence it stands, from 0 to 1. Nodes that say the same
    have one `match`: the id of the first of them.
    """

    id: int
    form: str
    wordings: tuple[Wording, ...]
    sources: tuple[int, ...]
    state: State
    position: float
    match: int | None

    @property
    def text(self) -> str:
        return self.wordings[0].text

    @property
    def is_merged(self) -> bool:
        return len(self.sources) > 1


@dataclass(frozen=True, slots=True)
class Edge:
    """A dependency of `node` on `head`.

    An offer is one that no input has as it stands. A spare one serves the mention of a word
    that is not used, and would only show that word or its edge twice.
    """

    id: int
    head: int
    node: int
    label: str
    weight: float | None
    sources: tuple[int, ...]
    state: State
    kind: Kind
    is_offer: bool
    is_spare: bool
    cause: Cause | None


@dataclass(frozen=True, slots=True)
class Piece:
    """A word or mark of a sentence, or the space between two.

    In the output, `origins` holds the (sentence, start, end) of the input text it came from. In
    an input, `word` names its phrase.
    """

    text: str
    start: int
    node: int | None = None
    dropped: bool = False
    origins: tuple[tuple[int, int, int], ...] = ()
    word: int | None = None

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_space(self) -> bool:
        return self.node is None and self.text.isspace()

    @property
    def is_word(self) -> bool:
        return any(map(str.isalnum, self.text))


@dataclass(frozen=True, slots=True)
class Phrase:
    """A content word with its function words, in one input's own tree.

    `word` and `governor` number its main token and its head's; `start` is the former's offset.
    `cause` says why this input's wording is not printed.
    """

    text: str
    word: int
    start: int
    governor: int | None
    edge: Edge
    cause: Cause | None


@dataclass(frozen=True, slots=True)
class Source:
    """An input sentence, with its phrases in word order."""

    number: int
    pieces: tuple[Piece, ...]
    phrases: tuple[Phrase, ...]
    gloss: str = ""


class Conflict(NamedTuple):
    """What the inputs disagree about, and each side's value with its input."""

    about: str
    sides: tuple[tuple[str, int], ...]


class Omission(NamedTuple):
    """A stretch of an input that the output does not express."""

    source: int
    start: int
    end: int
    text: str
    reason: str


@dataclass(frozen=True, slots=True)
class Diagram:
    """A whole fusion, or a part of one: then `notes` tell the reader what is missing."""

    root: int
    nodes: dict[int, Node]
    edges: tuple[Edge, ...]
    sources: tuple[Source, ...]
    output: tuple[Piece, ...]
    lang: str
    conflicts: tuple[Conflict, ...] = ()
    omissions: tuple[Omission, ...] = ()
    gloss: str = ""
    notes: tuple[str, ...] = ()

    @property
    def is_solved(self) -> bool:
        return self.nodes[self.root].state != "open"

    def with_only(self, edges: Iterable[Edge], *notes: str) -> "Diagram":
        """The part that has these edges, less the nodes that only the others touch."""
        edges = tuple(sorted(edges, key=lambda edge: edge.id))
        lost = _ends(self.edges) - _ends(edges) - {self.root}
        nodes = {id: node for id, node in self.nodes.items() if id not in lost}
        return replace(self, nodes=nodes, edges=edges, notes=(*self.notes, *notes))


def text_of(pieces: Iterable[Piece]) -> str:
    return "".join(piece.text for piece in pieces)


def _ends(edges: Iterable[Edge]) -> set[int]:
    return {end for edge in edges for end in (edge.head, edge.node)}
