"""`--draw` and `--show`."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import asdict, dataclass
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, TextIO

from typer import Option

from graphfuse.batch.failures import Failure
from graphfuse.batch.items import Item
from graphfuse.cli.batches import BatchOptions
from graphfuse.cli.results import Answer
from graphfuse.errors import OptionError

if TYPE_CHECKING:
    from graphfuse.graph.schema import Graph


@dataclass(frozen=True)
class Drawing:
    view: Annotated[
        Literal["graph", "arcs", "alignment"],
        Option(metavar="NAME", help="What a figure shows: graph, arcs or alignment."),
    ] = "graph"
    width: Annotated[
        float | None, Option(metavar="POINTS", help="Lay the figure out for this width.")
    ] = None
    inputs: Annotated[bool, Option(help="Print the inputs above the figure.")] = True
    legend: Annotated[bool, Option(help="Print a legend below the figure.")] = True
    gloss: Annotated[
        list[str] | None,
        Option(metavar="TEXT", help="A translation of the result; or one per input, then that."),
    ] = None

    def check(self, path: Path, *, many: bool = False) -> None:
        import graphfuse_viz

        with _as_option_error():
            graphfuse_viz.check_path(path, many=many, **asdict(self))

    def save(self, graphs: "Graph | dict[str, Graph | str]", path: Path) -> None:
        import graphfuse_viz

        with _as_option_error():
            graphfuse_viz.save(graphs, path, **asdict(self))


@dataclass(frozen=True)
class FigureOptions:
    show: Annotated[
        bool, Option("--show", help="Add the inputs, with kept and dropped words marked.")
    ] = False
    draw: Annotated[
        Path | None,
        Option(
            metavar="FILE",
            help="Write a figure: .svg, .png, .pdf, .html, .dot or .tex. A batch needs .html.",
        ),
    ] = None
    drawing: Drawing = Drawing()

    def __post_init__(self) -> None:
        if self.drawing != Drawing() and not self.draw:
            raise OptionError("--view, --width, --gloss, --no-inputs and --no-legend need --draw")

    @property
    def needs_graph(self) -> bool:
        return self.show or self.draw is not None

    @property
    def needs_reasons(self) -> bool:
        return self.draw is not None and self.draw.suffix.lower() == ".html"


class Figures:
    """Shows each result as it passes, and draws them all at the end."""

    def __init__(self, options: FigureOptions, batch: BatchOptions) -> None:
        if options.show and batch.chosen_format != "text":
            raise OptionError("--show needs --format text; JSON rows hold each word's sources")
        if options.draw and batch.resume:
            raise OptionError("--draw cannot follow --resume: the finished items have no graphs")
        self._options = options
        self._graphs: dict[str, Graph | str] = {}

    def checked(self, items: Iterable[Item]) -> Iterable[Item]:
        """The same items, once it is sure that the figure's file can take them."""
        if not (path := self._options.draw):
            return items
        rest = iter(items)
        first = list(islice(rest, 2))
        self._options.drawing.check(path, many=len(first) > 1)
        return items if isinstance(items, list) else chain(first, rest)

    def watch(self, item: Item, result: Answer | Failure, file: TextIO) -> None:
        graph = result.error if isinstance(result, Failure) else result.graph
        if graph is None:
            return
        if self._options.show and not isinstance(graph, str):
            from graphfuse.cli.show import show_sources

            with redirect_stdout(file):
                show_sources(graph)
        if self._options.draw:
            name = str(item.id)
            if name in self._graphs:
                name = f"{name} (item {len(self._graphs) + 1})"
            self._graphs[name] = graph

    def save(self) -> None:
        if not (path := self._options.draw):
            return
        first, *others = self._graphs.values()
        if others:
            self._options.drawing.save(self._graphs, path)
        elif not isinstance(first, str):
            self._options.drawing.save(first, path)


@contextmanager
def _as_option_error() -> Iterator[None]:
    """Report a figure that cannot be drawn as an unusable call."""
    from graphfuse_viz import DrawError

    try:
        yield
    except DrawError as error:
        raise OptionError(str(error)) from error
