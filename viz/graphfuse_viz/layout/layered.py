"""Lays a diagram out. Words and labels take alternate columns, and lines bend only between
columns, so no line runs through a word or through another edge's label."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate, pairwise
from statistics import fmean
from typing import NamedTuple

from graphfuse_viz.diagram import Diagram, Edge
from graphfuse_viz.layout.grid import Columns, Slot, link, links_from
from graphfuse_viz.layout.ordering import order
from graphfuse_viz.layout.placement import place
from graphfuse_viz.layout.ranking import rank
from graphfuse_viz.scene import Point, Segment, swerve

_WORD_ROOM = 22.0
_LABEL_ROOM = 11.5
_LINE_ROOM = 5.0
_PORT_SPREAD = 11.0
_LEAD = 6.0  # of straight line beside a word, for the arrowhead


class Route(NamedTuple):
    """An edge's line from head to dependent, and the middle of its label's left side."""

    start: Point
    segments: tuple[Segment, ...]
    label: Point


@dataclass(frozen=True, slots=True)
class Layout:
    """The middle of each node's left side, and each edge's route, by id."""

    nodes: dict[int, Point]
    routes: dict[int, Route]


def lay_out(
    diagram: Diagram, node_widths: Mapping[int, float], label_widths: Mapping[int, float]
) -> Layout:
    ranks = rank(diagram)
    words = {node: Slot(2 * ranks[node], width, _WORD_ROOM) for node, width in node_widths.items()}
    in_word_order = sorted(diagram.edges, key=lambda edge: diagram.nodes[edge.node].position)
    chains = {edge.id: _chain(edge, words, label_widths[edge.id]) for edge in in_word_order}
    columns = order([*words.values(), *(slot for chain in chains.values() for slot in chain[1:-1])])
    place(columns)
    router = _Router(columns, chains)
    return Layout(
        {node: complex(router.lefts[slot.column], slot.y) for node, slot in words.items()},
        {edge: router.route(edge) for edge in chains},
    )


def _chain(edge: Edge, words: Mapping[int, Slot], label_width: float) -> list[Slot]:
    """Linked slots from head to dependent, a column apart. The last but one is the label's."""
    head, node = words[edge.head], words[edge.node]
    step = 1 if head.column < node.column else -1
    label = Slot(node.column - step, label_width, _LABEL_ROOM)
    passing = range(head.column + step, label.column, step) if head.column != node.column else ()
    chain = [head, *(Slot(column, 0, _LINE_ROOM) for column in passing), label, node]
    weight = 4.0 if edge.state == "kept" else 0.25 if edge.is_join or head.column == 0 else 1.0
    for one, other in pairwise(chain):
        link(one, other, weight)
    return chain


class _Router:
    """Turns chains of placed slots into curves."""

    def __init__(self, columns: Columns, chains: Mapping[int, list[Slot]]) -> None:
        self._chains = chains
        self._widths = [max((slot.width for slot in column), default=0) for column in columns]
        steps = (w + _gap_after(column) for w, column in zip(self._widths, columns, strict=True))
        self.lefts = list(accumulate(steps, initial=0.0))
        self._ports = _spread_ports(chains)

    def route(self, edge: int) -> Route:
        head, *between, node = self._chains[edge]
        points = self._leaving(head, between[0], self._ports[edge, "tail"])
        if head.column == node.column:
            # The two halves meet at the label, like those of a brace.
            points += [self._side(between[0], right=False)] * 2
        else:
            backwards = head.column > node.column
            for slot in between:
                points += [self._side(slot, right=backwards), self._side(slot, right=not backwards)]
        points += self._leaving(node, between[-1], self._ports[edge, "tip"])[::-1]
        segments = tuple(swerve(start, end) for start, end in pairwise(points) if start != end)
        label = between[-1]
        if label.column < node.column:
            return Route(points[0], segments, self._side(label, right=True) - label.width)
        return Route(points[0], segments, self._side(label, right=False))

    def _side(self, slot: Slot, *, right: bool) -> Point:
        return complex(self.lefts[slot.column] + right * self._widths[slot.column], slot.y)

    def _leaving(self, word: Slot, towards: Slot, offset: float) -> list[Point]:
        """A straight line from the word's box to just outside its column."""
        left = self._side(word, right=False) + offset * 1j
        if towards.column < word.column:
            return [left, left - _LEAD]
        return [left + word.width, left + self._widths[word.column] + _LEAD]


def _gap_after(column: list[Slot]) -> float:
    """Steep lines need a wider gap to be told apart."""
    climb = max((abs(left.y - right.y) for left, right, _ in links_from(column)), default=0)
    return _LEAD + min(4 + 2.4 * climb**0.5, 56)


def _spread_ports(chains: Mapping[int, list[Slot]]) -> dict[tuple[int, str], float]:
    """How far from the middle of its word's side each end of an edge is.

    Each arrowhead has a port of its own. The lines that leave one side share theirs, as a trunk.
    """
    sides: dict[tuple[Slot, int], list[tuple[float, list[tuple[int, str]]]]] = defaultdict(list)
    trunks = defaultdict(list)
    for edge, chain in chains.items():
        trunks[chain[0], chain[1].column].append((edge, "tail"))
        sides[chain[-1], chain[-2].column].append((chain[-2].y, [(edge, "tip")]))
    for side, tails in trunks.items():
        sides[side].append((fmean(chains[edge][1].y for edge, _ in tails), tails))
    offsets: dict[tuple[int, str], float] = {}
    for (word, _), ports in sides.items():
        ports.sort()
        step = _PORT_SPREAD / max(len(ports) - 1, 2)
        middle = (len(ports) - 1) / 2
        if len(ports) == 2:  # There is room for the more level line to run straight in.
            middle = min((0, 1), key=[abs(y - word.y) for y, _ in ports].__getitem__)
        for index, (_, ends) in enumerate(ports):
            offsets |= dict.fromkeys(ends, (index - middle) * step)
    return offsets
