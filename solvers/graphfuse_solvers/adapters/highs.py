"""HiGHS, handed the matrix directly."""

import time
from collections.abc import Mapping
from typing import Any

import highspy
import numpy as np
from highspy import HighsModelStatus, HighsStatus

from graphfuse_solvers.adapter import Answer
from graphfuse_solvers.compiler import Problem
from graphfuse_solvers.errors import SettingError, SolverError
from graphfuse_solvers.matrix import Matrix
from graphfuse_solvers.settings import LIMITS, Settings


class Highs:
    name = "highs"
    supports = LIMITS

    def version(self) -> str:
        return str(highspy.Highs().version())

    def solve(self, problem: Problem, settings: Settings) -> Answer:
        matrix = problem.matrix
        highs = highspy.Highs()
        _set(highs, {"output_flag": False, "presolve": "off", "mip_rel_gap": settings.gap})
        _set(highs, {"mip_abs_gap": 0.0, "mip_heuristic_run_feasibility_jump": False})
        _set(highs, {"threads": settings.threads or 1, "random_seed": settings.seed or 0})
        _set(highs, settings.options)
        started = time.perf_counter()
        for stage in (matrix.relaxed(), matrix):
            _load(highs, stage)
            _set(highs, {"time_limit": settings.remaining()})
            highspy.Highs.resetGlobalScheduler(True)
            highs.run()
            status = highs.getModelStatus()
            values = np.array(highs.getSolution().col_value)
            if status == HighsModelStatus.kOptimal and np.allclose(
                values, matrix.rounded(values), rtol=0, atol=1e-6
            ):
                return Answer("optimal", values, seconds=time.perf_counter() - started)
            if status == HighsModelStatus.kInfeasible:
                return Answer("infeasible")
        if status == HighsModelStatus.kTimeLimit:
            found = highs.getSolution().value_valid
            return Answer("feasible", values) if found else Answer("timeout")
        raise SolverError(f"highs stopped with: {highs.modelStatusToString(status)}")


def _set(highs: highspy.Highs, options: Mapping[str, Any]) -> None:
    for name, value in options.items():
        if highs.setOptionValue(name, value) == HighsStatus.kError:
            raise SettingError(f"highs does not take the option {name}={value!r}")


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
