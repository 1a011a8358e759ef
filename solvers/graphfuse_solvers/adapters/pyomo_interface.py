"""Any solver that Pyomo's `SolverFactory` knows, through Pyomo's own hand-off."""

import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import pyomo.environ as pyo
from pyomo.common.modeling import unique_component_name
from pyomo.opt import TerminationCondition

from graphfuse_solvers.adapter import Answer
from graphfuse_solvers.adapters.program import whole_seconds
from graphfuse_solvers.errors import SettingError, SolverError, UnavailableError
from graphfuse_solvers.problem import Problem
from graphfuse_solvers.result import Status, stopped
from graphfuse_solvers.settings import LIMITS, Settings

# Pyomo has no common names for the limits. These are each solver's own, in the order of LIMITS.
_NATIVE_NAMES = {
    "highs": ("time_limit", "mip_rel_gap", "threads", "random_seed"),
    "scip": ("limits/time", "limits/gap"),
    "cbc": ("seconds", "ratioGap", "threads"),
    "glpk": ("tmlim", "mipgap"),
    "gurobi": ("TimeLimit", "MIPGap", "Threads", "Seed"),
    "cplex": ("timelimit", "mip_tolerances_mipgap", "threads", "randomseed"),
    "xpress": ("timelimit", "miprelstop", "threads", "randomseed"),
}
_VERDICTS: dict[Any, Status] = {
    TerminationCondition.optimal: "optimal",
    TerminationCondition.globallyOptimal: "optimal",
    TerminationCondition.infeasible: "infeasible",
    TerminationCondition.unbounded: "unbounded",
    TerminationCondition.infeasibleOrUnbounded: "unbounded",
}
_LIMITS_HIT = (
    TerminationCondition.maxTimeLimit,
    TerminationCondition.maxIterations,
    TerminationCondition.maxEvaluations,
    TerminationCondition.feasible,
    TerminationCondition.intermediateNonInteger,
)
# Pyomo redirects the process's output and keeps one stack of temporary files.
_ONE_AT_A_TIME = threading.Lock()


class PyomoInterface:
    def __init__(self, interface: str) -> None:
        self.name = f"pyomo:{interface}"
        self._interface = interface
        if interface not in pyo.SolverFactory:
            names = ", ".join(sorted(name for name in pyo.SolverFactory if name[0].isalpha()))
            raise SettingError(f"Pyomo has no solver {interface!r}; choose from {names}")
        if not pyo.SolverFactory(interface).available(exception_flag=False):
            raise UnavailableError(f"{self.name} is not available; install the solver behind it")
        words = interface.split("_")
        native = next((names for solver, names in _NATIVE_NAMES.items() if solver in words), ())
        self._native = dict(zip(LIMITS, native, strict=False))
        self.supports = tuple(self._native)

    def version(self) -> str:
        return ".".join(map(str, pyo.SolverFactory(self._interface).version() or ["unknown"]))

    def solve(self, problem: Problem, settings: Settings) -> Answer:
        with _ONE_AT_A_TIME, _matrix_objective(problem):
            solver = pyo.SolverFactory(self._interface)
            started = time.perf_counter()
            try:
                results = solver.solve(
                    problem.model, load_solutions=False, options=self._options(settings)
                )
            except Exception as error:  # Each interface has errors of its own.
                raise SolverError(f"{self.name} failed: {error}") from error
            seconds = _search_seconds(results) or time.perf_counter() - started
            status = self._status(results)
            values = _values(problem, results) if status in ("optimal", "feasible") else None
        # Interfaces that read a log report a rounded or stale bound for a finished search.
        proved = status == "optimal" and not settings.gap and "gap" in self.supports
        bound = None if proved else results.problem.lower_bound
        return Answer(status, values, bound if isinstance(bound, float) else None, seconds=seconds)

    def _options(self, settings: Settings) -> dict[str, object]:
        seconds = None
        if settings.timed:
            seconds = whole_seconds(settings) if "glpk" in self.name else settings.remaining()
        limits = zip(LIMITS, (seconds, settings.gap, settings.threads, settings.seed), strict=True)
        options = {
            self._native[name]: value
            for name, value in limits
            if value is not None and name in self._native
        }
        return {**options, **settings.options}

    def _status(self, results: Any) -> Status:
        condition = results.solver.termination_condition
        if condition in _VERDICTS:
            return _VERDICTS[condition]
        if condition not in _LIMITS_HIT:
            raise SolverError(f"{self.name} stopped with the condition '{condition}'")
        fractional = condition == TerminationCondition.intermediateNonInteger
        return stopped(len(results.solution) > 0 and not fractional)


@contextmanager
def _matrix_objective(problem: Problem) -> Iterator[None]:
    """Give the model the matrix's scaled objective for a while, so that ties fall the same way."""
    model, matrix = problem.model, problem.matrix
    terms = zip(matrix.cost.tolist(), problem.variables, strict=True)
    total = pyo.quicksum((cost * variable for cost, variable in terms if cost), matrix.offset)
    objectives = list(model.component_data_objects(pyo.Objective, active=True))
    name = unique_component_name(model, "scaled_objective")
    for objective in objectives:
        objective.deactivate()
    model.add_component(name, pyo.Objective(expr=total))
    try:
        yield
    finally:
        model.del_component(name)
        for objective in objectives:
            objective.activate()


def _values(problem: Problem, results: Any) -> list[float] | None:
    if not len(results.solution):
        return None
    # A variable that is in no row is not sent to the solver, and any value in its bounds will do.
    matrix = problem.matrix
    unused = np.bincount(matrix.indices, np.abs(matrix.values), matrix.column_count) == 0
    defaults = np.where(unused, np.clip(0.0, matrix.lower, matrix.upper), math.nan)
    for variable, default in zip(problem.variables, defaults.tolist(), strict=True):
        if not variable.fixed:
            variable.set_value(default, skip_validation=True)
    results.solver.status = pyo.SolverStatus.ok  # Or Pyomo logs a warning for a limit.
    holder = problem.model.model()
    holder.solutions.load_from(results)
    holder.solutions.clear()
    return [variable.value for variable in problem.variables]


def _search_seconds(results: Any) -> float | None:
    """The solver's own time, from the interfaces that tell it apart from theirs."""
    timing = getattr(results, "timing_info", None) or {}
    own = (
        value for name, value in timing.items() if name.endswith("_time") and name != "wall_time"
    )
    return next(own, None)
