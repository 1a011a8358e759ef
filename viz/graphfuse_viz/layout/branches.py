"""Orders whole branches of the graph's spanning tree.

A fusion graph is nearly a tree. Sweeps that sort one column at a time cannot lift a branch over
its neighbour, since every step of the way adds crossings, so that is done here first.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from graphfuse_viz.layout.grid import Columns, Slot


class Branches:
    """The tree in which each slot hangs from its heaviest link to the left."""

    def __init__(self, slots: Sequence[Slot]) -> None:
        self._width = 1 + max(slot.column for slot in slots)
        self._tops = [slot for slot in slots if not slot.left]
        self._parents = {s: max(s.left, key=s.left.__getitem__) for s in slots if s.left}
        self._children = {
            slot: [child for child in slot.right if self._parents[child] is slot] for slot in slots
        }

    def columns(self) -> Columns:
        """The order of a walk down the tree, in which no two of the tree's own links cross."""
        columns: Columns = [[] for _ in range(self._width)]
        for slot in self._walk(self._tops):
            columns[slot.column].append(slot)
        return columns

    def gather(self) -> None:
        """At each fork, from the root on, move the branches towards what they are linked to."""
        for fork in self._walk(self._tops):
            if len(children := self._children[fork]) > 1:
                place = {slot: index for index, slot in enumerate(self._walk(self._tops))}
                children.sort(key=partial(self._pull, place))

    def _pull(self, place: dict[Slot, int], top: Slot) -> float:
        """The mean place of what a branch is linked to outside itself, or else its own place."""
        branch = dict.fromkeys(self._walk([top]))
        outside = [
            (place[other], weight)
            for slot in branch
            for other, weight in (*slot.left.items(), *slot.right.items())
            if other not in branch and (slot, other) != (top, self._parents[top])
        ]
        if not outside:
            return place[top]
        return sum(at * weight for at, weight in outside) / sum(weight for _, weight in outside)

    def _walk(self, tops: list[Slot]) -> Iterator[Slot]:
        stack = tops[::-1]
        while stack:
            yield (slot := stack.pop())
            stack += reversed(self._children[slot])
