"""The merged graph, laid out from the root."""

from collections.abc import Set

from graphfuse_viz import style
from graphfuse_viz.diagram import Diagram, Kind, State
from graphfuse_viz.scene import Part, Scene, box, depicting
from graphfuse_viz.views import captions
from graphfuse_viz.views.figure import Picture
from graphfuse_viz.views.fitting import Arrangement, arrange
from graphfuse_viz.views.marks import Marks

_MEANINGS: dict[tuple[Kind, State], str] = {
    ("graft", "kept"): "graft",
    ("graft", "pruned"): "graft, pruned",
    ("graft", "open"): "graft",
    ("join", "kept"): "join",
    ("join", "pruned"): "join, pruned",
    ("join", "open"): "join",
}
_MATCHES = (style.MATCH_LOOKS, True, "match"), (style.ECHO_LOOKS, False, "matches another box")


def picture(diagram: Diagram, marks: Marks, max_edges: int) -> Picture:
    arrangement = arrange([diagram], marks, max_edges)
    [shown] = arrangement.sides
    return Picture(paint(shown, arrangement), shown, keys(shown, marks))


def keys(diagram: Diagram, marks: Marks) -> list[Scene]:
    found = captions.state_keys(diagram, marks)
    present = {(edge.kind, edge.state) for edge in diagram.edges}
    found += [
        captions.line_key(style.LOOKS_BY_KIND[kind][state], meaning, marks)
        for (kind, state), meaning in _MEANINGS.items()
        if (kind, state) in present
    ]
    nodes = diagram.nodes.values()
    for looks, is_merged, meaning in _MATCHES:
        if any(node.match is not None and node.is_merged == is_merged for node in nodes):
            look = looks["kept" if diagram.is_solved else "open"]
            sample = box(0, (1.8 + 1.1j) * marks.sizes.label, 2.5, look.fill, marks.pen(look))
            found.append(captions.key([sample], meaning, marks))
    if badged := [number for node in nodes for each in node.wordings for number in each.sources]:
        first = min(badged)
        found.append(captions.key(marks.badges(0, [first]), f"in input {first + 1}", marks))
    return found


def paint(diagram: Diagram, arrangement: Arrangement, stressed: Set[Part] = frozenset()) -> Scene:
    """Paint the graph, with the kept edges over the pruned ones and the words over both."""
    _, layout, marks = arrangement
    scene: Scene = []
    for edge in sorted(diagram.edges, key=lambda e: (e.state == "kept", e.kind == "plain")):
        part, route = Part("edge", edge.id), layout.routes[edge.id]
        look = style.CHANGED_EDGE if part in stressed else style.edge_look(edge)
        line = marks.arrow(route.start, route.segments, look)
        scene += depicting(part, line + marks.label(route.label, edge, look))
    for node in diagram.nodes.values():
        part = Part("node", node.id)
        look = style.CHANGED_NODE if part in stressed else style.node_look(node)
        scene += depicting(part, marks.box(layout.nodes[node.id], node.wordings, look))
    return scene
