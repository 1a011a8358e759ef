"""How the results of a batch are written."""

import csv
import os
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, TextIO

from graphfuse.batch.failures import Failure
from graphfuse.batch.items import Item
from graphfuse.batch.origins import origin
from graphfuse.batch.rows import format_row
from graphfuse.batch.tables import text_cell
from graphfuse.cli.reporting import tell

if TYPE_CHECKING:
    from graphfuse.graph.schema import Graph

Format = Literal["text", "jsonl", "csv", "tsv"]
_DELIMITERS = {"csv": ",", "tsv": "\t"}
_COLUMNS = ("id", "status", "text", "notes", "error")
# An id that a spreadsheet shows as it was written, though it reads it as a number.
_PLAIN_NUMBER = re.compile(r"0|[1-9][0-9]{0,10}")


@dataclass(frozen=True)
class Answer:
    """What a command makes of one item. It is small, since a worker sends it back.

    Attributes:
        fields: Its row in `--format jsonl`, less the version and the id.
        lines: What `--format text` prints.
        notes: What `--format text` adds on standard error, and a table has in a column.
        graph: The solved graph, if it is to be shown.
    """

    fields: Mapping[str, Any]
    lines: tuple[str, ...]
    notes: tuple[str, ...] = ()
    graph: "Graph | None" = None


@dataclass
class Writer:
    """Writes each result whole and at once, so that a kill loses no finished item."""

    file: TextIO
    format: Format
    is_alone: bool
    options: str
    _has_header: bool = False

    def write(self, item: Item, result: Answer | Failure) -> None:
        where = "" if self.is_alone else f"item {item.id}: "
        if isinstance(result, Failure):
            tell(f"error: {where}{result.error}")
            fields = {"status": result.status, "text": None, "error": result.error}
            # An empty line keeps the lines of the output beside those of the input.
            result = Answer(fields, lines=() if self.is_alone else ("",))
        if self.format == "jsonl":
            row = {**result.fields, "made_from": origin(item, self.options)}
            self.file.write(format_row(item.id, row) + "\n")
        elif self.format == "text":
            self.file.writelines(" ".join(line.splitlines()) + "\n" for line in result.lines)
            for note in result.notes:
                tell(f"note: {where}{note}")
        else:
            self._write_table_row(_cells(item, result))
        self.file.flush()

    def _write_table_row(self, cells: Sequence[str]) -> None:
        """The header waits for the first row, so that a run which cannot start writes nothing."""
        # Quotes throughout keep a cell whole where a spreadsheet expects another separator.
        table = csv.writer(
            self.file,
            delimiter=_DELIMITERS[self.format],
            quoting=csv.QUOTE_ALL,
            lineterminator="\n",
        )
        table.writerows([cells] if self._has_header else [_COLUMNS, cells])
        self._has_header = True


def _cells(item: Item, answer: Answer) -> list[str]:
    fields, name = answer.fields, str(item.id)
    texts = (fields["text"] or "", "; ".join(answer.notes), fields.get("error", ""))
    name = name if _PLAIN_NUMBER.fullmatch(name) else text_cell(name)
    return [name, fields["status"], *map(text_cell, texts)]


@contextmanager
def reserved_stdout() -> Iterator[TextIO]:
    """Standard output, for results alone.

    Whatever else is printed meanwhile, by a plug-in, a logger, a solver's C code or a worker,
    goes to standard error.
    """
    sys.stdout.flush()
    stdout = sys.stdout.fileno()
    with os.fdopen(
        os.dup(stdout), "w", encoding=sys.stdout.encoding, errors=sys.stdout.errors
    ) as results:
        os.dup2(sys.stderr.fileno(), stdout)
        try:
            yield results
        finally:
            sys.stdout.flush()
            os.dup2(results.fileno(), stdout)
