"""Drawing on Matplotlib axes, and as a page."""

from collections.abc import Iterable, Mapping
from html import escape
from typing import TypeAlias, Unpack, cast

import networkx as nx
from matplotlib.axes import Axes

from graphfuse_viz.formats.axes import paint
from graphfuse_viz.page.writing import fusion_page, report_page
from graphfuse_viz.reading.graph import Graph
from graphfuse_viz.settings import MAX_EDGES, Framing, Options, Settings
from graphfuse_viz.views import comparison

# In a mapping from names, a string stands for an item that failed, and says why.
Batch: TypeAlias = Iterable[Graph] | Mapping[str, Graph | str] | Mapping[int, Graph | str]
_COMPARING = ("weights", "max_edges", *Framing.__annotations__)


def draw(graph: Graph, *, ax: Axes | None = None, **options: Unpack[Options]) -> Axes:
    """Draw a fusion graph, scaled to fit `ax` or else in a new figure of the size it needs."""
    scene, typeface = Settings.of(options).figure(graph)
    typeface.warn_of_missing()
    return paint(scene, typeface, ax)


def compare(
    first: Graph,
    second: Graph,
    *,
    ax: Axes | None = None,
    titles: tuple[str, str] = ("before", "after"),
    weights: bool = False,
    max_edges: int = MAX_EDGES,
    **options: Unpack[Framing],
) -> Axes:
    """Draw two solutions of one graph on the same layout, stressing where they differ."""
    settings = Settings.of({"weights": weights, "max_edges": max_edges, **options}, _COMPARING)
    marks = settings.marks()
    sides = settings.diagram(first), settings.diagram(second)
    scene = settings.composed(comparison.picture(*sides, titles, marks, max_edges), marks)
    marks.typeface.warn_of_missing()
    return paint(scene, marks.typeface, ax)


def to_html(graphs: Graph | Batch, **options: Unpack[Options]) -> str:
    """A self-contained page for one graph, or a report with a searchable list for several."""
    settings = Settings.of(options)
    if not is_batch(graphs):
        return fusion_page(cast(Graph, graphs), settings)
    named = graphs.items() if isinstance(graphs, Mapping) else enumerate(graphs, start=1)
    return report_page(named, settings)


def is_batch(graphs: object) -> bool:
    return isinstance(graphs, Iterable) and not isinstance(graphs, nx.Graph)


def to_iframe(graph: Graph, **options: Unpack[Options]) -> str:
    """The page in a frame, which keeps its styles and script apart from a notebook's."""
    page = escape(to_html(graph, **options))
    return (
        f'<iframe title="Fusion" sandbox="allow-scripts" srcdoc="{page}"'
        ' style="width: 100%; height: 600px; border: 1px solid #d9dee6; border-radius: 6px">'
        "</iframe>"
    )
