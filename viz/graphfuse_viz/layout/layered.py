"""Sugiyama's layout. Words and labels take alternate columns, and lines bend only between
columns, so no line runs through a word or through another edge's label.

The work is done from left to right. A layout from the top down is that of the transposed boxes.
"""

from collections import defaultdict
from collections.abc import Mapping
from itertools import accumulate, pairwise
from statistics import fmean

from graphfuse_viz.diagram import Diagram, Edge
from graphfuse_viz.layout.grid import Columns, Slot, link, links_from
from graphfuse_viz.layout.ordering import order
from graphfuse_viz.layout.placement import place
from graphfuse_viz.layout.plan import Boxes, Layout, Route
from graphfuse_viz.layout.ranking import rank
from graphfuse_viz.scene import Point, swerve

# At a scale of 1.
_WORD_GAP = 6.0
_LABEL_GAP = 2.5
_LINE_ROOM = 5.0
_WIDEST_PORT_STEP = 11.0
_LEAD = 7.5  # of straight line before a word, for the arrowhead


def across(diagram: Diagram, boxes: Boxes, width: float) -> Layout | None:
    """From left to right; or None, if that is plainly wider than `width`."""
    grid = _Grid(diagram, boxes)
    return grid.layout() if grid.least_size().real <= width else None


def down(diagram: Diagram, boxes: Boxes, width: float) -> Layout | None:
    """From the top down; or None, if that is plainly wider than `width`."""
    nodes, labels = ({k: _turned(v) for k, v in each.items()} for each in boxes[:2])
    grid = _Grid(diagram, Boxes(nodes, labels, boxes.scale))
    if grid.least_size().imag > width:
        return None
    turned = grid.layout()

    def left_of(top: Point, size: Point) -> Point:
        return _turned(top) - size.conjugate() / 2

    return Layout(
        {node: left_of(at, boxes.nodes[node]) for node, at in turned.nodes.items()},
        {
            edge: Route(
                _turned(start),
                tuple(tuple(map(_turned, segment)) for segment in segments),
                left_of(label, boxes.labels[edge]),
            )
            for edge, (start, segments, label) in turned.routes.items()
        },
    )


def _turned(point: Point) -> Point:
    return complex(point.imag, point.real)


class _Grid:
    """A slot for each word, and a chain of slots for each edge."""

    def __init__(self, diagram: Diagram, boxes: Boxes) -> None:
        self._boxes = boxes
        ranks = rank(diagram)
        self._words = {
            node: Slot(2 * ranks[node], size.real, size.imag + _WORD_GAP * boxes.scale)
            for node, size in boxes.nodes.items()
        }
        in_word_order = sorted(diagram.edges, key=lambda edge: diagram.nodes[edge.node].position)
        self._chains = {edge.id: self._chain(edge) for edge in in_word_order}
        between = (slot for chain in self._chains.values() for slot in chain[1:-1])
        self._slots = [*self._words.values(), *between]

    def least_size(self) -> Point:
        """What the slots take up however they are ordered. It is quick to tell."""
        widths: dict[int, float] = defaultdict(float)
        heights: dict[int, float] = defaultdict(float)
        for slot in self._slots:
            widths[slot.column] = max(widths[slot.column], slot.width)
            heights[slot.column] += slot.height
        scale = self._boxes.scale
        gaps = (len(widths) - 1) * _LEAD * scale
        return complex(sum(widths.values()) + gaps, max(heights.values()) - _WORD_GAP * scale)

    def layout(self) -> Layout:
        columns = order(self._slots)
        place(columns)
        router = _Router(columns, self._chains, self._boxes.scale)
        return Layout(
            {node: router.side(slot, right=False) for node, slot in self._words.items()},
            {edge: router.route(edge) for edge in self._chains},
        )

    def _chain(self, edge: Edge) -> list[Slot]:
        """Linked slots from head to dependent, a column apart. The last but one is the label's."""
        head, node = self._words[edge.head], self._words[edge.node]
        size, scale = self._boxes.labels[edge.id], self._boxes.scale
        step = 1 if head.column < node.column else -1
        room = max(size.imag + _LABEL_GAP * scale, _LINE_ROOM * scale)
        label = Slot(node.column - step, size.real, room)
        passing = range(head.column + step, label.column, step) if head is not node else ()
        chain = [head, *(Slot(column, 0, _LINE_ROOM * scale) for column in passing), label, node]
        is_minor = edge.is_offer or head.column == 0
        weight = 4.0 if edge.state == "kept" else 0.25 if is_minor else 1.0
        for one, other in pairwise(chain):
            link(one, other, weight)
        return chain


class _Router:
    """Turns chains of placed slots into curves."""

    def __init__(self, columns: Columns, chains: Mapping[int, list[Slot]], scale: float) -> None:
        self._chains, self._scale = chains, scale
        self._widths = [max((slot.width for slot in column), default=0) for column in columns]
        gaps = (_gap_after(column, scale) for column in columns)
        self._lefts = list(accumulate(map(sum, zip(self._widths, gaps, strict=True)), initial=0.0))
        self._ports = _spread_ports(chains, scale)

    def route(self, edge: int) -> Route:
        head, *between, node = self._chains[edge]
        points = self._leaving(head, between[0], self._ports[edge, "tail"])
        if head is node:
            # The two halves of a loop meet at the label, like those of a brace.
            points += [self.side(between[0], right=False)] * 2
        else:
            backwards = head.column > node.column
            for slot in between:
                points += [self.side(slot, right=backwards), self.side(slot, right=not backwards)]
        points += self._leaving(node, between[-1], self._ports[edge, "tip"])[::-1]
        segments = tuple(swerve(start, end) for start, end in pairwise(points) if start != end)
        label = between[-1]
        if label.column < node.column:
            return Route(points[0], segments, self.side(label, right=True) - label.width)
        return Route(points[0], segments, self.side(label, right=False))

    def side(self, slot: Slot, *, right: bool) -> Point:
        return complex(self._lefts[slot.column] + right * self._widths[slot.column], slot.y)

    def _leaving(self, word: Slot, towards: Slot, offset: float) -> list[Point]:
        """A straight line from the word's box to just outside its column."""
        left, lead = self.side(word, right=False) + offset * 1j, _LEAD * self._scale
        if towards.column < word.column:
            return [left, left - lead]
        return [left + word.width, left + self._widths[word.column] + lead]


def _gap_after(column: list[Slot], scale: float) -> float:
    """Steep lines need a wider gap to be told apart."""
    climb = max((abs(left.y - right.y) for left, right, _ in links_from(column)), default=0)
    return _LEAD * scale + min(2.5 + 2.4 * climb**0.5, 56) * scale**2


def _spread_ports(chains: Mapping[int, list[Slot]], scale: float) -> dict[tuple[int, str], float]:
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
        side_length = word.height - (_WORD_GAP + 5) * scale
        step = min(side_length / max(len(ports) - 1, 2), _WIDEST_PORT_STEP * scale)
        middle = (len(ports) - 1) / 2
        if len(ports) == 2:  # There is room for the more level line to run straight in.
            middle = min((0, 1), key=[abs(y - word.y) for y, _ in ports].__getitem__)
        for index, (_, ends) in enumerate(ports):
            offsets |= dict.fromkeys(ends, (index - middle) * step)
    return offsets
