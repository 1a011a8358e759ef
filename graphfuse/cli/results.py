"""How the results of a batch are written."""

import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TextIO

from graphfuse.batch.failures import Failure
from graphfuse.batch.items import Item
from graphfuse.batch.rows import format_row
from graphfuse.cli.reporting import tell

if TYPE_CHECKING:
    from graphfuse.graph.schema import Graph


@dataclass(frozen=True)
class Answer:
    """What a command makes of one item. It is small, since a worker sends it back.

    Attributes:
        fields: Its row in `--format jsonl`, less the version and the id.
        lines: What `--format text` prints.
        notes: What `--format text` adds on standard error.
        graph: The solved graph, if it is to be shown.
    """

    fields: Mapping[str, Any]
    lines: tuple[str, ...]
    notes: tuple[str, ...] = ()
    graph: "Graph | None" = None


@dataclass(frozen=True)
class Writer:
    """Writes each result whole and at once, so that a kill loses no finished item."""

    file: TextIO
    is_jsonl: bool
    is_alone: bool

    def write(self, item: Item, result: Answer | Failure) -> None:
        where = "" if self.is_alone else f"item {item.id}: "
        if isinstance(result, Failure):
            tell(f"error: {where}{result.error}")
            fields = {"status": result.status, "text": None, "error": result.error}
            # An empty line keeps the lines of the output beside those of the input.
            result = Answer(fields, lines=() if self.is_alone else ("",))
        if self.is_jsonl:
            self.file.write(format_row(item.id, result.fields) + "\n")
        else:
            self.file.writelines(" ".join(line.splitlines()) + "\n" for line in result.lines)
            for note in result.notes:
                tell(f"note: {where}{note}")
        self.file.flush()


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
