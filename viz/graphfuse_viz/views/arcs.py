"""Each input on a line, under the arcs of its own tree, with its dropped words struck out."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate, pairwise

from graphfuse_viz import style
from graphfuse_viz.diagram import Diagram, Edge, Piece, Source
from graphfuse_viz.scene import Part, Scene, Shape, column, depicting, rounded
from graphfuse_viz.views import captions
from graphfuse_viz.views.marks import Marks, arrow

_LINE_WIDTH = 860.0
_BREAK_REACH = 90.0  # how far a line break moves to cut one arc fewer
_WORD_GAP = 6.0
_LEVEL = 13.0
_FOOT = -8j  # where an arc meets a word
_SHIFT = 4.5  # of an arc's start from the middle of its head, to clear the arrow that ends there
_OVERHANG = 56.0
_CLEARANCE = 12.0  # of arc that shows beside a label


@dataclass(frozen=True, slots=True)
class _Dependency:
    """An edge, with the offsets of its dependent and its head (None for the root)."""

    edge: Edge
    start: int
    governor: int | None


@dataclass(frozen=True, slots=True)
class _Arc:
    """The part of an edge that runs over one line of words, from `start` to `end`.

    It has a leg down to each of its two words that is on this line. The root's edge only comes
    down; `room` is what its label needs around it.
    """

    edge: Edge
    start: float
    end: float
    rises: bool
    lands: bool
    room: float = 0.0

    @property
    def left(self) -> float:
        return min(self.start, self.end) - self.room / 2

    @property
    def right(self) -> float:
        return max(self.start, self.end) + self.room / 2


def picture(diagram: Diagram, marks: Marks) -> Scene:
    return column((_sentence(source, diagram, marks) for source in diagram.sources), 26)


def figure(diagram: Diagram, marks: Marks) -> Scene:
    body = picture(diagram, marks)
    width = captions.measure(body)
    legend = captions.legend(captions.state_keys(diagram, marks), width)
    return column([body, captions.output(diagram, marks, width), legend], captions.GAP)


def _dependencies(source: Source, diagram: Diagram) -> Iterator[_Dependency]:
    """The input's own, and one more from the root if an inner clause has become the main one."""
    starts = {phrase.word: phrase.start for phrase in source.phrases}
    roots = {e.node: e for e in diagram.edges if e.head == diagram.root and e.state == "kept"}
    for phrase in source.phrases:
        governor = None if phrase.governor is None else starts.get(phrase.governor)
        # A clitic is written in one word with its head, which leaves no room for an arc.
        if governor != phrase.start:
            yield _Dependency(phrase.edge, phrase.start, governor)
        if governor is not None and phrase.edge.node in roots:
            yield _Dependency(roots[phrase.edge.node], phrase.start, None)


def _sentence(source: Source, diagram: Diagram, marks: Marks) -> Scene:
    dependencies = list(_dependencies(source, diagram))
    words = [piece for piece in source.pieces if not piece.text.isspace()]
    widths = [marks.typeface.width(word.text, style.WORD_SIZE) for word in words]
    middles = _spaced(words, widths, dependencies, marks)
    lines = []
    for on_line in _lines(words, middles, dependencies):
        places = {word.start: middles[word.start] - middles[on_line[0].start] for word in on_line}
        scene = _arcs(dependencies, places, marks)
        for word in on_line:
            left = places[word.start] - marks.typeface.width(word.text, style.WORD_SIZE) / 2
            text = marks.words(left, word.text, style.WORD_SIZE, dropped=word.dropped)
            scene += text if word.node is None else depicting(Part("node", word.node), text)
        if on_line[0] is words[0]:
            scene += marks.badges(-widths[0] / 2 - 17, [source.number])
        lines.append(scene)
    return column(lines, 14)


def _spaced(
    words: Sequence[Piece],
    widths: Sequence[float],
    dependencies: Sequence[_Dependency],
    marks: Marks,
) -> dict[int, float]:
    """The middle of each word by its offset, were all on one line and each arc fit its label."""
    index = {word.start: number for number, word in enumerate(words)}
    steps = [(one + other) / 2 + _WORD_GAP for one, other in pairwise(widths)]
    spans = [
        (sorted((index[dependency.start], index[dependency.governor])), dependency.edge)
        for dependency in dependencies
        if dependency.governor is not None
    ]
    for (first, last), edge in sorted(spans, key=lambda span: span[0][1] - span[0][0]):
        lack = marks.label_width(edge) + _CLEARANCE + _SHIFT - sum(steps[first:last])
        for step in range(first, last):
            steps[step] += max(lack, 0) / (last - first)
    return dict(zip(index, accumulate(steps, initial=0.0), strict=True))


def _lines(
    words: Sequence[Piece], middles: Mapping[int, float], dependencies: Sequence[_Dependency]
) -> list[Sequence[Piece]]:
    """The words in lines of about equal length, broken where few arcs are cut."""
    spans = [sorted((d.start, d.governor)) for d in dependencies if d.governor is not None]

    def badness(target: float, index: int) -> float:
        word = words[index]
        cut = sum(low < word.start <= high for low, high in spans)
        opens_with_mark = not word.text[0].isalnum()
        return cut + opens_with_mark + ((middles[word.start] - target) / _BREAK_REACH) ** 2

    length = middles[words[-1].start]
    count = int(length // _LINE_WIDTH) + 1
    breaks = {
        min(range(1, len(words)), key=partial(badness, length * line / count))
        for line in range(1, count)
    }
    return [words[first:end] for first, end in pairwise([0, *sorted(breaks), len(words)])]


def _arcs(dependencies: Sequence[_Dependency], places: Mapping[int, float], marks: Marks) -> Scene:
    """Arcs at the lowest level where each is clear of the shorter ones."""
    placed: list[tuple[_Arc, int]] = []
    arcs = _over_line(dependencies, places, marks)
    for arc in sorted(arcs, key=lambda arc: (arc.room, arc.right - arc.left)):
        under = (lvl for other, lvl in placed if other.left < arc.right and arc.left < other.right)
        placed.append((arc, 1 + max(under, default=0)))
    placed.sort(key=lambda pair: pair[0].edge.state == "kept")
    return [item for arc, level in placed for item in _paint(arc, level, marks)]


def _over_line(
    dependencies: Sequence[_Dependency], places: Mapping[int, float], marks: Marks
) -> Iterator[_Arc]:
    first, last = min(places), max(places)
    for dependency in dependencies:
        room = marks.label_width(dependency.edge) + _CLEARANCE
        if dependency.governor is None:
            if (at := places.get(dependency.start)) is not None:
                yield _Arc(dependency.edge, at, at, rises=False, lands=True, room=room)
            continue
        low, high = sorted((dependency.start, dependency.governor))
        if high < first or low > last:
            continue
        # An arc that goes on to another line runs out past the words, far enough for its label.
        room += _SHIFT
        right = places.get(high, max(places[last] + _OVERHANG, places.get(low, 0) + room))
        left = places.get(low, min(-_OVERHANG, right - room))
        start, end = (
            (left + _SHIFT, right) if dependency.governor == low else (right - _SHIFT, left)
        )
        yield _Arc(
            dependency.edge, start, end, dependency.governor in places, dependency.start in places
        )


def _paint(arc: _Arc, level: int, marks: Marks) -> Scene:
    look = style.edge_look(arc.edge)
    top = _FOOT - 1j * (level * _LEVEL + 1)
    points = [*([arc.start + _FOOT] if arc.rises else []), arc.start + top, arc.end + top]
    if arc.lands:
        scene = arrow(points[0], rounded([*points, arc.end + _FOOT], 4), look)
    else:
        scene = [Shape(points[0], rounded(points, 4), look.pen)]
    at = top + (arc.start + arc.end - marks.label_width(arc.edge)) / 2
    return depicting(Part("edge", arc.edge.id), scene + marks.label(at, arc.edge, look))
