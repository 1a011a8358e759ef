"""The marks that all views share: words in boxes, labels, arrows and source badges."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from graphfuse_viz import style
from graphfuse_viz.diagram import Edge
from graphfuse_viz.fonts import Typeface
from graphfuse_viz.scene import Pen, Point, Scene, Segment, Shape, Text, box, line, polygon
from graphfuse_viz.style import Look

WORD_HEIGHT = 16.0
_WORD_PADDING = 4.5
_LABEL_PADDING = 2.0
_BADGE_HEIGHT = 9.5
_BADGE_TEXT_SIZE = 6.5
_BADGE_GAP = 1.0
_MAX_BADGES = 4


@dataclass(frozen=True, slots=True)
class Marks:
    """Makes marks in one typeface. Each is placed by the middle of its left side."""

    weights: bool = False
    typeface: Typeface = field(default_factory=Typeface)

    def text(self, at: Point, text: str, size: float, color: str = style.INK) -> Text:
        return Text(at, text, self.typeface.width(text, size), size, color)

    def words(self, at: Point, text: str, size: float, *, dropped: bool) -> Scene:
        """Running text, struck out if it was dropped. A mark alone would be lost in the stroke."""
        words = self.text(at, text, size, style.MUTED if dropped else style.INK)
        if not (dropped and any(map(str.isalnum, text))):
            return [words]
        middle = at + 0.06j * size
        return [line([middle, middle + words.width], Pen(style.MUTED, 0.55)), words]

    def word_width(self, form: str, sources: Sequence[int] = ()) -> float:
        badges = sum(self._badge_width(text) + _BADGE_GAP for text, _ in _badges(sources))
        return (
            self.typeface.width(form, style.WORD_SIZE) + 2 * _WORD_PADDING + badges + bool(badges)
        )

    def word(self, at: Point, form: str, look: Look, sources: Sequence[int] = ()) -> Scene:
        """A word in a box, with a badge for each input that has it."""
        size = complex(self.word_width(form, sources), WORD_HEIGHT)
        word = self.text(at + _WORD_PADDING, form, style.WORD_SIZE, look.text)
        badges = self.badges(word.start + word.width + 3.5, sources)
        return [box(at, size, 4, look.fill, look.pen), word, *badges]

    def badges(self, at: Point, sources: Sequence[int]) -> Scene:
        scene: Scene = []
        for text, color in _badges(sources):
            width = self._badge_width(text)
            number = self.text(at, text, _BADGE_TEXT_SIZE)
            disc = box(at, complex(width, _BADGE_HEIGHT), _BADGE_HEIGHT / 2, color)
            scene += [disc, number.moved((width - number.width) / 2)]
            at += width + _BADGE_GAP
        return scene

    def label_width(self, edge: Edge) -> float:
        text = edge_label(edge, weights=self.weights)
        return self.typeface.width(text, style.LABEL_SIZE) + 2 * _LABEL_PADDING

    def label(self, at: Point, edge: Edge, look: Look) -> Scene:
        """An edge's label, on a patch of paper that hides the line behind it."""
        width, half = self.label_width(edge), 0.6j * style.LABEL_SIZE
        patch = polygon([at - half, at + width - half, at + width + half, at + half], style.PAPER)
        text = edge_label(edge, weights=self.weights)
        return [patch, self.text(at + _LABEL_PADDING, text, style.LABEL_SIZE, look.text)]

    def _badge_width(self, text: str) -> float:
        return max(_BADGE_HEIGHT, self.typeface.width(text, _BADGE_TEXT_SIZE) + 4)


def edge_label(edge: Edge, *, weights: bool) -> str:
    return f"{edge.label} {edge.weight:.2f}" if weights and edge.weight is not None else edge.label


def arrow(start: Point, segments: Sequence[Segment], look: Look) -> Scene:
    """A line with an arrowhead. Its last segment is straight, and longer than the head."""
    *body, (tip,) = segments
    before = body[-1][-1] if body else start
    along = (tip - before) / abs(tip - before)
    base = tip - along * min(3.8 + look.pen.width, 5.6)
    across = along * 1j * (1.3 + 0.6 * look.pen.width)
    outline = Pen(look.pen.color, 0.7)
    head = polygon([tip - 0.8 * along, base + across, base - across], look.fill, outline)
    return [Shape(start, (*body, (base,)), look.pen), head]


def _badges(sources: Sequence[int]) -> list[tuple[str, str]]:
    """The text and colour of each badge. Inputs count from 1 for the reader."""
    badges = [(str(number + 1), style.source_color(number)) for number in sources]
    if len(badges) <= _MAX_BADGES:
        return badges
    return [*badges[: _MAX_BADGES - 1], (f"+{len(badges) - _MAX_BADGES + 1}", "#d5dae2")]
