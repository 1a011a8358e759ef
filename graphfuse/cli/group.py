"""`graphfuse group`."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer
from typer import Argument, Option

import graphfuse
from graphfuse.batch.items import Item
from graphfuse.batch.lines import read_lines
from graphfuse.batch.rows import format_row
from graphfuse.cli.inputs import InputOptions
from graphfuse.cli.options import Lang, Parser, given
from graphfuse.cli.reporting import ExitCode, tell
from graphfuse.cli.results import reserved_stdout
from graphfuse.cli.train import check_output
from graphfuse.errors import InputError, OptionError

if TYPE_CHECKING:
    from graphfuse.documents.grouping import Group

_VERSION = 1

Files = Annotated[
    list[Path] | None,
    Argument(metavar="FILE", help="Text files, a document each, in place of --input."),
]
Threshold = Annotated[
    float | None,
    Option(metavar="SHARE", help="The least mean similarity within a group, up to 1."),
]


def group(
    *,
    files: Files = None,
    lang: Lang = "en",
    parser: Parser = None,
    threshold: Threshold = None,
    format: Annotated[
        Literal["jsonl", "text"], Option(help="A group a line, or blank lines between groups.")
    ] = "jsonl",
    output: Annotated[Path | None, Option(metavar="FILE", help="A new file for them.")] = None,
    source: InputOptions,
) -> None:
    """Sort the sentences of documents into groups, as input for fuse."""
    from graphfuse.batch.failures import Failure
    from graphfuse.batch.job import Job
    from graphfuse.batch.running import run_batch

    if output:
        check_output(output)
    items = document_items(files, source)
    options = {"lang": lang, "parser": parser, "threshold": threshold, "limits": source.limits}
    code = ExitCode.DONE
    with output.open("w", encoding="utf-8") if output else reserved_stdout() as file:
        for item, groups in run_batch(Job(_group_item, given(options)), items):
            if isinstance(groups, Failure):
                tell(f"error: item {item.id}: {groups.error}")
                code = ExitCode.ITEM_FAILED
            else:
                prefix = f"{item.id}." if source.input else ""
                lines = _rows(groups, prefix) if format == "jsonl" else _paragraphs(groups)
                file.writelines(f"{line}\n" for line in lines)
    raise typer.Exit(code)


def document_items(files: Sequence[Path] | None, source: InputOptions) -> Iterable[Item]:
    """One item of all the files named, or else the items of --input."""
    if bool(files) == bool(source.input):
        raise OptionError('give either text files, or --input with "documents" in each row')
    if not files:
        return source.batch("summarize")
    return [Item("1", documents=tuple(_read_document(path, source) for path in files))]


def _read_document(path: Path, source: InputOptions) -> str:
    if path.suffix.lower() in (".jsonl", ".csv", ".tsv", ".conllu"):
        raise OptionError(f"{path} is no plain text; to read its rows, give --input {path}")
    text = "\n".join(line.checked_text() for line in read_lines(path, source.limits))
    if not any(map(str.isalnum, text)):
        raise InputError(f"{path}, line 1: the document is empty")
    return text


def _group_item(item: Item, **options: Any) -> "list[Group]":
    return graphfuse.group(item.documents, **options)


def _rows(groups: "Sequence[Group]", prefix: str) -> Iterator[str]:
    for number, one in enumerate(groups, 1):
        places = [{"document": s.document, "sentence": s.sentence} for s in one.sources]
        yield format_row(
            f"{prefix}{number}", {"sentences": one.sentences, "sources": places}, _VERSION
        )


def _paragraphs(groups: "Sequence[Group]") -> Iterator[str]:
    for one in groups:
        yield from [*one.sentences, ""]
