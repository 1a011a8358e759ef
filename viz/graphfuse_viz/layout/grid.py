"""Columns of slots, with links between neighbouring columns only."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias


@dataclass(eq=False, slots=True)
class Slot:
    """Room in one column for a word, a label or a passing line.

    `left` and `right` hold the linked slots, each with how much it matters that the link is
    straight and uncrossed. `y` is the slot's middle.
    """

    column: int
    width: float
    height: float
    left: dict["Slot", float] = field(default_factory=lambda: defaultdict(float), repr=False)
    right: dict["Slot", float] = field(default_factory=lambda: defaultdict(float), repr=False)
    y: float = 0.0


Columns: TypeAlias = list[list[Slot]]


def link(one: Slot, other: Slot, weight: float) -> None:
    left, right = (one, other) if one.column < other.column else (other, one)
    left.right[right] += weight
    right.left[left] += weight


def links_from(column: list[Slot]) -> Iterator[tuple[Slot, Slot, float]]:
    for slot in column:
        for other, weight in slot.right.items():
            yield slot, other, weight
