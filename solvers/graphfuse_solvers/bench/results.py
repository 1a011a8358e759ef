"""results.csv: a row for each trial, added as the trial ends."""

import csv
import io
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, get_args

from graphfuse_solvers.errors import SettingError

VERSION = 1
# A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first.
_ESCAPED = ("=", "+", "-", "@", "'")


@dataclass(frozen=True, slots=True, kw_only=True)
class Row:
    """One trial. docs/benchmarking.md describes the columns."""

    version: int = VERSION
    instance: str
    formulation: str
    solver: str
    options: str
    repeat: int
    status: str = "error"
    objective: float | None = None
    bound: float | None = None
    gap: float | None = None
    nodes: int | None = None
    build_seconds: float | None = None
    handoff_seconds: float | None = None
    solve_seconds: float | None = None
    relaxation: float | None = None
    relaxation_gap: float | None = None
    sense: str = ""
    columns: int | None = None
    integers: int | None = None
    rows: int | None = None
    nonzeros: int | None = None
    error: str = ""
    limits: str
    recipe: str
    solver_version: str
    software: str
    hardware: str

    @property
    def key(self) -> tuple[str, str, str, str, int]:
        return self.instance, self.formulation, self.solver, self.options, self.repeat

    @property
    def seconds(self) -> float:
        """Hand-off and search together."""
        return (self.handoff_seconds or 0.0) + (self.solve_seconds or 0.0)

    @property
    def model(self) -> str:
        return f"{self.instance} {self.formulation}".strip()

    @property
    def contender(self) -> str:
        return f"{self.solver} {self.options}".strip()


_COLUMNS = fields(Row)
_HEADER = [column.name for column in _COLUMNS]


def one_line(text: object) -> str:
    """With no line ends in its cells, a row is whole exactly if its line is."""
    return " ".join(str(text).split())


def resume_results(path: Path) -> list[Row]:
    """The rows so far. A new file gets its header, and a row that was cut short is dropped."""
    data = path.read_bytes() if path.exists() else b""
    if not data:
        _append(path, _HEADER)
        return []
    whole = data[: data.rfind(b"\n") + 1]
    lines = list(csv.reader(io.StringIO(whole.decode("utf-8-sig", "replace"), newline="")))
    if lines[:1] != [_HEADER]:
        raise _foreign(path, 1)
    rows = [_parse(cells, path, number) for number, cells in enumerate(lines[1:], 2) if cells]
    with path.open("r+b") as file:
        file.truncate(len(whole))
    return rows


def append_result(path: Path, row: Row) -> None:
    _append(path, [_cell(getattr(row, name)) for name in _HEADER])


def _append(path: Path, cells: list[Any]) -> None:
    with path.open("a", encoding="utf-8", newline="") as file:
        csv.writer(file).writerow(cells)


def _cell(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and value.startswith(_ESCAPED) else value


def _parse(cells: list[str], path: Path, number: int) -> Row:
    try:
        pairs = zip(_COLUMNS, cells, strict=True)
        row = Row(**{column.name: _value(cell, column.type) for column, cell in pairs})
    except ValueError:
        raise _foreign(path, number) from None
    if row.version != VERSION:
        raise _foreign(path, number)
    return row


def _value(cell: str, kind: Any) -> Any:
    if kind is str:
        return cell.removeprefix("'")
    if optional := get_args(kind):
        return optional[0](cell) if cell else None
    return kind(cell)


def _foreign(path: Path, line: int) -> SettingError:
    return SettingError(
        f"{path}, line {line}: not as a benchmark writes results of version {VERSION}, so the run "
        "cannot be resumed; move that file away, or choose another output folder"
    )
