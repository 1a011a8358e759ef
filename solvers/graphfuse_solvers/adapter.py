"""What a solver has to offer in order to be used here."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from graphfuse_solvers.result import Status
from graphfuse_solvers.settings import Settings

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from graphfuse_solvers.compiler import Problem


@dataclass(frozen=True, slots=True)
class Answer:
    """What a solver says of a problem's matrix, unrounded and unchecked.

    Attributes:
        values: One for each column, if the status is "optimal" or "feasible".
        bound: A lower bound on the matrix's objective.
        seconds: Wall time in the solver's search, without hand-off.
    """

    status: Status
    values: "ArrayLike | None" = None
    bound: float | None = None
    nodes: int | None = None
    seconds: float = 0.0


@runtime_checkable
class Adapter(Protocol):
    """A solver. Pass an instance as `solver=`."""

    @property
    def name(self) -> str: ...

    @property
    def supports(self) -> Collection[str]:
        """Which of "time_limit", "gap", "threads" and "seed" it applies. The rest are refused."""

    def version(self) -> str:
        """The installed version. Raises UnavailableError, with the remedy, if there is none."""

    def solve(self, problem: "Problem", settings: Settings) -> Answer:
        """Minimise `problem.matrix` within `settings.remaining()` seconds."""
