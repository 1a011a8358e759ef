"""An output file that is never overwritten, and that an interrupted run can finish."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

import portalocker

from graphfuse.batch.items import Item
from graphfuse.batch.rows import ROW_START
from graphfuse.errors import InputError, OptionError

_ROW_START = ROW_START.encode()


@contextmanager
def open_output(path: Path, *, resume: bool, encoding: str = "utf-8") -> Iterator[TextIO]:
    """The file, for appending. It may hold something already only if it is to be resumed."""
    with path.open("a", encoding=encoding, errors="backslashreplace", newline="\n") as file:
        if path.is_file():  # A device or a pipe has nothing to lose.
            try:
                portalocker.lock(file, portalocker.LOCK_EX | portalocker.LOCK_NB)
            except portalocker.AlreadyLocked as error:
                raise OptionError(f"another run is writing {path}") from error
            if path.stat().st_size and not resume:
                raise OptionError(f"{path} exists; finish it with --resume, or remove it")
        yield file


def skip_finished(path: Path, items: Iterator[Item]) -> tuple[int, int]:
    """Advance `items` past those that have a row in `path`, and cut off a half-written row.

    Returns how many rows there are, and how many of them are failures. Nothing is cut unless
    every row belongs to its item.
    """
    rows = failures = end = 0
    with path.open("r+b") as file:
        for line in file:
            place = f"{path}, line {rows + 1}"
            if not _ROW_START.startswith(line[: len(_ROW_START)]):
                raise InputError(f"{place}: not a row that this version wrote; cannot resume")
            if not line.endswith(b"\n"):
                break
            failures += _is_failure(line, next(items, None), place)
            rows, end = rows + 1, end + len(line)
        file.truncate(end)
    return rows, failures


def _is_failure(line: bytes, item: Item | None, place: str) -> bool:
    try:
        row = json.loads(line)
    except ValueError as error:
        raise InputError(f"{place}: the row is damaged; remove it and those below it") from error
    if item is None or row["id"] != item.id:
        found = "no more items" if item is None else f"id {item.id!r}"
        raise InputError(
            f"{place}: has id {row['id']!r} where the input has {found}; "
            "resume with the input that it was made from"
        )
    return "error" in row
