"""Two solutions of one graph on the same layout, each with what only it keeps stressed."""

import math
from dataclasses import replace

from graphfuse_viz import style
from graphfuse_viz.diagram import Diagram
from graphfuse_viz.errors import DrawError
from graphfuse_viz.reading.words import printable
from graphfuse_viz.scene import Part, Scene, column, extent, row
from graphfuse_viz.views import captions, merged
from graphfuse_viz.views.figure import Picture
from graphfuse_viz.views.fitting import arrange, overlay
from graphfuse_viz.views.marks import Marks


def picture(
    first: Diagram, second: Diagram, titles: tuple[str, str], marks: Marks, max_edges: int
) -> Picture:
    _check(first, second)
    arrangement = arrange([first, second], marks, max_edges)
    sides, gap = arrangement.sides, marks.sizes.gap
    panels: list[Scene] = []
    for side, other, title in zip(sides, sides[::-1], titles, strict=True):
        body = merged.paint(side, arrangement, _kept(side) - _kept(other))
        width = captions.measure(body, marks)
        heading = captions.note(printable(title), marks, width, marks.sizes.output + 1, style.INK)
        panels.append(column([heading, captions.output(side, marks, width), body], 0.6 * gap))
    size = extent(panels[0])
    side_by_side = marks.width == math.inf and size.real < size.imag
    both = row(panels, 2 * gap) if side_by_side else column(panels, 2 * gap)
    change = captions.line_key(style.CHANGED_EDGE, "kept only here", marks)
    either = overlay(sides)
    return Picture(both, _unmarked(either), [change, *merged.keys(either, marks)])


def _check(first: Diagram, second: Diagram) -> None:
    if not (first.is_solved and second.is_solved):
        raise DrawError("only solved graphs can be compared; pass the .graph of two fusions")
    if _structure(first) != _structure(second):
        raise DrawError(
            "the two graphs differ in their words or edges, so no one layout fits both; "
            "fuse the same sentences in the same mode, or draw each graph by itself"
        )


def _structure(diagram: Diagram) -> object:
    forms = [node.form for node in diagram.nodes.values()]
    return forms, [(edge.head, edge.node, edge.label) for edge in diagram.edges]


def _kept(diagram: Diagram) -> set[Part]:
    nodes = {Part("node", node.id) for node in diagram.nodes.values() if node.state == "kept"}
    return nodes | {Part("edge", edge.id) for edge in diagram.edges if edge.state == "kept"}


def _unmarked(diagram: Diagram) -> Diagram:
    """With no output, and no input word struck out, since the two sides differ in those."""
    sources = tuple(
        replace(source, pieces=tuple(replace(piece, dropped=False) for piece in source.pieces))
        for source in diagram.sources
    )
    return replace(diagram, sources=sources, output=())
