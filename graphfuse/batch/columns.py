"""The rows of a table as groups of sentences."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import Any

from graphfuse.batch.items import Item, Task, needed_field
from graphfuse.batch.layout import Layout, ends_sentence, find_layout
from graphfuse.batch.lines import Line
from graphfuse.batch.tables import ROWS_SAMPLED, Row, read_table

_PRINTED_LIST = re.compile(r"""\[["'].*["']\]""", re.DOTALL)


def read_groups(
    lines: Iterator[Line], task: Task, separator: str, columns: Sequence[str] = ()
) -> Iterator[Item]:
    """An item for each row below the header."""
    rows, separator = read_table(lines, separator)
    if not (sample := list(islice(rows, ROWS_SAMPLED))):
        return
    layout = find_layout(sample, columns)
    width = max(len(row.cells) for row in sample)
    # Files that were joined end to end repeat their header.
    data = (
        row for row in chain(sample[layout.start :], rows) if row.cells != layout.names or row.fault
    )
    for number, row in enumerate(data, 1):
        unseen = () if layout.names or columns else range(width, len(row.cells))
        own = layout._replace(texts=[*layout.texts, *unseen])
        if fault := row.fault or _fault(row, own, separator):
            yield Item(str(number), error=f"{row.place}: {fault}")
        else:
            yield Item.from_row(_fields(row, own, task), number, task, row.place)


def _fields(row: Row, layout: Layout, task: Task) -> dict[str, Any]:
    cells = dict(enumerate(cell.strip() for cell in row.cells))
    fields: dict[str, Any] = {
        needed_field(task): list(filter(None, map(cells.get, layout.texts))),
        "references": list(filter(None, map(cells.get, layout.references))),
        "id": None if layout.id is None else cells.get(layout.id),
    }
    used = {*layout.texts, *layout.references, layout.id}
    others = {
        name: cells.get(at, "") for at, name in enumerate(layout.names) if name and at not in used
    }
    return others | fields


def _fault(row: Row, layout: Layout, separator: str) -> str | None:
    """Why its cells are not whole sentences, as when one is cut at an unquoted comma."""
    remedy = f"put a sentence that holds {separator!r} in quotes"
    if layout.names and any(cell.strip() for cell in row.cells[len(layout.names) :]):
        return f"{len(row.cells)} cells under {len(layout.names)} column names; {remedy}"
    for at, (cell, following) in enumerate(zip(row.cells, [*row.cells[1:], ""], strict=True)):
        if at not in layout.texts:
            continue
        if _PRINTED_LIST.fullmatch(cell):
            return "a cell holds a list; give each sentence a column, or use JSON Lines"
        runs_on = following.startswith(" ") and following.strip() and separator in ",;"
        if runs_on and cell.strip() and not ends_sentence(cell):
            return f"a sentence seems to be cut after {cell[-30:]!r}; {remedy}"
    return None
