"""What is left of a matrix when some columns are held at given values."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from graphfuse_solvers.matrix import Floats, Matrix

_TIGHT = 1e-9


class Restriction(NamedTuple):
    """`matrix` has the columns that are `free`; `values` has those of the others."""

    matrix: Matrix
    free: NDArray[np.bool_]
    values: Floats

    def widened(self, point: Floats) -> Floats:
        """A point of the restricted matrix as one of the whole."""
        whole = self.values.copy()
        whole[self.free] = point
        return whole


def restricted(matrix: Matrix, held: NDArray[np.bool_], at: Floats) -> Restriction | None:
    """Without the columns and rows that are then settled. None if a row can no longer be met."""
    lower, upper = np.where(held, at, matrix.lower), np.where(held, at, matrix.upper)
    _fix_forced_columns(matrix, lower, upper)
    least, most = _extreme(matrix, lower, upper), _extreme(matrix, upper, lower)
    if ((least > matrix.row_upper + _TIGHT) | (most < matrix.row_lower - _TIGHT)).any():
        return None
    rows = (most > matrix.row_upper + _TIGHT) | (least < matrix.row_lower - _TIGHT)
    entries = rows[matrix.entry_rows] & (lower < upper)[matrix.indices]
    free = (lower < upper) & ((matrix.cost < 0) | np.isinf(lower))
    free[matrix.indices[entries]] = True
    values = np.where(free, 0.0, lower)
    settled = matrix.activities(values)
    smaller = Matrix(
        cost=matrix.cost[free],
        offset=matrix.objective(values),
        lower=lower[free],
        upper=upper[free],
        integer=matrix.integer[free],
        row_lower=(matrix.row_lower - settled)[rows],
        row_upper=(matrix.row_upper - settled)[rows],
        starts=np.append(0, matrix.row_sums(entries.astype(float))[rows].cumsum()).astype(np.int32),
        indices=(np.cumsum(free) - 1)[matrix.indices[entries]].astype(np.int32),
        values=matrix.values[entries],
    )
    return Restriction(smaller, free, values)


def _fix_forced_columns(matrix: Matrix, lower: Floats, upper: Floats) -> None:
    """A row whose least sum is its upper side leaves none of its columns a choice."""
    while True:
        tight = _extreme(matrix, lower, upper) >= matrix.row_upper - _TIGHT
        forced = tight[matrix.entry_rows] & (lower < upper)[matrix.indices]
        if not forced.any():
            return
        columns, rising = matrix.indices[forced], matrix.values[forced] > 0
        upper[columns[rising]] = lower[columns[rising]]
        lower[columns[~rising]] = upper[columns[~rising]]


def _extreme(matrix: Matrix, first: Floats, second: Floats) -> Floats:
    """Each row's sum with the `first` bounds at positive entries, and the `second` at negative."""
    ends = np.where(matrix.values > 0, first[matrix.indices], second[matrix.indices])
    return matrix.row_sums(matrix.values * ends)
