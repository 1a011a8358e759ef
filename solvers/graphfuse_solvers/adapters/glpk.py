"""The GNU Linear Programming Kit, as the program `glpsol`."""

from dataclasses import replace

import numpy as np

from graphfuse_solvers.adapter import Answer
from graphfuse_solvers.adapters.program import MODEL_FILE, Program, Run, flags, whole_seconds
from graphfuse_solvers.errors import SettingError
from graphfuse_solvers.matrix import Matrix
from graphfuse_solvers.problem import Problem
from graphfuse_solvers.result import Status
from graphfuse_solvers.settings import Settings


class Glpk(Program):
    name = "glpk"
    executable = "glpsol"
    version_flag = "--version"
    supports = ("time_limit", "gap")

    def solve(self, problem: Problem, settings: Settings) -> Answer:
        """GLPK ignores improvements under 1e-7 of the objective, and has no option for that.

        So the relaxation's value is subtracted, which brings the optimum close to zero.
        """
        matrix = problem.matrix
        if settings.gap or not matrix.integer.any():
            return self.solve_matrix(matrix, settings)
        relaxation = self.solve_matrix(matrix.relaxed(), settings)
        if relaxation.values is None:
            return relaxation
        shift = matrix.objective(np.asarray(relaxation.values))
        answer = self.solve_matrix(replace(matrix, offset=matrix.offset - shift), settings)
        bound = None if answer.bound is None else answer.bound + shift
        return replace(answer, bound=bound, seconds=relaxation.seconds + answer.seconds)

    def arguments(self, matrix: Matrix, settings: Settings) -> list[str]:
        options: dict[str, object] = {"mipgap": settings.gap}
        if settings.timed:
            options["tmlim"] = whole_seconds(settings)
        options |= settings.options
        return ["--freemps", MODEL_FILE, "--write", "solution.txt", *flags("--", options)]

    def read(self, run: Run, settings: Settings) -> Answer:
        if run.code and settings.options and MODEL_FILE not in run.log:
            raise SettingError(f"glpk does not take these options: {run.log.strip()}")
        if run.code:
            raise self.failure(run)
        lines = [line.split() for line in (run.folder / "solution.txt").read_text().splitlines()]
        _, kind, _, _, state, *_ = next(line for line in lines if line[0] == "s")
        status = self._status(run, state)
        position = 2 if kind == "mip" else 3
        values = [float(line[position]) for line in lines if line[0] == "j"]
        emptied = "tree is empty" in run.log and "INTEGER OPTIMAL" in run.log
        return Answer(
            status,
            values if status in ("optimal", "feasible") else None,
            bound=None if emptied else run.number(r">=\s+(-?\d\S*)"),
            nodes=run.count(r"^\+.*; (\d+)\)$"),
        )

    def _status(self, run: Run, state: str) -> Status:
        if "TIME LIMIT EXCEEDED" in run.log:
            return "feasible" if state == "f" else "timeout"
        if "UNBOUNDED" in run.log or "NO DUAL FEASIBLE" in run.log:
            return "unbounded"
        if state == "n" or "NO PRIMAL FEASIBLE" in run.log:
            return "infeasible"
        if state in ("o", "f"):  # "f" is an optimal relaxation, or a search that met its gap.
            return "optimal"
        raise self.failure(run)
