"""From a matrix back to a Pyomo model."""

import math
from collections.abc import Iterable
from typing import Any

import pyomo.core as pyo
from pyomo.core.base.block import BlockData
from pyomo.core.expr import LinearExpression

from graphfuse_solvers.matrix import Matrix


def matrix_model(matrix: Matrix, *, maximize: bool = False) -> BlockData:
    """Variables `x`, `rows` and `cost`. With `maximize`, the costs are negated and maximised."""
    model = pyo.ConcreteModel()
    model.x = pyo.Var(range(matrix.column_count))
    x = list(model.x.values())
    for variable, (_, lower, upper, integer) in zip(x, matrix.columns(), strict=True):
        variable.bounds = (lower, upper)
        if integer:
            variable.domain = pyo.Integers
    model.rows = pyo.Constraint(pyo.Any)
    for row, (lower, columns, values, upper) in enumerate(matrix.rows()):
        body = weighted_sum(values or [0.0], [x[column] for column in columns or [0]])
        if lower == upper:
            model.rows[row] = body == upper
        elif lower > -math.inf or upper < math.inf:
            model.rows[row] = (lower, body, upper)
    sign, sense = (-1.0, pyo.maximize) if maximize else (1.0, pyo.minimize)
    total = weighted_sum((sign * matrix.cost).tolist(), x) + sign * matrix.offset
    model.cost = pyo.Objective(expr=total, sense=sense)
    return model


def weighted_sum(coefficients: Iterable[float], variables: list[Any]) -> Any:
    return LinearExpression(linear_coefs=list(coefficients), linear_vars=variables)
