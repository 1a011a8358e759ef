"""The items of a data set, and each system's outputs matched to them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

from graphfuse.batch.items import Item
from graphfuse.batch.lines import Source, read_lines
from graphfuse.batch.reading import json_object, read_items
from graphfuse.errors import InputError, OptionError
from graphfuse.limits import Limits

Data: TypeAlias = Source | Iterable[Mapping[str, Any] | Item]
Outputs: TypeAlias = Source | Mapping[Any, str | None] | Iterable[str | None]

_NAMES_SHOWN = 10


def load_items(data: Data) -> list[Item]:
    """The items of a file or of its rows. Each has sentences or documents, and its own id."""
    if isinstance(data, str | PathLike) and not _is_jsonl(data):
        items = list(read_items(data))
    else:
        rows = _json_rows(data) if isinstance(data, str | PathLike) else _numbered(data)
        items = [_item(row, number, place) for number, (place, row) in enumerate(rows, 1)]
    if not items:
        raise InputError("the data has no items")
    _refuse_repeats([str(item.id) for item in items], "the data")
    return items


def inputs_of(item: Item) -> tuple[str, ...]:
    return tuple(map(str, item.sentences or item.documents))


def load_systems(systems: Mapping[str, Outputs], items: Sequence[Item]) -> dict[str, list[str]]:
    """Each system's texts in the items' order, with "" for a failed item."""
    if not isinstance(systems, Mapping) or not systems:
        raise OptionError("give at least one system, as a name with its outputs")
    ids = [str(item.id) for item in items]
    return {name: _texts(outputs, ids, f"system {name!r}") for name, outputs in systems.items()}


def check_ids(given: Sequence[str], expected: Sequence[str], owner: str, truth: str) -> None:
    """Refuse ids that are repeated, missing or unknown, and name them."""
    _refuse_repeats(given, owner)
    present, known = set(given), set(expected)
    faults = []
    if missing := [name for name in expected if name not in present]:
        faults.append(f"it lacks {name_some(missing)}")
    if unknown := [name for name in given if name not in known]:
        faults.append(f"{truth} has no {name_some(unknown)}")
    if faults:
        counts = f"{len(given)} ids against {len(expected)}"
        raise InputError(f"{owner} does not match {truth} ({counts}): {'; '.join(faults)}")


def name_some(names: Sequence[object]) -> str:
    shown = ", ".join(repr(name) for name in names[:_NAMES_SHOWN])
    return shown if len(names) <= _NAMES_SHOWN else f"{shown} and {len(names) - _NAMES_SHOWN} more"


def _is_jsonl(path: Source) -> bool:
    return Path(path).suffix.lower() == ".jsonl"


def _json_rows(path: Source) -> Iterator[tuple[str, dict[str, Any]]]:
    for line in read_lines(path, Limits()):
        if not line.is_blank:
            yield line.place, {key.lower(): value for key, value in json_object(line).items()}


def _numbered(rows: Iterable[Any]) -> Iterator[tuple[str, Any]]:
    return ((f"item {number}", row) for number, row in enumerate(rows, 1))


def _item(row: object, number: int, place: str) -> Item:
    if isinstance(row, Item):
        item = row
    elif isinstance(row, Mapping):
        summarized = "documents" in row and "sentences" not in row
        item = Item.from_row(row, number, "summarize" if summarized else "fuse", place)
    else:
        raise InputError(f'{place}: expected a dict of "sentences" and "references"')
    if item.error:
        raise InputError(item.error)
    return item


def _refuse_repeats(ids: Sequence[str], owner: str) -> None:
    if repeated := [name for name, count in Counter(ids).items() if count > 1]:
        raise InputError(f"{owner} has these ids more than once: {name_some(repeated)}")


def _texts(outputs: Outputs, ids: list[str], owner: str) -> list[str]:
    if isinstance(outputs, str | PathLike):
        texts = _read_outputs(outputs, ids, f"{owner} ({outputs})")
    elif isinstance(outputs, Mapping):
        texts = _match(list(outputs.items()), ids, owner)
    else:
        texts = _count(list(outputs), ids, owner)
    for name, text in zip(ids, texts, strict=True):
        if not isinstance(text, str | None):
            raise InputError(f"{owner}: the output for {name!r} is not text, but {text!r:.40}")
    return [(text or "").strip() for text in texts]


def _read_outputs(path: Source, ids: list[str], owner: str) -> list[Any]:
    if _is_jsonl(path):
        rows = list(_json_rows(path))
        for place, row in rows:
            if not {"id", "text"} <= row.keys():
                raise InputError(f'{place}: an output needs an "id" and a "text"')
        return _match([(row["id"], row["text"]) for _, row in rows], ids, owner)
    if Path(path).suffix.lower() != ".txt":
        raise InputError(f"{owner} must be a .jsonl file, or a .txt file with an output a line")
    lines = [line.checked_text() for line in read_lines(path, Limits())]
    if lines and lines[0].startswith('{"'):
        raise InputError(f"{owner} holds JSON Lines; give it the extension .jsonl")
    while len(lines) > len(ids) and not lines[-1].strip():
        lines.pop()
    return _count(lines, ids, owner)


def _match(pairs: list[tuple[Any, Any]], ids: list[str], owner: str) -> list[Any]:
    check_ids([str(name) for name, _ in pairs], ids, owner, "the data")
    by_id = {str(name): text for name, text in pairs}
    return [by_id[name] for name in ids]


def _count(texts: list[Any], ids: list[str], owner: str) -> list[Any]:
    if len(texts) != len(ids):
        raise InputError(
            f"{owner} has {len(texts)} outputs for {len(ids)} items; "
            "give one for each item, in order, and an empty one for a failed item"
        )
    return texts
