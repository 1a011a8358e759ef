"""Solve a Pyomo model with any adapter, and trust nothing that comes back."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import get_args

import numpy as np
from pyomo.core.base.block import BlockData

from graphfuse_solvers.adapter import Adapter, Answer
from graphfuse_solvers.adapters import get_adapter
from graphfuse_solvers.compiler import Problem, compile_model
from graphfuse_solvers.errors import SettingError, SolverError
from graphfuse_solvers.matrix import Floats
from graphfuse_solvers.result import Result, Status
from graphfuse_solvers.settings import Settings

# Solvers ignore improvements under about 1e-6. With the largest cost near 2**14, they see those
# of 1e-10 times that cost, which is still far above rounding error.
_COST_EXPONENT = 14
_LARGEST_EXPONENT = 200  # Keeps the scale finite when the costs are all but zero.
_SOLVER_INFINITY = 1e20


def solve(
    model: BlockData,
    solver: str | Adapter = "highs",
    *,
    time_limit: float | None = None,
    gap: float = 0.0,
    threads: int | None = None,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
) -> Result:
    """Solve a linear Pyomo model, and load the solution into its variables.

    Integer values are rounded, and every row is checked again. If there is no solution, the
    variables that are not fixed are cleared.

    A block may have an attribute `add_violated_rows`, which is called with that block after each
    solution. If it returns true, the model is solved again. `time_limit` covers all the rounds.
    """
    adapter = get_adapter(solver)
    settings = Settings(time_limit, gap, threads, seed, options or {})
    check_supported(adapter, settings)
    rounds = [_solve_once(model, adapter, settings)]
    while rounds[-1].solved and _add_violated_rows(model):
        rounds.append(_solve_once(model, adapter, settings))
    counts = [result.nodes for result in rounds if result.nodes is not None]
    bounds = [result.bound for result in rounds if result.bound is not None]
    return replace(
        rounds[-1],
        bound=bounds[-1] if bounds and rounds[-1].status != "infeasible" else None,
        nodes=sum(counts) if counts else None,
        seconds=settings.elapsed(),
        solver_seconds=sum(result.solver_seconds for result in rounds),
    )


def check_supported(adapter: Adapter, settings: Settings) -> None:
    if refused := sorted(settings.requested.difference(adapter.supports)):
        raise SettingError(
            f"{adapter.name} cannot apply {' or '.join(refused)}; "
            "leave that out, or choose another solver"
        )


def lazy_blocks(model: BlockData) -> list[tuple[BlockData, Callable[[BlockData], bool]]]:
    """The blocks that add rows between solves, each with the function that does so."""
    blocks = model.block_data_objects(active=True)
    return [(block, add) for block in blocks if (add := vars(block).get("add_violated_rows"))]


def _add_violated_rows(model: BlockData) -> bool:
    added = [add(block) for block, add in lazy_blocks(model)]
    return any(added)


def _solve_once(model: BlockData, adapter: Adapter, settings: Settings) -> Result:
    problem = _magnified(compile_model(model))
    point = None
    try:
        answer = _ask(adapter, problem, settings)
        if answer.status in ("optimal", "feasible"):
            point = _checked(answer, problem, adapter.name)
    finally:
        _load(problem, point)
    objective = None if point is None else problem.matrix.objective(point)
    bound = _bound(answer, objective, settings)
    return Result(
        status=answer.status,
        solver=adapter.name,
        objective=None if objective is None else objective / problem.factor + 0.0,
        bound=None if bound is None else bound / problem.factor + 0.0,
        nodes=answer.nodes,
        solver_seconds=answer.seconds,
    )


def _magnified(problem: Problem) -> Problem:
    """Scale the objective by a power of two, which loses no digits."""
    _, exponent = math.frexp(np.abs(problem.matrix.cost).max(initial=0.0))
    scale = 2.0 ** min(_COST_EXPONENT - exponent, _LARGEST_EXPONENT)
    return replace(problem, matrix=problem.matrix.scaled(scale), factor=problem.factor * scale)


def _ask(adapter: Adapter, problem: Problem, settings: Settings) -> Answer:
    if problem.matrix.is_contradictory():
        return Answer("infeasible")
    if not problem.variables:
        return Answer("optimal", [])
    if not settings.remaining():
        return Answer("timeout")
    answer = adapter.solve(problem, settings)
    if answer.status not in get_args(Status):
        known = ", ".join(get_args(Status))
        raise SolverError(f"{adapter.name} gave the status {answer.status!r}, not one of {known}")
    if answer.status in ("infeasible", "unbounded"):
        return Answer(_why_no_optimum(adapter, problem, settings), seconds=answer.seconds)
    return answer


def _why_no_optimum(adapter: Adapter, problem: Problem, settings: Settings) -> Status:
    """Solvers confuse infeasible with unbounded, but not once the objective is taken away."""
    if problem.matrix.has_bounded_objective():
        return "infeasible"
    status = adapter.solve(replace(problem, matrix=problem.matrix.scaled(0.0)), settings).status
    return "unbounded" if status in ("optimal", "feasible") else status


def _checked(answer: Answer, problem: Problem, solver: str) -> Floats:
    matrix = problem.matrix
    point = np.asarray(answer.values, float)
    if point.shape != matrix.cost.shape:
        raise SolverError(f"{solver} reported a solution, but not a value for each variable")
    if (stray := matrix.stray_columns(point)).size:
        name = problem.variables[stray[0]].name
        raise SolverError(f"{solver} gave {name} the value {point[stray[0]]}, outside its domain")
    point = matrix.rounded(point)
    if (broken := matrix.broken_rows(point)).size:
        name = problem.constraints[broken[0]].name
        raise SolverError(f"{solver} gave a solution that breaks {name}; try another solver")
    return point


def _bound(answer: Answer, objective: float | None, settings: Settings) -> float | None:
    if answer.status in ("infeasible", "unbounded"):
        return None
    if answer.bound is None or abs(answer.bound) >= _SOLVER_INFINITY:
        return objective if answer.status == "optimal" and not settings.gap else None
    if objective is None:
        return answer.bound
    closed = answer.bound > objective or math.isclose(answer.bound, objective, abs_tol=1e-6)
    return objective if closed else answer.bound


def _load(problem: Problem, point: Floats | None) -> None:
    values = [None] * len(problem.variables) if point is None else point.tolist()
    for variable, value in zip(problem.variables, values, strict=True):
        if not variable.fixed:
            variable.set_value(value, skip_validation=True)
