"""What an aligner finds."""

from dataclasses import dataclass, field
from typing import NamedTuple

from graphfuse.graph.occurrence import Occurrence
from graphfuse.graph.schema import ConflictKind


class Disagreement(NamedTuple):
    """Two occurrences that cannot both be right about `topic`."""

    kind: ConflictKind
    topic: Occurrence
    sides: tuple[Occurrence, Occurrence]


@dataclass(slots=True)
class Alignment:
    """Groups of occurrences, each with at most one from a sentence. Others stand alone.

    `contrasts` fill the same role of aligned heads, but stand for different things. `news` have a
    word of another sentence, but in another event, so that saying them is no repetition.
    """

    groups: list[list[Occurrence]]
    disagreements: list[Disagreement] = field(default_factory=list)
    contrasts: set[Occurrence] = field(default_factory=set)
    news: set[Occurrence] = field(default_factory=set)
