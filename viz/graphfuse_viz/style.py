"""Colours, pens and sizes. No state is told by colour alone, so figures survive greyscale."""

from colorsys import hls_to_rgb
from typing import NamedTuple

from matplotlib.colors import to_hex

from graphfuse_viz.diagram import Edge, Kind, Node, State
from graphfuse_viz.scene import Pen

INK = "#1c2430"
MUTED = "#687180"
FAINT = "#a3abb8"
PAPER = "#ffffff"
PANEL = "#edf1f7"
JOIN = "#0065a0"
GRAFT = "#00795a"
MATCH = "#6a43b8"
CHANGE = "#c24e00"
CHANGE_FILL = "#ffe3c7"

# Tints of Okabe and Ito's colours, which colour-blind readers can tell apart.
_SOURCE_COLORS = ("#9ad2f2", "#f5c766", "#7fd4b9", "#e6b3d0", "#f5ee8c", "#f0a878")
_GOLDEN_TURN = 0.381966


class Sizes(NamedTuple):
    """The size of each kind of text, the gap between a figure's parts, and its margin."""

    word: float
    label: float
    sentence: float
    output: float
    gap: float
    margin: float
    #: Of pens, arrowheads and the room for lines.
    scale: float


SCREEN = Sizes(word=10, label=7.5, sentence=9.5, output=11, gap=14, margin=10, scale=1)
PRINT = Sizes(word=7.5, label=7, sentence=7.5, output=8, gap=8, margin=1, scale=0.7)
BADGE_SIZE = 7.0


class Look(NamedTuple):
    """How an edge's line, label and arrowhead are drawn, or a node's outline, word and box."""

    pen: Pen
    text: str
    fill: str
    has_diamond: bool = False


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
GRAFT_LOOKS: dict[State, Look] = {
    "kept": Look(Pen(GRAFT, 1.4), GRAFT, GRAFT, has_diamond=True),
    "pruned": Look(Pen("#73b5a2", 0.8, (1.2, 1.8)), "#4a8070", PAPER, has_diamond=True),
    "open": Look(Pen(GRAFT, 0.9, (1.2, 1.8)), GRAFT, PAPER, has_diamond=True),
}
LOOKS_BY_KIND: dict[Kind, dict[State, Look]] = {
    "plain": EDGE_LOOKS,
    "join": JOIN_LOOKS,
    "graft": GRAFT_LOOKS,
}
MATCH_LOOKS: dict[State, Look] = {
    "kept": Look(Pen(MATCH, 1.7), INK, "#efe8fc"),
    "pruned": Look(Pen("#a68be0", 1.2, (2.5, 1.8)), MUTED, PAPER),
    "open": Look(Pen(MATCH, 1.4), INK, PAPER),
}
# Of a match that has a box for each input.
ECHO_LOOKS: dict[State, Look] = {
    "kept": Look(Pen(MATCH, 1.7), INK, PAPER),
    "pruned": MATCH_LOOKS["pruned"],
    "open": Look(Pen(MATCH, 1.0), INK, PAPER),
}
CHANGED_NODE = Look(Pen(CHANGE, 2.0), INK, CHANGE_FILL)
CHANGED_EDGE = Look(Pen(CHANGE, 2.8), CHANGE, CHANGE)


def edge_look(edge: Edge) -> Look:
    return LOOKS_BY_KIND[edge.kind][edge.state]


def node_look(node: Node) -> Look:
    if node.match is None:
        return NODE_LOOKS[node.state]
    return (MATCH_LOOKS if node.is_merged else ECHO_LOOKS)[node.state]


def source_color(number: int) -> str:
    """Past the fixed tints, each hue falls in the widest gap that the earlier ones leave."""
    if (later := number - len(_SOURCE_COLORS)) < 0:
        return _SOURCE_COLORS[number]
    hue = (0.72 + later * _GOLDEN_TURN) % 1
    return to_hex(hls_to_rgb(hue, 0.76 if later % 2 == 0 else 0.68, 0.55))
