"""What the columns of a table of groups mean."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from graphfuse.batch.items import Item, Task
from graphfuse.batch.lines import Line
from graphfuse.batch.tables import Row, read_table
from graphfuse.errors import InputError

_COLUMNS = {
    "id": re.compile(r"((group|item|row|sentence)[ _-]?)?id"),
    "texts": re.compile(r"(sentences?|sent|s|documents?|texts?|source|input)[ _.-]?(\d*|[a-z])"),
    "references": re.compile(r"(references?|ref)[ _.-]?\d*"),
}
_BARE_NAME = re.compile(r"[A-Za-z_][\w-]*( \d+)?")
_BARE_ID = re.compile(r"[\w.-]*\d", re.ASCII)


def read_groups(lines: Iterator[Line], task: Task, separator: str) -> Iterator[Item]:
    """An item for each row. With no header, every cell but a leading id is a sentence."""
    header, rows, separator = read_table(lines, _is_header, separator)
    needed = "documents" if task == "summarize" else "sentences"
    for number, row in enumerate(rows, 1):
        try:
            _check(row, header, separator)
        except InputError as error:
            yield Item(str(number), error=f"{row.place}: {error}")
            continue
        cells = [cell.strip() for cell in row.cells]
        fields = _name_cells(header or _implied_header(cells), cells, needed)
        yield Item.from_row(fields, number, task, row.place)


def _kind(name: str) -> str | None:
    plain = name.strip().lower()
    return next((kind for kind, pattern in _COLUMNS.items() if pattern.fullmatch(plain)), None)


def _is_header(cells: Sequence[str]) -> bool:
    names = [cell.strip() for cell in cells if cell.strip()]
    if any(_kind(name) for name in names):
        return True
    return len(names) > 1 and all(_BARE_NAME.fullmatch(name) for name in names)


def _implied_header(cells: Sequence[str]) -> list[str]:
    has_id = len(cells) > 1 and _BARE_ID.fullmatch(cells[0])
    return ["id" if has_id else "text"] + ["text"] * (len(cells) - 1)


def _name_cells(header: Sequence[str], cells: Sequence[str], needed: str) -> dict[str, Any]:
    kinds = [_kind(name) for name in header]
    if "texts" not in kinds:
        kinds = [kind or "texts" for kind in kinds]
    fields: dict[str, Any] = {needed: [], "references": []}
    for name, kind, cell in zip(header, kinds, cells, strict=False):
        if kind in ("texts", "references"):
            fields[needed if kind == "texts" else kind].append(" ".join(cell.splitlines()))
        elif name.strip():
            fields[kind or name.strip()] = cell
    return fields


def _check(row: Row, header: Sequence[str] | None, separator: str) -> None:
    """Refuse a row in which a sentence was cut in two at an unquoted separator."""
    if row.fault:
        raise InputError(row.fault)
    remedy = f"put a sentence that holds {separator!r} in quotes"
    if header and any(cell.strip() for cell in row.cells[len(header) :]):
        raise InputError(f"{len(row.cells)} cells under {len(header)} column names; {remedy}")
