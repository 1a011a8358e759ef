"""From a Pyomo model to a matrix.

Pyomo's own `LinearStandardFormCompiler` imports SciPy and takes longer than a small model takes
to solve. Sums of terms are read directly here; any other expression goes to Pyomo's general code.
"""

import math
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from pyomo.common.numeric_types import native_numeric_types
from pyomo.core import Block, Constraint, Objective, Var, maximize, value
from pyomo.core.base.block import BlockData
from pyomo.core.base.constraint import ConstraintData
from pyomo.core.base.expression import ExpressionData, ScalarExpression
from pyomo.core.base.var import ScalarVar, VarData
from pyomo.core.expr import (
    EqualityExpression,
    InequalityExpression,
    LinearExpression,
    MonomialTermExpression,
    NegationExpression,
    SumExpression,
)
from pyomo.repn.standard_repn import generate_standard_repn

from graphfuse_solvers.errors import ModelError
from graphfuse_solvers.matrix import Matrix

_Terms: TypeAlias = dict[int, float]
_INERT = {"Block", "Expression", "Param", "RangeSet", "Set", "SetOf", "Suffix", "Var"}
_ROUNDING = 1e-9
_LARGEST_COEFFICIENT = 1e15  # HiGHS takes a larger one for infinite.


@dataclass(frozen=True, slots=True)
class Problem:
    """A Pyomo model beside its matrix.

    Attributes:
        variables: The variable of each column.
        constraints: The constraint of each row.
        factor: The matrix's objective is the model's times this; negative for a maximisation.
    """

    model: BlockData
    matrix: Matrix
    variables: list[VarData]
    constraints: list[ConstraintData]
    factor: float


def compile_model(model: BlockData) -> Problem:
    """Read the active part of a model. A fixed variable is a column whose bounds are equal."""
    parts = _active_parts(model)
    reader = _Reader(parts["Var"])
    costs, offset, factor = reader.objective(parts["Objective"])
    for constraint in parts["Constraint"]:
        reader.add_row(constraint)
    matrix = reader.matrix(costs, offset)
    problem = Problem(model, matrix, reader.variables, reader.constraints, factor)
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
                parts["Var"] += component.values()
            elif kind is Constraint or kind is Objective:
                parts[kind.__name__] += [data for data in component.values() if data.active]
            elif kind is not Block and kind.__name__ not in _INERT:
                raise ModelError(
                    f"{component.name} is a {kind.__name__}; "
                    "transform it into linear constraints before solving"
                )
    return parts


class _Reader:
    """Collects columns and rows."""

    def __init__(self, variables: list[VarData]) -> None:
        # A Reference lists variables a second time.
        self.variables = list({id(variable): variable for variable in variables}.values())
        self.constraints: list[ConstraintData] = []
        self._columns = {id(variable): index for index, variable in enumerate(self.variables)}
        self._row_lower: list[float] = []
        self._row_upper: list[float] = []
        self._starts = [0]
        self._indices: list[int] = []
        self._values: list[float] = []

    def objective(self, objectives: list[Any]) -> tuple[_Terms, float, float]:
        if len(objectives) > 1:
            names = ", ".join(objective.name for objective in objectives)
            raise ModelError(f"the model has several objectives ({names}); deactivate all but one")
        costs: _Terms = {}
        if not objectives:
            return costs, 0.0, 1.0
        (objective,) = objectives
        factor = -1.0 if objective.sense == maximize else 1.0
        return costs, self._add(objective.expr, factor, costs, objective), factor

    def add_row(self, constraint: ConstraintData) -> None:
        relation = constraint.expr
        terms: _Terms = {}
        if relation.__class__ in (InequalityExpression, EqualityExpression):
            left, right = relation.args
            upper = -self._add(left, 1.0, terms, constraint)
            upper -= self._add(right, -1.0, terms, constraint)
            lower = upper if relation.__class__ is EqualityExpression else -math.inf
        else:
            least, body, most = constraint.to_bounded_expression(evaluate_bounds=True)
            constant = self._add(body, 1.0, terms, constraint)
            lower = -math.inf if least is None else least - constant
            upper = math.inf if most is None else most - constant
        if lower == -math.inf and upper == math.inf:
            return
        self.constraints.append(constraint)
        self._row_lower.append(lower)
        self._row_upper.append(upper)
        self._indices += terms
        self._values += terms.values()
        self._starts.append(len(self._indices))

    def matrix(self, costs: _Terms, offset: float) -> Matrix:
        cost = np.zeros(len(self.variables))
        cost[list(costs)] = list(costs.values())
        lower, upper, integer = np.array([*map(_domain, self.variables)], float).reshape(-1, 3).T
        return Matrix(
            cost=cost,
            offset=offset,
            # GLPK refuses an integer column whose bounds are not whole.
            lower=np.where(integer, np.ceil(lower - _ROUNDING), lower),
            upper=np.where(integer, np.floor(upper + _ROUNDING), upper),
            integer=integer.astype(bool),
            row_lower=np.array(self._row_lower, float),
            row_upper=np.array(self._row_upper, float),
            starts=np.array(self._starts, np.int32),
            indices=np.array(self._indices, np.int32),
            values=np.array(self._values, float),
        )

    def _add(self, expression: Any, factor: float, terms: _Terms, owner: Any) -> float:
        """Add `factor * expression` to the terms, and return its constant."""
        constant = 0.0
        pending = [(expression, factor)]
        while pending:
            node, factor = pending.pop()
            kind = node.__class__
            if kind is VarData or kind is ScalarVar:
                column = self._column(node)
                terms[column] = terms.get(column, 0.0) + factor
            elif kind in native_numeric_types:
                constant += factor * node
            elif kind is LinearExpression or kind is SumExpression:
                pending += [(term, factor) for term in node.args]
            elif kind is MonomialTermExpression:
                coefficient, variable = node.args
                pending.append((variable, factor * value(coefficient)))
            elif kind is ExpressionData or kind is ScalarExpression:
                pending.append((node.expr, factor))
            elif kind is NegationExpression:
                pending.append((node.args[0], -factor))
            else:
                constant += self._add_general(node, factor, terms, owner)
        return constant

    def _add_general(self, expression: Any, factor: float, terms: _Terms, owner: Any) -> float:
        form = generate_standard_repn(expression, quadratic=False)
        if not form.is_linear():
            raise ModelError(
                f"{owner.name} is not linear: it has the term {form.nonlinear_expr}; "
                "state it with sums of variables times numbers"
            )
        for coefficient, variable in zip(form.linear_coefs, form.linear_vars, strict=True):
            column = self._column(variable)
            terms[column] = terms.get(column, 0.0) + factor * coefficient
        return float(factor * form.constant)

    def _column(self, variable: VarData) -> int:
        column = self._columns.get(id(variable))
        if column is None:  # Declared outside the active blocks.
            column = self._columns[id(variable)] = len(self.variables)
            self.variables.append(variable)
        return column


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
        name = problem.constraints[faulty.argmax()].name
        raise ModelError(f"{name} has a coefficient that is not a number below 1e15 in size")
