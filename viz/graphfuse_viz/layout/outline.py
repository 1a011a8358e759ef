"""A top-down layout with a row for each edge, indented under its head.

Its width does not grow with the number of words, so it fits where layers do not.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from graphfuse_viz.diagram import Diagram, Edge
from graphfuse_viz.excerpt import spine
from graphfuse_viz.layout.plan import Boxes, Layout, Route
from graphfuse_viz.scene import Point, rounded

_ROW_GAP = 2.5
_TRUNK = 4.5  # from the left side of a box to the line that runs down from it
_ELBOW = 4.0
_LEAD = 7.0  # of straight line before a box, for the arrowhead
_LANE_GAP = 5.0
_PORT_STEP = 3.5


class _Row(NamedTuple):
    """An edge, a box or both: the root has no edge, and an edge off the spine has no box."""

    edge: Edge | None
    node: int | None


def outline(diagram: Diagram, boxes: Boxes, width: float) -> Layout | None:
    """With each label on its line. Edges off the spine go round on the right."""
    return _Outline(diagram, boxes).layout(width, labels_first=True)


def narrow_outline(diagram: Diagram, boxes: Boxes, width: float) -> Layout | None:
    """With each label after its box, which spares most of the indent. It takes only a tree."""
    if len(spine(diagram)) < len(diagram.edges):
        return None
    return _Outline(diagram, boxes).layout(width, labels_first=False)


class _Outline:
    def __init__(self, diagram: Diagram, boxes: Boxes) -> None:
        self._diagram, self._boxes = diagram, boxes
        self._nodes: dict[int, Point] = {}
        self._routes: dict[int, Route] = {}
        # The height and the right end of all that a line on the right must go round.
        self._obstacles: list[tuple[float, float, float]] = []

    def layout(self, width: float, *, labels_first: bool) -> Layout | None:
        top, loose = 0.0, []
        for edge, node in self._rows():
            size = 0j if node is None else self._boxes.nodes[node]
            label = self._boxes.labels[edge.id] if edge else 0j
            height = max(size.imag, label.imag, _ELBOW)
            y, top = top + height / 2, top + height + _ROW_GAP
            left = self._trunk(edge).real + _ELBOW if edge else 0.0
            label_at = complex(left, y)
            if edge:
                left += labels_first * label.real + _LEAD
            right = left + size.real
            if not labels_first:
                label_at, right = complex(right + 1, y), right + 1 + label.real
            self._obstacles.append((y, y, right))
            if node is not None:
                self._nodes[node] = complex(left, y)
            if edge and node is None:
                loose.append((edge, label_at))
            elif edge:
                self._route(edge, label_at, [complex(left, y)])
        self._go_round(loose)
        fits = max(right for *_, right in self._obstacles) <= width
        return Layout(self._nodes, self._routes) if fits else None

    def _rows(self) -> Iterator[_Row]:
        nodes, held = self._diagram.nodes, spine(self._diagram)
        under = defaultdict(list)
        for edge in self._diagram.edges:
            under[edge.head].append(_Row(edge, edge.node if held.get(edge.node) is edge else None))

        def place(row: _Row) -> tuple[bool, bool, float]:
            """What is pruned follows what is kept; within each, the order is the sentence's."""
            assert row.edge
            return row.edge.state != "kept", row.node is not None, nodes[row.edge.node].position

        stack = [_Row(None, node) for node in reversed(nodes) if node not in held]
        while stack:
            yield (row := stack.pop())
            if row.node is not None:
                stack += sorted(under[row.node], key=place)[::-1]

    def _trunk(self, edge: Edge) -> Point:
        return self._nodes[edge.head] + complex(_TRUNK, self._boxes.nodes[edge.head].imag / 2)

    def _route(self, edge: Edge, label: Point, onwards: list[Point]) -> None:
        start = self._trunk(edge)
        corners = [start, complex(start.real, label.imag), *onwards]
        self._routes[edge.id] = Route(start, rounded(corners, 2), label)

    def _go_round(self, loose: list[tuple[Edge, Point]]) -> None:
        """Take each edge to its dependent's right side, by a lane that is clear of the shorter."""
        arrivals: dict[int, int] = defaultdict(int)
        loose.sort(key=lambda pair: abs(pair[1].imag - self._nodes[pair[0].node].imag))
        for edge, label in loose:
            size, count = self._boxes.nodes[edge.node], arrivals[edge.node]
            arrivals[edge.node] += 1
            port = (0, 1, -1)[count % 3] * _PORT_STEP
            end = self._nodes[edge.node] + complex(size.real, port)
            low, high = sorted((label.imag, self._nodes[edge.node].imag))
            passed = (right for a, b, right in self._obstacles if a <= high and low <= b)
            lane = max(max(passed) + _LANE_GAP, end.real + _LEAD + 2)
            self._obstacles.append((low, high, lane))
            self._route(edge, label, [complex(lane, label.imag), complex(lane, end.imag), end])
