"""Scatter plots of each metric against the ratings."""

from itertools import cycle
from math import ceil
from pathlib import Path

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from graphfuse.errors import OptionError
from graphfuse.evaluation.metrics import METRICS
from graphfuse.evaluation.ratings.correlation import Correlation
from graphfuse.evaluation.ratings.report import RatingReport
from graphfuse.evaluation.tables import number

_FORMATS = (".png", ".svg", ".pdf")
_COLUMNS = 4
_PANEL_INCHES = (3.2, 2.6)
_MARKERS = "os^Dv<>PX"


def save_scatter_plots(report: RatingReport, path: Path) -> None:
    """A panel for each metric and criterion: a large mark a system, a faint one an output."""
    if path.suffix.lower() not in _FORMATS:
        raise OptionError.unknown("figure format", path.suffix, _FORMATS)
    if not report.signatures:
        raise OptionError("there is nothing to plot: the study's items have no references")
    with rc_context({"text.parse_math": False, "font.size": 9, "axes.titlesize": 9}):
        _draw(report).savefig(path, dpi=150)


def _draw(report: RatingReport) -> Figure:
    columns = min(_COLUMNS, len(report.signatures))
    rows_each = ceil(len(report.signatures) / columns)
    rows = rows_each * len(report.criteria)
    width, height = _PANEL_INCHES
    figure = Figure(figsize=(columns * width, rows * height + 0.5), layout="constrained")
    styles = {
        system: (f"C{place}", marker)
        for place, (system, marker) in enumerate(zip(report.systems, cycle(_MARKERS)))
    }
    for block, (criterion, found) in enumerate(report.criteria.items()):
        for place, (metric, correlation) in enumerate(found.correlations.items(), 1):
            ax = figure.add_subplot(rows, columns, block * rows_each * columns + place)
            ax.set(xlabel=criterion, ylabel=METRICS[metric].title)
            _draw_panel(ax, correlation, styles)
    keys = [Line2D([], [], color=color, marker=marker, ls="") for color, marker in styles.values()]
    figure.legend(keys, list(styles), loc="outside upper center", ncols=columns, frameon=False)
    return figure


def _draw_panel(ax: Axes, correlation: Correlation, styles: dict[str, tuple[str, str]]) -> None:
    for system, (rating, score) in correlation.systems.items():
        color, marker = styles[system]
        ratings, scores = zip(*correlation.outputs[system], strict=True)
        ax.scatter(ratings, scores, s=10, color=color, marker=marker, alpha=0.3, linewidths=0)
        ax.scatter(rating, score, s=70, color=color, marker=marker, edgecolors="black", zorder=3)
    over_systems, over_outputs = correlation.over_systems, correlation.over_outputs
    ax.set_title(f"r = {number(over_systems, 2)} (systems), {number(over_outputs, 2)} (outputs)")
