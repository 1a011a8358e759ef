"""Writing a figure to a file, in the format that its extension names."""

from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import Unpack, cast

from graphfuse_viz.drawing import Batch, is_batch, to_html
from graphfuse_viz.errors import DrawError
from graphfuse_viz.excerpt import excerpt
from graphfuse_viz.fonts import Typeface
from graphfuse_viz.formats import axes, dot, svg, tikz
from graphfuse_viz.reading.graph import Graph
from graphfuse_viz.scene import Scene
from graphfuse_viz.settings import Options, Settings

_IMAGES: dict[str, Callable[[Scene, Typeface], bytes]] = {
    ".png": axes.to_png,
    ".svg": svg.to_svg,
    ".pdf": axes.to_pdf,
}
_TEX: dict[str, Callable[[Scene], str]] = {".tex": tikz.to_document, ".tikz": tikz.to_picture}
_DOT = (".dot", ".gv")
_PAGE = ".html"


def save(graphs: Graph | Batch, path: str | PathLike[str], **options: Unpack[Options]) -> None:
    """Write one graph in the format that the extension names, or several as an HTML report."""
    check_path(path, many=is_batch(graphs), **options)
    extension = Path(path).suffix.lower()
    if extension == _PAGE:
        content = to_html(graphs, **options).encode()
    elif extension in _IMAGES:
        scene, typeface = Settings.of(options).figure(cast(Graph, graphs))
        typeface.warn_of_missing()
        content = _IMAGES[extension](scene, typeface)
    else:
        content = _source_code(cast(Graph, graphs), extension, Settings.of(options)).encode()
    Path(path).write_bytes(content)


def check_path(
    path: str | PathLike[str], *, many: bool = False, **options: Unpack[Options]
) -> None:
    """Refuse a file or options that `save` would, for one graph or `many`, before work is done."""
    file, settings = Path(path), Settings.of(options)
    extension, known = file.suffix.lower(), [*_IMAGES, _PAGE, *_DOT, *_TEX]
    if extension not in known:
        raise DrawError(f"cannot tell the format of {file}; end the name in {', '.join(known)}")
    if many and extension != _PAGE:
        raise DrawError(f"{file} can hold only one fusion; name an {_PAGE} file to get a report")
    if not file.parent.is_dir():
        raise DrawError(f"cannot write {file}: there is no folder {file.parent}")
    if extension in _DOT and settings.view != "graph":
        raise DrawError(f"DOT holds only the graph view; write the {settings.view} view as .svg")
    if extension in _DOT and settings.width is not None:
        raise DrawError("Graphviz lays a DOT file out, so it takes no width; write .svg or .pdf")


def _source_code(graph: Graph, extension: str, settings: Settings) -> str:
    if extension in _TEX:
        scene, _ = settings.figure(graph)
        return _TEX[extension](scene)
    diagram = excerpt(settings.diagram(graph), settings.max_edges)
    return dot.to_dot(diagram, weights=settings.weights, inputs=settings.inputs)
