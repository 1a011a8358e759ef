"""The lines of a text file, read lazily and never past the limit on their length."""

import sys
from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from typing import NamedTuple, TextIO, TypeAlias

from graphfuse.errors import InputError
from graphfuse.limits import Limits

Source: TypeAlias = str | PathLike[str]

STDIN = "-"
_ZIP_SIGNATURE = "PK\x03\x04"
_SAVE_AS_CSV = "save the sheet as CSV (UTF-8), and give that"


class Line(NamedTuple):
    """A line without its end. One that is too long has no text, and a `fault` that says so."""

    place: str
    text: str
    fault: str | None = None

    @property
    def is_blank(self) -> bool:
        return not self.text.strip() and not self.fault

    def checked_text(self) -> str:
        if self.fault:
            raise InputError(f"{self.place}: {self.fault}")
        return self.text


def name_of(source: Source) -> str:
    return "standard input" if str(source) == STDIN else str(source)


def read_lines(source: Source, limits: Limits) -> Iterator[Line]:
    """The lines of a UTF-8 file, or of standard input for "-"."""
    refuse_office_file(source)
    with _open(source) as file:
        for number, text in enumerate(_bounded_lines(file, limits.max_line_bytes), 1):
            place = f"{name_of(source)}, line {number}"
            if number == 1 and text.startswith(_ZIP_SIGNATURE):
                raise InputError(f"{place}: this is a workbook or an archive; {_SAVE_AS_CSV}")
            if _size(text, place) > limits.max_line_bytes:
                yield Line(place, "", str(limits.exceeded("max_line_bytes", "it has", "bytes")))
            else:
                yield Line(place, text)


def refuse_office_file(source: Source) -> None:
    suffix = Path(source).suffix.lower()
    if suffix in (".xlsx", ".xlsm", ".xls", ".ods", ".numbers"):
        raise InputError(f"{source} is a workbook; {_SAVE_AS_CSV}")
    if suffix in (".pdf", ".docx", ".doc", ".odt", ".rtf"):
        raise InputError(f"{source} is no plain text; save or copy its text as a UTF-8 .txt file")


def _open(source: Source) -> TextIO:
    piped = str(source) == STDIN
    try:
        # Bytes that are not UTF-8 are let through here, so that `_size` can name their line.
        return open(
            sys.stdin.fileno() if piped else source,
            encoding="utf-8-sig",
            errors="surrogateescape",
            closefd=not piped,
        )
    except OSError as error:
        raise InputError(f"cannot read {name_of(source)}: {error.strerror}") from error


def _bounded_lines(file: TextIO, limit: int) -> Iterator[str]:
    """Each line, cut just past `limit` characters so that an endless one fills no memory."""
    while text := file.readline(limit + 1):
        yield text.removesuffix("\n")
        while len(text) > limit and not text.endswith("\n"):
            text = file.readline(limit + 1)


def _size(text: str, place: str) -> int:
    try:
        return len(text.encode())
    except UnicodeEncodeError:
        raise InputError(f"{place}: this is not UTF-8 text; save the file as UTF-8") from None
