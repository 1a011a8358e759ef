"""CSV and TSV, as spreadsheets save them and as people type them."""

import csv
import re
import warnings
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, dropwhile, islice, takewhile
from typing import NamedTuple

from graphfuse.batch.lines import Line

_SEPARATORS = ",;\t|"
_LINES_SAMPLED = 20
_QUOTED = re.compile(r'"[^"]*"')
_SEPARATOR_HINT = re.compile(r'"?sep=(.)"?', re.IGNORECASE)
_SENTENCE_END = re.compile(r"[.!?…。！？]\W*$")

# A cell may hold a whole document; `Limits` bounds the lines that it is made of.
csv.field_size_limit(2**31 - 1)


class Row(NamedTuple):
    """The cells of a row that is not blank, or the `fault` that kept them from being read."""

    place: str
    cells: list[str]
    fault: str | None = None

    @property
    def filled(self) -> list[str]:
        return [cell.strip() for cell in self.cells if cell.strip()]


class Table(NamedTuple):
    header: list[str] | None
    rows: Iterator[Row]
    separator: str


def read_table(
    lines: Iterator[Line], is_header: Callable[[Sequence[str]], bool], separator: str = ","
) -> Table:
    """Find the separator and the header, if there is one, and skip any title above it.

    `separator` is the one that the file's extension promises.
    """
    # A table that was copied from Markdown brings its fences along.
    lines = (line for line in lines if not line.text.startswith("```"))
    sample = list(islice(dropwhile(lambda line: line.is_blank, lines), _LINES_SAMPLED))
    if sample and (hint := _SEPARATOR_HINT.fullmatch(sample[0].text)):
        separator, sample = hint[1], sample[1:]
    else:
        separator = _find_separator([line.text for line in sample], separator)
    rows = _read_rows(chain(sample, lines), separator)
    top: list[Row] = []
    for row in islice(rows, _LINES_SAMPLED):
        if is_header(row.cells):
            return Table(row.cells, rows, separator)
        top.append(row)
        if len(row.filled) > 1 and any(map(ends_sentence, row.filled)):
            break  # This is data, so no header can follow.
    return Table(None, chain(_without_title(top), rows), separator)


def ends_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(text[-20:]))


def _without_title(top: list[Row]) -> list[Row]:
    """Lone labels above a table's first full row are its title. With no header, say so."""
    title = list(takewhile(lambda row: len(row.filled) == 1, top))
    if len(title) == len(top) or any(ends_sentence(row.filled[0]) for row in title):
        return top
    for row in title:
        warnings.warn(f"{row.place}: skipped as a title: {row.filled[0]!r:.60}", stacklevel=2)
    return top[len(title) :]


def _find_separator(texts: Sequence[str], promised: str) -> str:
    """The mark that parts the most lines.

    In running text a comma or a semicolon has a space after it, or digits around it.
    """
    unquoted = [_QUOTED.sub("x", text) for text in texts]

    def lines_parted(mark: str) -> int:
        parting = re.escape(mark) + (r"(?! |(?<=\d,)\d)" if mark in ",;" else "")
        return sum(bool(re.search(parting, text)) for text in unquoted)

    if promised == "\t" and lines_parted(promised):
        return promised
    return max(promised + _SEPARATORS, key=lines_parted)


def _read_rows(lines: Iterator[Line], separator: str) -> Iterator[Row]:
    waiting: deque[Line] = deque()
    taken: list[Line] = []

    def feed() -> Iterator[str]:
        while line := waiting.popleft() if waiting else next(lines, None):
            taken.append(line)
            yield line.text + "\n"

    while True:
        taken.clear()
        try:
            cells = next(csv.reader(feed(), delimiter=separator, strict=True), None)
        except csv.Error as error:
            # An open quote swallows the lines below it. They are rows in their own right.
            waiting.extendleft(reversed(taken[1:]))
            yield _misquoted_row(taken[0], separator, error)
            continue
        if cells is None:
            return
        fault = next((line.fault for line in taken if line.fault), None)
        if fault or any(cell.strip() for cell in cells):
            yield Row(taken[0].place, cells, fault)


def _misquoted_row(line: Line, separator: str, error: csv.Error) -> Row:
    if separator == "\t":  # Plain TSV has no quoting, so its quotes belong to the text.
        return Row(line.place, line.text.split("\t"))
    remedy = "put the whole cell in quotes, and double each quote inside it"
    return Row(line.place, [], f"a cell cannot be read ({error}); {remedy}")
