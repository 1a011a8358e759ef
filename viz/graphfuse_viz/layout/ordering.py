"""Orders each column so that few links cross."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from graphfuse_viz.layout.branches import Branches
from graphfuse_viz.layout.grid import Columns, Slot, links_from

_GATHERINGS = 3
_SWEEPS = 4


def order(slots: Sequence[Slot]) -> Columns:
    """The best order found. Of equals the earliest wins, which keeps to the slots' own order."""
    return min(_candidates(slots), key=crossings)


def _candidates(slots: Sequence[Slot]) -> Iterator[Columns]:
    branches = Branches(slots)
    for _ in range(_GATHERINGS):
        columns = branches.columns()
        for sweep in range(_SWEEPS):
            yield [list(column) for column in columns]
            _sweep(columns, rightwards=sweep % 2 == 1)
        yield columns
        branches.gather()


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
