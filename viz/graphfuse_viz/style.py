"""Colours, pens and sizes. No state is told by colour alone, so figures survive greyscale."""

from typing import NamedTuple

from graphfuse_viz.diagram import Edge, State
from graphfuse_viz.scene import Pen

INK = "#1c2430"
MUTED = "#687180"
FAINT = "#a3abb8"
PAPER = "#ffffff"
PANEL = "#edf1f7"
JOIN = "#0065a0"
CHANGE = "#c24e00"
CHANGE_FILL = "#ffe3c7"

WORD_SIZE = 10.0
LABEL_SIZE = 7.5
SENTENCE_SIZE = 9.5
OUTPUT_SIZE = 11.0

# Tints of Okabe and Ito's colours, which colour-blind readers can tell apart.
_SOURCE_COLORS = ("#9ad2f2", "#f5c766", "#7fd4b9", "#e6b3d0", "#f5ee8c", "#f0a878")


class Look(NamedTuple):
    """How an edge's line, label and arrowhead are drawn, or a node's outline, word and box."""

    pen: Pen
    text: str
    fill: str


NODE_LOOKS: dict[State, Look] = {
    "kept": Look(Pen(INK, 1.0), INK, PANEL),
    "pruned": Look(Pen(FAINT, 0.7, (2.5, 1.8)), MUTED, PAPER),
    "open": Look(Pen(MUTED, 0.8), INK, PAPER),
}
EDGE_LOOKS: dict[State, Look] = {
    "kept": Look(Pen(INK, 1.4), INK, INK),
    "pruned": Look(Pen(FAINT, 0.75, (3.5, 2.2)), MUTED, FAINT),
    "open": Look(Pen(MUTED, 0.9), INK, MUTED),
}
JOIN_LOOKS: dict[State, Look] = {
    "kept": Look(Pen(JOIN, 1.4), JOIN, PAPER),
    "pruned": Look(Pen("#74a7c9", 0.8, (1.2, 1.8)), "#4f7c9c", PAPER),
    "open": Look(Pen(JOIN, 0.9, (1.2, 1.8)), JOIN, PAPER),
}
CHANGED_NODE = Look(Pen(CHANGE, 2.0), INK, CHANGE_FILL)
CHANGED_EDGE = Look(Pen(CHANGE, 2.8), CHANGE, CHANGE)


def edge_look(edge: Edge) -> Look:
    return (JOIN_LOOKS if edge.is_join else EDGE_LOOKS)[edge.state]


def source_color(number: int) -> str:
    return _SOURCE_COLORS[number % len(_SOURCE_COLORS)]
