"""The views by name."""

from collections.abc import Callable

from graphfuse_viz.diagram import Diagram
from graphfuse_viz.views import alignment, arcs, merged
from graphfuse_viz.views.figure import Picture
from graphfuse_viz.views.marks import Marks

# Each takes `max_edges`, which only the merged graph can exceed.
VIEWS: dict[str, Callable[[Diagram, Marks, int], Picture]] = {
    "graph": merged.picture,
    "arcs": lambda diagram, marks, _: arcs.picture(diagram, marks),
    "alignment": lambda diagram, marks, _: alignment.picture(diagram, marks),
}


def views_of(diagram: Diagram) -> list[str]:
    """The views that can show this diagram."""
    return list(VIEWS) if diagram.sources else ["graph"]
