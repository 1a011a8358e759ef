"""lp_solve, which Filippova and Strube used, as the program `lp_solve`."""

import re

from graphfuse_solvers.adapter import Answer
from graphfuse_solvers.adapters.program import MODEL_FILE, Program, Run, flags, whole_seconds
from graphfuse_solvers.errors import SettingError
from graphfuse_solvers.result import Status
from graphfuse_solvers.settings import Settings

_STATUS_BY_EXIT_CODE: dict[int, Status] = {
    0: "optimal",
    1: "feasible",
    2: "infeasible",
    3: "unbounded",
    7: "timeout",
}
_INFINITY = 1e30


class LpSolve(Program):
    name = executable = "lp_solve"
    version_flag = "-h"
    supports = ("time_limit",)  # Its own gap option does not stop the search at that gap.

    def arguments(self, settings: Settings) -> list[str]:
        options: dict[str, object] = {"ga": 1e-11, "gr": 1e-11}
        # When asked for one solution, lp_solve guesses the least step by which the objective can
        # improve. With a continuous column in the objective the guess can cut off the optimum.
        options["n"] = 0
        if settings.timed:
            options["timeout"] = whole_seconds(settings)
        options |= settings.options
        return ["-fmps", MODEL_FILE, "-S2", "-v4", *flags("-", options)]

    def read(self, run: Run, settings: Settings) -> Answer:
        if "Usage of" in run.log or "Unrecognized command line argument" in run.log:
            raise SettingError(f"lp_solve does not take the options {dict(settings.options)}")
        if run.code not in _STATUS_BY_EXIT_CODE:
            raise self.failure(run)
        status = _STATUS_BY_EXIT_CODE[run.code]
        values = [float(value) for value in re.findall(r"^x\d+ +(\S+)$", run.log, re.MULTILINE)]
        if any(abs(value) >= _INFINITY for value in values):  # It calls that optimal.
            return Answer("unbounded")
        return Answer(
            status,
            values or None,
            bound=None if status == "optimal" else run.number(r"^Relaxed solution +(\S+)"),
            nodes=run.count(r"iter, +(\d+) nodes"),
        )
