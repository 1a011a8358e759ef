"""Any solver that Pyomo's `SolverFactory` knows, through Pyomo's own hand-off."""

import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import pyomo.environ as pyo
from pyomo.common.modeling import unique_component_name
from pyomo.common.tee import capture_output
from pyomo.opt import TerminationCondition
from pyomo.solvers.plugins.solvers.persistent_solver import PersistentSolver

from graphfuse_solvers.adapter import Answer
from graphfuse_solvers.adapters.cbc import MOST_THREADS, tolerances
from graphfuse_solvers.adapters.program import whole_seconds
from graphfuse_solvers.errors import SettingError, SolverError, UnavailableError
from graphfuse_solvers.matrix import Matrix
from graphfuse_solvers.problem import Problem
from graphfuse_solvers.rebuilding import matrix_model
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
        with _ONE_AT_A_TIME, _stated(problem) as problem:
            started = time.perf_counter()
            try:
                results, log = self._run(problem, settings)
            except Exception as error:  # Each interface has errors of its own.
                raise SolverError(f"{self.name} failed: {error}") from error
            seconds = _search_seconds(results) or time.perf_counter() - started
            settings.add_to_log(log)
            status = self._status(results, log, settings)
            values = _values(problem, results) if status in ("optimal", "feasible") else None
        # Interfaces that read a log report a rounded or stale bound for a finished search.
        proved = status == "optimal" and not settings.gap and "gap" in self.supports
        bound = None if proved else results.problem.lower_bound
        return Answer(status, values, bound if isinstance(bound, float) else None, seconds=seconds)

    def _run(self, problem: Problem, settings: Settings) -> tuple[Any, str]:
        solver = pyo.SolverFactory(self._interface)
        if isinstance(solver, PersistentSolver):
            solver.set_instance(problem.model)
        options = self._options(problem.matrix, settings)
        solve = partial(solver.solve, problem.model, load_solutions=False, options=options)
        if settings.log is None and not ("glpk" in self.name and settings.gap):
            return solve(), ""
        with capture_output() as log:
            results = solve(tee=True)
        return results, log.getvalue()

    def _options(self, matrix: Matrix, settings: Settings) -> dict[str, object]:
        seconds = None
        if settings.timed:
            seconds = whole_seconds(settings) if "glpk" in self.name else settings.remaining()
        threads, careful = settings.threads, {}
        if "cbc" in self.name:
            threads, careful = threads and min(threads, MOST_THREADS), tolerances(matrix)
        limits = zip(LIMITS, (seconds, settings.gap, threads, settings.seed), strict=True)
        options = {
            self._native[name]: value
            for name, value in limits
            if value is not None and name in self._native
        }
        return {**options, **careful, **settings.options}

    def _status(self, results: Any, log: str, settings: Settings) -> Status:
        condition = results.solver.termination_condition
        if condition in _VERDICTS:
            return _VERDICTS[condition]
        if "MIP GAP TOLERANCE REACHED" in log:  # Pyomo calls that feasible, for GLPK.
            return "optimal"
        found = len(results.solution) > 0 and bool(results.solution(0).variable)
        # Several interfaces have no word for a time limit, and say "other" or "error".
        unnamed = not settings.remaining() or (found and condition == TerminationCondition.other)
        if condition not in _LIMITS_HIT and not unnamed:
            raise SolverError(f"{self.name} stopped with the condition '{condition}'")
        return stopped(found and condition != TerminationCondition.intermediateNonInteger)


@contextmanager
def _stated(problem: Problem) -> Iterator[Problem]:
    """The problem with a model that says what its matrix does, the scaled objective included."""
    model, matrix = problem.model, problem.matrix
    if not problem.verbatim:
        model = matrix_model(matrix)
        yield replace(problem, model=model, variables=list(model.x.values()))
        return
    terms = zip(matrix.cost.tolist(), problem.variables, strict=True)
    total = pyo.quicksum((cost * variable for cost, variable in terms if cost), matrix.offset)
    objectives = list(model.component_data_objects(pyo.Objective, active=True))
    name = unique_component_name(model, "scaled_objective")
    for objective in objectives:
        objective.deactivate()
    model.add_component(name, pyo.Objective(expr=total))
    try:
        yield problem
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
