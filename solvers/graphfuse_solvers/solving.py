"""Solve a Pyomo model with any adapter, and trust nothing that comes back."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from os import PathLike

import numpy as np
from pyomo.core.base.block import BlockData

from graphfuse_solvers.adapter import Adapter, Answer
from graphfuse_solvers.adapters import get_adapter
from graphfuse_solvers.asking import RESOLUTION, Asker
from graphfuse_solvers.compiler import compile_model
from graphfuse_solvers.errors import SettingError
from graphfuse_solvers.exactness import optimum
from graphfuse_solvers.matrix import Floats
from graphfuse_solvers.problem import Problem
from graphfuse_solvers.result import Result
from graphfuse_solvers.settings import Settings


def solve(
    model: BlockData | Problem,
    solver: str | Adapter = "highs",
    *,
    time_limit: float | None = None,
    gap: float = 0.0,
    threads: int | None = None,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    log: str | PathLike[str] | None = None,
) -> Result:
    """Solve a linear Pyomo model, or one that is compiled, and load the solution into it.

    Integer values are rounded, and every row is checked again. If there is no solution, the
    variables that are not fixed are cleared. The solver's own log is added to the file `log`.

    A block may have an attribute `add_violated_rows`, which is called with that block after each
    solution. If it returns true, the model is solved again. `time_limit` covers all the rounds.

    A block's `variable_groups`, called likewise, gives lists of variables of which a good solution
    needs only a few. The default solver looks for its first solutions within few groups.
    """
    settings = Settings(time_limit, gap, threads, seed, options or {}, log)
    ask = Asker(get_adapter(solver), settings)
    check_supported(ask.adapter, settings)
    problem = model if isinstance(model, Problem) else compile_model(model)
    rounds = [_solve_once(problem, ask)]
    while rounds[-1].solved and _add_violated_rows(problem.model):
        problem = compile_model(problem.model)
        if isinstance(model, Problem):
            problem = problem.with_costs(model.variables, model.matrix.cost / model.factor)
        rounds.append(_solve_once(problem, ask))
    counts = [answer.nodes for answer in ask.answers if answer.nodes is not None]
    bounds = [result.bound for result in rounds if result.bound is not None]
    return replace(
        rounds[-1],
        bound=bounds[-1] if bounds and rounds[-1].status != "infeasible" else None,
        nodes=sum(counts) if counts else None,
        seconds=settings.elapsed(),
        solver_seconds=sum(answer.seconds for answer in ask.answers),
        # Those of an earlier solve may be no solutions of the whole model.
        incumbents=rounds[-1].incumbents if len(ask.answers) == 1 else None,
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


def _solve_once(problem: Problem, ask: Asker) -> Result:
    point = None
    try:
        answer = optimum(problem, ask)
        point = None if answer.values is None else np.asarray(answer.values)
    finally:
        _load(problem, point)
    objective = None if point is None else problem.matrix.objective(point)
    bound, found = _bound(answer, objective, problem, ask.settings), answer.incumbents
    return Result(
        status=answer.status,
        solver=ask.adapter.name,
        objective=None if objective is None else objective / problem.factor + 0.0,
        bound=None if bound is None else bound / problem.factor + 0.0,
        incumbents=None if found is None else tuple((t, v / problem.factor) for t, v in found),
    )


def _bound(
    answer: Answer, objective: float | None, problem: Problem, settings: Settings
) -> float | None:
    if answer.status == "optimal" and not settings.gap and not settings.options:
        return objective
    if answer.bound is None:
        return objective if answer.status == "optimal" and not settings.gap else None
    if objective is None:
        return answer.bound
    unseen = RESOLUTION * np.abs(problem.matrix.without_fixed_costs().cost).max()
    closed = answer.bound > objective or math.isclose(answer.bound, objective, abs_tol=unseen)
    return objective if closed else answer.bound


def _load(problem: Problem, point: Floats | None) -> None:
    values = [None] * len(problem.variables) if point is None else point.tolist()
    for variable, value in zip(problem.variables, values, strict=True):
        if not variable.fixed:
            variable.set_value(value, skip_validation=True)
