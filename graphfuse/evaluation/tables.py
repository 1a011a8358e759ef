"""Results as plain tables, LaTeX or JSON."""

import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from tabulate import tabulate

from graphfuse.errors import OptionError

FORMATS = ("table", "json", "latex")
_JSON_VERSION = 1


@dataclass(frozen=True)
class Table:
    """Cells are finished text. The first column names the row."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    notes: Sequence[str] = ()
    align: str = "right"

    def to_text(self) -> str:
        body = self._tabulate("simple" if self.header else "plain")
        return "\n".join([self.title, body, *self.notes])

    def to_latex(self) -> str:
        comments = [f"% {line}" for text in (self.title, *self.notes) for line in text.splitlines()]
        return "\n".join([*comments, self._tabulate("latex")])

    def _tabulate(self, style: str) -> str:
        align = ["left", *[self.align] * (len(self.rows[0]) - 1)]
        # After a LaTeX row break, "[" and "*" would be read as its options.
        guard = "\N{NO-BREAK SPACE}" if style == "latex" else ""
        rows = [[guard * name.startswith(("[", "*")) + name, *rest] for name, *rest in self.rows]
        return tabulate(rows, self.header, style, disable_numparse=True, colalign=align)


@dataclass(frozen=True)
class Report(ABC):
    """A result that prints itself. Its fields are its JSON."""

    @abstractmethod
    def tables(self) -> list[Table]: ...

    def render(self, format: str = "table") -> str:
        """The result as "table", "json" or "latex"."""
        if format not in FORMATS:
            raise OptionError.unknown("format", format, FORMATS)
        if format == "json":
            fields = {"version": _JSON_VERSION, **asdict(self)}
            return json.dumps(fields, ensure_ascii=False, indent=2, allow_nan=False)
        write = Table.to_latex if format == "latex" else Table.to_text
        return "\n\n".join(write(table) for table in self.tables() if table.rows)

    def __str__(self) -> str:
        return self.render()


def number(value: float | None, decimals: int, sign: str = "") -> str:
    return "n/a" if value is None else f"{value:{sign}.{decimals}f}"


def p_value(value: float | None) -> str:
    """Rounded up at the low end, since no test gives zero."""
    return "n/a" if value is None else f"{max(value, 0.001):.3f}"
