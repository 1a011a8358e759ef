"""The steps of one trial."""

import gc
import time
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from graphfuse_solvers.adapters.highs import Highs
from graphfuse_solvers.bench.plan import Trial
from graphfuse_solvers.checking import is_contradictory
from graphfuse_solvers.compiler import compile_model
from graphfuse_solvers.problem import Problem
from graphfuse_solvers.result import relative_gap
from graphfuse_solvers.settings import Settings
from graphfuse_solvers.solving import solve

_WARM_UP_SECONDS = 1.0


def measure(trial: Trial, limits: dict[str, Any], *, warm_up: bool) -> Iterator[dict[str, Any]]:
    """Yield columns of the trial's row after each step, so that a crash loses only the rest."""
    build, solver, options = trial.instance.build, trial.contender.solver, trial.contender.options
    if warm_up:
        model = build()
        yield {}
        brief: dict[str, Any] = limits | {"time_limit": min(limits["time_limit"], _WARM_UP_SECONDS)}
        solve(model, solver, options=options, **brief)
        yield {}

    gc.collect()
    started = time.perf_counter()
    model = build()
    yield {"build_seconds": time.perf_counter() - started}

    problem = compile_model(model)
    relaxation = _relaxation(problem, limits["time_limit"])
    yield _shape(problem) | {"relaxation": relaxation}

    result = solve(model, solver, options=options, **limits)
    yield {
        "status": result.status,
        "objective": result.objective,
        "bound": result.bound,
        "gap": result.gap,
        "nodes": result.nodes,
        "handoff_seconds": result.seconds - result.solver_seconds,
        "solve_seconds": result.solver_seconds,
    }
    if result.status == "optimal" and result.objective is not None and relaxation is not None:
        yield {"relaxation_gap": round(relative_gap(result.objective, relaxation), 9)}


def _shape(problem: Problem) -> dict[str, Any]:
    matrix = problem.matrix
    return {
        "sense": "max" if problem.factor < 0 else "min",
        "columns": matrix.column_count,
        "integers": int(matrix.integer.sum()),
        "rows": matrix.row_count,
        "nonzeros": int(np.count_nonzero(matrix.values)),
    }


def _relaxation(problem: Problem, time_limit: float) -> float | None:
    """The optimum without integrality. It belongs to the model, so one solver finds it for all."""
    matrix = problem.matrix.relaxed()
    if not matrix.column_count or is_contradictory(matrix):
        return None
    answer = Highs().solve(replace(problem, matrix=matrix), Settings(time_limit))
    if answer.status != "optimal":
        return None
    return matrix.objective(np.asarray(answer.values)) / problem.factor
