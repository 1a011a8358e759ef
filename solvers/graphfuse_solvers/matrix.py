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

INFINITE = 1e20  # Solvers take a bound of this size for none.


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

    def one_sided(self) -> tuple["Matrix", list[int]]:
        """The matrix with the lower side of each ranged row as a new last row, and those rows.

        A range stated as a width, as in MPS, loses the smaller side to rounding.
        """
        lower, upper = self.row_lower, self.row_upper
        ranged = (lower > -math.inf) & (lower < upper) & (upper < math.inf)
        if not ranged.any():
            return self, []
        entries = ranged[self.entry_rows]
        ends = len(self.values) + np.cumsum(np.diff(self.starts)[ranged])
        longer = replace(
            self,
            row_lower=np.append(np.where(ranged, -math.inf, lower), lower[ranged]),
            row_upper=np.append(upper, np.full(len(ends), math.inf)),
            starts=np.append(self.starts, ends).astype(np.int32),
            indices=np.append(self.indices, self.indices[entries]),
            values=np.append(self.values, self.values[entries]),
        )
        return longer, np.flatnonzero(ranged).tolist()

    def senses(self) -> tuple[str, Floats]:
        """Each row's letter (E, L or G) and right-hand side, in a matrix that is `one_sided`."""
        capped = self.row_upper < math.inf
        letters = np.where(self.row_lower == self.row_upper, "E", np.where(capped, "L", "G"))
        return "".join(letters), np.where(capped, self.row_upper, self.row_lower)

    def activities(self, point: Floats) -> Floats:
        return self.row_sums(self.values * point[self.indices])

    def row_sums(self, entries: Floats) -> Floats:
        """The sum in each row of numbers that run parallel to `values`."""
        return np.bincount(self.entry_rows, entries, self.row_count).astype(float)

    def objective(self, point: Floats) -> float:
        # An exact sum gives one solution one value, whatever the order of the columns.
        return math.fsum([*(self.cost * point).tolist(), self.offset])

    def scaled(self, factor: float) -> "Matrix":
        """The same programme with its objective multiplied."""
        return replace(self, cost=self.cost * factor, offset=self.offset * factor)

    def without_fixed_costs(self) -> "Matrix":
        """The same objective, with what the fixed columns contribute as part of its offset."""
        fixed = self.lower == self.upper
        if not fixed.any():
            return self
        offset = self.objective(np.where(fixed, self.lower, 0.0))
        return replace(self, cost=np.where(fixed, 0.0, self.cost), offset=offset)

    def with_row(self, coefficients: Floats, upper: float) -> "Matrix":
        """The programme with one more row, `coefficients @ x <= upper`."""
        columns = np.flatnonzero(coefficients)
        return replace(
            self,
            row_lower=np.append(self.row_lower, -math.inf),
            row_upper=np.append(self.row_upper, upper),
            starts=np.append(self.starts, len(self.values) + len(columns)).astype(np.int32),
            indices=np.append(self.indices, columns).astype(np.int32),
            values=np.append(self.values, coefficients[columns]),
        )

    def with_bounds(self, column: int, lower: float, upper: float) -> "Matrix":
        lowers, uppers = self.lower.copy(), self.upper.copy()
        lowers[column], uppers[column] = lower, upper
        return replace(self, lower=lowers, upper=uppers)

    def relaxed(self) -> "Matrix":
        return replace(self, integer=np.zeros_like(self.integer))

    def rounded(self, point: Floats) -> Floats:
        # Adding zero turns -0.0 into 0.0.
        return np.where(self.integer, np.rint(point), point) + 0.0

    def has_bounded_objective(self) -> bool:
        """Whether the columns' bounds alone keep the objective finite."""
        falls = ((self.cost > 0) & np.isinf(self.lower)) | ((self.cost < 0) & np.isinf(self.upper))
        return not falls.any()
