"""SCIP, through PySCIPOpt."""

import math
import time
from collections.abc import Mapping
from typing import Any

import pyscipopt

from graphfuse_solvers.adapter import Answer
from graphfuse_solvers.errors import SettingError
from graphfuse_solvers.matrix import Matrix
from graphfuse_solvers.problem import Problem
from graphfuse_solvers.result import Status, stopped
from graphfuse_solvers.settings import Settings

_VERDICTS: dict[str, Status] = {
    "optimal": "optimal",
    "gaplimit": "optimal",
    "infeasible": "infeasible",
    "unbounded": "unbounded",
    "inforunbd": "unbounded",
}


class Scip:
    name = "scip"
    supports = ("time_limit", "gap", "seed")

    def version(self) -> str:
        scip = pyscipopt.Model()
        return f"{scip.getMajorVersion()}.{scip.getMinorVersion()}.{scip.getTechVersion()}"

    def solve(self, problem: Problem, settings: Settings) -> Answer:
        scip: Any = pyscipopt.Model()
        scip.hideOutput()
        if settings.log is not None:
            scip.setLogfile(str(settings.log))
        variables = _load(scip, problem.matrix)
        _set(scip, _options(settings))
        started = time.perf_counter()
        scip.optimize()
        seconds = time.perf_counter() - started
        if scip.getStatus() == "userinterrupt":  # SCIP catches Ctrl-C itself.
            raise KeyboardInterrupt
        found = scip.getNSols() > 0
        return Answer(
            _VERDICTS.get(scip.getStatus(), stopped(found)),
            [scip.getVal(variable) for variable in variables] if found else None,
            bound=scip.getDualbound(),
            nodes=scip.getNTotalNodes(),
            seconds=seconds,
            incumbents=[
                (scip.getSolTime(each), scip.getSolObjVal(each)) for each in scip.getSols()
            ],
        )


def _options(settings: Settings) -> dict[str, object]:
    options: dict[str, object] = {"limits/gap": settings.gap}
    if settings.timed:
        options["limits/time"] = settings.remaining()
    if settings.seed is not None:
        options["randomization/randomseedshift"] = settings.seed
    return options | dict(settings.options)


def _set(scip: Any, options: Mapping[str, object]) -> None:
    for name, value in options.items():
        try:
            scip.setParam(name, value)
        except (LookupError, TypeError, ValueError) as error:
            raise SettingError.refused("scip", name, value) from error


def _load(scip: Any, matrix: Matrix) -> list[Any]:
    variables = [
        scip.addVar(vtype="I" if integer else "C", lb=_finite(lower), ub=_finite(upper), obj=cost)
        for cost, lower, upper, integer in matrix.columns()
    ]
    scip.addObjoffset(matrix.offset)
    terms = [pyscipopt.scip.Term(variable) for variable in variables]
    for lower, indices, values, upper in matrix.rows():
        row = pyscipopt.Expr({terms[i]: value for i, value in zip(indices, values, strict=True)})
        scip.addCons(pyscipopt.ExprCons(row, _finite(lower), _finite(upper)))
    return variables


def _finite(bound: float) -> float | None:
    return bound if math.isfinite(bound) else None
