"""Orders each column so that few links cross."""

from collections.abc import Iterable, Mapping
from itertools import combinations

from graphfuse_viz.layout.grid import Columns, Slot, links_from

_SWEEPS = 8


def depth_first(slots: Iterable[Slot]) -> Columns:
    """Columns in the order that a walk to the right meets the slots: a tree has no crossing."""
    stack = list(slots)[::-1]
    columns: Columns = [[] for _ in range(1 + max(slot.column for slot in stack))]
    seen = set()
    while stack:
        slot = stack.pop()
        if slot not in seen:
            seen.add(slot)
            columns[slot.column].append(slot)
            stack += reversed(slot.right)
    return columns


def untangle(start: Columns) -> Columns:
    """The best order met in barycentre sweeps. Of equals the earliest wins, to keep word order."""
    best, fewest = start, crossings(start)
    columns = [list(column) for column in start]
    for sweep in range(_SWEEPS):
        if not fewest:
            break
        _sweep(columns, rightwards=sweep % 2 == 1)
        if (count := crossings(columns)) < fewest:
            best, fewest = [list(column) for column in columns], count
    return best


def crossings(columns: Columns) -> float:
    """The crossings, each counted as the product of its two links' weights."""
    place = _places(columns)
    total = 0.0
    for column in columns:
        links = [(place[left], place[right], weight) for left, right, weight in links_from(column)]
        total += sum(
            weight * other_weight
            for (left, right, weight), (other_left, other_right, other_weight) in combinations(
                links, 2
            )
            if left < other_left and right > other_right
        )
    return total


def _places(columns: Columns) -> dict[Slot, int]:
    return {slot: index for column in columns for index, slot in enumerate(column)}


def _sweep(columns: Columns, *, rightwards: bool) -> None:
    place = _places(columns)
    for column in columns if rightwards else reversed(columns):
        pulls = {slot: slot.left if rightwards else slot.right for slot in column}
        centres = {slot: _barycentre(pull, place) for slot, pull in pulls.items() if pull}
        # A slot with nothing on that side stays where it is.
        movers = iter(sorted(centres, key=centres.__getitem__))
        column[:] = [next(movers) if slot in centres else slot for slot in column]
        place.update(_places([column]))


def _barycentre(neighbours: Mapping[Slot, float], place: Mapping[Slot, int]) -> float:
    total = sum(place[slot] * weight for slot, weight in neighbours.items())
    return total / sum(neighbours.values())
