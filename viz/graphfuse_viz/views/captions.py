"""The text around a figure: the inputs, the fused sentence and the legend."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from graphfuse_viz import style
from graphfuse_viz.diagram import Diagram, Piece
from graphfuse_viz.fonts import is_wide
from graphfuse_viz.scene import Scene, bounds, box, column, extent, moved
from graphfuse_viz.style import Look
from graphfuse_viz.views.marks import Marks, arrow

GAP = 14.0
_MIN_WIDTH = 340.0
_MAX_INPUTS = 8
_INDENT = 17.0
_RUN_GAP = 0.8  # between kept and dropped text
_CLOSING_MARKS = "，。、；：！？）》”’"


def measure(body: Scene) -> float:
    """How wide the text around this picture may run."""
    return max(extent(body).real, _MIN_WIDTH)


def inputs(diagram: Diagram, marks: Marks, width: float) -> Scene:
    """The numbered input sentences, with their dropped words struck out."""
    lines = [
        marks.badges(0, [source.number])
        + moved(_paragraph(source.pieces, marks, style.SENTENCE_SIZE, width - _INDENT), _INDENT)
        for source in diagram.sources[:_MAX_INPUTS]
    ]
    if (more := len(diagram.sources) - _MAX_INPUTS) > 0:
        lines.append(note(f"and {more} more", marks))
    return column(lines, 4)


def output(diagram: Diagram, marks: Marks, width: float) -> Scene:
    """The fused sentence on a panel."""
    if not diagram.output:
        return []
    text = _paragraph(diagram.output, marks, style.OUTPUT_SIZE, width - _INDENT - 6)
    top_left, bottom_right = bounds(text)
    size = complex(width, (bottom_right - top_left).imag + 9)
    panel = box((top_left + bottom_right).imag * 0.5j, size, 4, style.PANEL)
    sign = arrow(3.5, [(13.5,)], style.EDGE_LOOKS["kept"])
    return [panel, *sign, *moved(text, _INDENT)]


def note(text: str, marks: Marks) -> Scene:
    return [marks.text(0, text, style.LABEL_SIZE + 0.5, style.MUTED)] if text else []


def line_key(look: Look, meaning: str, marks: Marks) -> Scene:
    return arrow(0, [(22,)], look) + moved(note(meaning, marks), 26)


def state_keys(diagram: Diagram, marks: Marks) -> list[Scene]:
    if not diagram.is_solved:
        return [line_key(style.EDGE_LOOKS["open"], "candidate (not solved)", marks)]
    return [line_key(style.EDGE_LOOKS[state], state, marks) for state in ("kept", "pruned")]


def legend(keys: Iterable[Scene], width: float) -> Scene:
    """The keys in a row, or in several if one would be wider than `width`."""
    scene: Scene = []
    cursor = 0j
    for key in keys:
        key_width = extent(key).real
        if cursor.real + key_width > width:
            cursor = (cursor.imag + GAP) * 1j
        scene += moved(key, cursor)
        cursor += key_width + GAP
    return scene


def _paragraph(pieces: Sequence[Piece], marks: Marks, size: float, width: float) -> Scene:
    scene: Scene = []
    for number, characters in enumerate(_wrapped(pieces, marks, size, width)):
        cursor = 1.4j * size * number
        for dropped, group in groupby(characters, key=lambda character: character[1]):
            run = "".join(character for character, _ in group)
            if words := run.strip():
                indent = marks.typeface.width(run[: run.index(words)], size)
                scene += marks.words(cursor + indent, words, size, dropped=dropped)
            cursor += marks.typeface.width(run, size) + _RUN_GAP
    return scene


def _wrapped(
    pieces: Sequence[Piece], marks: Marks, size: float, width: float
) -> Iterator[list[tuple[str, bool]]]:
    """Lines of characters, each with whether it was dropped."""
    current: list[tuple[str, bool]] = []
    used = 0.0
    for chunk in _chunks(pieces):
        text = "".join(character for character, _ in chunk)
        if current and used + marks.typeface.width(text.rstrip(), size) > width:
            yield current
            current, used = [], 0.0
        changes = sum(one[1] != other[1] for one, other in pairwise(current[-1:] + chunk))
        current += chunk
        used += marks.typeface.width(text, size) + changes * _RUN_GAP
    yield current


def _chunks(pieces: Sequence[Piece]) -> Iterator[list[tuple[str, bool]]]:
    """Stretches that a line may not break in. A space is dropped with the word before it."""
    chunk: list[tuple[str, bool]] = []
    for piece in pieces:
        for text in re.findall(r"\s+|\S+", piece.text):
            if text.isspace():
                chunk += [(" ", chunk[-1][1])] if chunk else []
                continue
            if chunk and _may_break(chunk[-1][0], text[0]):
                yield chunk
                chunk = []
            chunk += [(character, piece.dropped) for character in text]
    yield chunk


def _may_break(before: str, after: str) -> bool:
    return before == " " or (is_wide(after) and after not in _CLOSING_MARKS)
