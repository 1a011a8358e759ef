"""Changes a loaded solution without a solver, where that loses nothing."""

from collections.abc import Sequence
from typing import Any

import pyomo.core as pyo

from graphfuse.model.rows import breaks, rule_components
from graphfuse.model.rules import Model

_ROUNDING = 1e-9


def amend(model: Model, values: Sequence[tuple[Any, float]]) -> bool:
    """Give variables these values, unless that breaks a rule or worsens the objective."""
    changes = [(var, new, var.value) for var, new in values if var.value != new]
    if not changes:
        return True
    if any(var.fixed and abs(new - old) > _ROUNDING for var, new, old in changes):
        return False
    whole = model.model()
    before = _merit(whole)
    for var, new, _ in changes:
        var.set_value(new, skip_validation=True)
    rows = (row for rule in rule_components(whole) for row in rule.values() if row.active)
    if _merit(whole) >= before - _ROUNDING and not any(breaks(row, row.body()) for row in rows):
        return True
    for var, _, old in changes:
        var.set_value(old, skip_validation=True)
    return False


def _merit(model: Model) -> float:
    objectives = model.component_data_objects(pyo.Objective, active=True)
    return sum(-each.sense * pyo.value(each) for each in objectives)
