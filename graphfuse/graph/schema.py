"""What the attributes of a fusion graph hold. docs/graph.md describes each one."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

import networkx as nx

from graphfuse.alignment.result import ConflictKind, Origin
from graphfuse.analysis.names import Bond, Feature, Mention, Place, Scope
from graphfuse.syntax.sentence import Token

if TYPE_CHECKING:
    Graph: TypeAlias = nx.MultiDiGraph[int]
else:
    Graph = nx.MultiDiGraph

#: The root's node in a graph that was merged from trees.
ROOT = 0

Edge: TypeAlias = tuple[int, int, str]
Kind: TypeAlias = Literal[
    "written", "reworded", "lifted", "borrowed", "graft",
    "clause", "shared_subject", "gapped", "sentence", "relative", "apposition", "participle",
]  # fmt: skip
#: The kinds by which a main clause follows another, and those by which it modifies a word.
CONJUNCT_JOINS = frozenset({"clause", "shared_subject", "gapped", "sentence"})
JOINS = CONJUNCT_JOINS | {"relative", "apposition", "participle"}


@dataclass(frozen=True, slots=True)
class Variant:
    """One way to word an edge: the dependent as one source has it, with its function words.

    Attributes:
        sentence: The source's number in the group.
        word: Index in that source of the dependent's main token.
        governor: Index in that source of the head's main token; None under the root or a join.
        tokens: What is printed, in source order.
        words: How many words that adds to the sentence, connectives included.
        role: The slot it fills under its head, such as "nsubj", "time" or "obl:with".
        kind: "written" as in the source, "reworded" for another place in a coordination,
            "lifted" to be the main clause, "borrowed" as a lifted clause's subject, "graft"
            under another source's word for its head, or one of the ways to join two sources.
        place: Where it stands among coordinated fillers of its role; a lone filler is "first".
        leader: Index in the source of the first conjunct, if the source coordinates it.
        connectives: Words and marks of no source, printed before it.
        supplies: Roles of the dependent that the join fills, such as a shared subject.
        features: Number, Case, Voice and the like, for the phrase as a whole.
        bonds: The words of its source that must be printed with it.
        scope: Why its source does not assert it, such as "condition"; empty if it does.
        bonus: Added to the edge's weight when this wording is chosen.
        elided: Tokens that it stands for and does not print, such as a repeated verb.
    """

    sentence: int
    word: int
    governor: int | None
    tokens: tuple[Token, ...]
    words: int
    role: str
    kind: Kind = "written"
    place: Place = "first"
    leader: int | None = None
    connectives: tuple[str, ...] = ()
    supplies: tuple[str, ...] = ()
    features: Mapping[str, str] = field(default_factory=dict, hash=False)
    bonds: tuple[Bond, ...] = ()
    scope: tuple[Scope, ...] = ()
    bonus: float = 0.0
    elided: tuple[Token, ...] = ()

    @property
    def is_clause(self) -> bool:
        return Feature.VOICE in self.features

    @property
    def is_finite(self) -> bool:
        return Feature.ORDER in self.features

    @property
    def is_pronoun_for_noun(self) -> bool:
        """Whether its one token holds the place of its source's word, which is not printed."""
        return self.features.get(Feature.SECOND_MENTION) == Mention.PRONOUN

    @property
    def main_token(self) -> Token:
        tokens = (*self.elided, *self.tokens)
        return next(token for token in reversed(tokens) if token.index == self.word)


def variants(graph: Graph, head: int | None = None) -> Iterator[tuple[Edge, Variant]]:
    """Every wording with its edge, or only those under one head."""
    for source, node, label, data in graph.edges(head, keys=True, data=True):
        for variant in data["variants"]:
            yield (source, node, label), variant


def first_mention(graph: Graph, node: int) -> int:
    """The node itself, or the one of which it is a second mention."""
    return int(graph.nodes[node].get("mention_of", node))


def mentions(graph: Graph) -> Iterator[tuple[int, int]]:
    """Each node that is a second mention, with the node of the first."""
    return ((n, data["mention_of"]) for n, data in graph.nodes(data=True) if "mention_of" in data)


class Span(NamedTuple):
    """Characters `start` to `end` of input number `sentence`."""

    sentence: int
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Word:
    """A printed token: where it stands in the output, and where it came from.

    `sources` is empty for a connective or a mark that no input has. `node` is None for the
    sentence's closing mark.
    """

    form: str
    sources: tuple[Span, ...]
    node: int | None
    start: int


@dataclass(frozen=True, slots=True)
class Conflict:
    """Inputs that disagree. The three tuples run in parallel, an entry for each side.

    If `attributed`, each side has a speaker of its own, and both may be printed.
    """

    kind: ConflictKind
    about: str
    values: tuple[str, ...]
    sentences: tuple[int, ...]
    nodes: tuple[int, ...]
    attributed: bool = False


class Fact(NamedTuple):
    """Something that the inputs say. Printing any one of its `tokens` expresses it.

    One that is not notable, such as an "also" or a nuance of wording, is no loss to be reported.
    """

    worth: float
    tokens: tuple[Origin, ...]
    is_notable: bool = True


OmissionReason: TypeAlias = Literal["length", "conflict", "request", "no sound place"]


@dataclass(frozen=True, slots=True)
class Omission:
    """Characters `start` to `end` of input number `sentence`, which the output does not express."""

    sentence: int
    start: int
    end: int
    text: str
    reason: OmissionReason


class Event(NamedTuple):
    """Two words that may tell of one event, with the names of the rules that doubt it."""

    nodes: tuple[int, int]
    tokens: tuple[Origin, Origin]
    chance: float
    doubts: tuple[str, ...] = ()
