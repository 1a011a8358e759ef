"""An output file that is never overwritten, and that an interrupted run can finish."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, TextIO, cast

import portalocker

from graphfuse.batch.items import Item
from graphfuse.batch.origins import difference
from graphfuse.batch.rows import ROW_STARTS
from graphfuse.errors import InputError, OptionError


@contextmanager
def open_output(path: Path, *, resume: bool, encoding: str = "utf-8") -> Iterator[TextIO]:
    """The file, for appending. It may hold something already only if it is to be resumed."""
    if resume and path.exists() and not path.is_file():
        raise OptionError(f"--resume needs a file as --output, and {path} is none")
    mode = "a+" if resume else "a"
    with path.open(mode, encoding=encoding, errors="backslashreplace", newline="\n") as file:
        if path.is_file():  # A device or a pipe has nothing to lose.
            try:
                portalocker.lock(file, portalocker.LOCK_EX | portalocker.LOCK_NB)
            except portalocker.AlreadyLocked as error:
                raise OptionError(f"another run is writing {path}") from error
            if path.stat().st_size and not resume:
                raise OptionError(f"{path} exists; finish it with --resume, or remove it")
        yield cast(TextIO, file)


def skip_finished(file: IO[bytes], items: Iterator[Item], options: str) -> tuple[int, int]:
    """Advance `items` past those that have a row in `file`, and cut off a half-written row.

    Returns how many rows there are, and how many of them are failures. Nothing is cut unless
    every row belongs to its item. The file must be the very one that holds the lock, since
    Windows lets no other read it.
    """
    rows = failures = end = 0
    file.seek(0)
    for line in file:
        place = f"{file.name}, line {rows + 1}"
        if not any(start.encode().startswith(line[: len(start)]) for start in ROW_STARTS):
            raise InputError(f"{place}: not a row that this version can read; cannot resume")
        if not line.endswith(b"\n"):
            break
        failures += "error" in _checked_row(line, next(items, None), options, place)
        rows, end = rows + 1, end + len(line)
    file.seek(end)
    file.truncate()
    return rows, failures


def _checked_row(line: bytes, item: Item | None, options: str, place: str) -> Any:
    try:
        row = json.loads(line)
        fault = difference(row, item, options)
    except (ValueError, LookupError, TypeError) as error:
        raise InputError(f"{place}: the row is damaged; remove it and those below it") from error
    if fault:
        raise InputError(f"{place}: {fault}, or choose a new --output")
    return row
