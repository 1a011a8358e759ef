"""`graphfuse fuse` and `graphfuse compress`."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

from graphfuse.batch.items import Task
from graphfuse.batch.job import Job
from graphfuse.cli.batches import BatchOptions
from graphfuse.cli.figures import FigureOptions, Figures
from graphfuse.cli.inputs import InputOptions, Sentences
from graphfuse.cli.options import FusionOptions, given
from graphfuse.cli.results import Answer
from graphfuse.cli.settings import settings_digest
from graphfuse.errors import OptionError

_OWN_METHOD = "ilp"


@dataclass(frozen=True, kw_only=True)
class Request:
    context: typer.Context
    sentences: Sentences = None
    fusion: FusionOptions
    n_best: Annotated[
        int | None, Option(metavar="K", help="Give the K best sentences, the runners-up indented.")
    ] = None
    method: Annotated[
        str,
        Option(
            metavar="NAME",
            help="ilp, or a baseline: shortest, longest, central, concatenate, barzilay, "
            "readability or transducer.",
        ),
    ] = _OWN_METHOD
    transducer: Annotated[
        Path | None, Option(metavar="FILE", help="The grammar for --method transducer.")
    ] = None
    figures: FigureOptions
    batch: BatchOptions
    source: InputOptions

    def keywords(self) -> dict[str, Any]:
        own = given({"n_best": self.n_best, "transducer": self.transducer})
        return self.fusion.keywords() | own | {"limits": self.source.limits}


def fuse(request: Request) -> None:
    """Fuse related sentences into one.

    \b
      graphfuse fuse "Bohr studied physics." "Bohr studied mathematics."
      graphfuse fuse --input groups.jsonl --output fused.jsonl --jobs 2
    """
    _run("fuse", request)


def compress(request: Request) -> None:
    """Shorten each sentence.

    \b
      graphfuse compress "The old bridge, built in 1902, is closed." --show
      graphfuse compress --input sentences.txt --rate 0.6
    """
    _run("compress", request)


def _run(task: Task, request: Request) -> None:
    figures = Figures(request.figures, request.batch)
    items = figures.checked(request.source.batch(task, request.sentences))
    job = _solver_job(task, request) if request.method == _OWN_METHOD else _baseline(task, request)
    count = partial(request.source.count, task)
    options = settings_digest(request.context)
    code = request.batch.run(job, items, options=options, count=count, watcher=figures.watch)
    figures.save()
    raise typer.Exit(code)


def _solver_job(task: Task, request: Request) -> Job[Answer]:
    from graphfuse.batch.many import compress_item, fuse_item
    from graphfuse.cli.answers import solved_answer

    if request.transducer:
        raise OptionError("--transducer needs --method transducer")
    solve = fuse_item if task == "fuse" else compress_item
    return Job(partial(solved_answer, solve, request.figures), request.keywords())


def _baseline(task: Task, request: Request) -> Job[Answer]:
    from graphfuse.baselines.methods import METHODS
    from graphfuse.cli.answers import baseline_answer

    if request.method not in METHODS:
        raise OptionError.unknown("method", request.method, [_OWN_METHOD, *METHODS])
    if request.figures.needs_graph:
        raise OptionError(f"--method {request.method} has no graph to draw or show")
    method, options = METHODS[request.method], request.keywords()
    method.check(task, options)
    return Job(partial(baseline_answer, method), options)
