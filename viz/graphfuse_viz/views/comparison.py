"""Two solutions of one graph on the same layout, each with what only it keeps stressed."""

from dataclasses import replace

from graphfuse_viz import style
from graphfuse_viz.diagram import Diagram, Edge
from graphfuse_viz.errors import DrawError
from graphfuse_viz.excerpt import excerpt
from graphfuse_viz.scene import Part, Scene, column, extent, row
from graphfuse_viz.views import captions, merged
from graphfuse_viz.views.marks import Marks


def figure(
    first: Diagram, second: Diagram, titles: tuple[str, str], marks: Marks, max_edges: int
) -> Scene:
    _check(first, second)
    either = excerpt(_kept_by_either(first, second), max_edges)
    sides = _within(first, either), _within(second, either)
    # Weights may differ between the sides, so each label gets the room of the wider.
    widest = (
        max(pair, key=marks.label_width) for pair in zip(*(s.edges for s in sides), strict=True)
    )
    edges = tuple(replace(w, state=e.state) for w, e in zip(widest, either.edges, strict=True))
    layout = merged.arrange(replace(either, edges=edges), marks)
    panels = []
    for side, other, title in zip(sides, sides[::-1], titles, strict=True):
        body = merged.paint(side, layout, marks, _kept(side) - _kept(other))
        sentence = captions.output(side, marks, captions.measure(body))
        panels.append(column([[marks.text(0, title, style.OUTPUT_SIZE + 1)], sentence, body], 8))
    size = extent(panels[0])
    both = (row if size.real < size.imag else column)(panels, 2 * captions.GAP)
    width = captions.measure(both)
    change = captions.line_key(style.CHANGED_EDGE, "kept only here", marks)
    legend = captions.legend([change, *merged.keys(either, marks)], width)
    inputs = captions.inputs(_unmarked(first), marks, width)
    return column([inputs, both, legend, captions.note(either.note, marks)], captions.GAP)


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


def _kept_by_either(first: Diagram, second: Diagram) -> Diagram:
    def either(one: Edge, other: Edge) -> Edge:
        return one if one.state == "kept" else other

    return replace(first, edges=tuple(map(either, first.edges, second.edges)))


def _within(diagram: Diagram, shown: Diagram) -> Diagram:
    edges = tuple(diagram.edges[edge.id] for edge in shown.edges)
    return replace(diagram, edges=edges, note=shown.note)


def _kept(diagram: Diagram) -> set[Part]:
    nodes = {Part("node", node.id) for node in diagram.nodes.values() if node.state == "kept"}
    return nodes | {Part("edge", edge.id) for edge in diagram.edges if edge.state == "kept"}


def _unmarked(diagram: Diagram) -> Diagram:
    """With no input word struck out, since the two sides drop different ones."""
    sources = tuple(
        replace(source, pieces=tuple(replace(piece, dropped=False) for piece in source.pieces))
        for source in diagram.sources
    )
    return replace(diagram, sources=sources)
