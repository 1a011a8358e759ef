"""A Pyomo model beside its matrix."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from pyomo.core.base.block import BlockData
from pyomo.core.base.constraint import ConstraintData
from pyomo.core.base.var import VarData

from graphfuse_solvers.errors import ModelError
from graphfuse_solvers.matrix import Floats, Indices, Matrix


@dataclass(frozen=True, slots=True)
class Problem:
    """A model as it was when it was compiled.

    Attributes:
        variables: The variable of each column.
        constraints: The constraint of each row. Any further rows are `solve`'s own.
        factor: The matrix's costs are the model's times this; negative for a maximisation.
        verbatim: Whether the matrix has the rows and bounds just as the model states them.
    """

    model: BlockData
    matrix: Matrix
    variables: list[VarData]
    constraints: list[ConstraintData]
    factor: float
    verbatim: bool = True

    def costs(self, variables: Iterable[VarData]) -> Floats:
        """The coefficients of these variables in the objective."""
        return self.matrix.cost[self._columns(variables)] / self.factor

    def with_costs(self, variables: Iterable[VarData], costs: Sequence[float] | Floats) -> Self:
        """The problem with other coefficients for these variables. The model is left as it is."""
        columns, numbers = self._columns(variables), np.asarray(costs, float)
        if numbers.shape != (len(columns),) or not np.isfinite(numbers).all():
            raise ModelError(f"expected a finite cost for each of the {len(columns)} variables")
        cost = self.matrix.cost.copy()
        cost[columns] = numbers * self.factor
        # The model may have changed since, so Pyomo's interfaces are to be given the matrix.
        return self.restated(replace(self.matrix, cost=cost))

    def restated(self, matrix: Matrix) -> Self:
        """The same variables under other rows or bounds."""
        return self if matrix is self.matrix else replace(self, matrix=matrix, verbatim=False)

    def groups(self) -> Indices:
        """For each column, which of the blocks' `variable_groups` it is in, or -1."""
        blocks = self.model.block_data_objects(active=True)
        listers = [(block, vars(block).get("variable_groups")) for block in blocks]
        groups = (group for block, lister in listers if lister for group in lister(block))
        numbers = {id(each): number for number, group in enumerate(groups) for each in group}
        return np.array([numbers.get(id(each), -1) for each in self.variables], np.int32)

    def row_name(self, row: int) -> str:
        known = row < len(self.constraints)
        return str(self.constraints[row].name) if known else "the level of the largest costs"

    def _columns(self, variables: Iterable[VarData]) -> list[int]:
        known = {id(variable): column for column, variable in enumerate(self.variables)}
        columns = []
        for variable in variables:
            if id(variable) not in known:
                raise ModelError(f"{variable} is not a variable of the compiled model")
            columns.append(known[id(variable)])
        return columns
