"""HiGHS, handed the matrix directly, and tuned for models that are small or nearly integral."""

import time
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import highspy
import numpy as np
from highspy import HighsModelStatus, HighsStatus

from graphfuse_solvers.adapter import Answer
from graphfuse_solvers.errors import SettingError, SolverError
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
# On models of this kind, each of these takes more time than it saves.
_TUNING = {
    "presolve": "off",
    "mip_heuristic_run_feasibility_jump": False,
    "mip_heuristic_run_rens": False,
    "mip_heuristic_run_rins": False,
    "mip_heuristic_run_root_reduced_cost": False,
}


class Highs:
    name = "highs"
    supports = LIMITS

    def version(self) -> str:
        return str(quiet_highs().version())

    def solve(self, problem: Problem, settings: Settings) -> Answer:
        matrix = problem.matrix
        relaxation = _run(matrix.relaxed(), settings)
        if relaxation.status == "optimal":
            values = np.asarray(relaxation.values)
            if np.abs(values - matrix.rounded(values)).max() < 1e-9:
                return relaxation
        if relaxation.status == "infeasible":
            return relaxation
        answer = _run(matrix, settings)
        return replace(answer, seconds=relaxation.seconds + answer.seconds)


def quiet_highs() -> Any:
    highs = highspy.Highs()  # type: ignore[no-untyped-call]
    highs.silent()
    return highs


def _run(matrix: Matrix, settings: Settings) -> Answer:
    highs = quiet_highs()
    _set(highs, _TUNING)
    _set(highs, {"mip_rel_gap": settings.gap, "time_limit": settings.remaining()})
    _set(highs, {"threads": settings.threads or 1, "random_seed": settings.seed or 0})
    _set(highs, settings.options)
    _load(highs, matrix)
    started = time.perf_counter()
    highspy.Highs.resetGlobalScheduler(True)
    highs.run()
    highspy.Highs.resetGlobalScheduler(True)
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
    )


def _set(highs: highspy.Highs, options: Mapping[str, Any]) -> None:
    for name, value in options.items():
        try:
            status = highs.setOptionValue(name, value)
        except TypeError:
            status = HighsStatus.kError
        if status == HighsStatus.kError:
            raise SettingError.refused("highs", name, value)


def _load(highs: highspy.Highs, matrix: Matrix) -> None:
    highs.passModel(
        matrix.column_count,
        matrix.row_count,
        len(matrix.values),
        int(highspy.MatrixFormat.kRowwise),
        int(highspy.ObjSense.kMinimize),
        matrix.offset,
        matrix.cost,
        matrix.lower,
        matrix.upper,
        matrix.row_lower,
        matrix.row_upper,
        matrix.starts,
        matrix.indices,
        matrix.values,
        matrix.integer.astype(np.int32),
    )
