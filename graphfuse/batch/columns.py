"""What the columns of a table of groups mean."""

import re
import warnings
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from graphfuse.batch.items import Item, Task, needed_field
from graphfuse.batch.lines import Line
from graphfuse.batch.tables import Row, ends_sentence, read_table
from graphfuse.errors import InputError

# Matched against a name in lower case, less its spaces and marks. The first match holds.
_KINDS = {
    "id": re.compile(r"(group|item|row|sentence)?id"),
    "reference": re.compile(r"(references?|ref)(sentence)?\d*"),
    "text": re.compile(
        r"(first|second|third|other|source|input)?(sentences?|documents?|texts?)(\d*|[a-z])"
        r"|(s|sent|doc)\d+"
    ),
}
_BARE_NAME = re.compile(r"[A-Za-z_][\w-]*( \d+)?")
_NUMBERED_NAME = re.compile(r"(?P<stem>[^\W\d_]+)([ _-]?\d\d?|[ _-][A-Za-z])")
_BARE_ID = re.compile(r"[\w.-]*\d", re.ASCII)
_PRINTED_LIST = re.compile(r"""\[["'].*["']\]""", re.DOTALL)


class _Column(NamedTuple):
    name: str
    kind: str | None


def read_groups(lines: Iterator[Line], task: Task, separator: str) -> Iterator[Item]:
    """An item for each row. With no header, every cell but a leading id is a sentence."""
    header, rows, separator = read_table(lines, _is_header, separator)
    named = _columns(header) if header else None
    for number, row in enumerate(rows, 1):
        columns = named or _implied_columns(row.cells)
        try:
            _check(row, columns, separator)
        except InputError as error:
            yield Item(str(number), error=f"{row.place}: {error}")
        else:
            yield Item.from_row(_fields(row, columns, task), number, task, row.place)


def _kind(name: str) -> str | None:
    plain = re.sub(r"[\W_]", "", name.lower())
    return next((kind for kind, pattern in _KINDS.items() if pattern.fullmatch(plain)), None)


def _is_header(cells: Sequence[str]) -> bool:
    names = [cell.strip() for cell in cells if cell.strip()]
    if any(map(ends_sentence, names)):
        return False
    is_bare = len(names) > 1 and all(map(_BARE_NAME.fullmatch, names))
    return any(map(_kind, names)) or is_bare or bool(_series(names))


def _series(names: Sequence[str]) -> list[str]:
    """Names that are counted off: "Satz 1" and "Satz 2", or the "0" and "1" that pandas writes."""
    filled = list(filter(None, names))
    if len(filled) > 1 and filled == [str(number) for number in range(len(filled))]:
        return filled
    by_stem = defaultdict(list)
    for match in filter(None, map(_NUMBERED_NAME.fullmatch, dict.fromkeys(filled))):
        by_stem[match["stem"]].append(match[0])
    return next((series for series in by_stem.values() if len(series) > 1), [])


def _columns(header: Sequence[str]) -> list[_Column]:
    """Where no name says "sentence", a series of columns holds them, or else all the others do."""
    columns = [_Column(name.strip(), _kind(name)) for name in header]
    if any(column.kind == "text" for column in columns):
        return columns
    others = [name for name, kind in columns if name and not kind]
    if not (texts := _series(others)):
        texts = others
        guess = f"no column is named like 'sentence', so these are read as such: {others}"
        warnings.warn(guess, stacklevel=2)
    return [_Column(name, "text" if name in texts else kind) for name, kind in columns]


def _implied_columns(cells: Sequence[str]) -> list[_Column]:
    has_id = len(cells) > 1 and _BARE_ID.fullmatch(cells[0].strip())
    return [_Column("", "id" if has_id and index == 0 else "text") for index in range(len(cells))]


def _fields(row: Row, columns: Sequence[_Column], task: Task) -> dict[str, Any]:
    cells = [(column, cell.strip()) for column, cell in zip(columns, row.cells, strict=False)]
    cells.sort(key=lambda pair: _number_in(pair[0].name))
    fields: dict[str, Any] = {
        kind or name: cell for (name, kind), cell in cells if kind == "id" or (name and not kind)
    }
    for field, kind in ((needed_field(task), "text"), ("references", "reference")):
        fields[field] = [cell for column, cell in cells if column.kind == kind and cell]
    return fields


def _number_in(name: str) -> int:
    return int(number[0]) if (number := re.search(r"\d+$", name)) else 0


def _check(row: Row, columns: Sequence[_Column], separator: str) -> None:
    """Refuse a row whose cells are not whole sentences, such as one cut at an unquoted comma."""
    if row.fault:
        raise InputError(row.fault)
    remedy = f"put a sentence that holds {separator!r} in quotes"
    if any(cell.strip() for cell in row.cells[len(columns) :]):
        raise InputError(f"{len(row.cells)} cells under {len(columns)} column names; {remedy}")
    for column, (cell, following) in zip(columns, pairwise([*row.cells, ""]), strict=False):
        if column.kind != "text":
            continue
        if _PRINTED_LIST.fullmatch(cell):
            raise InputError("a cell holds a list; give each sentence a column, or use JSON Lines")
        runs_on = following.startswith(" ") and following.strip() and separator in ",;"
        if runs_on and cell.strip() and not ends_sentence(cell):
            raise InputError(f"a sentence seems to be cut after {cell[-30:]!r}; {remedy}")
