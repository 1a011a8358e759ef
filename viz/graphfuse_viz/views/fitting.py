"""Finds the fullest picture of a merged graph that fits a width."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from graphfuse_viz.diagram import Diagram, Edge, Wording
from graphfuse_viz.excerpt import excerpt, precedence, spine
from graphfuse_viz.folding import Folding, folded
from graphfuse_viz.layout.layered import across, down
from graphfuse_viz.layout.outline import narrow_outline, outline
from graphfuse_viz.layout.plan import Boxes, Layout
from graphfuse_viz.scene import Point
from graphfuse_viz.views.figure import too_narrow
from graphfuse_viz.views.marks import Marks

Method: TypeAlias = Callable[[Diagram, Boxes, float], Layout | None]


class Arrangement(NamedTuple):
    """What is shown of each solution, the layout that they share, and the marks it was made for."""

    sides: list[Diagram]
    layout: Layout
    marks: Marks


class _Attempt(NamedTuple):
    """With `only_trees`, a pruned edge is left out unless a box hangs from it."""

    methods: tuple[Method, ...]
    folding: Folding
    measures: tuple[float, ...]
    only_trees: bool = False


_LAYERS = across, down
_WORDS, _PHRASES = (math.inf, 60, 36), (130, 90, 65, 48)
_ROWS = 260, 190, 140, 100
_ATTEMPTS = (
    _Attempt(_LAYERS, Folding(), _WORDS),
    _Attempt(_LAYERS, Folding(pruned=True), _PHRASES),
    _Attempt(_LAYERS, Folding(pruned=True, modifiers=True), _PHRASES),
    _Attempt(_LAYERS, Folding(pruned=True, modifiers=True, subtrees=4), _PHRASES),
    _Attempt((outline,), Folding(pruned=True, modifiers=True, subtrees=4), _ROWS),
    _Attempt((outline,), Folding(pruned=True, modifiers=True, subtrees=8), _ROWS),
    _Attempt(
        (outline, narrow_outline),
        Folding(pruned=True, modifiers=True, subtrees=8),
        (*_ROWS, 70, 48),
        only_trees=True,
    ),
    _Attempt(
        (narrow_outline,),
        Folding(pruned=True, modifiers=True, subtrees=1000),
        (*_ROWS, 70, 48, 30),
        only_trees=True,
    ),
)


def arrange(solutions: Sequence[Diagram], marks: Marks, max_edges: int) -> Arrangement:
    """Lay out one graph, so that each of these solutions of it can be painted on the layout.

    With no limit on the width it is drawn whole, from left to right. Otherwise it is folded step
    by step until it fits, and at that step the lowest picture wins.
    """
    sides = [_without_needless_badges(side) for side in solutions]
    if marks.width == math.inf:
        sides = _within(sides, excerpt(overlay(sides), max_edges))
        return next(_arrangements(sides, marks, across, [math.inf]))
    whole = overlay(sides)
    used = whole.with_only(edge for edge in whole.edges if _is_telling(edge, whole))
    sides = [_without_root_labels(side) for side in _within(sides, excerpt(used, max_edges))]
    for methods, folding, measures, only_trees in _ATTEMPTS:
        shown = folded(_trees(sides) if only_trees else sides, folding)
        fitting = [
            arrangement
            for method in methods
            if (arrangement := next(_arrangements(shown, marks, method, measures), None))
        ]
        if fitting:
            return min(fitting, key=lambda arrangement: _size(arrangement).imag)
    raise too_narrow("the graph", "lower max_edges")


def overlay(sides: Sequence[Diagram]) -> Diagram:
    """The graph with every edge kept that any of its solutions keeps."""
    edges = zip(*(side.edges for side in sides), strict=True)
    either = (min(same, key=lambda edge: (edge.is_spare, precedence(edge))) for same in edges)
    return replace(sides[0], edges=tuple(either))


def _is_telling(edge: Edge, diagram: Diagram) -> bool:
    """An offer that was not taken is not, nor that a clause which is kept was once the main one."""
    is_demoted = edge.head == diagram.root and diagram.nodes[edge.node].state == "kept"
    return edge.state != "pruned" or not (edge.is_offer or is_demoted)


def _arrangements(
    sides: list[Diagram], marks: Marks, method: Method, measures: Iterable[float]
) -> Iterator[Arrangement]:
    """The layouts that fit, from that with the longest lines on."""
    whole, tried = overlay(sides), None
    for measure in measures:
        wrapping = replace(marks, measure=measure)
        if tried != (boxes := _boxes(sides, wrapping)):
            tried = boxes
            if layout := method(whole, boxes, marks.width):
                arrangement = Arrangement(sides, layout, wrapping)
                if _size(arrangement).real <= marks.width:
                    yield arrangement


def _boxes(sides: Sequence[Diagram], marks: Marks) -> Boxes:
    """Wordings and weights may differ between solutions, so each gets the room of the largest."""
    nodes = {
        node: _largest(marks.box_size(side.nodes[node].wordings) for side in sides)
        for node in sides[0].nodes
    }
    labels = {
        same[0].id: _largest(map(marks.label_size, same))
        for same in zip(*(side.edges for side in sides), strict=True)
    }
    return Boxes(nodes, labels, marks.sizes.scale)


def _largest(sizes: Iterable[Point]) -> Point:
    widths, heights = zip(*((size.real, size.imag) for size in sizes), strict=True)
    return complex(max(widths), max(heights))


def _size(arrangement: Arrangement) -> Point:
    sides, layout, marks = arrangement
    boxes = _boxes(sides, marks)
    placed = [(at, boxes.nodes[node]) for node, at in layout.nodes.items()]
    placed += [(route.label, boxes.labels[edge]) for edge, route in layout.routes.items()]
    points = [at + each for at, size in placed for each in _diagonal(size)]
    points += [
        point for route in layout.routes.values() for each in route.segments for point in each
    ]
    return _largest(points) + _largest(-point for point in points)


def _diagonal(size: Point) -> tuple[Point, Point]:
    """Two opposite corners of a box, from the middle of its left side."""
    return -0.5j * size.imag, size.real + 0.5j * size.imag


def _within(sides: Sequence[Diagram], part: Diagram) -> list[Diagram]:
    ids = {edge.id for edge in part.edges}
    return [
        replace(side.with_only(edge for edge in side.edges if edge.id in ids), notes=part.notes)
        for side in sides
    ]


def _trees(sides: Sequence[Diagram]) -> list[Diagram]:
    whole = overlay(sides)
    held = {edge.id for edge in spine(whole).values()}
    edges = [edge for edge in whole.edges if edge.id in held or edge.state == "kept"]
    count = len(whole.edges) - len(edges)
    notes = [f"Not drawn: {count} more {'edge' if count == 1 else 'edges'} between these boxes."]
    return _within(sides, whole.with_only(edges, *notes * bool(count)))


def _without_needless_badges(diagram: Diagram) -> Diagram:
    """With one input, every word would have the same badge."""
    if len(diagram.sources) != 1:
        return diagram
    nodes = {
        id: replace(node, wordings=(Wording(node.text, ()),)) for id, node in diagram.nodes.items()
    }
    return replace(diagram, nodes=nodes)


def _without_root_labels(diagram: Diagram) -> Diagram:
    """An edge "root" from the box "ROOT" says so twice, and takes a column for it."""

    def shortened(edge: Edge) -> Edge:
        return (
            replace(edge, label="") if (edge.head, edge.label) == (diagram.root, "root") else edge
        )

    return replace(diagram, edges=tuple(map(shortened, diagram.edges)))
