"""Input files, read an item at a time."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby
from pathlib import Path

from graphfuse.batch.columns import read_groups
from graphfuse.batch.items import Item, Task
from graphfuse.batch.lines import STDIN, Line, Source, name_of, read_lines
from graphfuse.errors import InputError, OptionError
from graphfuse.limits import Limits
from graphfuse.syntax.sentence import Sentence


def read_items(
    source: Source,
    *,
    task: Task = "fuse",
    input_format: str | None = None,
    limits: Limits | None = None,
    strict: bool = True,
) -> Iterator[Item]:
    """The items of a file, or of standard input for "-", in order.

    A row that cannot be read raises `InputError`. With `strict=False` it gives an item with an
    `error` instead, and only a file that is unusable as a whole raises.
    """
    lines = read_lines(source, limits or Limits())
    format_name = format_of(source, input_format)
    if format_name == "conllu":
        items = _read_conllu(lines, task, name_of(source))
    else:
        items = _READERS[format_name](lines, task)
    item = None
    for item in items:
        if strict and item.error:
            raise InputError(item.error)
        yield from item.each_sentence() if task == "compress" else [item]
    if item is None:
        raise InputError(f"{name_of(source)}, line 1: the input is empty")


def format_of(source: Source, input_format: str | None) -> str:
    valid = [*_READERS, "conllu"]
    if input_format is not None:
        if (name := input_format.lower().lstrip(".")) in valid:
            return name
        raise OptionError.unknown("input format", input_format, valid)
    if str(source) != STDIN and (name := Path(source).suffix.lower().lstrip(".")) in valid:
        return name
    raise OptionError(
        f"cannot tell the format of {name_of(source)}; give --input-format: {', '.join(valid)}"
    )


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
    try:
        row = json.loads(line.checked_text())
    except json.JSONDecodeError as error:
        reason = f"{error.msg.removesuffix(' at')} at column {error.colno}"
        raise InputError(f"{line.place}: not valid JSON: {reason}") from error
    except RecursionError as error:
        raise InputError(f"{line.place}: the JSON is nested too deeply") from error
    if not isinstance(row, dict):
        raise InputError(f'{line.place}: expected an object, such as {{"sentences": [...]}}')
    return row


def _read_txt(lines: Iterator[Line], task: Task) -> Iterator[Item]:
    """A sentence a line, and blank lines between groups."""
    runs = (list(run) for blank, run in groupby(lines, lambda line: line.is_blank) if not blank)
    groups = ([line] for line in lines if not line.is_blank) if task == "compress" else runs
    for number, group in enumerate(groups, 1):
        try:
            texts = tuple(line.checked_text().strip() for line in group)
        except InputError as error:
            yield Item(str(number), error=str(error))
        else:
            needed = "documents" if task == "summarize" else "sentences"
            yield Item.from_row({needed: texts}, number, task, group[0].place)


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


_READERS: dict[str, Callable[[Iterator[Line], Task], Iterator[Item]]] = {
    "jsonl": _read_jsonl,
    "txt": _read_txt,
    "csv": partial(read_groups, separator=","),
    "tsv": partial(read_groups, separator="\t"),
}
