"""lp_solve, which Filippova and Strube used, as the program `lp_solve`."""

import re
from dataclasses import replace

import numpy as np

from graphfuse_solvers.adapter import Answer
from graphfuse_solvers.adapters.program import MODEL_FILE, Program, Run, flags, whole_seconds
from graphfuse_solvers.checking import broken_rows, settled
from graphfuse_solvers.errors import SettingError, SolverError
from graphfuse_solvers.matrix import Floats, Matrix
from graphfuse_solvers.problem import Problem
from graphfuse_solvers.result import Status
from graphfuse_solvers.settings import Settings

_STATUS_BY_EXIT_CODE: dict[int, Status] = {
    0: "optimal",
    1: "feasible",
    2: "infeasible",
    3: "unbounded",
    7: "timeout",
}
_INFINITY = 1e30
_MORE_PRINTS = 2  # Three prints hold all the digits of a float.


class _LostBranchError(SolverError):
    """lp_solve skips a node that it fails to solve, and still calls its result optimal."""


class LpSolve(Program):
    name = executable = "lp_solve"
    version_flag = "-h"
    supports = ("time_limit",)  # Its own gap option does not stop the search at that gap.

    def solve(self, problem: Problem, settings: Settings) -> Answer:
        """lp_solve prints six digits. Where those are too few, it is asked for the next six."""
        matrix = problem.matrix
        answer = self.solve_matrix(matrix, settings)
        if answer.values is None:
            return answer
        point, seconds = np.asarray(answer.values), answer.seconds
        doubt = _doubt(point)
        for _ in range(_MORE_PRINTS):
            if not _needs_digits(matrix, point, doubt):
                break
            rest = self.solve_matrix(_around(matrix, point, doubt), Settings(log=settings.log))
            if rest.values is None:
                break
            point, doubt = point + rest.values, _doubt(np.asarray(rest.values))
            seconds += rest.seconds
        return replace(answer, values=point, seconds=seconds)

    def solve_matrix(self, matrix: Matrix, settings: Settings) -> Answer:
        try:
            return super().solve_matrix(matrix, settings)
        except _LostBranchError:  # Its own scaling is the usual cause.
            return super().solve_matrix(matrix, settings.with_options({"s0": True}))

    def arguments(self, matrix: Matrix, settings: Settings) -> list[str]:
        options: dict[str, object] = {"ga": 1e-11, "gr": 1e-11}
        # When asked for one solution, lp_solve guesses the least step by which the objective can
        # improve. With a continuous column in the objective the guess can cut off the optimum.
        options["n"] = 0
        if settings.timed:
            options["timeout"] = whole_seconds(settings)
        options |= settings.options
        return ["-fmps", MODEL_FILE, "-S2", "-v4", *flags("-", options)]

    def read(self, run: Run, settings: Settings) -> Answer:
        if "Usage of" in run.log or "Unrecognized command line argument" in run.log:
            raise SettingError(f"lp_solve does not take the options {dict(settings.options)}")
        if run.code not in _STATUS_BY_EXIT_CODE:
            raise self.failure(run)
        if "Lost feasibility" in run.log and not run.code:
            raise _LostBranchError("lp_solve gave up part of its search; try another solver")
        status = _STATUS_BY_EXIT_CODE[run.code]
        values = [float(value) for value in re.findall(r"^x\d+ +(\S+)$", run.log, re.MULTILINE)]
        if any(abs(value) >= _INFINITY for value in values):  # It calls that optimal.
            return Answer("unbounded")
        return Answer(
            status,
            values or None,
            bound=None if status == "optimal" else run.number(r"^Relaxed solution +(\S+)"),
            nodes=run.count(r"iter, +(\d+) nodes"),
        )


def _doubt(printed: Floats) -> Floats:
    """A bound on how far each value may lie from its six printed digits."""
    return 5.1e-6 * np.abs(printed)


def _needs_digits(matrix: Matrix, point: Floats, doubt: Floats) -> bool:
    unsure = (doubt > np.where(matrix.integer, 0.5, 1e-13 * (1 + np.abs(point)))) & (
        matrix.lower < matrix.upper
    )
    if not unsure.any():
        return False
    point = settled(matrix, point)
    inside = unsure & (matrix.lower < point) & (point < matrix.upper)
    return bool(matrix.cost[inside].any() or broken_rows(matrix, point).size)


def _around(matrix: Matrix, point: Floats, doubt: Floats) -> Matrix:
    """The programme in the differences from a point, which are at most `doubt`."""
    reach, activities = np.where(matrix.integer, np.floor(doubt), doubt), matrix.activities(point)
    return replace(
        matrix,
        lower=np.clip(-reach, matrix.lower - point, matrix.upper - point),
        upper=np.clip(reach, matrix.lower - point, matrix.upper - point),
        row_lower=matrix.row_lower - activities,
        row_upper=matrix.row_upper - activities,
    )
