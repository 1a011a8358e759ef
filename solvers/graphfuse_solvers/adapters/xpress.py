"""FICO Xpress, through its Python package."""

import re
import time
from typing import Any

import numpy as np
import xpress

from graphfuse_solvers.adapter import Answer
from graphfuse_solvers.errors import LicenceError, SettingError, SolverError
from graphfuse_solvers.matrix import Matrix
from graphfuse_solvers.problem import Problem
from graphfuse_solvers.result import Status
from graphfuse_solvers.settings import LIMITS, Settings

_STATUSES: dict[Any, Status] = {
    xpress.SolStatus.OPTIMAL: "optimal",
    xpress.SolStatus.FEASIBLE: "feasible",
    xpress.SolStatus.NOTFOUND: "timeout",
    xpress.SolStatus.INFEASIBLE: "infeasible",
    xpress.SolStatus.UNBOUNDED: "unbounded",
}
# Xpress's errors carry no code of their own.
_ABOUT_LICENCE = re.compile("licen[sc]|too many rows and columns", re.IGNORECASE)


class Xpress:
    name = "xpress"
    supports = LIMITS

    def version(self) -> str:
        return str(xpress.__version__)

    def solve(self, problem: Problem, settings: Settings) -> Answer:
        try:
            solver = xpress.problem()
            solver.setControl("outputlog", 0)
            if settings.log is not None:
                solver.setLogFile(str(settings.log))
                solver.setControl("outputlog", 1)
            _load(solver, problem.matrix)
            _configure(solver, settings)
            return _search(solver, problem.matrix)
        except (xpress.SolverError, xpress.InterfaceError, RuntimeError) as error:
            if _ABOUT_LICENCE.search(str(error)):
                raise LicenceError.quoting(self.name, error) from error
            raise SolverError(f"xpress failed: {error}") from error


def _load(solver: Any, matrix: Matrix) -> None:
    solver.addCols(objcoef=matrix.cost, lb=matrix.lower, ub=matrix.upper)
    solver.chgObj([-1], [-matrix.offset])  # It is held as a right-hand side.
    integers = np.flatnonzero(matrix.integer).tolist()
    solver.chgColType(integers, ["I"] * len(integers))
    matrix, _ = matrix.one_sided()
    letters, sides = matrix.senses()
    solver.addRows(list(letters), sides, None, matrix.starts, matrix.indices, matrix.values)


def _configure(solver: Any, settings: Settings) -> None:
    options: dict[str, object] = {
        "miprelstop": settings.gap_of_larger,
        # By default a solution has to beat the last one by 1e-4 of its value.
        "miprelcutoff": 0.0,
        "threads": settings.threads or 1,
    }
    if settings.timed:
        options["timelimit"] = settings.remaining()
    if settings.seed is not None:
        options["randomseed"] = settings.seed
    for name, value in (options | dict(settings.options)).items():
        try:
            solver.setControl(name, value)
        except (xpress.InterfaceError, xpress.ModelError, xpress.SolverError, TypeError) as error:
            raise SettingError.refused("xpress", name, value) from error


def _search(solver: Any, matrix: Matrix) -> Answer:
    started = time.perf_counter()
    outcome, solution = solver.optimize()
    seconds = time.perf_counter() - started
    if outcome == xpress.SolveStatus.FAILED:
        raise SolverError(f"xpress failed: {solver.getLastError()}")
    if solver.attributes.stopstatus == xpress.StopType.CTRLC:
        raise KeyboardInterrupt
    status = _STATUSES[solution]
    searched = matrix.integer.any()
    return Answer(
        status,
        solver.getSolution() if status in ("optimal", "feasible") else None,
        bound=solver.attributes.bestbound if searched else None,
        nodes=solver.attributes.nodes,
        seconds=seconds,
    )
