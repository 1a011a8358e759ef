"""What a solver has to offer in order to be used here."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from graphfuse_solvers.matrix import Floats
from graphfuse_solvers.problem import Problem
from graphfuse_solvers.result import Status
from graphfuse_solvers.settings import Settings


@dataclass(frozen=True, slots=True)
class Answer:
    """What a solver says of a problem's matrix, unrounded and unchecked.

    Attributes:
        status: Either "infeasible" or "unbounded" will do for both; the caller tells them apart.
        values: One for each column, if the status is "optimal" or "feasible".
        bound: A lower bound on the matrix's objective.
        seconds: Wall time in the solver's search, without hand-off.
        incumbents: For each improving solution, the seconds into the search and its objective.
    """

    status: Status
    values: Sequence[float] | Floats | None = None
    bound: float | None = None
    nodes: int | None = None
    seconds: float = 0.0
    incumbents: Sequence[tuple[float, float]] | None = None


@runtime_checkable
class Adapter(Protocol):
    """A solver. Pass an instance as `solver=`."""

    @property
    def name(self) -> str: ...

    @property
    def supports(self) -> Collection[str]:
        """Which of "time_limit", "gap", "threads" and "seed" it applies. The rest are refused."""

    def version(self) -> str:
        """The solver's version, for the record of a benchmark."""

    def solve(self, problem: Problem, settings: Settings) -> Answer:
        """Minimise `problem.matrix` within `settings.remaining()` seconds."""
