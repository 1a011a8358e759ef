"""Whether a point satisfies a matrix.

Solvers let an integer be off by up to 1e-5, which a large coefficient turns into whole units. So
rows are checked after rounding, and only their continuous terms are given any tolerance.
"""

import math

import numpy as np
from numpy.typing import NDArray

from graphfuse_solvers.matrix import INFINITE, Floats, Matrix

_LOOSEST = 1e-5  # The loosest default among the solvers, for integrality and for rows.
_EXACT = 1e-9
_LAST_DIGITS = 1e-15
_PRINTED_DIGITS = 1e-7  # CBC's solution files have eight.


def is_contradictory(matrix: Matrix) -> bool:
    """Whether some bounds cross or are out of reach, or a row with no entries excludes zero.

    Solvers treat these as faults in the input rather than as infeasibility.
    """
    empty = matrix.starts[1:] == matrix.starts[:-1]
    least = np.concatenate([matrix.lower, matrix.row_lower])
    most = np.concatenate([matrix.upper, matrix.row_upper])
    return bool(
        ((least > most) | (least >= INFINITE) | (most <= -INFINITE)).any()
        or (empty & ((matrix.row_lower > _EXACT) | (matrix.row_upper < -_EXACT))).any()
    )


def stray_columns(matrix: Matrix, point: Floats) -> NDArray[np.intp]:
    """The columns whose value is missing, out of bounds, or fractional though integer."""
    whole = np.abs(point - matrix.rounded(point)) <= 10 * _LOOSEST
    slack = _LOOSEST * (1 + np.abs(point))
    within = (matrix.lower - slack <= point) & (point <= matrix.upper + slack)
    return np.flatnonzero(~(whole & within))


def settled(matrix: Matrix, point: Floats) -> Floats:
    """The point within its bounds, and with whole numbers where it has all but those.

    Noise of 1e-13 in a continuous slack would show in the objective under a large penalty.
    """
    whole = np.rint(point)
    noise = np.abs(point - whole) < 1e-12
    inside: Floats = np.where(matrix.integer | noise, whole, point).clip(matrix.lower, matrix.upper)
    return inside + 0.0


def broken_rows(matrix: Matrix, point: Floats) -> NDArray[np.intp]:
    """The rows that a `settled` point does not satisfy."""
    excess = _excess(matrix, point)
    if not (excess > 0).any():
        return np.empty(0, np.intp)
    sizes = np.abs(matrix.values)
    terms = sizes * np.abs(point[matrix.indices])
    continuous = (~matrix.integer & (matrix.lower < matrix.upper))[matrix.indices]
    slack = (
        _EXACT * np.minimum(matrix.row_sums(sizes), 1)
        + _LOOSEST * np.minimum(matrix.row_sums(sizes * continuous), 1)
        + matrix.row_sums(terms * np.where(continuous, _PRINTED_DIGITS, _LAST_DIGITS))
    )
    return np.flatnonzero(excess > np.where(np.diff(matrix.starts), slack, math.inf))


def is_within_tolerance(matrix: Matrix, point: Floats, row: int) -> bool:
    """Whether a working solver could take the row for satisfied."""
    entries = slice(matrix.starts[row], matrix.starts[row + 1])
    size = np.abs(matrix.values[entries]) @ (1 + np.abs(point[matrix.indices[entries]]))
    return bool(_excess(matrix, point)[row] <= _LOOSEST * (1 + size))


def _excess(matrix: Matrix, point: Floats) -> Floats:
    activities = matrix.activities(point)
    return np.maximum(matrix.row_lower - activities, activities - matrix.row_upper)
