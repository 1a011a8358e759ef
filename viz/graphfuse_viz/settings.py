"""The options that every way of drawing takes."""

from dataclasses import dataclass
from typing import TypedDict

from graphfuse_viz.adapter import Graph, read
from graphfuse_viz.diagram import Diagram
from graphfuse_viz.errors import DrawError
from graphfuse_viz.excerpt import excerpt
from graphfuse_viz.fonts import Typeface
from graphfuse_viz.scene import Scene, framed
from graphfuse_viz.views.catalog import VIEWS, views_of
from graphfuse_viz.views.marks import Marks

MAX_EDGES = 150


class Options(TypedDict, total=False):
    """How to draw.

    Attributes:
        view: "graph" for the merged graph, "arcs" for arcs over each input, or "alignment" for
            the inputs' trees side by side.
        weights: Whether each edge's label shows its weight.
        max_edges: A larger graph is cut down to its kept tree and the edges nearest to that.
    """

    view: str
    weights: bool
    max_edges: int


@dataclass(frozen=True, slots=True)
class Settings:
    """The options, checked and with their defaults."""

    view: str = "graph"
    weights: bool = False
    max_edges: int = MAX_EDGES

    def __post_init__(self) -> None:
        if self.view not in VIEWS:
            raise DrawError(f"unknown view {self.view!r}; choose from {', '.join(VIEWS)}")
        if self.max_edges < 0:
            raise DrawError(f"max_edges is {self.max_edges}; it must be 0 or more")

    def diagram(self, graph: Graph) -> Diagram:
        diagram = read(graph)
        if self.view not in views_of(diagram):
            raise DrawError(
                f"the {self.view} view shows the input sentences, and this graph has none; "
                "use the graph view"
            )
        return excerpt(diagram, self.max_edges)

    def figure(self, graph: Graph) -> tuple[Scene, Typeface]:
        marks = Marks(self.weights)
        return framed(VIEWS[self.view].figure(self.diagram(graph), marks)), marks.typeface
