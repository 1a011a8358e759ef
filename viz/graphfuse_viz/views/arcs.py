"""Each input on a line, under the arcs of its own tree, with its dropped words struck out."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate, pairwise

from graphfuse_viz import style
from graphfuse_viz.diagram import Diagram, Edge, Piece, Source
from graphfuse_viz.scene import (
    Part,
    Scene,
    Shape,
    belonging,
    column,
    depicting,
    extent,
    moved,
    rounded,
)
from graphfuse_viz.views import captions
from graphfuse_viz.views.figure import Picture, too_narrow
from graphfuse_viz.views.marks import Marks

_LINE_WIDTH = 860.0
_BREAK_REACH = 0.12  # the share of a line by which a break moves to cut one arc fewer
_LEVEL = 1.6  # in sizes of a label
_FOOT = -0.8j  # where an arc meets a word, in sizes of a word
_WORD_GAP = 6.0
_SHIFT = 4.5  # of an arc's start from the middle of its head, to clear the arrow that ends there
_OVERHANG = 5.6  # in sizes of a word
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


def picture(diagram: Diagram, marks: Marks) -> Picture:
    sentences = (
        belonging((source.number,), _fitted(source, diagram, marks)) for source in diagram.sources
    )
    body = column(sentences, 26 * marks.sizes.scale)
    return Picture(body, diagram, captions.state_keys(diagram, marks), has_inputs=True)


def _fitted(source: Source, diagram: Diagram, marks: Marks) -> Scene:
    """The sentence in as few lines as fit. Arcs that go on to another line add to the width."""
    dependencies = list(_dependencies(source, diagram))
    words = [piece for piece in source.pieces if not piece.is_space]
    middles = _spaced(words, dependencies, marks)
    fewest = int(middles[words[-1].start] // min(_LINE_WIDTH, marks.width)) + 1
    for count in range(min(fewest, len(words)), len(words) + 1):
        lines = [
            _line(on_line, middles, dependencies, marks)
            for on_line in _lines(words, middles, dependencies, count)
        ]
        badge = marks.badges(0, [source.number])
        indent = marks.typeface.width(words[0].text, marks.sizes.word) / 2 + extent(badge).real
        lines[0] += moved(badge, -indent - marks.sizes.gap / 2)
        text = column(lines, marks.sizes.gap)
        if extent(text).real <= marks.width:
            gloss = captions.gloss(source.gloss, marks, captions.measure(text, marks))
            return column([text, gloss], marks.sizes.gap / 3)
    raise too_narrow("the arcs view", "use the graph view")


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


def _line(
    words: Sequence[Piece],
    middles: Mapping[int, float],
    dependencies: Sequence[_Dependency],
    marks: Marks,
) -> Scene:
    places = {word.start: middles[word.start] - middles[words[0].start] for word in words}
    scene, size = _arcs(dependencies, places, marks), marks.sizes.word
    for word in words:
        left = places[word.start] - marks.typeface.width(word.text, size) / 2
        text = marks.words(left, word.text, size, dropped=word.dropped)
        scene += text if word.node is None else depicting(Part("node", word.node), text)
    return scene


def _spaced(
    words: Sequence[Piece], dependencies: Sequence[_Dependency], marks: Marks
) -> dict[int, float]:
    """The middle of each word by its offset, were all on one line and each arc fit its label."""
    index = {word.start: number for number, word in enumerate(words)}
    widths = [marks.typeface.width(word.text, marks.sizes.word) for word in words]
    steps = [(one + other) / 2 + _WORD_GAP * marks.sizes.scale for one, other in pairwise(widths)]
    spans = [
        (sorted((index[dependency.start], index[dependency.governor])), dependency.edge)
        for dependency in dependencies
        if dependency.governor is not None
    ]
    for (first, last), edge in sorted(spans, key=lambda span: span[0][1] - span[0][0]):
        lack = _room(edge, marks) + _SHIFT - sum(steps[first:last])
        for step in range(first, last):
            steps[step] += max(lack, 0) / (last - first)
    return dict(zip(index, accumulate(steps, initial=0.0), strict=True))


def _lines(
    words: Sequence[Piece],
    middles: Mapping[int, float],
    dependencies: Sequence[_Dependency],
    count: int,
) -> list[Sequence[Piece]]:
    """The words in lines of about equal length, broken where few arcs are cut."""
    spans = [sorted((d.start, d.governor)) for d in dependencies if d.governor is not None]
    length = middles[words[-1].start]
    reach = _BREAK_REACH * length / count

    def badness(target: float, index: int) -> float:
        word = words[index]
        cut = sum(low < word.start <= high for low, high in spans)
        opens_with_mark = not word.text[0].isalnum()
        return cut + opens_with_mark + ((middles[word.start] - target) / reach) ** 2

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
    overhang = _OVERHANG * marks.sizes.word * marks.sizes.scale
    for dependency in dependencies:
        room = _room(dependency.edge, marks)
        if dependency.governor is None:
            if (at := places.get(dependency.start)) is not None:
                yield _Arc(dependency.edge, at, at, rises=False, lands=True, room=room)
            continue
        low, high = sorted((dependency.start, dependency.governor))
        if high < first or low > last:
            continue
        # An arc that goes on to another line runs out past the words, far enough for its label.
        room += _SHIFT
        right = places.get(high, max(places[last] + overhang, places.get(low, 0) + room))
        left = places.get(low, min(-overhang, right - room))
        start, end = (
            (left + _SHIFT, right) if dependency.governor == low else (right - _SHIFT, left)
        )
        yield _Arc(
            dependency.edge, start, end, dependency.governor in places, dependency.start in places
        )


def _room(edge: Edge, marks: Marks) -> float:
    return marks.label_size(edge).real + _CLEARANCE * marks.sizes.scale


def _paint(arc: _Arc, level: int, marks: Marks) -> Scene:
    look = style.edge_look(arc.edge)
    foot = _FOOT * marks.sizes.word
    top = foot - 1j * (level * _LEVEL * marks.sizes.label + 1)
    points = [*([arc.start + foot] if arc.rises else []), arc.start + top, arc.end + top]
    if arc.lands:
        scene = marks.arrow(points[0], rounded([*points, arc.end + foot], 4), look)
    else:
        scene = [Shape(points[0], rounded(points, 4), marks.pen(look))]
    at = top + (arc.start + arc.end - marks.label_size(arc.edge).real) / 2
    return depicting(Part("edge", arc.edge.id), scene + marks.label(at, arc.edge, look))
