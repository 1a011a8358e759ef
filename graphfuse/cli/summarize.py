"""`graphfuse summarize`."""

from dataclasses import asdict
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Option

import graphfuse
from graphfuse.batch.items import Item
from graphfuse.batch.job import Job
from graphfuse.cli.batches import BatchOptions
from graphfuse.cli.group import Files, Threshold, document_items
from graphfuse.cli.inputs import InputOptions
from graphfuse.cli.options import (
    Drop,
    GraphOptions,
    MaxWords,
    Plugin,
    RuleOptions,
    Settings,
    SolveOptions,
    Without,
    given,
)
from graphfuse.cli.results import Answer
from graphfuse.cli.settings import settings_digest

if TYPE_CHECKING:
    from graphfuse.documents.reading import SummarySentence


def summarize(
    *,
    context: typer.Context,
    files: Files = None,
    graph: GraphOptions,
    max_words: MaxWords = None,
    threshold: Threshold = None,
    sources: Annotated[
        bool, Option("--sources", help="Print each sentence's sources below it.")
    ] = False,
    drop: Drop = None,
    without: Without = None,
    plugin: Plugin = None,
    settings: Settings = None,
    solving: SolveOptions,
    batch: BatchOptions,
    source: InputOptions,
) -> None:
    """Summarize documents by fusing the sentences that say much the same."""
    items = document_items(files, source)
    rules = RuleOptions(drop=drop, without=without, plugin=plugin, settings=settings)
    own = given({"max_words": max_words, "threshold": threshold, "limits": source.limits})
    options = graph.keywords() | rules.keywords() | solving.keywords() | own
    job = Job(partial(_answer, sources, bool(files)), options)
    count = partial(source.count, "summarize")
    raise typer.Exit(batch.run(job, items, options=settings_digest(context), count=count))


def _answer(shows_sources: bool, is_alone: bool, item: Item, /, **options: Any) -> Answer:
    from graphfuse.cli.answers import notes_on

    summary = graphfuse.summarize(item.documents, meta=item.meta, **options)
    is_optimal = all(sentence.status == "optimal" for sentence in summary.sentences)
    fields = {
        "status": "optimal" if is_optimal else "feasible",
        "text": summary.text,
        "sentences": list(map(_sentence_fields, summary.sentences)),
    }
    # In a batch, a line for each item keeps the output beside the input.
    lines = [str(sentence) for sentence in summary.sentences] if is_alone else [summary.text]
    if shows_sources:
        lines = [line for sentence in summary.sentences for line in _with_sources(sentence)]
    notes = (note for sentence in summary.sentences for note in notes_on(sentence))
    return Answer(fields, tuple(lines), tuple(notes))


def _sentence_fields(sentence: "SummarySentence") -> dict[str, Any]:
    return {
        "text": sentence.text,
        "sources": [source._asdict() for source in sentence.sources],
        "conflicts": [asdict(conflict) for conflict in sentence.conflicts],
        "omitted": [asdict(omission) for omission in sentence.omitted],
        "inputs": [source._asdict() for source in sentence.inputs],
    }


def _with_sources(sentence: "SummarySentence") -> list[str]:
    cited = (f"  [{s.document + 1}.{s.sentence + 1}] {s.text}" for s in sentence.sources)
    return [sentence.text, *cited]
