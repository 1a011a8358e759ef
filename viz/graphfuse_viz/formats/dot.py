"""Writes the merged graph in Graphviz's language."""

from graphfuse_viz import style
from graphfuse_viz.diagram import Diagram, Edge, Node, Wording, text_of
from graphfuse_viz.views.marks import edge_label

# Graphviz reads backslash escapes and HTML entities even in a plain quoted string.
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;", "\n": "\\l"})
_ARROWHEADS = {"plain": "normal", "join": "empty", "graft": "diamond"}


def to_dot(diagram: Diagram, *, weights: bool, inputs: bool) -> str:
    caption = []
    for source in diagram.sources if inputs else ():
        caption += [f"[{source.number + 1}] {text_of(source.pieces)}", source.gloss]
    caption += [text_of(diagram.output), diagram.gloss, *diagram.notes]
    label = "".join(line + "\n" for line in caption if line)
    lines = [
        "graph " + _attributes(label=label, labelloc="t", rankdir="LR", fontname="sans-serif"),
        "node " + _attributes(shape="box", height=0.3, fontname="sans-serif"),
        "edge " + _attributes(fontsize=10, fontname="sans-serif"),
        *map(_node, diagram.nodes.values()),
        *(_edge(edge, weights) for edge in diagram.edges),
    ]
    return "digraph fusion {\n" + "".join(f"  {line};\n" for line in lines) + "}\n"


def _node(node: Node) -> str:
    look = style.node_look(node)
    return f"{node.id} " + _attributes(
        label=" / ".join(map(_wording, node.wordings)),
        style="rounded,filled" + (",dashed" if look.pen.dashes else ""),
        color=look.pen.color,
        fillcolor=look.fill,
        fontcolor=look.text,
    )


def _wording(wording: Wording) -> str:
    sources = ",".join(str(number + 1) for number in wording.sources)
    return f"{wording.text} [{sources}]" if sources else wording.text


def _edge(edge: Edge, weights: bool) -> str:
    look = style.edge_look(edge)
    return f"{edge.head} -> {edge.node} " + _attributes(
        label=edge_label(edge, weights=weights),
        style="dashed" if look.pen.dashes else "solid",
        color=look.pen.color,
        fontcolor=look.text,
        penwidth=look.pen.width,
        arrowhead=_ARROWHEADS[edge.kind],
    )


def _attributes(**values: object) -> str:
    pairs = (f'{name}="{str(value).translate(_ESCAPES)}"' for name, value in values.items())
    return f"[{', '.join(pairs)}]"
