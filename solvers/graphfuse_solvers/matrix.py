"""A mixed-integer linear programme as plain arrays."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[np.int32]

_TOLERANCE = 1e-5  # The loosest default among the solvers, for integrality and for rows.


@dataclass(frozen=True, eq=False)
class Matrix:
    """Minimise `cost @ x + offset` where `row_lower <= A @ x <= row_upper`, `lower <= x <= upper`.

    `A` is in compressed rows: row i has `values[starts[i]:starts[i + 1]]`, in the columns
    `indices[starts[i]:starts[i + 1]]`. A missing bound is infinite.
    """

    cost: Floats
    offset: float
    lower: Floats
    upper: Floats
    integer: NDArray[np.bool_]
    row_lower: Floats
    row_upper: Floats
    starts: Indices
    indices: Indices
    values: Floats

    @property
    def column_count(self) -> int:
        return len(self.cost)

    @property
    def row_count(self) -> int:
        return len(self.row_lower)

    @cached_property
    def entry_rows(self) -> NDArray[np.intp]:
        """The row of each entry of `values`."""
        return np.repeat(np.arange(self.row_count), np.diff(self.starts))

    def rows(self) -> Iterator[tuple[float, list[int], list[float], float]]:
        """Each row's lower bound, columns, coefficients and upper bound."""
        indices, values = self.indices.tolist(), self.values.tolist()
        spans = pairwise(self.starts.tolist())
        lowers, uppers = self.row_lower.tolist(), self.row_upper.tolist()
        for lower, (start, end), upper in zip(lowers, spans, uppers, strict=True):
            yield lower, indices[start:end], values[start:end], upper

    def columns(self) -> Iterator[tuple[float, float, float, bool]]:
        """Each column's cost, lower bound, upper bound and whether it is integer."""
        arrays = (self.cost, self.lower, self.upper, self.integer)
        return zip(*(array.tolist() for array in arrays), strict=True)

    def senses(self) -> tuple[str, Floats, Floats]:
        """The rows as MPS has them: a letter (E, L or G), a right-hand side, and a range.

        The range is 0 except in an L row that also has a lower bound, that far below.
        """
        capped = self.row_upper < math.inf
        letters = np.where(self.row_lower == self.row_upper, "E", np.where(capped, "L", "G"))
        width = self.row_upper - self.row_lower
        sides = np.where(capped, self.row_upper, self.row_lower)
        return "".join(letters), sides, np.where(np.isfinite(width), width, 0.0)

    def objective(self, point: Floats) -> float:
        # An exact sum gives one solution one value, whatever the order of the columns.
        return math.fsum((self.cost * point).tolist()) + self.offset

    def scaled(self, factor: float) -> "Matrix":
        """The same programme with its objective multiplied."""
        return replace(self, cost=self.cost * factor, offset=self.offset * factor)

    def relaxed(self) -> "Matrix":
        return replace(self, integer=np.zeros_like(self.integer))

    def rounded(self, point: Floats) -> Floats:
        # Adding zero turns -0.0 into 0.0.
        return np.where(self.integer, np.rint(point), point) + 0.0

    def has_bounded_objective(self) -> bool:
        """Whether the columns' bounds alone keep the objective finite."""
        falls = ((self.cost > 0) & np.isinf(self.lower)) | ((self.cost < 0) & np.isinf(self.upper))
        return not falls.any()

    def is_contradictory(self) -> bool:
        """Whether some bounds cross, or a row with no entries excludes zero.

        Solvers treat these as faults in the input rather than as infeasibility.
        """
        empty = self.starts[1:] == self.starts[:-1]
        least = np.concatenate([self.lower, self.row_lower])
        most = np.concatenate([self.upper, self.row_upper])
        return bool(
            ((least > most) | (least == math.inf) | (most == -math.inf)).any()
            or (empty & ((self.row_lower > _TOLERANCE) | (self.row_upper < -_TOLERANCE))).any()
        )

    def stray_columns(self, point: Floats) -> NDArray[np.intp]:
        """The columns whose value is missing, out of bounds, or fractional though integer."""
        whole = np.abs(point - self.rounded(point)) <= 10 * _TOLERANCE
        slack = _TOLERANCE * (1 + np.abs(point))
        return np.flatnonzero(
            ~(whole & (self.lower - slack <= point) & (point <= self.upper + slack))
        )

    def broken_rows(self, point: Floats) -> NDArray[np.intp]:
        terms = self.values * point[self.indices]
        activity = np.bincount(self.entry_rows, terms, self.row_count)
        slack = _TOLERANCE * (1 + np.bincount(self.entry_rows, np.abs(terms), self.row_count))
        return np.flatnonzero(
            (activity < self.row_lower - slack) | (activity > self.row_upper + slack)
        )
