"""The inputs' own trees side by side, with a line between the words that match."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import inf

from graphfuse_viz import style
from graphfuse_viz.diagram import Diagram, Phrase, Source, Wording
from graphfuse_viz.scene import (
    Part,
    Pen,
    Point,
    Scene,
    Shape,
    belonging,
    bounds,
    depicting,
    extent,
    line,
    rounded,
    swerve,
)
from graphfuse_viz.views import captions
from graphfuse_viz.views.figure import Picture, too_narrow
from graphfuse_viz.views.marks import Marks

# At a scale of 1.
_ROW_GAP = 6.0
_INDENT = 16.0
_LINK = Pen("#a68be0", 1.5)
# The gap between two trees and the width at which a phrase wraps, from the roomiest on.
_SQUEEZES = ((70, inf), (40, 100), (28, 70), (20, 48), (14, 30))


@dataclass(frozen=True, slots=True)
class _Tree:
    """A painted tree, its horizontal extent, and the two ends of each match's row.

    `lanes` holds the heights between its rows that no passing link has taken yet.
    """

    source: int
    scene: Scene
    left: float
    right: float
    rows: dict[int, tuple[Point, Point]]
    lanes: list[float]


def picture(diagram: Diagram, marks: Marks) -> Picture:
    pen = _LINK._replace(width=_LINK.width * marks.sizes.scale)
    merged = captions.key([line([0, 22 * marks.sizes.scale], pen)], "match", marks)
    for gap, measure in _SQUEEZES:
        body = _linked_trees(diagram, replace(marks, measure=measure), gap, pen)
        if extent(body).real <= marks.width:
            return Picture(body, diagram, [*captions.state_keys(diagram, marks), merged])
    raise too_narrow("the inputs' trees side by side", "use the graph view")


def _linked_trees(diagram: Diagram, marks: Marks, gap: float, pen: Pen) -> Scene:
    trees: list[_Tree] = []
    for source in diagram.sources:
        trees.append(_tree(source, diagram, marks, trees[-1].right + gap if trees else 0))
    holders = defaultdict(list)
    for number, tree in enumerate(trees):
        for node in tree.rows:
            holders[node].append(number)
    links: Scene = [
        _link(node, trees[one : other + 1], pen)
        for node, numbers in holders.items()
        for one, other in pairwise(numbers)
    ]
    return links + [item for tree in trees for item in tree.scene]


def _tree(source: Source, diagram: Diagram, marks: Marks, left: float) -> _Tree:
    """A phrase a row, in word order, indented by its depth."""
    by_word = {phrase.word: phrase for phrase in source.phrases}
    sizes = {word: marks.box_size([Wording(each.text, ())]) for word, each in by_word.items()}
    places, lanes, scale = {}, [marks.sizes.word], marks.sizes.scale
    for word, phrase in by_word.items():
        height = max(sizes[word].imag, marks.label_size(phrase.edge).imag) + _ROW_GAP * scale
        indent = _INDENT * scale * _depth(phrase, by_word)
        places[word] = complex(left + indent, lanes[-1] + height / 2)
        lanes.append(lanes[-1] + height)
    branches: Scene = []
    words = marks.badges(left, [source.number])
    rows = {}
    for phrase in sorted(source.phrases, key=lambda phrase: phrase.edge.state == "kept"):
        at, edge = places[phrase.word], phrase.edge
        look = style.EDGE_LOOKS[edge.state]
        after = at + sizes[phrase.word].real + 1.5
        branch = marks.label(after, edge, look)
        if phrase.governor is not None and phrase.governor in places:
            head = places[phrase.governor]
            side = sizes[phrase.governor].imag * (0.5j if at.imag > head.imag else -0.5j)
            branch = _branch(head + 5 * scale + side, at, look, marks) + branch
        branches += depicting(Part("edge", edge.id), branch)
        node = diagram.nodes[edge.node]
        box = marks.box(at, [Wording(phrase.text, ())], style.node_look(node))
        words += depicting(Part("node", node.id), box)
        if node.match is not None:
            rows[node.match] = (at, after + marks.label_size(edge).real)
    scene = belonging((source.number,), branches + words)
    return _Tree(source.number, scene, left, bounds(scene)[1].real, rows, lanes[1:] or lanes)


def _depth(phrase: Phrase, by_word: Mapping[int, Phrase]) -> int:
    depth = 0
    while phrase.governor is not None and phrase.governor in by_word:
        phrase, depth = by_word[phrase.governor], depth + 1
    return depth


def _branch(start: Point, end: Point, look: style.Look, marks: Marks) -> Scene:
    corners = [start, complex(start.real, end.imag), end]
    return marks.arrow(start, rounded(corners, 4 * marks.sizes.scale), look)


def _link(node: int, trees: Sequence[_Tree], pen: Pen) -> Shape:
    """A line from the node in the first tree to the last, between the rows of those it passes."""
    first, *passed, last = trees
    start, end = first.rows[node][1], last.rows[node][0]
    points = [start, complex(first.right, start.imag)]
    for tree in passed:
        lane = _take_lane(tree, (start + end).imag / 2)
        points += [complex(tree.left, lane), complex(tree.right, lane)]
    points += [complex(last.left - 4, end.imag), end]
    segments = tuple(swerve(one, other) for one, other in pairwise(points))
    return Shape(start, segments, pen, part=Part("link", node), inputs=(first.source, last.source))


def _take_lane(tree: _Tree, near: float) -> float:
    """The height of the nearest free gap. Links that shared one could not be told apart."""
    lanes = tree.lanes
    lane = min(lanes, key=lambda height: abs(height - near))
    if lane == lanes[-1]:  # There is always one more below the tree.
        lanes.append(lane + _ROW_GAP)
    lanes.remove(lane)
    return lane
