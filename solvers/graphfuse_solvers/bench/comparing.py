"""The columns of a row that are measured against the best value that anyone has for its model."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from graphfuse_solvers.bench.results import Row, grouped
from graphfuse_solvers.result import relative_gap


def compared(rows: Sequence[Row], time_limit: float) -> list[Row]:
    """The rows with those columns. A model's relaxation gap is the same in each of its rows."""
    models = {name: _reference(each) for name, each in grouped(rows, lambda r: r.model).items()}
    telling = {row.solver for row in rows if row.incumbents}
    completed = []
    for row in rows:
        best, relaxation = models[row.model]
        gap = relaxation_gap(best, relaxation)
        row = replace(row, best=best, relaxation=relaxation, relaxation_gap=gap)
        if row.solver in telling and best is not None and row.status != "error":
            end = (row.solve_seconds or 0.0) if row.status == "optimal" else time_limit
            found = _incumbents(row)
            first = found[0][0] if found else None
            row = replace(row, first_seconds=first, primal_integral=integral(found, best, end))
        completed.append(row)
    return completed


def relaxation_gap(best: float | None, relaxation: float | None) -> float | None:
    return None if best is None or relaxation is None else round(relative_gap(best, relaxation), 9)


def integral(incumbents: Sequence[tuple[float, float]], best: float, end: float) -> float:
    """Berthold's primal integral: the seconds up to `end`, weighted by the gap from 0 to 1."""
    times = [0.0, *(min(time, end) for time, _ in incumbents), end]
    gaps = [1.0, *(_primal_gap(value, best) for _, value in incumbents)]
    return sum(
        gap * (stop - start) for gap, (start, stop) in zip(gaps, pairwise(times), strict=True)
    )


def _primal_gap(value: float, best: float) -> float:
    return 0.0 if value == best else min(abs(value - best) / max(abs(value), abs(best)), 1.0)


def _reference(rows: Sequence[Row]) -> tuple[float | None, float | None]:
    """A model's best value, and its relaxation's."""
    relaxation = next((row.relaxation for row in rows if row.relaxation is not None), None)
    if rows[0].known_status == "optimal":
        return rows[0].known, relaxation
    values = [value for row in rows for value in (row.objective, row.known) if value is not None]
    choose = max if any(row.sense == "max" for row in rows) else min
    return choose(values, default=None), relaxation


def _incumbents(row: Row) -> list[tuple[float, float]]:
    """A solution of which the solver gave no notice counts as found at the end of the search."""
    pairs = (each.split(":") for each in row.incumbents.split())
    found = [(float(time), float(value)) for time, value in pairs]
    if row.objective is not None:
        found.append((row.solve_seconds or 0.0, row.objective))
    return sorted(found)
