"""The spreadsheet that annotators fill in."""

import csv
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from graphfuse.batch.lines import read_lines
from graphfuse.batch.tables import Row, read_table, text_cell
from graphfuse.errors import InputError
from graphfuse.evaluation.data import check_ids, name_some
from graphfuse.evaluation.ratings.study import COLUMNS, SCALE, Study
from graphfuse.limits import Limits

Ratings: TypeAlias = dict[tuple[str, str], int]
"""One annotator's ratings, by the row's code and the criterion."""

_NO_OUTPUT = "(no output)"


def write_sheet(study: Study, path: Path) -> None:
    # Excel reads UTF-8 only after a byte order mark.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file, quoting=csv.QUOTE_ALL)
        writer.writerow([*COLUMNS, *study.criteria])
        for code, row in study.rows.items():
            source = " ".join(f"[{number}] {text}" for number, text in enumerate(row.sentences, 1))
            texts = map(text_cell, (source, row.text or _NO_OUTPUT))
            writer.writerow([code, *texts, *[""] * len(study.criteria)])


def read_sheet(study: Study, path: Path) -> Ratings:
    """The ratings on a filled sheet. Its rows and columns may be in any order."""
    rows, _ = read_table(read_lines(path, Limits()))
    header = next((row.cells for row in rows if COLUMNS[0] in map(_plain, row.cells)), [])
    code_column, *rating_columns = _find_columns(header, [COLUMNS[0], *study.criteria], path)
    codes, ratings = [], {}
    for row in rows:
        _check_row(row, header)
        code = _cell(row, code_column)
        codes.append(code)
        for criterion, column in zip(study.criteria, rating_columns, strict=True):
            if cell := _cell(row, column):
                ratings[code, criterion] = _rating(cell, criterion, row.place)
    check_ids(codes, list(study.rows), str(path), "the key")
    if not ratings:
        raise InputError(f"{path} has no ratings yet; fill in {name_some(study.criteria)}")
    return ratings


def _plain(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).strip().casefold()


def _cell(row: Row, column: int) -> str:
    return _plain(row.cells[column]) if column < len(row.cells) else ""


def _find_columns(header: Sequence[str], wanted: Sequence[str], path: Path) -> list[int]:
    names = [_plain(cell) for cell in header]
    if faulty := [name for name in wanted if names.count(_plain(name)) != 1]:
        raise InputError(
            f"{path} needs exactly one column headed {name_some(faulty)}; "
            "keep the sheet's header row, and save it as CSV"
        )
    return [names.index(_plain(name)) for name in wanted]


def _check_row(row: Row, header: Sequence[str]) -> None:
    if row.fault:
        raise InputError(f"{row.place}: {row.fault}")
    if any(cell.strip() for cell in row.cells[len(header) :]):
        raise InputError(
            f"{row.place}: {len(row.cells)} cells under {len(header)} column names; "
            "give every column a name, and put a text that holds the separator in quotes"
        )


def _rating(cell: str, criterion: str, place: str) -> int:
    with suppress(ValueError):
        if (number := float(cell.removeprefix("'").replace(",", "."))) in SCALE:
            return int(number)
    raise InputError(
        f"{place}: {criterion} is {cell!r}; "
        f"give a whole number from {SCALE[0]} to {SCALE[-1]}, or leave it empty"
    )
