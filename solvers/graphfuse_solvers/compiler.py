"""From a Pyomo model to a matrix."""

import math
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from typing import Any

import numpy as np
from pyomo.core import Block, Constraint, Objective, Var, maximize
from pyomo.core.base.block import BlockData
from pyomo.core.base.constraint import ConstraintData
from pyomo.core.base.var import VarData
from pyomo.core.expr import (
    EqualityExpression,
    InequalityExpression,
    RangedExpression,
    is_fixed,
)

from graphfuse_solvers.errors import ModelError
from graphfuse_solvers.matrix import INFINITE, Floats, Matrix
from graphfuse_solvers.problem import Problem
from graphfuse_solvers.reading import Reader

_INERT = {"BuildAction", "BuildCheck", "Expression", "Param", "RangeSet", "Set", "SetOf", "Suffix"}
_ROUNDING = 1e-9
_LARGEST_COEFFICIENT = 1e15  # HiGHS takes a larger one for infinite.


def compile_model(model: BlockData) -> Problem:
    """Read the active part of a model. A fixed variable is a column whose bounds are equal."""
    parts = _active_parts(model)
    compiler = _Compiler(parts["Var"], parts["Objective"])
    for constraint in parts["Constraint"]:
        compiler.add(constraint)
    problem = compiler.problem(model)
    _check_numbers(problem)
    return problem


def _active_parts(model: BlockData) -> dict[str, list[Any]]:
    if not isinstance(model, BlockData) or not model.is_constructed():
        raise ModelError(f"expected a Pyomo ConcreteModel, not {type(model).__name__}")
    parts: dict[str, list[Any]] = {"Var": [], "Objective": [], "Constraint": []}
    for block in model.block_data_objects(active=True):
        for component in block.component_objects(active=True, descend_into=False):
            kind = component.ctype
            if kind is Var:
                parts["Var"] += _members(component)
            elif kind is Constraint or kind is Objective:
                parts[kind.__name__] += [data for data in _members(component) if data.active]
            elif kind is not Block and kind.__name__ not in _INERT:
                raise ModelError(
                    f"{component.name} is a {kind.__name__}; "
                    "transform it into linear constraints before solving"
                )
    return parts


def _members(component: Any) -> Iterable[Any]:
    """As `values`, which builds a Pyomo set at each call: a tenth of a small model's solve."""
    members: Iterable[Any] = component._data.values()
    return members


class _Compiler:
    """Reads the objective as a first row, and then the constraints."""

    def __init__(self, variables: list[VarData], objectives: list[Any]) -> None:
        if len(objectives) > 1:
            names = ", ".join(objective.name for objective in objectives)
            raise ModelError(f"the model has several objectives ({names}); deactivate all but one")
        self._reader = Reader(variables)
        self._factor, self._offset = 1.0, 0.0
        for objective in objectives:
            self._factor = -1.0 if objective.sense == maximize else 1.0
            self._offset = self._reader.add(objective.expr, self._factor, objective)
        self._reader.end_row()
        self._constraints: list[ConstraintData] = []
        self._lower: list[float] = []
        self._upper: list[float] = []
        self._verbatim = True

    def add(self, constraint: ConstraintData) -> None:
        relation, read = constraint.expr, self._reader.add
        kind = relation.__class__
        if kind is InequalityExpression or kind is EqualityExpression:
            left, right = relation.args
            upper = -read(left, 1.0, constraint) - read(right, -1.0, constraint)
            self._end_row(constraint, upper if kind is EqualityExpression else -math.inf, upper)
        elif kind is RangedExpression and not all(map(_is_constant, relation.args[::2])):
            self._verbatim = False  # Pyomo's own writers refuse a variable as a bound.
            for left, right in pairwise(relation.args):
                if left is not None and right is not None:
                    upper = -read(left, 1.0, constraint) - read(right, -1.0, constraint)
                    self._end_row(constraint, -math.inf, upper)
        else:
            least, body, most = constraint.to_bounded_expression(evaluate_bounds=True)
            constant = read(body, 1.0, constraint)
            lower = -math.inf if least is None else least - constant
            self._end_row(constraint, lower, math.inf if most is None else most - constant)

    def problem(self, model: BlockData) -> Problem:
        variables = self._reader.variables
        starts, indices, values = self._reader.compressed()
        first = starts[1]
        cost = np.zeros(len(variables))
        cost[indices[:first]] = values[:first]
        lower, upper, integer = np.array([*map(_domain, variables)], float).reshape(-1, 3).T
        matrix = Matrix(
            cost=cost,
            offset=self._offset,
            # GLPK refuses an integer column whose bounds are not whole.
            lower=self._side(np.where(integer, np.ceil(lower - _ROUNDING), lower), -1),
            upper=self._side(np.where(integer, np.floor(upper + _ROUNDING), upper), 1),
            integer=integer.astype(bool),
            row_lower=self._side(np.array(self._lower, float), -1),
            row_upper=self._side(np.array(self._upper, float), 1),
            starts=starts[1:] - first,
            indices=indices[first:],
            values=values[first:],
        )
        return Problem(model, matrix, variables, self._constraints, self._factor, self._verbatim)

    def _end_row(self, constraint: ConstraintData, lower: float, upper: float) -> None:
        if upper >= INFINITE and lower <= -INFINITE:
            self._verbatim &= upper == math.inf and lower == -math.inf
            self._reader.drop_row()
            return
        self._reader.end_row()
        self._constraints.append(constraint)
        self._lower.append(lower)
        self._upper.append(upper)

    def _side(self, bounds: Floats, sign: int) -> Floats:
        """Lower (-1) or upper (1) bounds, with those that solvers take for infinite made so."""
        vast = (sign * bounds >= INFINITE) & np.isfinite(bounds)
        if vast.any():
            bounds[vast], self._verbatim = sign * math.inf, False
        return bounds


def _is_constant(side: Any) -> bool:
    return side is None or bool(is_fixed(side))


def _domain(variable: VarData) -> tuple[float, float, bool]:
    """A variable's bounds, and whether it is integer."""
    if variable.fixed:
        if variable.value is None:
            raise ModelError(f"{variable.name} is fixed, but has no value")
        return variable.value, variable.value, False
    integer = variable.is_integer()
    if not integer and not variable.is_continuous():
        raise ModelError(f"the domain of {variable.name} is not a range of reals or integers")
    lower, upper = variable.bounds
    return -math.inf if lower is None else lower, math.inf if upper is None else upper, integer


def _check_numbers(problem: Problem) -> None:
    matrix = problem.matrix
    if not (np.isfinite(matrix.cost).all() and math.isfinite(matrix.offset)):
        raise ModelError("the objective has a coefficient that is infinite or not a number")
    faulty = np.isnan(matrix.row_upper) | np.isnan(matrix.row_lower)
    faulty[matrix.entry_rows[~(np.abs(matrix.values) < _LARGEST_COEFFICIENT)]] = True
    if faulty.any():
        name = problem.row_name(int(faulty.argmax()))
        raise ModelError(f"{name} has a coefficient that is not a number below 1e15 in size")
    _check_reach(problem)


def _check_reach(problem: Problem) -> None:
    """Refuse what can only be met by values that solvers take for infinite."""
    matrix, name = problem.matrix, None
    if (columns := (matrix.lower >= INFINITE) | (matrix.upper <= -INFINITE)).any():
        name = problem.variables[columns.argmax()].name
    elif (rows := (matrix.row_lower >= INFINITE) | (matrix.row_upper <= -INFINITE)).any():
        sizes = replace(matrix, values=np.abs(matrix.values))
        reach = sizes.activities(np.maximum(-matrix.lower, matrix.upper))
        needed = np.maximum(matrix.row_lower, -matrix.row_upper)
        if (rows := rows & (reach >= needed) & np.isfinite(needed)).any():
            name = problem.row_name(int(rows.argmax()))
    if name:
        raise ModelError(f"{name} has to reach 1e20, which solvers take for infinite; rescale it")
