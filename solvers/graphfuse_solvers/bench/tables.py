"""The summary of a benchmark, as Markdown and as LaTeX."""

import re
from statistics import fmean

from graphfuse_solvers.bench.summary import Entry, Report, shifted_geometric_mean

_HEADER = [
    "solver",
    "formulation",
    "solved",
    "errors",
    "time (ms)",
    "relative",
    "build (ms)",
    "hand-off (ms)",
    "search (ms)",
    "relaxation gap",
]
_TEXT_COLUMNS = 2
_STEPS = ("build_seconds", "handoff_seconds", "solve_seconds")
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


def markdown(report: Report) -> str:
    rule = ["---"] * _TEXT_COLUMNS + ["--:"] * (len(_HEADER) - _TEXT_COLUMNS)
    body = [[_plain_markdown(cell) for cell in cells] for cells in _body(report)]
    table = "\n".join(f"| {' | '.join(cells)} |" for cells in (_HEADER, rule, *body))
    return "\n\n".join([table, *map(_plain_markdown, _notes(report))]) + "\n"


def latex(report: Report) -> str:
    """A table that needs the package booktabs."""
    header, *body = (
        " & ".join(cell.translate(_LATEX) for cell in cells) + r" \\"
        for cells in (_HEADER, *_body(report))
    )
    alignment = "l" * _TEXT_COLUMNS + "r" * (len(_HEADER) - _TEXT_COLUMNS)
    lines = [
        r"\begin{table}",
        r"\centering\scriptsize",
        rf"\begin{{tabular}}{{{alignment}}}",
        r"\toprule",
        header,
        r"\midrule",
        *body,
        r"\bottomrule",
        r"\end{tabular}",
        rf"\caption{{{' '.join(_notes(report)).translate(_LATEX)}}}",
        r"\end{table}",
    ]
    return "\n".join(lines) + "\n"


def _body(report: Report) -> list[list[str]]:
    entries = sorted(report.outcomes, key=report.mean_seconds)
    best = report.mean_seconds(entries[0])
    return [_cells(report, entry, best) for entry in entries]


def _cells(report: Report, entry: Entry, best: float) -> list[str]:
    outcomes = report.outcomes[entry].values()

    def known(column: str) -> list[float]:
        return [value for each in outcomes if (value := each.median(column)) is not None]

    steps = (
        _milliseconds(shifted_geometric_mean(times, report.shift)) if times else ""
        for times in map(known, _STEPS)
    )
    gaps = known("relaxation_gap")
    return [
        *entry,
        f"{sum(each.solved for each in outcomes)}/{len(outcomes)}",
        str(sum(each.failed for each in outcomes)),
        _milliseconds(report.mean_seconds(entry)),
        f"{report.mean_seconds(entry) / best:.2f}",
        *steps,
        f"{fmean(gaps):.2%}" if gaps else "",
    ]


def _notes(report: Report) -> list[str]:
    first = report.rows[0]
    repeats = max(row.repeat for row in report.rows)
    versions = dict.fromkeys(f"{row.solver} {row.solver_version}" for row in report.rows)
    return [
        f"Times are shifted geometric means (shift {report.shift:g} s) of each instance's median "
        f"over {repeats} repeat{'s' * (repeats > 1)}. Time is hand-off and search; an unsolved "
        f"instance counts as the time limit. Limits: {first.limits}.",
        f"{first.hardware}; {first.software}; {', '.join(versions)}.",
        *(f"Solvers disagree on {text}." for text in report.disagreements),
    ]


def _milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:.1f}"


def _plain_markdown(text: str) -> str:
    # An underscore within a word marks nothing up.
    return re.sub(r"[\\`*\[\]<>|&$~]|(?<!\w)_|_(?![^\W_])", r"\\\g<0>", text)
