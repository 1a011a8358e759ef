"""The steps of one trial."""

import gc
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from graphfuse_solvers.adapters.highs import Highs
from graphfuse_solvers.bench.plan import Trial
from graphfuse_solvers.checking import is_contradictory
from graphfuse_solvers.compiler import compile_model
from graphfuse_solvers.problem import Problem
from graphfuse_solvers.settings import Settings
from graphfuse_solvers.solving import solve

_WARM_UP_SECONDS = 1.0


def measure(trial: Trial, log: Path, *, warm_up: bool) -> Iterator[dict[str, Any]]:
    """Yield columns of the trial's row after each step, so that a crash loses only the rest."""
    build, solver, options = trial.instance.build, trial.contender.solver, trial.contender.options
    limits = dict(trial.limits)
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

    yield shape(compile_model(model), limits["time_limit"])

    log.write_bytes(b"")
    result = solve(model, solver, options=options, log=log, **limits)
    yield {
        "status": result.status,
        "objective": result.objective,
        "bound": result.bound,
        "gap": result.gap,
        "nodes": result.nodes,
        "handoff_seconds": result.seconds - result.solver_seconds,
        "solve_seconds": result.solver_seconds,
        "incumbents": " ".join(f"{at:.6f}:{value:.12g}" for at, value in result.incumbents or ()),
    }


def shape(problem: Problem, time_limit: float | None = None) -> dict[str, Any]:
    """The columns of a row that belong to the model, whichever solver is run on it."""
    matrix = problem.matrix
    return {
        "sense": "max" if problem.factor < 0 else "min",
        "columns": matrix.column_count,
        "integers": int(matrix.integer.sum()),
        "rows": matrix.row_count,
        "nonzeros": int(np.count_nonzero(matrix.values)),
        "relaxation": _relaxation(problem, time_limit),
    }


def _relaxation(problem: Problem, time_limit: float | None) -> float | None:
    """The optimum without integrality."""
    matrix = problem.matrix.relaxed()
    if not matrix.column_count or is_contradictory(matrix):
        return None
    answer = Highs().solve(replace(problem, matrix=matrix), Settings(time_limit))
    if answer.status != "optimal":
        return None
    return matrix.objective(np.asarray(answer.values)) / problem.factor
