"""The text around a figure: the inputs, the fused sentence, glosses and the legend."""

import math
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby

from graphfuse_viz import style, wrapping
from graphfuse_viz.diagram import Diagram, Piece, Source, text_of
from graphfuse_viz.scene import Scene, bounds, box, column, extent, moved
from graphfuse_viz.style import Look
from graphfuse_viz.views.marks import Marks

_MIN_WIDTH = 340.0
_RUN_GAP = 0.8  # between kept and dropped text, where no space is


def measure(body: Scene, marks: Marks) -> float:
    """How wide the text around this picture may run."""
    return max(extent(body).real, _MIN_WIDTH) if marks.width == math.inf else marks.width


def inputs(diagram: Diagram, marks: Marks, width: float) -> Scene:
    """The numbered inputs that the picture draws on, with their dropped words struck out."""
    shown = {number for node in diagram.nodes.values() for number in node.sources}
    sources = [source for source in diagram.sources if source.number in shown or not shown]
    indent = max(
        (extent(marks.badges(0, [source.number])).real for source in sources), default=0
    ) + (marks.sizes.gap / 2)
    lines = [
        marks.badges(0, [source.number]) + moved(_input(source, marks, width - indent), indent)
        for source in sources
    ]
    if more := len(diagram.sources) - len(sources):
        lines.append(note(f"and {more} more, of which no word is shown", marks, width))
    return column(lines, 4 * marks.sizes.scale)


def output(diagram: Diagram, marks: Marks, width: float) -> Scene:
    """The fused sentence on a panel."""
    if not diagram.output:
        return []
    scale = marks.sizes.scale
    indent = 9 + marks.sizes.gap / 2
    room = width - indent - 6 * scale
    text = _paragraph(diagram.output, marks, marks.sizes.output, room)
    text = _with_gloss(text, diagram.gloss, marks, room)
    top_left, bottom_right = bounds(text)
    size = complex(width, (bottom_right - top_left).imag + 9 * scale)
    panel = box((top_left + bottom_right).imag * 0.5j, size, 4 * scale, style.PANEL)
    sign = marks.arrow(3 * scale, [(indent - 3 * scale,)], style.EDGE_LOOKS["kept"])
    return [panel, *sign, *moved(text, indent)]


def gloss(text: str, marks: Marks, width: float) -> Scene:
    """A translation, in the single quotation marks that linguists give one."""
    return note(f"‘{text}’", marks, width, marks.sizes.sentence) if text else []


def note(
    text: str,
    marks: Marks,
    width: float = math.inf,
    size: float | None = None,
    color: str = style.MUTED,
) -> Scene:
    size = size or marks.sizes.label
    lines = wrapping.lines(text, partial(marks.typeface.width, size=size), width, width)
    return [
        marks.text(1.4j * size * number, text[line], size, color)
        for number, line in enumerate(lines)
    ]


def key(sample: Scene, meaning: str, marks: Marks) -> Scene:
    """A line of the legend. The sample lies around the height 0."""
    return sample + moved(note(meaning, marks), bounds(sample)[1].real + 4 * marks.sizes.scale)


def line_key(look: Look, meaning: str, marks: Marks) -> Scene:
    return key(marks.arrow(0, [(22 * marks.sizes.scale,)], look), meaning, marks)


def state_keys(diagram: Diagram, marks: Marks) -> list[Scene]:
    if not diagram.is_solved:
        return [line_key(style.EDGE_LOOKS["open"], "candidate (not solved)", marks)]
    states = sorted({edge.state for edge in diagram.edges})
    return [line_key(style.EDGE_LOOKS[state], state, marks) for state in states]


def legend(keys: Iterable[Scene], marks: Marks, width: float) -> Scene:
    """The keys in a row, or in several if one would be wider than `width`."""
    scene: Scene = []
    cursor = 0j
    for each in keys:
        key_width = extent(each).real
        if cursor.real + key_width > width:
            cursor = (cursor.imag + 1.7 * marks.sizes.label) * 1j
        scene += moved(each, cursor)
        cursor += key_width + marks.sizes.gap
    return scene


def _input(source: Source, marks: Marks, width: float) -> Scene:
    text = _paragraph(source.pieces, marks, marks.sizes.sentence, width)
    return _with_gloss(text, source.gloss, marks, width)


def _with_gloss(text: Scene, translation: str, marks: Marks, width: float) -> Scene:
    below = bounds(text)[1].imag + 0.8 * marks.sizes.sentence
    return text + moved(gloss(translation, marks, width), 1j * below)


def _paragraph(pieces: Sequence[Piece], marks: Marks, size: float, width: float) -> Scene:
    text, dropped = text_of(pieces), _dropped_characters(pieces)
    width_of = partial(marks.typeface.width, size=size)
    # The gaps between runs are not measured, so a line leaves room for as many as it can have.
    runs = sum(1 for _ in groupby(dropped))
    room = width - _RUN_GAP * min(runs - 1, width / (2 * size))
    scene: Scene = []
    for number, line in enumerate(wrapping.lines(text, width_of, room, room)):
        cursor = 1.4j * size * number
        for is_dropped, group in groupby(range(line.start, line.stop), key=dropped.__getitem__):
            run = "".join(text[index] for index in group)
            if words := run.strip():
                indent = width_of(run[: run.index(words)])
                scene += marks.words(cursor + indent, words, size, dropped=is_dropped)
            cursor += width_of(run) + _RUN_GAP
    return scene or [marks.text(0, "", size)]


def _dropped_characters(pieces: Sequence[Piece]) -> list[bool]:
    """Whether each character is dropped. A space goes with the word before it."""
    dropped: list[bool] = []
    for piece in pieces:
        dropped += [dropped[-1] if piece.is_space and dropped else piece.dropped] * len(piece.text)
    return dropped
