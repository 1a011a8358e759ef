"""The inputs' own trees side by side, with a line between the words that were merged."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count, pairwise

from graphfuse_viz import style
from graphfuse_viz.diagram import Diagram, Phrase, Source
from graphfuse_viz.scene import (
    Part,
    Pen,
    Point,
    Scene,
    Shape,
    bounds,
    column,
    depicting,
    line,
    moved,
    rounded,
    swerve,
)
from graphfuse_viz.views import captions
from graphfuse_viz.views.marks import WORD_HEIGHT, Marks, arrow

_ROW = 22.0
_INDENT = 16.0
_TREE_GAP = 70.0
_LINK = Pen("#a68be0", 1.5)


@dataclass(frozen=True, slots=True)
class _Tree:
    """A painted tree, its horizontal extent, and the two ends of each node's row.

    `lanes` holds the gaps between its rows that a passing link has taken.
    """

    scene: Scene
    left: float
    right: float
    rows: dict[int, tuple[Point, Point]]
    lanes: set[int] = field(default_factory=set)


def picture(diagram: Diagram, marks: Marks) -> Scene:
    trees: list[_Tree] = []
    for source in diagram.sources:
        trees.append(_tree(source, diagram, marks, trees[-1].right + _TREE_GAP if trees else 0))
    holders = defaultdict(list)
    for number, tree in enumerate(trees):
        for node in tree.rows:
            holders[node].append(number)
    links: Scene = [
        _link(node, trees[one : other + 1])
        for node, numbers in holders.items()
        for one, other in pairwise(numbers)
    ]
    return links + [item for tree in trees for item in tree.scene]


def figure(diagram: Diagram, marks: Marks) -> Scene:
    body = picture(diagram, marks)
    width = captions.measure(body)
    heading = [captions.inputs(diagram, marks, width), captions.output(diagram, marks, width)]
    merged = [line([0, 22], _LINK), *moved(captions.note("merged into one node", marks), 26)]
    legend = captions.legend([*captions.state_keys(diagram, marks), merged], width)
    return column([column(heading, 7), body, legend], captions.GAP)


def _tree(source: Source, diagram: Diagram, marks: Marks, left: float) -> _Tree:
    """A phrase a row, in word order, indented by its depth."""
    by_word = {phrase.word: phrase for phrase in source.phrases}
    places = {
        phrase.word: complex(left + _INDENT * _depth(phrase, by_word), _ROW * (number + 1))
        for number, phrase in enumerate(source.phrases)
    }
    branches: Scene = []
    words = marks.badges(left, [source.number])
    rows = {}
    for phrase in sorted(source.phrases, key=lambda phrase: phrase.edge.state == "kept"):
        at, edge = places[phrase.word], phrase.edge
        look = style.edge_look(edge)
        after = at + marks.word_width(phrase.text) + 1.5
        branch = marks.label(after, edge, look)
        if phrase.governor in places:
            branch = _branch(places[phrase.governor], at, look) + branch
        branches += depicting(Part("edge", edge.id), branch)
        word = marks.word(at, phrase.text, style.NODE_LOOKS[diagram.nodes[edge.node].state])
        words += depicting(Part("node", edge.node), word)
        rows[edge.node] = (at, after + marks.label_width(edge))
    scene = branches + words
    return _Tree(scene, left, bounds(scene)[1].real, rows)


def _depth(phrase: Phrase, by_word: Mapping[int, Phrase]) -> int:
    depth = 0
    while phrase.governor is not None and phrase.governor in by_word:
        phrase, depth = by_word[phrase.governor], depth + 1
    return depth


def _branch(head: Point, dependent: Point, look: style.Look) -> Scene:
    start = head + 5 + WORD_HEIGHT * (0.5j if dependent.imag > head.imag else -0.5j)
    return arrow(start, rounded([start, complex(start.real, dependent.imag), dependent], 4), look)


def _link(node: int, trees: Sequence[_Tree]) -> Shape:
    """A line from the node in the first tree to the last, between the rows of those it passes."""
    first, *passed, last = trees
    start, end = first.rows[node][1], last.rows[node][0]
    points = [start, complex(first.right, start.imag)]
    for tree in passed:
        lane = _take_lane(tree, (start + end).imag / 2)
        points += [complex(tree.left, lane), complex(tree.right, lane)]
    points += [complex(last.left - 4, end.imag), end]
    segments = tuple(swerve(one, other) for one, other in pairwise(points))
    return Shape(start, segments, _LINK, part=Part("link", node))


def _take_lane(tree: _Tree, near: float) -> float:
    """The height of the nearest free gap. Links that shared one could not be told apart."""
    nearest = round(near / _ROW)
    outwards = (nearest + side * step for step in count() for side in (1, -1))
    lane = next(lane for lane in outwards if lane > 0 and lane not in tree.lanes)
    tree.lanes.add(lane)
    return (lane + 0.5) * _ROW
