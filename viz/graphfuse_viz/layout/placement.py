"""Gives the ordered slots their heights on the page, keeping the main lines straight."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from graphlib import TopologicalSorter
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from graphfuse_viz.layout.grid import Columns, Slot, links_from

_ROUNDS = 300
_PENALTY = 8.0
# Draws neighbours in a column together, so that nothing floats off on a weak link.
_COHESION = 0.02


class _Pair(NamedTuple):
    """Two blocks, and either how strongly they attract or how far the second must lie below."""

    first: int
    second: int
    amount: float


def place(columns: Columns) -> None:
    """Set each slot's `y`."""
    block = _align(columns)
    gaps = [
        _Pair(block[upper], block[lower], (upper.height + lower.height) / 2)
        for column in columns
        for upper, lower in pairwise(column)
    ]
    pulls = [
        _Pair(block[left], block[right], weight)
        for column in columns
        for left, right, weight in links_from(column)
    ]
    heights = _separated(_balanced(1 + max(block.values()), pulls, gaps), gaps)
    for slot, number in block.items():
        slot.y = heights[number]


def _align(columns: Columns) -> Mapping[Slot, int]:
    """Number the blocks: slots in one horizontal line, along heavy links that do not cross."""
    leader = {slot: slot for column in columns for slot in column}
    index = {slot: number for column in columns for number, slot in enumerate(column)}
    for column in columns:
        straight: list[tuple[int, int]] = []
        for left, right, _ in sorted(links_from(column), key=lambda link: -link[2]):
            # A word with several dependents looks best midway between them.
            if len(left.right) == 1 and all(
                (index[left] - one) * (index[right] - other) > 0 for one, other in straight
            ):
                straight.append((index[left], index[right]))
                leader[right] = leader[left]
    numbers = {slot: number for number, slot in enumerate(dict.fromkeys(leader.values()))}
    return {slot: numbers[first] for slot, first in leader.items()}


def _balanced(count: int, pulls: Sequence[_Pair], gaps: Sequence[_Pair]) -> list[float]:
    """Minimise the pulls' weighted squared lengths subject to the gaps, by ADMM."""
    stiffness = 1e-6 * np.eye(count)  # only differences matter, so this anchors the whole
    holds = (gap._replace(amount=_PENALTY + _COHESION) for gap in gaps)
    for first, second, weight in (*pulls, *holds):
        if first != second:
            stiffness[np.ix_([first, second], [first, second])] += weight * (2 * np.eye(2) - 1)
    compliance = _PENALTY * np.linalg.inv(stiffness)
    upper, lower = np.array([gap[:2] for gap in gaps], dtype=int).reshape(-1, 2).T
    least = np.array([gap.amount for gap in gaps])
    distances, debts = least, np.zeros(len(gaps))
    for _ in range(_ROUNDS):
        push = distances - debts
        heights = compliance @ (np.bincount(lower, push, count) - np.bincount(upper, push, count))
        wanted = heights[lower] - heights[upper] + debts
        distances = np.maximum(least, wanted)
        debts = wanted - distances
    return [float(height) for height in heights]


def _separated(heights: Sequence[float], gaps: Sequence[_Pair]) -> list[float]:
    """Push blocks down by whatever little overlap the iteration has left."""
    above: dict[int, dict[int, float]] = defaultdict(dict)
    for upper, lower, least in gaps:
        above[lower][upper] = max(least, above[lower].get(upper, 0))
    result = list(heights)
    for block in TopologicalSorter(above).static_order():
        for upper, least in above[block].items():
            result[block] = max(result[block], result[upper] + least)
    return result
