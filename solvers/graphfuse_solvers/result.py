"""What a solve reports, in the same terms for every solver."""

import math
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

Status: TypeAlias = Literal["optimal", "feasible", "timeout", "infeasible", "unbounded"]


@dataclass(frozen=True, slots=True)
class Result:
    """The outcome of a solve. A figure that the solver does not report is None.

    Attributes:
        status: "optimal" is proved to within the requested gap. "feasible" and "timeout" mean
            that a limit was hit, with a solution and without one.
        solver: The solver's name.
        objective: The value of the solution that was loaded into the model.
        bound: No solution is better than this.
        nodes: Branch-and-bound nodes.
        seconds: Wall time in all.
        solver_seconds: The part of it spent in the solver's search; the rest is hand-off.
        incumbents: For each improving solution, the seconds into the search and its objective.
    """

    status: Status
    solver: str
    objective: float | None = None
    bound: float | None = None
    nodes: int | None = None
    seconds: float = 0.0
    solver_seconds: float = 0.0
    incumbents: tuple[tuple[float, float], ...] | None = field(default=None, repr=False)

    @property
    def solved(self) -> bool:
        """Whether the model now holds a solution."""
        return self.objective is not None

    @property
    def gap(self) -> float | None:
        """The distance from the objective to the bound, as a share of the objective."""
        if self.objective is None or self.bound is None:
            return None
        return relative_gap(self.objective, self.bound)


def relative_gap(objective: float, bound: float) -> float:
    if objective == bound:
        return 0.0
    return abs(bound - objective) / abs(objective) if objective else math.inf


def stopped(found: bool) -> Status:
    """The status of a search that hit a limit, by whether it had found a solution."""
    return "feasible" if found else "timeout"
