"""The merged graph, layered from the root."""

from collections.abc import Set

from graphfuse_viz import style
from graphfuse_viz.diagram import Diagram, Node, State
from graphfuse_viz.layout.layered import Layout, lay_out
from graphfuse_viz.scene import Part, Scene, column, depicting, moved
from graphfuse_viz.views import captions
from graphfuse_viz.views.marks import Marks, arrow


def picture(diagram: Diagram, marks: Marks) -> Scene:
    return paint(diagram, arrange(diagram, marks), marks)


def figure(diagram: Diagram, marks: Marks) -> Scene:
    body = picture(diagram, marks)
    width = captions.measure(body)
    heading = [captions.inputs(diagram, marks, width), captions.output(diagram, marks, width)]
    legend = captions.legend(keys(diagram, marks), width)
    return column(
        [column(heading, 7), body, legend, captions.note(diagram.note, marks)], captions.GAP
    )


def keys(diagram: Diagram, marks: Marks) -> list[Scene]:
    found = captions.state_keys(diagram, marks)
    meanings: dict[State, str] = {"kept": "join, kept", "pruned": "join, pruned", "open": "join"}
    joins = {edge.state for edge in diagram.edges if edge.is_join}
    found += [
        captions.line_key(style.JOIN_LOOKS[state], meaning, marks)
        for state, meaning in meanings.items()
        if state in joins
    ]
    if any(_badges(node, diagram) for node in diagram.nodes.values()):
        found.append(marks.badges(0, [0]) + moved(captions.note("in input 1", marks), 13))
    return found


def arrange(diagram: Diagram, marks: Marks) -> Layout:
    return lay_out(
        diagram,
        {
            node.id: marks.word_width(node.form, _badges(node, diagram))
            for node in diagram.shown_nodes
        },
        {edge.id: marks.label_width(edge) for edge in diagram.edges},
    )


def paint(
    diagram: Diagram, layout: Layout, marks: Marks, stressed: Set[Part] = frozenset()
) -> Scene:
    """Paint the graph, with the kept edges over the pruned ones and the words over both."""
    scene: Scene = []
    for edge in sorted(diagram.edges, key=lambda edge: (edge.state == "kept", not edge.is_join)):
        part, route = Part("edge", edge.id), layout.routes[edge.id]
        look = style.CHANGED_EDGE if part in stressed else style.edge_look(edge)
        line = arrow(route.start, route.segments, look)
        scene += depicting(part, line + marks.label(route.label, edge, look))
    for node in diagram.shown_nodes:
        part = Part("node", node.id)
        look = style.CHANGED_NODE if part in stressed else style.NODE_LOOKS[node.state]
        scene += depicting(
            part, marks.word(layout.nodes[node.id], node.form, look, _badges(node, diagram))
        )
    return scene


def _badges(node: Node, diagram: Diagram) -> tuple[int, ...]:
    """With one input, every word would have the same badge."""
    return () if len(diagram.sources) == 1 else node.sources
