"""The views by name."""

from collections.abc import Callable
from typing import NamedTuple

from graphfuse_viz.diagram import Diagram
from graphfuse_viz.scene import Scene
from graphfuse_viz.views import alignment, arcs, merged
from graphfuse_viz.views.marks import Marks


class View(NamedTuple):
    """The bare picture, and the figure that has the sentences and a legend around it."""

    picture: Callable[[Diagram, Marks], Scene]
    figure: Callable[[Diagram, Marks], Scene]


VIEWS = {
    "graph": View(merged.picture, merged.figure),
    "arcs": View(arcs.picture, arcs.figure),
    "alignment": View(alignment.picture, alignment.figure),
}


def views_of(diagram: Diagram) -> list[str]:
    """The views that can show this diagram."""
    return list(VIEWS) if diagram.sources else ["graph"]
