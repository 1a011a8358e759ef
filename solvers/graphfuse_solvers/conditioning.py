"""Restates rows whose numbers are too large, too small or too close for a solver's tolerances.

The restated matrix has the same columns, the same number of rows and the same solutions.
"""

import math
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from graphfuse_solvers.matrix import Floats, Matrix

_SMALL, _LARGE = 1e-3, 1e4
_WHOLE = 1e-9
_LARGEST_SCALED = 2.0**20


def conditioned(matrix: Matrix) -> Matrix:
    """The matrix itself if its numbers are moderate, as they mostly are."""
    sizes = np.abs(matrix.values)
    awkward = _nearly_whole(matrix.row_lower) | _nearly_whole(matrix.row_upper)
    awkward[matrix.entry_rows[(sizes < _SMALL) | (sizes > _LARGE)]] = True
    if not awkward.any():
        return matrix
    values, lower, upper = matrix.values.copy(), matrix.row_lower.copy(), matrix.row_upper.copy()
    for row in np.flatnonzero(awkward & (np.diff(matrix.starts) > 0)):
        entries = slice(matrix.starts[row], matrix.starts[row + 1])
        integer = bool(matrix.integer[matrix.indices[entries]].all())
        if integer and (unit := _common_unit(values[entries])):
            values[entries] = np.rint(values[entries] / unit)
            lower[row], upper[row] = (
                -_whole_units(-lower[row], unit),
                _whole_units(upper[row], unit),
            )
        else:
            scale = _scale(sizes[entries], lower[row], upper[row])
            values[entries] *= scale
            lower[row], upper[row] = lower[row] * scale, upper[row] * scale
    return replace(matrix, values=values, row_lower=lower, row_upper=upper)


def _nearly_whole(sides: Floats) -> NDArray[np.bool_]:
    finite = np.where(np.isfinite(sides), sides, 0.0)
    distance = np.abs(finite - np.rint(finite))
    is_near: NDArray[np.bool_] = (distance > _WHOLE) & (distance < _SMALL)
    return is_near


def _common_unit(coefficients: Floats) -> float | None:
    """A number of which the coefficients are whole multiples, so that the row's sum is one too."""
    if (coefficients == np.rint(coefficients)).all():
        return float(np.gcd.reduce(coefficients.astype(np.int64)))
    unit = float(np.abs(coefficients).min())
    multiples = coefficients / unit
    exact = (
        np.abs(multiples).max() < _LARGE and np.abs(multiples - np.rint(multiples)).max() < 1e-12
    )
    return unit if exact else None


def _whole_units(side: float, unit: float) -> float:
    """How many units fit in an upper side, allowing for the rounding of its last digits."""
    if math.isinf(side):
        return side
    return float(np.floor((side + _WHOLE * min(unit, 1) + 1e-15 * abs(side)) / unit))


def _scale(sizes: Floats, lower: float, upper: float) -> float:
    """A power of two that lifts the smallest coefficient to 1, as far as the others allow."""
    sides = [abs(side) * 1e-9 for side in (lower, upper) if math.isfinite(side)]
    wanted = min(1 / sizes.min(), _LARGEST_SCALED / max(sizes.max(), *sides))
    return float(2.0 ** max(round(math.log2(wanted)), 0))
