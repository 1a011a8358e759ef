"""From rows of results to the figures by which solvers are compared."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import geometric_mean, median
from typing import NamedTuple, TypeVar

from graphfuse_solvers.bench.results import Row

_K = TypeVar("_K", bound=Hashable)
_SETTLED = ("optimal", "infeasible", "unbounded")
_AGREEMENT = 1e-6  # Relative. It leaves room for the solvers' tolerances on continuous columns.


class Entry(NamedTuple):
    """A line of the table and of the plots."""

    contender: str
    formulation: str


@dataclass(frozen=True, slots=True)
class Outcome:
    """An entry's repeats on one instance. It is solved if each of them settles the instance."""

    repeats: Sequence[Row]

    @property
    def solved(self) -> bool:
        return all(row.status in _SETTLED for row in self.repeats)

    @property
    def failed(self) -> bool:
        return any(row.status == "error" for row in self.repeats)

    @property
    def seconds(self) -> float:
        """Infinite if the instance is not solved."""
        return median(row.seconds for row in self.repeats) if self.solved else math.inf

    def median(self, column: str) -> float | None:
        values = [value for row in self.repeats if (value := getattr(row, column)) is not None]
        return median(values) if values else None


@dataclass(frozen=True)
class Report:
    """A finished benchmark: a row for every trial of its plan."""

    rows: Sequence[Row]
    time_limit: float
    gap: float
    shift: float

    @cached_property
    def outcomes(self) -> dict[Entry, dict[str, Outcome]]:
        """Each entry's outcome on each of its instances."""
        entries = _grouped(self.rows, lambda row: Entry(row.contender, row.formulation))
        return {
            entry: {
                instance: Outcome(repeats)
                for instance, repeats in _grouped(rows, lambda row: row.instance).items()
            }
            for entry, rows in entries.items()
        }

    @cached_property
    def disagreements(self) -> list[str]:
        """A sentence for each model on which the solvers cannot all be right."""
        models = _grouped(self.rows, lambda row: row.model)
        return [
            f"{model}: {'; '.join(dict.fromkeys(map(_claim, rows)))}"
            for model, rows in models.items()
            if any(_refutes(one, other, self.gap) for one in rows for other in rows)
        ]

    def mean_seconds(self, entry: Entry) -> float:
        """The shifted geometric mean. An unsolved instance counts as the time limit."""
        outcomes = self.outcomes[entry].values()
        times = [each.seconds if each.solved else self.time_limit for each in outcomes]
        return shifted_geometric_mean(times, self.shift)

    def ratios(self, entry: Entry) -> list[float]:
        """Dolan and Moré's: on each instance, the entry's time over the best entry's."""
        return [
            outcome.seconds / self._best_seconds(instance) if outcome.solved else math.inf
            for instance, outcome in self.outcomes[entry].items()
        ]

    def _best_seconds(self, instance: str) -> float:
        return min(each[instance].seconds for each in self.outcomes.values() if instance in each)


def shifted_geometric_mean(values: Sequence[float], shift: float) -> float:
    """The geometric mean of `value + shift`, less the shift. Small values are not floored."""
    shifted = [value + shift for value in values]
    return max(geometric_mean(shifted) - shift, 0.0) if all(shifted) else 0.0


def _refutes(one: Row, other: Row, gap: float) -> bool:
    """Whether what `one` found shows that what `other` claims to have proved is false."""
    if other.status not in _SETTLED or one.status in ("timeout", "error"):
        return False
    if one.objective is None or other.objective is None:
        compatible = (one.status, other.status) == ("feasible", "unbounded")
        return one.status != other.status and not compatible
    lead = (one.objective - other.objective) * (1 if one.sense == "max" else -1)
    return lead > (gap + _AGREEMENT) * abs(other.objective) + _AGREEMENT


def _claim(row: Row) -> str:
    value = "" if row.objective is None else f" {row.objective:.10g}"
    return f"{row.contender} {row.status}{value}"


def _grouped(rows: Iterable[Row], key: Callable[[Row], _K]) -> dict[_K, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[key(row)].append(row)
    return groups
