"""Input files, read an item at a time."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import chain, groupby, islice
from pathlib import Path

from graphfuse.batch.columns import read_groups
from graphfuse.batch.items import Item, Task, needed_field
from graphfuse.batch.layout import names_texts
from graphfuse.batch.lines import STDIN, Line, Source, name_of, read_lines, refuse_office_file
from graphfuse.errors import InputError, OptionError
from graphfuse.limits import Limits
from graphfuse.syntax.sentence import Sentence

_FORMATS = ("jsonl", "txt", "conllu", "csv", "tsv")
# What a word processor puts before a tab in a list.
_LIST_MARK = re.compile(r"\W*|\(?\w{1,3}[.)]")


def read_items(
    source: Source,
    *,
    task: Task = "fuse",
    input_format: str | None = None,
    columns: Sequence[str] = (),
    limits: Limits | None = None,
    strict: bool = True,
) -> Iterator[Item]:
    """The items of a file, or of standard input for "-", in order.

    A row that cannot be read raises `InputError`. With `strict=False` it gives an item with an
    `error` instead, and only a file that is unusable as a whole raises.
    """
    item = None
    for item in _read(source, input_format, columns, task, limits or Limits()):
        if strict and item.error:
            raise InputError(item.error)
        yield from item.each_sentence() if task == "compress" else [item]
    if item is None:
        raise InputError(f"{name_of(source)}, line 1: the input is empty; it has no items")


def _format_of(source: Source, input_format: str | None) -> str:
    if input_format is not None:
        if (name := input_format.lower().lstrip(".")) in _FORMATS:
            return name
        raise OptionError.unknown("input format", input_format, _FORMATS)
    if str(source) != STDIN and (name := Path(source).suffix.lower().lstrip(".")) in _FORMATS:
        return name
    raise OptionError(
        f"cannot tell the format of {name_of(source)}; give --input-format: {', '.join(_FORMATS)}"
    )


def _read(
    source: Source, input_format: str | None, columns: Sequence[str], task: Task, limits: Limits
) -> Iterator[Item]:
    refuse_office_file(source)
    name, lines = _format_of(source, input_format), read_lines(source, limits)
    if columns and name not in ("csv", "tsv"):
        raise OptionError(f"--columns is for a csv or tsv table, and {name_of(source)} is {name}")
    match name:
        case "jsonl":
            return _read_jsonl(lines, task)
        case "txt":
            return _read_txt(lines if input_format else _unless_table(lines), task, limits)
        case "conllu":
            return _read_conllu(lines, task, name_of(source))
        case _:
            return read_groups(lines, task, "\t" if name == "tsv" else ",", columns)


def _read_jsonl(lines: Iterator[Line], task: Task) -> Iterator[Item]:
    for number, line in enumerate((line for line in lines if not line.is_blank), 1):
        if number == 1 and (line.text.strip() in ("[", "{") or line.text.startswith("[{")):
            raise InputError(f"{line.place}: this is JSON, not JSON Lines; put one object a line")
        try:
            row = json_object(line)
        except InputError as error:
            yield Item(str(number), error=str(error))
        else:
            yield Item.from_row(row, number, task, line.place)


def json_object(line: Line) -> dict[str, object]:
    text = line.checked_text()
    try:
        row = json.loads(text)
    except json.JSONDecodeError as error:
        reason = f"{error.msg.removesuffix(' at')} at column {error.colno}"
        raise InputError(f"{line.place}: not valid JSON: {reason}") from error
    except (RecursionError, ValueError) as error:
        raise InputError(f"{line.place}: the JSON cannot be read: {error}") from error
    if not isinstance(row, dict):
        raise InputError(f'{line.place}: expected an object, such as {{"sentences": [...]}}')
    return row


def _unless_table(lines: Iterator[Line]) -> Iterator[Line]:
    """Spreadsheets save a table with tabs as .txt."""
    top = list(islice(lines, 2))
    cells = [
        [cell for cell in line.text.split("\t") if not _LIST_MARK.fullmatch(cell)] for line in top
    ]
    is_tabbed = bool(top) and all(len(row) > 1 for row in cells)
    if is_tabbed or (top and names_texts(re.split("[,;|\t]", top[0].text))):
        raise InputError(
            f"{top[0].place}: this looks like a table; give --input-format tsv or csv, "
            "or txt if each line is a sentence"
        )
    yield from chain(top, lines)


def _read_txt(lines: Iterator[Line], task: Task, limits: Limits) -> Iterator[Item]:
    """A sentence a line, and blank lines between groups."""
    runs = (run for blank, run in groupby(lines, lambda line: line.is_blank) if not blank)
    groups = ([line] for line in chain.from_iterable(runs)) if task == "compress" else runs
    for number, run in enumerate(groups, 1):
        group = list(islice(run, limits.max_group_sentences + 1))
        try:
            if len(group) > limits.max_group_sentences:
                subject = f"{group[0].place}: the group, which runs to a blank line, has"
                raise limits.exceeded("max_group_sentences", subject, "sentences")
            texts = [line.checked_text().strip() for line in group]
        except InputError as error:
            yield Item(str(number), error=str(error))
        else:
            yield Item.from_row({needed_field(task): texts}, number, task, group[0].place)


def _read_conllu(lines: Iterator[Line], task: Task, name: str) -> Iterator[Item]:
    """`# newpar` or `# newdoc` starts a group, and names it if it has an id."""
    from graphfuse.syntax.conll import read_conllu

    if task == "summarize":
        raise OptionError("documents cannot be read from CoNLL-U; give them as text")
    id_keys = ("sent_id",) if task == "compress" else ("newpar id", "newdoc id")
    number, group_id = 0, ""
    group: list[Sentence] = []
    for sentence, metadata in read_conllu((line.checked_text() for line in lines), name):
        opens = any(key.startswith(("newpar", "newdoc")) for key in metadata)
        if group and (opens or task == "compress"):
            yield Item(group_id, tuple(group))
            group = []
        if not group:
            number += 1
            group_id = next(filter(None, map(metadata.get, id_keys)), str(number))
        group.append(sentence)
    if group:
        yield Item(group_id, tuple(group))
