"""What an aligner finds."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, NamedTuple, TypeAlias

from graphfuse.analysis.tree import Phrase

ConflictKind: TypeAlias = Literal["number", "time", "place", "polarity", "modality"]
#: An input's number, and there a token's index.
Origin: TypeAlias = tuple[int, int]


class Doubt(StrEnum):
    """Why two like predicates may tell of two events. Each is the name of the rule that says so."""

    NEGATION = "negation"
    MODALITY = "modality"
    CONDITION = "conditions"
    SPEAKER = "attribution"
    ROLES = "fixed_roles"
    REFERENT = "same_referent"


class Disagreement(NamedTuple):
    """Two phrases that cannot both be right about `topic`.

    If `attributed`, each has a speaker of its own, so that both can be printed.
    """

    kind: ConflictKind
    topic: Phrase
    sides: tuple[Phrase, Phrase]
    attributed: bool = False


class EventPair(NamedTuple):
    """Two predicates, or a predicate and a noun, that may tell of one event."""

    first: Phrase
    second: Phrase
    chance: float
    doubts: frozenset[Doubt] = frozenset()


@dataclass(slots=True)
class Alignment:
    """Groups of phrases, each with at most one from a sentence. Others stand alone.

    Attributes:
        contrasts: Phrases that fill the same role of one event, but stand for different things.
        additions: Phrases that have a rival in their role, and can stand beside it.
        descriptions: Names, each with what another input calls its bearer: "a mother of two".
        owners: Each "his assistant" that opens an input, with the one whose assistant it is.
        summaries: Main clauses, each with a later subject that stands for it: "the closure".
        fuller: Phrases that say more than the others of their group: "drown" beside "die".
        middles: Active clauses whose subject is the object of another in their group.
        idle: Words that only take up an event, to add details: "the blast occurred".
        matches: Tokens that say the same, whether or not their phrases are in one group.
    """

    groups: list[list[Phrase]]
    disagreements: list[Disagreement] = field(default_factory=list)
    contrasts: set[Phrase] = field(default_factory=set)
    events: list[EventPair] = field(default_factory=list)
    additions: set[Phrase] = field(default_factory=set)
    descriptions: list[tuple[Phrase, Phrase]] = field(default_factory=list)
    owners: list[tuple[Phrase, Phrase]] = field(default_factory=list)
    summaries: list[tuple[Phrase, Phrase]] = field(default_factory=list)
    fuller: set[Phrase] = field(default_factory=set)
    middles: set[Phrase] = field(default_factory=set)
    idle: set[Phrase] = field(default_factory=set)
    matches: list[tuple[Origin, Origin]] = field(default_factory=list)

    def include(self, other: "Alignment") -> None:
        """Add all that was found for another pair of inputs, but for its groups."""
        self.disagreements += other.disagreements
        self.contrasts |= other.contrasts
        self.events += other.events
        self.additions |= other.additions
        self.descriptions += other.descriptions
        self.summaries += other.summaries
        self.fuller |= other.fuller
        self.middles |= other.middles
        self.idle |= other.idle
        self.matches += other.matches
