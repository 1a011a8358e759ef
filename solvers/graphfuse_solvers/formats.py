"""LP and MPS text, in the subset of each format that all the solvers read alike.

Readers disagree on `OBJSENSE`, on the sign of an objective's constant, on the default bounds of
an integer column and on ranges, so none of those is relied on.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import compress

import numpy as np

from graphfuse_solvers.matrix import Matrix

_RELATIONS = {"E": "=", "L": "<=", "G": ">="}


def mps_lines(
    matrix: Matrix, columns: Sequence[str], rows: Sequence[str], *, guard: bool = False
) -> Iterator[str]:
    """Free-format MPS, always a minimisation.

    Where a real column has a cost, lp_solve guesses a least step of the objective, and cuts off
    optima. With `guard`, a first column that its own row holds at zero keeps it from guessing.
    """
    matrix, columns = _with_constant_column(matrix, columns)
    guarded = guard and bool(matrix.integer.any() and matrix.cost[~matrix.integer].any())
    matrix, rows = _one_sided(matrix, rows)
    letters, sides = matrix.senses()
    yield "NAME model FREE"
    yield "ROWS"
    yield " N objective"
    yield from [" E no_step"] * guarded
    yield from (f" {letter} {row}" for letter, row in zip(letters, rows, strict=True))
    yield "COLUMNS"
    yield from [" no_step objective 1", " no_step no_step 1"] * guarded
    yield from _mps_columns(matrix, columns, rows)
    yield "RHS"
    yield from (f" rhs {row} {_number(side)}" for row, side in zip(rows, sides, strict=True))
    yield "BOUNDS"
    for column, (_, lower, upper, _) in zip(columns, matrix.columns(), strict=True):
        yield from _mps_bounds(column, lower, upper)
    yield "ENDATA"


def lp_lines(
    matrix: Matrix, columns: Sequence[str], rows: Sequence[str], *, maximize: bool
) -> Iterator[str]:
    """CPLEX's LP format. With `maximize`, the matrix's objective is negated and maximised."""
    matrix, columns = _with_constant_column(matrix.scaled(-1 if maximize else 1), columns)
    yield "maximize" if maximize else "minimize"
    yield from _lp_sum("objective", range(len(columns)), matrix.cost.tolist(), columns)
    yield "subject to"
    matrix, rows = _one_sided(matrix, rows)
    for row, (_, indices, values, _), letter, side in zip(
        rows, matrix.rows(), *matrix.senses(), strict=True
    ):
        yield from _lp_sum(row, indices, values, columns)
        yield f"  {_RELATIONS[letter]} {_number(side)}"
    if not rows:  # GLPK wants at least one.
        yield f" always: 0 {columns[0]} >= 0"
    yield "bounds"
    for column, (_, lower, upper, _) in zip(columns, matrix.columns(), strict=True):
        yield f" {_number(lower)} <= {column} <= {_number(upper, '+')}"
    if matrix.integer.any():
        yield "general"
        yield from (f" {column}" for column in compress(columns, matrix.integer))
    yield "end"


def _one_sided(matrix: Matrix, rows: Sequence[str]) -> tuple[Matrix, Sequence[str]]:
    longer, ranged = matrix.one_sided()
    return longer, [*rows, *(f"{rows[row]}.lower" for row in ranged)]


def _with_constant_column(matrix: Matrix, columns: Sequence[str]) -> tuple[Matrix, Sequence[str]]:
    """Turn the objective's constant into the cost of a last column that is fixed at 1."""
    if columns and not matrix.offset:
        return matrix, columns
    wider = replace(
        matrix,
        cost=np.append(matrix.cost, matrix.offset),
        offset=0.0,
        lower=np.append(matrix.lower, 1.0),
        upper=np.append(matrix.upper, 1.0),
        integer=np.append(matrix.integer, False),
    )
    return wider, [*columns, "constant"]


def _mps_columns(matrix: Matrix, columns: Sequence[str], rows: Sequence[str]) -> Iterator[str]:
    entries = [[("objective", cost)] for cost in matrix.cost.tolist()]
    for row, (_, indices, values, _) in zip(rows, matrix.rows(), strict=True):
        for index, value in zip(indices, values, strict=True):
            entries[index].append((row, value))
    marked = False
    for column, integer, pairs in zip(columns, matrix.integer.tolist(), entries, strict=True):
        if integer != marked:
            yield f" marker 'MARKER' '{'INTORG' if integer else 'INTEND'}'"
            marked = integer
        yield from (f" {column} {row} {_number(value)}" for row, value in pairs)
    if marked:
        yield " marker 'MARKER' 'INTEND'"


def _mps_bounds(column: str, lower: float, upper: float) -> list[str]:
    if lower == upper:
        return [f" FX bound {column} {_number(lower)}"]
    if lower == -math.inf and upper == math.inf:
        return [f" FR bound {column}"]
    return [
        f" LO bound {column} {_number(lower)}" if lower > -math.inf else f" MI bound {column}",
        f" UP bound {column} {_number(upper)}" if upper < math.inf else f" PL bound {column}",
    ]


def _lp_sum(
    name: str, indices: Sequence[int], values: Sequence[float], columns: Sequence[str]
) -> Iterator[str]:
    yield f" {name}:"
    for index, value in zip(indices or [0], values or [0.0], strict=True):
        yield f"  {_number(value, '+')} {columns[index]}"


def _number(value: float, sign: str = "") -> str:
    """The shortest text that reads back as the same float."""
    return format(float(value) + 0.0, sign).removesuffix(".0")
