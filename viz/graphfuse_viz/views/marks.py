"""The marks that all views share: words in boxes, labels, arrows and source badges."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from graphfuse_viz import style, wrapping
from graphfuse_viz.diagram import Edge, Wording
from graphfuse_viz.fonts import Typeface
from graphfuse_viz.scene import (
    Pen,
    Point,
    Scene,
    Segment,
    Shape,
    Text,
    belonging,
    box,
    line,
    polygon,
)
from graphfuse_viz.style import Look, Sizes

LEADING = 1.3
_BADGE_HEIGHT = 9.0
_BADGE_GAP = 0.8
_MAX_BADGES = 4
_MAX_WORDINGS = 3
# Of the measure for words: a label is the lesser text, so it wraps sooner.
_LABEL_SHARE = 0.7


class _Line(NamedTuple):
    """A line of a box, the wording that it is part of, and the badges that follow it."""

    text: str
    wording: Wording
    badges: Sequence[int]


@dataclass(frozen=True, slots=True)
class Marks:
    """Makes marks in one typeface. Each is placed by the middle of its left side.

    Attributes:
        width: The room for the whole figure.
        measure: The width at which the text in a box wraps.
    """

    weights: bool = False
    sizes: Sizes = style.SCREEN
    width: float = math.inf
    measure: float = math.inf
    typeface: Typeface = field(default_factory=Typeface)

    def text(self, at: Point, text: str, size: float, color: str = style.INK) -> Text:
        return Text(at, text, self.typeface.width(text, size), size, color)

    def words(self, at: Point, text: str, size: float, *, dropped: bool) -> Scene:
        """Running text, struck out if it was dropped. A mark alone would be lost in the stroke."""
        words = self.text(at, text, size, style.MUTED if dropped else style.INK)
        if not (dropped and any(map(str.isalnum, text))):
            return [words]
        middle = at + 0.06j * size
        pen = Pen(style.MUTED, 0.55 * self.sizes.scale)
        return [line([middle, middle + words.width], pen), words]

    def box_size(self, wordings: Sequence[Wording]) -> Point:
        lines, size = self._lines(wordings), self.sizes.word
        width = max(
            self.typeface.width(each.text, size) + self._badges_width(each.badges) for each in lines
        )
        return complex(width + 2 * self._padding, (len(lines) * LEADING + 0.3) * size)

    def box(self, at: Point, wordings: Sequence[Wording], look: Look) -> Scene:
        """A node's wordings in a box, each with a badge for each input that has it."""
        lines, size = self._lines(wordings), self.sizes.word
        scene: Scene = [box(at, self.box_size(wordings), 0.4 * size, look.fill, self.pen(look))]
        for number, (text, wording, badges) in enumerate(lines):
            left = at + self._padding + 1j * LEADING * size * (number - (len(lines) - 1) / 2)
            color = look.text if wording is wordings[0] else style.MUTED
            words = self.text(left, text, size, color)
            is_own = len(wordings) > 1 and len(wording.sources) == 1
            scene += belonging(wording.sources if is_own else (), [words])
            scene += self.badges(left + words.width + 0.75 * self._padding, badges)
        return scene

    def badges(self, at: Point, sources: Sequence[int]) -> Scene:
        scene: Scene = []
        for text, color, inputs in _badges(sources):
            width = self._badge_width(text)
            number = self.text(at, text, style.BADGE_SIZE)
            disc = box(at, complex(width, _BADGE_HEIGHT), _BADGE_HEIGHT / 2, color)
            scene += belonging(inputs, [disc, number.moved((width - number.width) / 2)])
            at += width + _BADGE_GAP
        return scene

    def label_size(self, edge: Edge) -> Point:
        lines, size = self._label_lines(edge), self.sizes.label
        if not lines:
            return 0
        width = max(self.typeface.width(text, size) for text in lines) + self._padding
        return complex(width, ((len(lines) - 1) * LEADING + 1.2) * size)

    def label(self, at: Point, edge: Edge, look: Look) -> Scene:
        """An edge's label, on a patch of paper that hides the line behind it."""
        lines, size, patch = self._label_lines(edge), self.sizes.label, self.label_size(edge)
        if not lines:
            return []
        top = at - 0.5j * patch.imag
        corners = [top, top + patch.real, top + patch, top + 1j * patch.imag]
        scene: Scene = [polygon(corners, style.PAPER)]
        for number, text in enumerate(lines):
            words = self.text(top + 1j * size * (0.6 + number * LEADING), text, size, look.text)
            scene.append(words.moved((patch.real - words.width) / 2))
        return scene

    def arrow(self, start: Point, segments: Sequence[Segment], look: Look) -> Scene:
        """A line with an arrowhead. Its last segment is straight, and longer than the head."""
        *body, (tip,) = segments
        before = body[-1][-1] if body else start
        along = (tip - before) / abs(tip - before) * self.sizes.scale**0.5
        across = along * 1j * min(1.3 + 0.6 * look.pen.width, 2.4)
        base = tip - along * min(3.8 + look.pen.width, 5.6)
        corners = [tip - 0.8 * along, base + across, base - across]
        if look.has_diamond:
            middle = tip - 3.7 * along
            corners = [corners[0], middle + across, tip - 6.6 * along, middle - across]
        head = polygon(corners, look.fill, Pen(look.pen.color, 0.7 * self.sizes.scale))
        return [Shape(start, (*body, (base,)), self.pen(look)), head]

    def pen(self, look: Look) -> Pen:
        color, width, dashes = look.pen
        scale = self.sizes.scale
        return Pen(color, width * scale, tuple(dash * scale for dash in dashes))

    @property
    def _padding(self) -> float:
        return 4.5 * self.sizes.scale

    def _lines(self, wordings: Sequence[Wording]) -> list[_Line]:
        if len(wordings) > _MAX_WORDINGS:
            others = wordings[_MAX_WORDINGS - 1 :]
            rest = Wording("…", tuple(sorted(n for each in others for n in each.sources)))
            wordings = [*wordings[: _MAX_WORDINGS - 1], rest]
        lines = []
        for wording in wordings:
            *first, last = self._wrapped(wording.text, self.sizes.word, self.measure, "-…")
            lines += [_Line(text, wording, ()) for text in first]
            lines.append(_Line(last, wording, wording.sources))
        return lines

    def _label_lines(self, edge: Edge) -> list[str]:
        text = edge_label(edge, weights=self.weights)
        measure = _LABEL_SHARE * self.measure
        return self._wrapped(text, self.sizes.label, measure, ":_") if text else []

    def _wrapped(self, text: str, size: float, measure: float, after: str) -> list[str]:
        width_of = partial(self.typeface.width, size=size)
        if measure == math.inf or width_of(text) <= measure:
            return [text]
        longest = max(measure, self.width / 2)
        return [text[each] for each in wrapping.lines(text, width_of, measure, longest, after)]

    def _badges_width(self, sources: Sequence[int]) -> float:
        widths = [self._badge_width(text) + _BADGE_GAP for text, *_ in _badges(sources)]
        return sum(widths) + 0.1 * self._padding * bool(widths)

    def _badge_width(self, text: str) -> float:
        return max(_BADGE_HEIGHT, self.typeface.width(text, style.BADGE_SIZE) + 3.5)


def edge_label(edge: Edge, *, weights: bool) -> str:
    if weights and edge.weight is not None:
        return f"{edge.label} {edge.weight:.2f}".lstrip()
    return edge.label


def _badges(sources: Sequence[int]) -> list[tuple[str, str, tuple[int, ...]]]:
    """The text, colour and input of each badge. Inputs count from 1 for the reader."""
    badges: list[tuple[str, str, tuple[int, ...]]] = [
        (str(number + 1), style.source_color(number), (number,)) for number in sources
    ]
    if len(badges) <= _MAX_BADGES:
        return badges
    return [*badges[: _MAX_BADGES - 1], (f"+{len(badges) - _MAX_BADGES + 1}", "#d5dae2", ())]
