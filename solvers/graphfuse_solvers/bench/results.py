"""results.csv: a row for each trial, added as the trial ends."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import astuple, dataclass, fields, replace
from pathlib import Path
from typing import Any, TypeVar, get_args

from graphfuse_solvers.errors import SettingError

_K = TypeVar("_K", bound=Hashable)
VERSION = 2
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
    family: str = ""
    settings: str = ""
    seed: int | None = None
    known: float | None = None
    known_status: str = ""
    best: float | None = None
    first_seconds: float | None = None
    primal_integral: float | None = None
    incumbents: str = ""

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


_TYPES = {column.name: column.type for column in fields(Row)}
_HEADER = list(_TYPES)
_HEADERS = {1: _HEADER[: _HEADER.index("family")], VERSION: _HEADER}


def one_line(text: object) -> str:
    """With no line ends in its cells, a row is whole exactly if its line is."""
    return " ".join(str(text).split())


def resume_results(path: Path) -> list[Row]:
    """The rows so far, in the latest version. A row that was cut short is left out."""
    data = path.read_bytes() if path.exists() else b""
    if not data:
        return []
    whole = data[: data.rfind(b"\n") + 1]
    lines = list(csv.reader(io.StringIO(whole.decode("utf-8-sig", "replace"), newline="")))
    version = next((each for each, header in _HEADERS.items() if lines[:1] == [header]), None)
    if version is None:
        raise _foreign(path, 1)
    numbered = enumerate(lines[1:], 2)
    return [_parse(cells, version, path, number) for number, cells in numbered if cells]


def write_results(path: Path, rows: Iterable[Row]) -> None:
    """Replace the file at one stroke, so that an interruption loses nothing."""
    draft = path.with_suffix(".part")
    write_table(draft, [_HEADER, *map(astuple, rows)])
    draft.replace(path)


def append_result(path: Path, row: Row) -> None:
    write_table(path, [astuple(row)], "a")


def write_table(path: Path, lines: Iterable[Iterable[object]], mode: str = "w") -> None:
    with path.open(mode, encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(map(_cell, cells) for cells in lines)


def file_stem(*parts: str) -> str:
    """A name that stays in its folder on any system."""
    return ".".join(re.sub(r"[^\w-]", "_", part)[:60] for part in parts if part)


def _cell(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and value.startswith(_ESCAPED) else value


def _parse(cells: list[str], version: int, path: Path, number: int) -> Row:
    try:
        pairs = zip(_HEADERS[version], cells, strict=True)
        row = Row(**{name: _value(cell, _TYPES[name]) for name, cell in pairs})
    except ValueError:
        raise _foreign(path, number) from None
    if row.version != version:
        raise _foreign(path, number)
    return replace(row, version=VERSION)


def _value(cell: str, kind: Any) -> Any:
    if kind is str:
        return cell.removeprefix("'")
    if optional := get_args(kind):
        return optional[0](cell) if cell else None
    return kind(cell)


def _foreign(path: Path, line: int) -> SettingError:
    return SettingError(
        f"{path}, line {line}: not as a benchmark writes results up to version {VERSION}, so the "
        "run cannot be resumed; move that file away, or choose another output folder"
    )


def grouped(rows: Iterable[Row], key: Callable[[Row], _K]) -> dict[_K, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[key(row)].append(row)
    return groups
