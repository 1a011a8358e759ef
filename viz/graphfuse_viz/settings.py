"""The options that every way of drawing takes."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from numbers import Integral, Real
from typing import Any, Self, TypedDict

from graphfuse_viz import style
from graphfuse_viz.diagram import Diagram
from graphfuse_viz.errors import DrawError
from graphfuse_viz.fonts import Typeface
from graphfuse_viz.reading.graph import Graph, read
from graphfuse_viz.reading.words import printable
from graphfuse_viz.scene import Scene, framed
from graphfuse_viz.views.catalog import VIEWS, views_of
from graphfuse_viz.views.figure import Picture, compose
from graphfuse_viz.views.marks import Marks

MAX_EDGES = 150
MIN_WIDTH = 120


class Framing(TypedDict, total=False):
    """What goes around a picture.

    Attributes:
        width: In points. The figure is laid out for exactly this width, with no text under 7 pt.
        inputs: Whether the input sentences stand above the picture.
        legend: Whether a legend stands below it.
    """

    width: float | None
    inputs: bool
    legend: bool


class Options(Framing, total=False):
    """How to draw; `width`, `inputs` and `legend` frame the picture.

    Attributes:
        view: "graph" for the merged graph, "arcs" for arcs over each input, or "alignment" for
            the inputs' trees side by side.
        weights: Whether each edge's label shows its weight.
        max_edges: A larger graph is cut down to its kept tree and the edges nearest to that.
        gloss: A translation to put under the fused sentence; or one for each input, and then that.
    """

    view: str
    weights: bool
    max_edges: int
    gloss: str | Sequence[str] | None


@dataclass(frozen=True, slots=True)
class Settings:
    """The options, checked and with their defaults."""

    view: str = "graph"
    weights: bool = False
    max_edges: int = MAX_EDGES
    width: float | None = None
    inputs: bool = True
    legend: bool = True
    gloss: str | Sequence[str] | None = None

    @classmethod
    def of(
        cls, options: Mapping[str, Any], known: Collection[str] = tuple(Options.__annotations__)
    ) -> Self:
        for name in options:
            if name not in known:
                raise DrawError(f"unknown option {name!r}; choose from {', '.join(sorted(known))}")
        return cls(**options)

    def __post_init__(self) -> None:
        if not isinstance(self.view, str) or self.view not in VIEWS:
            raise DrawError(f"unknown view {self.view!r}; choose from {', '.join(VIEWS)}")
        if not _is_number(self.max_edges, Integral, 0):
            raise DrawError(f"max_edges is {self.max_edges!r}; it must be 0 or more, and whole")
        if self.width is not None and not _is_number(self.width, Real, MIN_WIDTH):
            raise DrawError(
                f"width is {self.width!r}; give a number of points, 72 to the inch, "
                f"of {MIN_WIDTH} or more"
            )
        glosses = self._glosses
        if not isinstance(glosses, Sequence) or not all(isinstance(g, str) for g in glosses):
            raise DrawError(f"gloss is {self.gloss!r}; give a line of text, or a list of them")

    def diagram(self, graph: Graph) -> Diagram:
        diagram = read(graph)
        if self.view not in views_of(diagram):
            raise DrawError(
                f"the {self.view} view shows the input sentences, and this graph has none; "
                "use the graph view"
            )
        return self._glossed(diagram) if self._glosses else diagram

    def marks(self) -> Marks:
        if self.width is None:
            return Marks(self.weights)
        return Marks(self.weights, style.PRINT, float(self.width) - 2 * style.PRINT.margin)

    def figure(self, graph: Graph) -> tuple[Scene, Typeface]:
        marks = self.marks()
        picture = VIEWS[self.view](self.diagram(graph), marks, self.max_edges)
        return self.composed(picture, marks), marks.typeface

    def composed(self, picture: Picture, marks: Marks) -> Scene:
        scene = compose(picture, marks, inputs=self.inputs, legend=self.legend)
        return framed(scene, marks.sizes.margin, self.width)

    @property
    def _glosses(self) -> Sequence[str]:
        return [self.gloss] if isinstance(self.gloss, str) else self.gloss or ()

    def _glossed(self, diagram: Diagram) -> Diagram:
        glosses = list(map(printable, self._glosses))
        of_output = glosses.pop() if diagram.output else ""
        if len(glosses) not in (0, len(diagram.sources)):
            wanted = "one for the fused sentence, or one for each input and then that"
            raise DrawError(
                f"gloss has {len(self._glosses)} lines for {len(diagram.sources)} inputs; "
                f"give {wanted if diagram.output else 'one for each'}"
            )
        pairs = zip(diagram.sources, glosses, strict=False)
        sources = tuple(replace(source, gloss=gloss) for source, gloss in pairs)
        return replace(diagram, sources=sources or diagram.sources, gloss=of_output)


def _is_number(value: Any, kind: type, least: float) -> bool:
    return isinstance(value, kind) and least <= float(value) < math.inf  # type: ignore[arg-type]
