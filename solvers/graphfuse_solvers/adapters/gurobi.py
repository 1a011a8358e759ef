"""Gurobi, through gurobipy."""

from dataclasses import replace
from typing import Any

import gurobipy
from gurobipy import GRB

from graphfuse_solvers.adapter import Answer
from graphfuse_solvers.errors import LicenceError, SettingError, SolverError
from graphfuse_solvers.matrix import Matrix
from graphfuse_solvers.problem import Problem
from graphfuse_solvers.result import Status, stopped
from graphfuse_solvers.settings import LIMITS, Settings

_VERDICTS: dict[int, Status] = {
    GRB.OPTIMAL: "optimal",
    GRB.INFEASIBLE: "infeasible",
    GRB.UNBOUNDED: "unbounded",
    GRB.INF_OR_UNBD: "unbounded",
}


class Gurobi:
    name = "gurobi"
    supports = LIMITS

    def version(self) -> str:
        return ".".join(map(str, gurobipy.gurobi.version()))

    def solve(self, problem: Problem, settings: Settings) -> Answer:
        try:
            # An environment of its own keeps the licence banner off standard output.
            with gurobipy.Env(params={"OutputFlag": 0}) as env, gurobipy.Model(env=env) as gurobi:
                variables = _load(gurobi, problem.matrix)
                _configure(gurobi, settings)
                if settings.log is None:
                    gurobi.optimize()
                    return _answer(gurobi, variables)
                incumbents = _logged_search(gurobi, str(settings.log))
                return replace(_answer(gurobi, variables), incumbents=incumbents)
        except gurobipy.GurobiError as error:
            if error.errno in (GRB.Error.NO_LICENSE, GRB.Error.SIZE_LIMIT_EXCEEDED):
                raise LicenceError.quoting(self.name, error) from error
            raise SolverError(f"gurobi failed: {error}") from error


def _load(gurobi: Any, matrix: Matrix) -> list[Any]:
    variables = [
        gurobi.addVar(lower, upper, cost, GRB.INTEGER if integer else GRB.CONTINUOUS)
        for cost, lower, upper, integer in matrix.columns()
    ]
    gurobi.ObjCon = matrix.offset
    for lower, indices, values, upper in matrix.rows():
        row = gurobipy.LinExpr(values, [variables[index] for index in indices])
        # addRange would add a column, which counts against a limited licence.
        if lower == upper:
            gurobi.addLConstr(row, GRB.EQUAL, upper)
            continue
        if lower > -GRB.INFINITY:
            gurobi.addLConstr(row, GRB.GREATER_EQUAL, lower)
        if upper < GRB.INFINITY:
            gurobi.addLConstr(row, GRB.LESS_EQUAL, upper)
    gurobi.update()
    return variables


def _configure(gurobi: Any, settings: Settings) -> None:
    options = {
        # By default a slack can profit from a binary that is off by 1e-5, more than a tie-break.
        "IntFeasTol": 1e-9,
        "MIPGap": settings.gap,
        "TimeLimit": settings.remaining(),
        "Threads": settings.threads or 1,
        "Seed": settings.seed or 0,
        **settings.options,
    }
    for name, value in options.items():
        try:
            gurobi.setParam(name, value)
        except (gurobipy.GurobiError, TypeError, ValueError) as error:
            raise SettingError.refused("gurobi", name, value) from error


def _logged_search(gurobi: Any, log: str) -> list[tuple[float, float]]:
    incumbents = []

    def note(model: Any, where: int) -> None:
        if where == GRB.Callback.MIPSOL:
            figures = (GRB.Callback.RUNTIME, GRB.Callback.MIPSOL_OBJ)
            incumbents.append(tuple(map(model.cbGet, figures)))

    for name, value in (("LogToConsole", 0), ("OutputFlag", 1), ("LogFile", log)):
        gurobi.setParam(name, value)
    gurobi.optimize(note)
    return incumbents


def _answer(gurobi: Any, variables: list[Any]) -> Answer:
    if gurobi.Status == GRB.INTERRUPTED:  # Gurobi catches Ctrl-C itself.
        raise KeyboardInterrupt
    if gurobi.Status == GRB.NUMERIC:
        raise SolverError("gurobi stopped for numerical trouble; try another solver")
    found = gurobi.SolCount > 0
    return Answer(
        _VERDICTS.get(gurobi.Status, stopped(found)),
        gurobi.getAttr("X", variables) if found else None,
        bound=getattr(gurobi, "ObjBound", None) if gurobi.IsMIP else None,
        nodes=int(gurobi.NodeCount),
        seconds=gurobi.Runtime,
    )
