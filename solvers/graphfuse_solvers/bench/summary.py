"""From rows of results to the figures by which solvers are compared."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import geometric_mean, median
from typing import NamedTuple

from graphfuse_solvers.bench.results import Row, grouped

_SETTLED = ("optimal", "infeasible", "unbounded")
_AGREEMENT = 1e-6  # Relative. It leaves room for the solvers' tolerances on continuous columns.


class Entry(NamedTuple):
    """A line of the table and of the plots."""

    contender: str
    formulation: str


@dataclass(frozen=True, slots=True)
class Outcome:
    """An entry's repeats on one instance. It is solved if each of them settles it rightly."""

    repeats: Sequence[Row]
    wrong: bool = False

    @property
    def solved(self) -> bool:
        return not self.wrong and all(row.status in _SETTLED for row in self.repeats)

    @property
    def failed(self) -> bool:
        return self.wrong or any(row.status == "error" for row in self.repeats)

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
        entries = grouped(self.rows, lambda row: Entry(row.contender, row.formulation))
        return {
            entry: {
                instance: Outcome(repeats, any(map(self._is_wrong, repeats)))
                for instance, repeats in grouped(rows, lambda row: row.instance).items()
            }
            for entry, rows in entries.items()
        }

    @cached_property
    def disagreements(self) -> list[str]:
        """A sentence for each model on which the solvers cannot all be right."""
        models = grouped(self.rows, lambda row: row.model)
        return [
            f"{model}: {'; '.join(dict.fromkeys(map(_claim, rows)))}"
            for model, rows in models.items()
            if any(_refutes(one, other, self.gap) for one in rows for other in rows)
        ]

    @cached_property
    def wrong_answers(self) -> list[str]:
        """A sentence for each answer that contradicts what is known of its instance."""
        claims = (
            f"{row.model}: {_claim(row)}, but {row.known:.10g} is known to be {row.known_status}"
            for row in self.rows
            if self._is_wrong(row)
        )
        return list(dict.fromkeys(claims))

    @cached_property
    def virtual_best(self) -> dict[str, Outcome]:
        """On each instance, the outcome of the fastest entry."""
        return {
            instance: min(
                (each[instance] for each in self.outcomes.values() if instance in each),
                key=lambda outcome: (outcome.seconds, outcome.failed),
            )
            for instance in dict.fromkeys(row.instance for row in self.rows)
        }

    def mean_seconds(self, entry: Entry) -> float:
        return self.mean_of(self.outcomes[entry].values())

    def mean_of(self, outcomes: Iterable[Outcome]) -> float:
        """The shifted geometric mean. An unsolved instance counts as the time limit."""
        times = [each.seconds if each.solved else self.time_limit for each in outcomes]
        return shifted_geometric_mean(times, self.shift)

    def ratios(self, entry: Entry) -> list[float]:
        """Dolan and Moré's: on each instance, the entry's time over the best entry's."""
        return [
            outcome.seconds / self.virtual_best[instance].seconds if outcome.solved else math.inf
            for instance, outcome in self.outcomes[entry].items()
        ]

    def _is_wrong(self, row: Row) -> bool:
        if row.known is None:
            return False
        known = replace(row, status=row.known_status, objective=row.known)
        return _refutes(known, row, self.gap) or _refutes(row, known, 0.0)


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
