"""Tables and notes as Markdown and as LaTeX. Names stay text in both."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

_LATEX = str.maketrans(
    {mark: rf"\{mark}" for mark in "&%$#_{}"}
    | {mark: f"{{{mark}}}" for mark in "[]"}
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
    }
)


class Table(NamedTuple):
    """The first `labels` columns are set to the left, and the figures to the right."""

    header: Sequence[str]
    body: Sequence[Sequence[str]]
    labels: int


def as_markdown(tables: Iterable[Table], notes: Iterable[str]) -> str:
    return "\n\n".join([*map(_markdown_table, tables), *map(_plain_markdown, notes)]) + "\n"


def as_latex(tables: Iterable[Table], notes: Iterable[str]) -> str:
    """One float, which needs the package booktabs."""
    lines = [
        r"\begin{table}",
        r"\centering\scriptsize\setlength{\tabcolsep}{3pt}",
        *(line for table in tables for line in _tabular(table)),
        rf"\caption{{{' '.join(notes).translate(_LATEX)}}}",
        r"\end{table}",
    ]
    return "\n".join(lines) + "\n"


def _markdown_table(table: Table) -> str:
    rule = ["---"] * table.labels + ["--:"] * (len(table.header) - table.labels)
    header, *body = ([*map(_plain_markdown, cells)] for cells in (table.header, *table.body))
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (header, rule, *body))


def _tabular(table: Table) -> Iterator[str]:
    header, *body = (
        " & ".join(cell.translate(_LATEX) for cell in cells) + r" \\"
        for cells in (table.header, *table.body)
    )
    alignment = "l" * table.labels + "r" * (len(table.header) - table.labels)
    yield from (rf"\begin{{tabular}}{{{alignment}}}", r"\toprule", header, r"\midrule", *body)
    yield from (r"\bottomrule", r"\end{tabular}\par\medskip")


def _plain_markdown(text: str) -> str:
    # An underscore within a word marks nothing up.
    return re.sub(r"[\\`*\[\]<>|&$~]|(?<!\w)_|_(?![^\W_])", r"\\\g<0>", text)
