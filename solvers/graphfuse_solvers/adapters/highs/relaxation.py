"""A matrix without integrality, which HiGHS's dual simplex solves again as its bounds change."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from highspy import HighsModelStatus

from graphfuse_solvers.adapters.highs.session import session
from graphfuse_solvers.matrix import Floats, Matrix
from graphfuse_solvers.settings import Settings

# Devex weights (1) cost nothing to set up after a jump to another basis, unlike the default's.
_TUNING = {"presolve": "off", "simplex_dual_edge_weight_strategy": 1}
_NO_BETTER = (HighsModelStatus.kInfeasible, HighsModelStatus.kObjectiveBound)


class UndecidedError(Exception):
    """The simplex method ran out of time, or found neither an optimum nor that there is none."""


class Vertex(NamedTuple):
    """An optimum. Its value leaves out the matrix's offset."""

    value: float
    point: Floats


class Relaxation:
    def __init__(self, highs: Any, matrix: Matrix, settings: Settings) -> None:
        self._highs, self._settings = highs, settings
        self._lower, self._upper = matrix.lower, matrix.upper

    def solve(self, lower: Floats, upper: Floats, cutoff: float, basis: Any) -> Vertex | None:
        """The optimum within these bounds, if it is below `cutoff`. None is the latest basis."""
        highs = self._highs
        changed = np.flatnonzero((lower != self._lower) | (upper != self._upper))
        if changed.size:
            highs.changeColsBounds(changed.size, changed, lower[changed], upper[changed])
            self._lower, self._upper = lower, upper
        if basis is not None:
            highs.setBasis(basis)
        highs.setOptionValue("objective_bound", cutoff)
        state = self._run()
        if state == HighsModelStatus.kUnknown:  # A start from another basis sometimes stalls.
            highs.clearSolver()
            state = self._run()
        if state in _NO_BETTER:
            return None
        if state != HighsModelStatus.kOptimal:
            raise UndecidedError(highs.modelStatusToString(state))
        if (value := highs.getObjectiveValue()) >= cutoff:
            return None
        return Vertex(value, np.array(highs.getSolution().col_value).clip(lower, upper))

    def basis(self) -> Any:
        return self._highs.getBasis()

    def _run(self) -> Any:
        # HiGHS's clock runs on from one solve to the next.
        limit = self._highs.getRunTime() + self._settings.remaining()
        self._highs.setOptionValue("time_limit", limit)
        self._highs.run()
        return self._highs.getModelStatus()


@contextmanager
def relaxation_of(matrix: Matrix, settings: Settings) -> Iterator[Relaxation]:
    with session(replace(matrix.relaxed(), offset=0.0), settings, _TUNING) as highs:
        yield Relaxation(highs, matrix, settings)
