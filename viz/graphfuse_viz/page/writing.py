"""Fills in the page's templates."""

import zlib
from base64 import b64encode
from collections.abc import Iterable
from dataclasses import asdict
from functools import cache, partial
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from graphfuse_viz import style
from graphfuse_viz.diagram import Cause, Diagram, Edge, Phrase, text_of
from graphfuse_viz.errors import DrawError
from graphfuse_viz.formats import svg
from graphfuse_viz.reading.graph import Graph
from graphfuse_viz.reading.words import printable
from graphfuse_viz.scene import Part, Scene, framed
from graphfuse_viz.settings import Settings
from graphfuse_viz.views.catalog import VIEWS, views_of
from graphfuse_viz.views.marks import Marks


def fusion_page(graph: Graph, settings: Settings) -> str:
    fusion = _fusion(settings.diagram(graph), settings, _marks(settings))
    return _templates().get_template("single.html").render(fusion=fusion)


def report_page(graphs: Iterable[tuple[object, Graph | str]], settings: Settings) -> str:
    marks = _marks(settings)
    items = (
        {"name": printable(name), "error": printable(graph)}
        if isinstance(graph, str)
        else {"name": printable(name), "fusion": _fusion(settings.diagram(graph), settings, marks)}
        for name, graph in graphs
    )
    return _templates().get_template("report.html").render(items=items)


def _marks(settings: Settings) -> Marks:
    if settings.width is not None:
        raise DrawError("a page adapts to its window, so it takes no width; write .svg or .pdf")
    return settings.marks()


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader("graphfuse_viz", "page"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"packed": _packed, "source_color": style.source_color, "text": text_of}
    return templates


def _packed(markup: str) -> str:
    return b64encode(zlib.compress(markup.encode())).decode()


def _fusion(diagram: Diagram, settings: Settings, marks: Marks) -> dict[str, Any]:
    pictures = {name: VIEWS[name](diagram, marks, settings.max_edges) for name in views_of(diagram)}
    graph = pictures["graph"]
    # An excerpt lacks some edges that the inputs' own trees still show.
    edges = {edge.id: edge for edge in diagram.edges if edge.state == "kept" or not edge.is_offer}
    edges |= {edge.id: edge for edge in graph.shown.edges}

    def markup(scene: Scene, margin: float) -> str:
        return svg.inline(framed(scene, margin), marks.typeface, partial(_describe, diagram, edges))

    return {
        "diagram": diagram,
        "settings": settings,
        "views": {name: markup(picture.body, 14) for name, picture in pictures.items()},
        "notes": graph.shown.notes,
        "legend": [markup(key, 1) for key in graph.keys if settings.legend],
        "data": {
            "view": settings.view,
            "nodes": {
                id: {key: getattr(node, key) for key in ("text", "state", "sources", "match")}
                for id, node in diagram.nodes.items()
            },
            "edges": {id: asdict(edge) for id, edge in edges.items()},
            "phrases": [
                {phrase.word: _phrase(phrase, diagram) for phrase in source.phrases}
                for source in diagram.sources
            ],
        },
    }


def _phrase(phrase: Phrase, diagram: Diagram) -> dict[str, Any]:
    node, cause = diagram.nodes[phrase.edge.node], phrase.cause
    if not cause and node.state == "kept":
        cause = Cause(f"It is printed as “{node.text}”.")
    return {"text": phrase.text, "edge": phrase.edge.id, "cause": cause and asdict(cause)}


def _describe(diagram: Diagram, edges: dict[int, Edge], part: Part) -> dict[str, str]:
    attributes = {f"data-{part.kind}": str(part.id)}
    if part.kind == "edge":
        edge = edges[part.id]
        head, node = diagram.nodes[edge.head].form, diagram.nodes[edge.node].form
        name = f"{edge.label} from {head} to {node}, {edge.state}"
        attributes |= {"tabindex": "0", "role": "button", "aria-label": name}
    return attributes
