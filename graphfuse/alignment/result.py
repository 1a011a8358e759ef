"""What an aligner finds."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from graphfuse.analysis.tree import Phrase

ConflictKind: TypeAlias = Literal["number", "time", "place", "polarity", "modality"]


class Disagreement(NamedTuple):
    """Two phrases that cannot both be right about `topic`."""

    kind: ConflictKind
    topic: Phrase
    sides: tuple[Phrase, Phrase]


@dataclass(slots=True)
class Alignment:
    """Groups of phrases, each with at most one from a sentence. Others stand alone.

    `contrasts` fill the same role of aligned heads, but stand for different things. `news` have a
    word of another sentence, but in another event, so that saying them is no repetition.
    """

    groups: list[list[Phrase]]
    disagreements: list[Disagreement] = field(default_factory=list)
    contrasts: set[Phrase] = field(default_factory=set)
    news: set[Phrase] = field(default_factory=set)
