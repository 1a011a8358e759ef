"""COIN-OR Branch and Cut, as the program `cbc`."""

import re

import numpy as np

from graphfuse_solvers.adapter import Answer
from graphfuse_solvers.adapters.program import MODEL_FILE, Program, Run, flags
from graphfuse_solvers.errors import SettingError
from graphfuse_solvers.matrix import Floats, Matrix
from graphfuse_solvers.result import Status
from graphfuse_solvers.settings import LIMITS, Settings

MOST_THREADS = 99  # To CBC, the hundreds are a mode of parallel search.
_LARGE = 1e4
# CBC says that it ignores an option, and goes on.
_COMPLAINT = re.compile(
    r"^.*(No match for|matches for|Short match|is illegal for|Possible options|valid range is).*",
    re.MULTILINE,
)
_FOUND = re.compile(r"Integer solution of (\S+) found .*\((\S+) seconds\)")


class Cbc(Program):
    name = executable = "cbc"
    version_flag = "-quit"
    supports = LIMITS

    def arguments(self, matrix: Matrix, settings: Settings) -> list[str]:
        options: dict[str, object] = {"ratioGap": settings.gap_of_larger, "increment": 1e-6}
        options |= tolerances(matrix)
        if settings.timed:
            options |= {"timeMode": "elapsed", "seconds": settings.remaining()}
        if "threads" in settings.requested:
            options["threads"] = min(settings.threads or 1, MOST_THREADS)
        if settings.seed is not None:  # To CBC, 0 means the time of day.
            options |= dict.fromkeys(("randomSeed", "randomCbcSeed"), settings.seed + 1)
        for name, value in settings.options.items():
            options[name] = ("on" if value else "off") if isinstance(value, bool) else value
        outputs = ["-solution", "status.txt", "-saveSolution", "values.bin"]
        return [MODEL_FILE, *flags("-", options), "-solve", *outputs]

    def read(self, run: Run, settings: Settings) -> Answer:
        if complaint := _COMPLAINT.search(run.log):
            raise SettingError(f"cbc does not take these options: {complaint[0].strip()}")
        if run.code or not (run.folder / "status.txt").exists():
            raise self.failure(run)
        status = self._status(run, settings)
        return Answer(
            status,
            _values(run) if status in ("optimal", "feasible") else None,
            bound=run.number(r"^Lower bound:\s+(\S+)"),
            nodes=run.count(r"^Enumerated nodes:\s+(\d+)"),
            incumbents=[(float(time), float(value)) for value, time in _FOUND.findall(run.log)]
            or None,
        )

    def _status(self, run: Run, settings: Settings) -> Status:
        verdict = (run.folder / "status.txt").read_text().partition(" - objective")[0].lower()
        if verdict.startswith("optimal"):
            return "optimal"
        if verdict.startswith("stopped"):
            found = "no integer solution" not in verdict and "Objective value:" in run.log
            return "feasible" if found else "timeout"
        if "infeasible" in verdict:
            # Preprocessing that runs out of time reports the model as infeasible.
            return "infeasible" if settings.remaining() else "timeout"
        if "unbounded" in verdict:
            return "unbounded"
        raise self.failure(run)


def tolerances(matrix: Matrix) -> dict[str, float]:
    """CBC drops a whole branch whose solution fits its tolerances but fails once it is rounded."""
    large = np.abs(matrix.values).max(initial=0) > _LARGE
    return dict.fromkeys(("integerTolerance", "primalTolerance"), 1e-11) if large else {}


def _values(run: Run) -> Floats:
    """The binary file has every digit: two counts, the objective, two row arrays, the columns."""
    data = (run.folder / "values.bin").read_bytes()
    rows, columns = np.frombuffer(data, np.intc, count=2).tolist()
    return np.frombuffer(data, np.float64, count=columns, offset=16 + 16 * rows)
