"""The one item that `explain` and `export` work on, taken a stage at a time."""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Option

import graphfuse
from graphfuse.batch.items import Item
from graphfuse.cli.inputs import InputOptions, Sentences
from graphfuse.cli.options import FusionOptions, GraphOptions
from graphfuse.errors import InputError, OptionError

if TYPE_CHECKING:
    from graphfuse.fusion import Fusion
    from graphfuse.graph.schema import Graph
    from graphfuse.model.rules import Model
    from graphfuse.stages import Stages


@dataclass(frozen=True, kw_only=True)
class SingleItem:
    sentences: Sentences = None
    task: Annotated[
        Literal["fuse", "compress"], Option(help="Fuse the sentences, or compress the one.")
    ] = "fuse"
    id: Annotated[str | None, Option("--id", metavar="ID", help="Which item of --input.")] = None
    graph: Annotated[
        Path | None,
        Option(metavar="FILE", help="Solve a saved or hand-made JSON graph, in place of text."),
    ] = None
    options: FusionOptions
    source: InputOptions

    @property
    def has_input(self) -> bool:
        return bool(self.sentences or self.source.input or self.id)

    @property
    def has_options(self) -> bool:
        return self.options.keywords() != GraphOptions().keywords()

    @cached_property
    def model(self) -> "Model":
        graph = self._saved_graph(self.graph) if self.graph else self._new_graph()
        return graphfuse.build_model(graph, **self._stages.model)

    @cached_property
    def fusion(self) -> "Fusion":
        from graphfuse.pipeline import finish

        return finish(self.model, self._stages)

    @cached_property
    def _stages(self) -> "Stages":
        from graphfuse.stages import split_options

        return split_options(self.options.keywords() | {"limits": self.source.limits})

    def _new_graph(self) -> "Graph":
        item = self._item()
        options = self._stages.graph
        return graphfuse.build_graph(item.sentences, task=self.task, meta=item.meta, **options)

    def _saved_graph(self, path: Path) -> "Graph":
        given = {name: value for name, value in self._stages.graph.items() if value}
        del given["limits"]
        if self.has_input or given != GraphOptions().keywords():
            raise OptionError("--graph is already built; leave out the input and its options")
        return graphfuse.load_graph(path)

    def _item(self) -> Item:
        items = self.source.items(self.task, self.sentences)
        found = list(islice((item for item in items if self.id in (None, str(item.id))), 2))
        if not found:
            raise InputError(f"no item has the id {self.id!r}" if self.id else "the input is empty")
        if len(found) > 1:
            raise OptionError("this command takes one item; choose it with --id")
        return found[0]
