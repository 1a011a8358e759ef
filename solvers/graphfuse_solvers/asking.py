"""Puts one matrix to a solver, in numbers that it can work with."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import get_args

import numpy as np

from graphfuse_solvers.adapter import Adapter, Answer
from graphfuse_solvers.checking import is_contradictory, stray_columns
from graphfuse_solvers.conditioning import conditioned
from graphfuse_solvers.errors import SolverError
from graphfuse_solvers.matrix import INFINITE, Floats, Matrix
from graphfuse_solvers.problem import Problem
from graphfuse_solvers.result import Status
from graphfuse_solvers.settings import Settings

# Solvers ignore improvements under about 1e-6. With the largest cost near 2**14, they see those
# of 1e-10 times that cost, which is still far above rounding error.
RESOLUTION = 1e-10
_COST_EXPONENT = 14
_LARGEST_EXPONENT = 200  # Keeps the scale finite when the costs are all but zero.
_LARGEST_OFFSET = 1e12


class Asker:
    """A solver under one set of limits, with the account of what it has been asked."""

    def __init__(self, adapter: Adapter, settings: Settings) -> None:
        self.adapter = adapter
        self.settings = settings
        self.answers: list[Answer] = []

    def __call__(self, problem: Problem) -> Answer:
        """The answer in the units of `problem.matrix`. Its values fit the columns' domains."""
        problem = problem.restated(conditioned(problem.matrix))
        if is_contradictory(problem.matrix):
            return Answer("infeasible")
        if not problem.variables:
            return Answer("optimal", np.empty(0))
        if not self.settings.remaining():
            return Answer("timeout")
        scaled, scale, constant = _scaled(problem.matrix, keep_offset=self.settings.gap > 0)
        problem = replace(problem, matrix=scaled, factor=problem.factor * scale)
        answer = self._call(problem)
        if answer.status in ("infeasible", "unbounded"):
            return Answer(self._why_no_optimum(problem))
        bound, found = answer.bound, answer.incumbents
        return replace(
            answer,
            values=None if answer.status == "timeout" else self._point(answer, problem),
            bound=None if bound is None or abs(bound) >= INFINITE else bound / scale + constant,
            incumbents=found
            and [(time, value / scale + constant) for time, value in _improving(found)],
        )

    def _call(self, problem: Problem) -> Answer:
        answer = self.adapter.solve(problem, self.settings)
        if answer.status not in get_args(Status):
            known = ", ".join(get_args(Status))
            name = self.adapter.name
            raise SolverError(f"{name} gave the status {answer.status!r}, not one of {known}")
        self.answers.append(answer)
        return answer

    def _why_no_optimum(self, problem: Problem) -> Status:
        """Solvers confuse infeasible with unbounded, but not once the objective is taken away."""
        if problem.matrix.has_bounded_objective():
            return "infeasible"
        status = self._call(replace(problem, matrix=problem.matrix.scaled(0.0))).status
        return "unbounded" if status in ("optimal", "feasible") else status

    def _point(self, answer: Answer, problem: Problem) -> Floats:
        point, solver = np.asarray(answer.values, float), self.adapter.name
        if point.shape != problem.matrix.cost.shape:
            raise SolverError(f"{solver} reported a solution, but not a value for each variable")
        if (stray := stray_columns(problem.matrix, point)).size:
            name, value = problem.variables[stray[0]].name, point[stray[0]]
            raise SolverError(f"{solver} gave {name} the value {value}, outside its domain")
        return point


def _improving(solutions: Iterable[tuple[float, float]]) -> Iterator[tuple[float, float]]:
    least = math.inf
    for time, value in sorted(solutions):
        if value < least:
            yield time, (least := value)


def _scaled(matrix: Matrix, *, keep_offset: bool) -> tuple[Matrix, float, float]:
    """The matrix for the solver, the scale of its costs, and the constant that was left out.

    The scale is a power of two, which loses no digits. A constant only drowns the costs, so the
    solver is told of it only where a relative gap depends on it.
    """
    matrix = matrix.without_fixed_costs()
    sizes = np.abs(matrix.cost)
    _, exponent = math.frexp(sizes.max())
    scale = 2.0 ** min(_COST_EXPONENT - exponent, _LARGEST_EXPONENT)
    most = _LARGEST_OFFSET if keep_offset else 0.0
    offset = min(max(matrix.offset * scale, -most), most)
    # Costs that no solver can see still upset its own scaling.
    cost = np.where(sizes < RESOLUTION * sizes.max(), 0.0, matrix.cost * scale)
    return replace(matrix, cost=cost, offset=offset), scale, matrix.offset - offset / scale
