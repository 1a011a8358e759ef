"""Lets the limits on a length give way, as little as they must."""

from collections.abc import Callable, Iterable
from typing import Any

import pyomo.core as pyo
from pyomo.core.base.block import BlockData

from graphfuse.model.rows import with_slack
from graphfuse.model.rules import Model, Rows
from graphfuse_solvers import Result


def yielding(model: Model, name: str, rows: Iterable[Any]) -> Rows:
    """A limit's rows, which may be missed by `model.length_excess[name]`. That is 0 at first."""
    if model.component("length_excess") is None:
        model.length_excess = pyo.Var(pyo.Any, dense=False, bounds=(0, 0))
    for row in rows:
        if row is not True:
            yield from with_slack(row, model.length_excess[name])


def missed_limits(model: Model) -> dict[str, int]:
    """By how many words or characters each limit has had to give way."""
    excess = getattr(model, "length_excess", {})
    return {name: round(amount.ub) for name, amount in excess.items() if amount.ub}


def solve_closest(model: Model, solve: Callable[[float], Result]) -> Result:
    """Solve; and if that fails, find the least excess, and the best sentence that has it.

    `solve` is told how many seconds have been spent.
    """
    blocks = model.block_data_objects(active=True) if isinstance(model, BlockData) else ()
    excesses = [each for block in blocks for each in vars(block).get("length_excess", {}).values()]
    for excess in excesses:
        excess.setub(0)
    strict = solve(0.0)
    if strict.status != "infeasible" or not excesses:
        return strict
    for excess in excesses:
        excess.setub(None)
    nearest = _minimize(model, sum(excesses), lambda: solve(strict.seconds))
    if not nearest.solved:
        return nearest
    for excess in excesses:
        excess.setub(round(excess.value))
    return solve(strict.seconds + nearest.seconds)


def _minimize(model: Model, amount: Any, solve: Callable[[], Result]) -> Result:
    objectives = list(model.component_data_objects(pyo.Objective, active=True))
    for objective in objectives:
        objective.deactivate()
    model.least_excess = pyo.Objective(expr=amount)
    try:
        return solve()
    finally:
        model.del_component(model.least_excess)
        for objective in objectives:
            objective.activate()
