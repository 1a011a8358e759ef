"""Gives the ordered slots their heights on the page, keeping the main lines straight."""

from collections import defaultdict
from dataclasses import dataclass, field
from graphlib import TopologicalSorter
from itertools import pairwise

from graphfuse_viz.layout.grid import Columns, Slot, links_from

_ROUNDS = 60


@dataclass(eq=False, slots=True)
class _Block:
    """Slots in one horizontal line, with the least distance to the blocks above and below."""

    above: list[tuple["_Block", float]] = field(default_factory=list)
    below: list[tuple["_Block", float]] = field(default_factory=list)
    pulls: dict["_Block", float] = field(default_factory=lambda: defaultdict(float))


def place(columns: Columns) -> None:
    """Set each slot's `y`: blocks move towards their neighbours, then apart where they overlap."""
    block_of = _align(columns)
    _relate(columns, block_of)
    above = {block: [other for other, _ in block.above] for block in block_of.values()}
    downwards = list(TopologicalSorter(above).static_order())
    heights = _separated(dict.fromkeys(downwards, 0.0), downwards)
    for _ in range(_ROUNDS):
        for block in downwards:
            if block.pulls:
                total = sum(heights[other] * weight for other, weight in block.pulls.items())
                heights[block] = total / sum(block.pulls.values())
        heights = _separated(heights, downwards)
    for slot, block in block_of.items():
        slot.y = heights[block]


def _align(columns: Columns) -> dict[Slot, _Block]:
    """Chain slots into blocks along the heaviest links that neither cross nor share an end."""
    block_of = {slot: _Block() for column in columns for slot in column}
    index = {slot: number for column in columns for number, slot in enumerate(column)}
    for column in columns:
        straight: list[tuple[int, int]] = []
        for left, right, _ in sorted(links_from(column), key=lambda link: -link[2]):
            # A word with several dependents looks best midway between them.
            if len(left.right) == 1 and all(
                (index[left] - one) * (index[right] - other) > 0 for one, other in straight
            ):
                straight.append((index[left], index[right]))
                block_of[right] = block_of[left]
    return block_of


def _relate(columns: Columns, block_of: dict[Slot, _Block]) -> None:
    for column in columns:
        for upper, lower in pairwise(column):
            distance = (upper.height + lower.height) / 2
            block_of[lower].above.append((block_of[upper], distance))
            block_of[upper].below.append((block_of[lower], distance))
        for left, right, weight in links_from(column):
            if block_of[left] is not block_of[right]:
                block_of[left].pulls[block_of[right]] += weight
                block_of[right].pulls[block_of[left]] += weight


def _separated(wanted: dict[_Block, float], downwards: list[_Block]) -> dict[_Block, float]:
    """The mean of pushing overlaps down and pushing them up. Both leave none, so it leaves none."""
    low: dict[_Block, float] = {}
    for block in downwards:
        low[block] = max([wanted[block], *(low[other] + gap for other, gap in block.above)])
    high: dict[_Block, float] = {}
    for block in reversed(downwards):
        high[block] = min([wanted[block], *(high[other] - gap for other, gap in block.below)])
    return {block: (low[block] + high[block]) / 2 for block in downwards}
