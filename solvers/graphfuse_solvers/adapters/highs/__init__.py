"""HiGHS, handed the matrix directly, and tuned for models that are nearly integral."""

import time
from dataclasses import replace

import highspy
import numpy as np
from highspy import HighsModelStatus

from graphfuse_solvers.adapter import Answer
from graphfuse_solvers.adapters.highs.branching import Search
from graphfuse_solvers.adapters.highs.relaxation import relaxation_of
from graphfuse_solvers.adapters.highs.session import quiet_highs, session
from graphfuse_solvers.adapters.highs.starts import starts_of
from graphfuse_solvers.errors import SolverError
from graphfuse_solvers.matrix import Matrix
from graphfuse_solvers.problem import Problem
from graphfuse_solvers.result import Status, stopped
from graphfuse_solvers.settings import LIMITS, Settings

_VERDICTS: dict[HighsModelStatus, Status] = {
    HighsModelStatus.kOptimal: "optimal",
    HighsModelStatus.kInfeasible: "infeasible",
    HighsModelStatus.kUnbounded: "unbounded",
    HighsModelStatus.kUnboundedOrInfeasible: "unbounded",
}
_LIMITS_HIT = (
    HighsModelStatus.kTimeLimit,
    HighsModelStatus.kIterationLimit,
    HighsModelStatus.kSolutionLimit,
    HighsModelStatus.kObjectiveBound,
    HighsModelStatus.kObjectiveTarget,
)


class Highs:
    name = "highs"
    supports = LIMITS
    tuned = True

    def version(self) -> str:
        return str(quiet_highs().version())

    def solve(self, problem: Problem, settings: Settings) -> Answer:
        """Branch plainly first, and leave a model that resists to HiGHS's own search.

        Native options are about that search, so with any of them it is the only one.
        """
        matrix = problem.matrix
        if settings.options:
            return _branch_and_cut(matrix, settings, Answer("timeout"))
        with relaxation_of(matrix, settings) as relaxation:
            first = Search(matrix, relaxation, settings, starts_of(problem, settings)).run()
        settings.add_to_log(f"Plain branching: {first.status} after {first.nodes} nodes\n")
        if first.status in _VERDICTS.values() or not settings.remaining():
            return first
        return _combined(first, _branch_and_cut(matrix, settings, first), matrix)


def _branch_and_cut(matrix: Matrix, settings: Settings, start: Answer) -> Answer:
    options: dict[str, object] = {"mip_rel_gap": settings.gap}
    if settings.log is not None:
        options |= {"log_to_console": False, "output_flag": True, "log_file": str(settings.log)}
    incumbents = []
    with session(matrix, settings, options) as highs:
        if start.values is not None:
            highs.setSolution(matrix.column_count, np.arange(matrix.column_count), start.values)
        highs.cbMipImprovingSolution.subscribe(
            lambda event: incumbents.append(
                (event.data_out.running_time, event.data_out.objective_function_value)
            )
        )
        started = time.perf_counter()
        highs.run()
        seconds = time.perf_counter() - started
    state, info = highs.getModelStatus(), highs.getInfo()
    if state not in _VERDICTS and state not in _LIMITS_HIT:
        raise SolverError(f"highs stopped with: {highs.modelStatusToString(state)}")
    found = info.primal_solution_status == highspy.kSolutionStatusFeasible
    return Answer(
        _VERDICTS.get(state, stopped(found)),
        highs.getSolution().col_value if found else None,
        bound=info.mip_dual_bound if matrix.integer.any() else None,
        nodes=max(info.mip_node_count, 0),
        seconds=seconds,
        incumbents=incumbents or None,
    )


def _combined(first: Answer, second: Answer, matrix: Matrix) -> Answer:
    """The account of two searches. The second may have run out of time before it took the start."""
    points = [np.asarray(each.values) for each in (second, first) if each.values is not None]
    bounds = [each.bound for each in (first, second) if each.bound is not None]
    later = [(first.seconds + seconds, value) for seconds, value in second.incumbents or ()]
    lost = bool(points) and second.status in ("timeout", "infeasible")
    return replace(
        second,
        status="feasible" if lost else second.status,
        values=min(points, key=matrix.objective, default=None),
        bound=max(bounds, default=None),
        nodes=(first.nodes or 0) + (second.nodes or 0),
        seconds=first.seconds + second.seconds,
        incumbents=[*(first.incumbents or ()), *later],
    )
