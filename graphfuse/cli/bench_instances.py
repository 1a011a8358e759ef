"""The options of `graphfuse bench` that say which instances to run."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

import graphfuse
from graphfuse.batch.items import Item, Task
from graphfuse.cli.inputs import InputFormat, InputOptions, LimitOptions
from graphfuse.cli.options import GraphOptions, LengthOptions, RuleOptions
from graphfuse.errors import InputError

if TYPE_CHECKING:
    from graphfuse.evaluation.suite import Case
    from graphfuse_solvers.bench import Instance

_MPS = (".mps", ".mps.gz")


@dataclass(frozen=True, kw_only=True)
class InstanceOptions:
    formulations: Annotated[
        str | None, Option(metavar="NAMES", help="Of degree, mtz, flow and cuts, with commas.")
    ] = None
    suite: Annotated[
        str | None,
        Option(
            metavar="NAMES",
            help="The library; its pairs, unions, budgets, filippova, order or summaries; or the "
            "random small, medium or large.  [default: library, if there is no --input]",
        ),
    ] = None
    input: Annotated[
        list[Path] | None,
        Option(metavar="PATH", help="A file of groups, an MPS file, or a folder of MPS files."),
    ] = None
    input_format: InputFormat = None
    first_sentences: Annotated[
        int | None, Option(metavar="N", min=1, help="Take only so many of each group.")
    ] = None
    graph: GraphOptions
    lengths: LengthOptions
    rules: RuleOptions
    sizes: LimitOptions

    def instances(self) -> Iterator["Instance"]:
        from graphfuse.evaluation.suite import WHOLE_LIBRARY, instances, suite_instances
        from graphfuse.model.formulations import DEFAULT_FORMULATION
        from graphfuse.stages import split_options
        from graphfuse_solvers.bench import mps_instance

        files = [file for path in self.input or () for file in _files(path)]
        suites = comma_separated(self.suite) if self.suite else [] if files else [WHOLE_LIBRARY]
        stages = split_options(
            self.graph.keywords() | self.lengths.keywords() | self.rules.keywords()
        )
        cases = chain(*(self._cases(file, stages.graph) for file in files if not _is_mps(file)))
        formulations = comma_separated(self.formulations or DEFAULT_FORMULATION)
        for suite in suites:
            yield from suite_instances(suite, formulations, stages.model, self._recipe())
        yield from instances(cases, formulations, stages.model, self._recipe())
        yield from map(mps_instance, filter(_is_mps, files))

    def _recipe(self) -> str:
        plugins = [Path(each) for each in self.rules.plugin or ()]
        sources = [path.read_bytes() for path in plugins if path.is_file()]
        return repr((self.graph, self.lengths, self.rules, sources))

    def _cases(self, file: Path, options: dict[str, Any]) -> Iterator["Case"]:
        from graphfuse.evaluation.suite import Case

        source = InputOptions(input=str(file), input_format=self.input_format, sizes=self.sizes)
        for item in source.items(_task(source)):
            sentences = list(islice(self._sentences(item), self.first_sentences))
            graph = graphfuse.build_graph(
                sentences, meta=item.meta, limits=source.limits, **options
            )
            yield Case(f"{file.stem}-{item.id}", graph)

    def _sentences(self, item: Item) -> Iterator[Any]:
        from graphfuse.syntax.parsing import split_sentences

        yield from item.sentences
        for document in item.documents:
            yield from split_sentences(document, lang=self.graph.lang, parser=self.graph.parser)


def comma_separated(text: str) -> list[str]:
    return [name for part in text.split(",") if (name := part.strip())]


def _is_mps(path: Path) -> bool:
    return path.name.lower().endswith(_MPS)


def _files(path: Path) -> list[Path]:
    files = sorted(filter(_is_mps, path.iterdir())) if path.is_dir() else [path]
    if not files:
        raise InputError(f"the folder {path} has no MPS files; name a file of groups by itself")
    return files


def _task(source: InputOptions) -> Task:
    """A file of JSON Lines may hold "documents", whose sentences then make one group."""
    is_jsonl = str(source.input).lower().endswith(".jsonl")
    has_documents = is_jsonl and next(iter(source.batch("summarize"))).documents
    return "summarize" if has_documents else "fuse"
