"""CSV and TSV, as spreadsheets save them and as people type them."""

import csv
import re
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import chain, dropwhile, islice
from typing import NamedTuple

from graphfuse.batch.lines import Line

ROWS_SAMPLED = 20
_SEPARATORS = ",;\t|"
_QUOTED = re.compile(r'"[^"]*"')
_SEPARATOR_HINT = re.compile(r'"?sep=(.)"?', re.IGNORECASE)
_FENCE = re.compile(r"```\w*")
_REQUOTE = "put the whole cell in quotes, and double each quote inside it"
# A formula, or a cell short enough of words to be taken for a number, a date or a truth value.
_NOT_PLAIN_TEXT = re.compile(r"[=+\-@＝＋－＠].*|(?=.*\d)[\W\d]*[a-z]*[\W\d]*|true|false", re.I)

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


def read_table(lines: Iterator[Line], separator: str = ",") -> tuple[Iterator[Row], str]:
    """The rows, and their separator. The one given is what the file's extension promises."""
    sample = list(islice(dropwhile(lambda line: line.is_blank, lines), ROWS_SAMPLED))
    if sample and (hint := _SEPARATOR_HINT.fullmatch(sample[0].text)):
        separator, sample = hint[1], sample[1:]
    else:
        separator = _find_separator([line.text for line in sample], separator)
    return _read_rows(chain(sample, lines), separator), separator


def text_cell(text: str) -> str:
    """The text on one line, behind an apostrophe if a spreadsheet would compute or convert it."""
    line = " ".join(text.split())
    return f"'{line}" if _NOT_PLAIN_TEXT.fullmatch(line) else line


def _find_separator(texts: Sequence[str], promised: str) -> str:
    """The mark that parts the most lines."""
    unquoted = [_QUOTED.sub("x", text) for text in texts]

    def lines_parted(mark: str) -> int:
        return sum(bool(_partings(mark, text)) for text in unquoted)

    if promised == "\t" and lines_parted(promised):
        return promised
    return max(promised + _SEPARATORS, key=lines_parted)


def _partings(mark: str, text: str) -> int:
    """In running text a comma or a semicolon has a space after it, or digits around it."""
    return len(re.findall(re.escape(mark) + (r"(?!\s|(?<=\d,)\d)" if mark in ",;" else ""), text))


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
            if cells is None:
                return
            if _has_swallowed_rows(cells, taken, separator):
                raise csv.Error("its quote is not closed on this line")
        except csv.Error as error:
            # An open quote swallows the lines below it. They are rows in their own right.
            waiting.extendleft(reversed(taken[1:]))
            yield _misquoted_row(taken[0], separator, error)
            continue
        fault = next((line.fault for line in taken if line.fault), None)
        # A table that was copied from Markdown brings its fences along.
        if fault or ("".join(cells).strip() and not _FENCE.fullmatch(taken[0].text)):
            yield Row(taken[0].place, cells, fault)


def _has_swallowed_rows(cells: Sequence[str], lines: Sequence[Line], separator: str) -> bool:
    """Whether a quoted cell runs over lines each of which looks like a row."""
    if not any("\n" in cell and _partings(separator, cell) for cell in cells):
        return False
    widths = {_partings(separator, line.text) for line in lines if not line.is_blank}
    return 0 not in widths and (separator == "\t" or len(widths) == 1)


def _misquoted_row(line: Line, separator: str, error: csv.Error) -> Row:
    if separator == "\t":  # Plain TSV has no quoting, so its quotes belong to the text.
        return Row(line.place, line.text.split("\t"))
    return Row(line.place, [], f"a cell cannot be read ({error}); {_REQUOTE}")
