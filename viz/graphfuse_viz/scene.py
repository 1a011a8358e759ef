"""A picture as shapes and text, which every format can write. Units are points; y runs down."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeAlias

# A point is x + yj, so that moving one is an addition.
Point: TypeAlias = complex
# One point is a straight line to it; three are a cubic Bézier curve.
Segment: TypeAlias = tuple[Point, ...]


class Part(NamedTuple):
    """What an item depicts, for a page to make it interactive. A link joins a node's places."""

    kind: Literal["node", "edge", "link"]
    id: int


class Pen(NamedTuple):
    color: str
    width: float
    dashes: tuple[float, ...] = ()


@dataclass(frozen=True, slots=True)
class Shape:
    """A line, or with a fill a closed outline. A page hides it with any of its `inputs`."""

    start: Point
    segments: tuple[Segment, ...]
    pen: Pen | None = None
    fill: str | None = None
    part: Part | None = None
    inputs: tuple[int, ...] = ()

    def points(self) -> Iterator[Point]:
        yield self.start
        for segment in self.segments:
            yield from segment

    def moved(self, by: Point) -> "Shape":
        segments = tuple(tuple(point + by for point in segment) for segment in self.segments)
        return Shape(self.start + by, segments, self.pen, self.fill, self.part, self.inputs)


@dataclass(frozen=True, slots=True)
class Text:
    """A line of text, placed by the middle of its left side."""

    start: Point
    text: str
    width: float
    size: float
    color: str
    part: Part | None = None
    inputs: tuple[int, ...] = ()

    @property
    def baseline(self) -> Point:
        return self.start + 0.34j * self.size

    def points(self) -> Iterator[Point]:
        yield self.start - 0.6j * self.size
        yield self.start + self.width + 0.6j * self.size

    def moved(self, by: Point) -> "Text":
        return replace(self, start=self.start + by)


# Items are painted in order, and text is never painted over.
Scene: TypeAlias = list[Shape | Text]


def moved(scene: Scene, by: Point) -> Scene:
    return [item.moved(by) for item in scene]


def depicting(part: Part, scene: Scene) -> Scene:
    return [replace(item, part=part) for item in scene]


def belonging(inputs: tuple[int, ...], scene: Scene) -> Scene:
    return [replace(item, inputs=inputs) for item in scene]


def bounds(scene: Scene) -> tuple[Point, Point]:
    """The top left and bottom right corners."""
    points = [point for item in scene for point in item.points()]
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return complex(min(xs), min(ys)), complex(max(xs), max(ys))


def extent(scene: Scene) -> Point:
    """The width and height."""
    top_left, bottom_right = bounds(scene)
    return bottom_right - top_left


def column(scenes: Iterable[Scene], gap: float, *, centre: Scene | None = None) -> Scene:
    """The scenes one under another, flush left but for the one to `centre` under the widest."""
    parts = list(filter(None, scenes))
    width = max((extent(scene).real for scene in parts), default=0)
    result: Scene = []
    top = 0.0
    for scene in parts:
        top_left, bottom_right = bounds(scene)
        size = bottom_right - top_left
        indent = (width - size.real) / 2 if scene is centre else 0
        result += moved(scene, complex(indent, top) - top_left)
        top += size.imag + gap
    return result


def row(scenes: Iterable[Scene], gap: float) -> Scene:
    """The scenes side by side, flush at the top."""
    result: Scene = []
    left = 0.0
    for scene in filter(None, scenes):
        top_left, bottom_right = bounds(scene)
        result += moved(scene, left - top_left)
        left += (bottom_right - top_left).real + gap
    return result


def framed(scene: Scene, margin: float, width: float | None = None) -> Scene:
    """The scene in the middle of white paper whose top left corner is the origin."""
    top_left, bottom_right = bounds(scene)
    inside = bottom_right - top_left
    inset = complex(margin if width is None else (width - inside.real) / 2, margin)
    size = inside + 2 * inset
    paper = polygon([0, size.real, size, size.imag * 1j], "#ffffff")
    return [paper, *moved(scene, inset - top_left)]


def line(points: Sequence[Point], pen: Pen) -> Shape:
    return Shape(points[0], tuple((point,) for point in points[1:]), pen)


def polygon(points: Sequence[Point], fill: str, pen: Pen | None = None) -> Shape:
    return Shape(points[0], tuple((point,) for point in points[1:]), pen, fill)


def box(left: Point, size: Point, radius: float, fill: str, pen: Pen | None = None) -> Shape:
    """A rounded rectangle, placed by the middle of its left side."""
    top, bottom = left - size.imag * 0.5j, left + size.imag * 0.5j
    middle = top + size.real / 2
    corners = [middle, top + size.real, bottom + size.real, bottom, top, middle]
    return Shape(middle, rounded(corners, radius), pen, fill)


def rounded(points: Sequence[Point], radius: float) -> tuple[Segment, ...]:
    """Segments from the first point through the others, with right angles rounded."""
    segments: list[Segment] = []
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        reach = min(radius, abs(before - corner), abs(after - corner))
        back, on = _towards(corner, before, reach), _towards(corner, after, reach)
        # Control points at 0.45 of the way out from the corner make a quarter circle.
        segments += [(corner + back,), (corner + 0.45 * back, corner + 0.45 * on, corner + on)]
    return (*segments, (points[-1],))


def swerve(start: Point, end: Point) -> Segment:
    """A curve that leaves `start` and reaches `end` horizontally."""
    half = (end - start).real / 2
    return (start + half, end - half, end) if start.imag != end.imag else (end,)


def _towards(origin: Point, target: Point, length: float) -> Point:
    return (target - origin) / abs(target - origin) * length if length else 0
