"""Reads Pyomo's expressions into the rows of a sparse matrix.

Pyomo's own `LinearStandardFormCompiler` imports SciPy and takes longer than a small model takes
to solve. Sums of terms are read directly here; any other expression goes to Pyomo's general code.
"""

from typing import Any

import numpy as np
from pyomo.common.numeric_types import native_numeric_types
from pyomo.core import value
from pyomo.core.base.expression import ExpressionData, ScalarExpression
from pyomo.core.base.var import ScalarVar, VarData
from pyomo.core.expr import (
    LinearExpression,
    MonomialTermExpression,
    NegationExpression,
    ProductExpression,
    SumExpression,
)
from pyomo.repn.standard_repn import generate_standard_repn

from graphfuse_solvers.errors import ModelError
from graphfuse_solvers.matrix import Floats, Indices


class Reader:
    """Collects terms, a row at a time. A variable may occur in a row more than once."""

    def __init__(self, variables: list[VarData]) -> None:
        # A Reference lists variables a second time.
        self.variables = list({id(variable): variable for variable in variables}.values())
        self._columns = {id(variable): index for index, variable in enumerate(self.variables)}
        self._indices: list[int] = []
        self._values: list[float] = []
        self._ends = [0]

    def add(self, expression: Any, factor: float, owner: Any) -> float:
        """Add the terms of `factor * expression` to the open row, and return its constant."""
        known, indices, values = self._columns.get, self._indices, self._values
        constant = 0.0
        pending = [((expression,), factor)]
        while pending:
            terms, factor = pending.pop()
            for term in terms:
                kind = term.__class__
                if kind is VarData or kind is ScalarVar:
                    indices.append(known(id(term)) or self._column(term))
                    values.append(factor)
                elif kind is LinearExpression or kind is SumExpression:
                    pending.append((term.args, factor))
                elif kind in native_numeric_types:
                    constant += factor * term
                elif kind is MonomialTermExpression:
                    weight, variable = term.args
                    indices.append(known(id(variable)) or self._column(variable))
                    plain = weight.__class__ in native_numeric_types
                    values.append(factor * (weight if plain else value(weight)))
                elif kind is ExpressionData or kind is ScalarExpression:
                    pending.append(((term.expr,), factor))
                elif multiple := _as_multiple(term):
                    pending.append((term.args[-1:], factor * multiple))
                else:
                    constant += self._add_general(term, factor, owner)
        return constant

    def end_row(self) -> None:
        self._ends.append(len(self._indices))

    def drop_row(self) -> None:
        del self._indices[self._ends[-1] :], self._values[self._ends[-1] :]

    def compressed(self) -> tuple[Indices, Indices, Floats]:
        """The starts, columns and values of the rows, with each row's like terms summed."""
        width, height = max(len(self.variables), 1), len(self._ends) - 1
        rows = np.repeat(np.arange(height), np.diff(self._ends))
        cells = rows * width + np.array(self._indices, np.int64)
        cells, places = np.unique(cells, return_inverse=True)
        sums = np.bincount(places, np.array(self._values, float), len(cells)).astype(float)
        rows, columns = np.divmod(cells[sums != 0], width)
        starts = np.searchsorted(rows, np.arange(height + 1))
        return starts.astype(np.int32), columns.astype(np.int32), sums[sums != 0]

    def _add_general(self, expression: Any, factor: float, owner: Any) -> float:
        form = generate_standard_repn(expression, quadratic=False)
        if not form.is_linear():
            raise ModelError(
                f"{owner.name} is not linear: it has the term {form.nonlinear_expr}; "
                "state it with sums of variables times numbers"
            )
        self._indices += map(self._column, form.linear_vars)
        self._values += (factor * coefficient for coefficient in form.linear_coefs)
        return float(factor * form.constant)

    def _column(self, variable: VarData) -> int:
        column = self._columns.get(id(variable))
        if column is None:  # Declared outside the active blocks.
            column = self._columns[id(variable)] = len(self.variables)
            self.variables.append(variable)
        return column


def _as_multiple(term: Any) -> float | None:
    """The number by which a term multiplies its last argument, if that is all that it does."""
    if term.__class__ is NegationExpression:
        return -1.0
    is_scaled = (
        term.__class__ is ProductExpression and term.args[0].__class__ in native_numeric_types
    )
    return term.args[0] if is_scaled else None
