"""IBM CPLEX, through its Python package."""

import re
import time
from dataclasses import replace
from functools import reduce
from io import StringIO
from typing import Any

import cplex
from cplex.exceptions import CplexError, CplexSolverError, error_codes

from graphfuse_solvers.adapter import Answer
from graphfuse_solvers.errors import LicenceError, SettingError, SolverError
from graphfuse_solvers.matrix import Matrix
from graphfuse_solvers.problem import Problem
from graphfuse_solvers.result import Status, stopped
from graphfuse_solvers.settings import LIMITS, Settings

_VERDICTS: dict[str, Status] = {
    "MIP_optimal": "optimal",
    "optimal_tolerance": "optimal",
    "MIP_infeasible": "infeasible",
    "MIP_unbounded": "unbounded",
    "MIP_infeasible_or_unbounded": "unbounded",
}
_FOUND = re.compile(r"Found incumbent of value (\S+) after (\S+) sec")


class Cplex:
    name = "cplex"
    supports = LIMITS

    def version(self) -> str:
        return str(cplex.__version__)

    def solve(self, problem: Problem, settings: Settings) -> Answer:
        try:
            with cplex.Cplex() as solver:
                log = None if settings.log is None else StringIO()
                for stream in ("log", "results", "warning", "error"):
                    getattr(solver, f"set_{stream}_stream")(log)
                _load(solver, problem.matrix)
                _configure(solver, settings)
                started = time.perf_counter()
                solver.solve()
                answer = _answer(solver.solution, time.perf_counter() - started)
                if log is None:
                    return answer
                settings.add_to_log(text := log.getvalue())
                found = [(float(time), float(value)) for value, time in _FOUND.findall(text)]
                return replace(answer, incumbents=found or None)
        except CplexSolverError as error:
            if error.args[2] == error_codes.CPXERR_RESTRICTED_VERSION:
                raise LicenceError.quoting(self.name, error) from error
            raise SolverError(f"cplex failed: {error}") from error


def _load(solver: Any, matrix: Matrix) -> None:
    # Giving types makes it a mixed-integer problem, even if no column is integer.
    solver.variables.add(
        obj=matrix.cost.tolist(),
        lb=matrix.lower.tolist(),
        ub=matrix.upper.tolist(),
        types=["I" if integer else "C" for integer in matrix.integer],
    )
    solver.objective.set_offset(matrix.offset)
    matrix, _ = matrix.one_sided()
    letters, sides = matrix.senses()
    solver.linear_constraints.add(
        lin_expr=[[indices, values] for _, indices, values, _ in matrix.rows()],
        senses=list(letters),
        rhs=sides.tolist(),
    )


def _configure(solver: Any, settings: Settings) -> None:
    options: dict[str, object] = {
        "mip.tolerances.mipgap": min(settings.gap, 1.0),
        "threads": settings.threads or 1,
    }
    if settings.timed:
        options["timelimit"] = settings.remaining()
    if settings.seed is not None:
        options["randomseed"] = settings.seed
    for name, value in (options | dict(settings.options)).items():
        try:
            reduce(getattr, name.split("."), solver.parameters).set(value)
        except (AttributeError, TypeError, CplexError) as error:
            raise SettingError.refused("cplex", name, value) from error


def _answer(solution: Any, seconds: float) -> Answer:
    state = solution.status[solution.get_status()]
    if state.startswith("MIP_abort"):  # CPLEX catches Ctrl-C itself.
        raise KeyboardInterrupt
    if state.startswith("fail"):
        raise SolverError(f"cplex stopped with: {solution.get_status_string()}")
    found = solution.is_primal_feasible()
    return Answer(
        _VERDICTS.get(state, stopped(found)),
        solution.get_values() if found else None,
        bound=solution.MIP.get_best_objective(),
        nodes=solution.progress.get_num_nodes_processed(),
        seconds=seconds,
    )
