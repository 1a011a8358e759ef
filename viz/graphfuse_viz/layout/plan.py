"""What a layout is given, and what it gives."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from graphfuse_viz.scene import Point, Segment


class Boxes(NamedTuple):
    """The size of each node's box and of each edge's label, by id, and the scale of the gaps."""

    nodes: Mapping[int, Point]
    labels: Mapping[int, Point]
    scale: float


class Route(NamedTuple):
    """An edge's line from head to dependent, and the middle of its label's left side."""

    start: Point
    segments: tuple[Segment, ...]
    label: Point


@dataclass(frozen=True, slots=True)
class Layout:
    """The middle of each node's left side, and each edge's route, by id."""

    nodes: dict[int, Point]
    routes: dict[int, Route]
