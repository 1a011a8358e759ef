"""Asks a solver again where its tolerances have spoilt an answer. Most models need one answer."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from graphfuse_solvers.adapter import Answer
from graphfuse_solvers.asking import RESOLUTION, Asker
from graphfuse_solvers.checking import broken_rows, is_within_tolerance, settled
from graphfuse_solvers.errors import SolverError
from graphfuse_solvers.matrix import Floats, Matrix
from graphfuse_solvers.problem import Problem
from graphfuse_solvers.result import Status, stopped

_MOST_BRANCHES = 200
_DIGITS_AT_A_TIME = 4


def optimum(problem: Problem, ask: Asker) -> Answer:
    """The best solution, however far the costs lie apart.

    A solve cannot see costs far below the largest. So the leading digits of the costs are held at
    the level that it reached, and what remains of the costs is minimised in another solve.
    """
    answer = _sound(problem, ask)
    matrix = problem.matrix.without_fixed_costs()
    finest = _finest_step(matrix.cost)
    while answer.status == "optimal":
        point = np.asarray(answer.values)
        unseen = RESOLUTION * np.abs(matrix.cost).max(initial=0.0)
        if unseen <= max(finest, ask.settings.gap * abs(matrix.objective(point))):
            break
        matrix = _with_leading_digits_held(matrix, point)
        finer = _sound(problem.restated(matrix), ask)
        if finer.values is None and finer.status != "unbounded":
            return replace(answer, status="feasible", bound=None)
        answer = finer
    return answer


def _finest_step(costs: Floats) -> float:
    """The smallest difference in the objective that has to be seen."""
    smallest = float(np.abs(costs[costs != 0]).min(initial=math.inf))
    return min(smallest, max(1e-6, 1e-4 * smallest))


def _with_leading_digits_held(matrix: Matrix, point: Floats) -> Matrix:
    # Decimal digits, so that penalties as people write them leave no remainder.
    unit = 10.0 ** (math.floor(math.log10(np.abs(matrix.cost).max())) - _DIGITS_AT_A_TIME + 1)
    units = np.rint(matrix.cost / unit)
    rest = matrix.cost - unit * units
    rest[np.abs(rest) <= 4e-16 * np.abs(matrix.cost)] = 0.0
    divisor = float(np.gcd.reduce(units.astype(np.int64)))
    level = math.fsum((units * point).tolist())
    held = matrix.with_row(units / divisor, level / divisor)
    return replace(held, cost=rest, offset=matrix.offset + unit * level)


def _sound(problem: Problem, ask: Asker) -> Answer:
    """An answer whose point is settled, and satisfies every row.

    Where rounding breaks a row, the search goes on with one of that row's integers fixed at its
    value, below it, and above it, so that the solver's tolerance cannot be spent on it again.
    """
    matrix = problem.matrix
    best, least, complete, first = None, math.inf, True, None
    pending = [matrix]
    for _ in range(_MOST_BRANCHES):
        part = pending.pop()
        answer = ask(problem.restated(part))
        if answer.status == "unbounded":
            return answer
        first = first or answer
        complete &= answer.status in ("optimal", "infeasible")
        if answer.values is not None:
            raw = np.asarray(answer.values)
            point = settled(part, raw)
            if not (broken := broken_rows(part, point)).size:
                if (value := matrix.objective(point)) < least:
                    best, least = point, value
            elif matrix.objective(raw) < least:
                pending += _branches(problem.restated(part), raw, int(broken[0]), ask)
        if not pending:
            proved: Status = "infeasible" if best is None else "optimal"
            status = proved if complete else stopped(best is not None)
            if answer is first:
                return replace(answer, status=status, values=best)
            return Answer(status, best, None if complete else first.bound)
    raise SolverError(
        f"{ask.adapter.name} keeps breaking {problem.row_name(int(broken[0]))} within its "
        "tolerances; state that row with smaller numbers, or try another solver"
    )


def _branches(problem: Problem, raw: Floats, row: int, ask: Asker) -> Iterator[Matrix]:
    matrix = problem.matrix
    entries = slice(matrix.starts[row], matrix.starts[row + 1])
    columns, sizes = matrix.indices[entries], np.abs(matrix.values[entries])
    free = (matrix.lower < matrix.upper)[columns]
    movable = free & matrix.integer[columns]
    if not is_within_tolerance(matrix, raw, row) or (free.any() and not movable.any()):
        raise SolverError(
            f"{ask.adapter.name} gave a solution that breaks {problem.row_name(row)}; "
            "try another solver"
        )
    if movable.any():
        blame = sizes * (np.abs(raw - np.rint(raw))[columns] + 1e-15) * movable
        column = int(columns[blame.argmax()])
        value = round(raw[column])
        yield matrix.with_bounds(column, value, value)
        yield matrix.with_bounds(column, matrix.lower[column], value - 1)
        yield matrix.with_bounds(column, value + 1, matrix.upper[column])
