"""The performance profile and the scaling plot."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from graphfuse_solvers.bench.summary import Entry, Report

# Okabe and Ito's colours, which colour-blind readers can tell apart.
_COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
_MARKERS = "os^vDP*Xh"
_LINES = ("-", "--", ":", "-.")


def profile_figure(report: Report) -> Figure:
    """Dolan and Moré's profile: the share of instances solved within a factor of the best time."""
    figure = Figure(figsize=(6.4, 4.2))
    axes = figure.subplots()
    ratios = {entry: sorted(report.ratios(entry)) for entry in report.outcomes}
    solved = {entry: list(filter(math.isfinite, each)) for entry, each in ratios.items()}
    edge = 2 * max((each[-1] for each in solved.values() if each), default=1)
    for entry, style in _styles(report):
        shares = [count / len(ratios[entry]) for count in range(len(solved[entry]) + 1)]
        steps = [1, *solved[entry], edge]
        axes.step(steps, [*shares, shares[-1]], where="post", markevery=[-2], **style)
    axes.set_xscale("log", base=2)
    axes.set(xlim=(1, edge), ylim=(0, 1.03))
    axes.xaxis.set_major_formatter("{x:g}")
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    _finish(axes, "time, as a multiple of the fastest", "instances solved")
    return figure


def scaling_figure(report: Report) -> Figure:
    """Time against size. Instances that ran out of time lie on the line of the limit."""
    figure = Figure(figsize=(6.4, 4.2))
    axes = figure.subplots()
    for entry, style in _styles(report):
        points = sorted(
            (each.median("nonzeros") or 1, each.seconds if each.solved else report.time_limit)
            for each in report.outcomes[entry].values()
            if not each.failed
        )
        sizes, times = [size for size, _ in points], [seconds for _, seconds in points]
        style["linestyle"] = "none"
        axes.plot(sizes, times, alpha=0.8, **style)
    axes.axhline(report.time_limit, color="grey", linewidth=0.8, label="time limit")
    axes.set(xscale="log", yscale="log")
    _finish(axes, "nonzeros in the matrix", "hand-off and search (s)")
    return figure


def save(figure: Figure, stem: Path) -> None:
    # Publishers refuse Matplotlib's default, fonts of Type 3.
    with rc_context({"pdf.fonttype": 42}):
        for suffix in (".png", ".svg", ".pdf"):
            figure.savefig(stem.with_suffix(suffix), dpi=150, bbox_inches="tight")


def _styles(report: Report) -> Iterator[tuple[Entry, dict[str, Any]]]:
    """A colour for each contender, a line for each formulation, and a marker for each pair."""
    contenders = list(dict.fromkeys(entry.contender for entry in report.outcomes))
    formulations = list(dict.fromkeys(entry.formulation for entry in report.outcomes))
    for number, entry in enumerate(report.outcomes):
        style = {
            "label": ", ".join(filter(None, entry)) if len(formulations) > 1 else entry.contender,
            "color": _COLOURS[contenders.index(entry.contender) % len(_COLOURS)],
            "linestyle": _LINES[formulations.index(entry.formulation) % len(_LINES)],
            "marker": _MARKERS[number % len(_MARKERS)],
            "markersize": 5,
        }
        yield entry, style


def _finish(axes: Axes, xlabel: str, ylabel: str) -> None:
    axes.set(xlabel=xlabel, ylabel=ylabel)
    axes.grid(alpha=0.3)
    legend = axes.legend(loc="upper left", bbox_to_anchor=(1.02, 1), frameon=False)
    for text in legend.get_texts():
        text.set_parse_math(False)
