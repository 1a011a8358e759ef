"""What the solvers that are separate programs have in common."""

import math
import re
import shutil
import subprocess
import time
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import ClassVar

from graphfuse_solvers.adapter import Answer
from graphfuse_solvers.errors import SolverError
from graphfuse_solvers.formats import mps_lines
from graphfuse_solvers.matrix import Matrix
from graphfuse_solvers.problem import Problem
from graphfuse_solvers.settings import Settings

MODEL_FILE = "model.mps"
_GRACE_SECONDS = 2.0  # For a program to notice its time limit and write what it has.


@dataclass(frozen=True, slots=True)
class Run:
    """A finished run of a program: its exit code, what it printed, and the folder it wrote to."""

    code: int
    log: str
    folder: Path

    def number(self, pattern: str) -> float | None:
        """The last match in the log of a pattern with one group."""
        found = re.findall(pattern, self.log, re.MULTILINE)
        return float(found[-1]) if found else None

    def count(self, pattern: str) -> int | None:
        number = self.number(pattern)
        return None if number is None else int(number)


class Program(ABC):
    """A solver that is run on an MPS file in a temporary folder."""

    name: ClassVar[str]
    executable: ClassVar[str]
    version_flag: ClassVar[str]

    def __init__(self) -> None:
        path = shutil.which(self.executable)
        if path is None:
            raise FileNotFoundError(f"no program {self.executable} on the PATH")
        self._path = Path(path).absolute()

    @abstractmethod
    def arguments(self, matrix: Matrix, settings: Settings) -> list[str]:
        """The command line that solves MODEL_FILE."""

    @abstractmethod
    def read(self, run: Run, settings: Settings) -> Answer:
        """The answer, from the log and the files of a run."""

    def version(self) -> str:
        found = re.search(r"\d+(\.\d+)+", self._call([self.version_flag]).stdout)
        return found[0] if found else "unknown"

    def solve(self, problem: Problem, settings: Settings) -> Answer:
        return self.solve_matrix(problem.matrix, settings)

    def solve_matrix(self, matrix: Matrix, settings: Settings) -> Answer:
        columns = [f"x{index}" for index in range(matrix.column_count)]
        rows = [f"r{index}" for index in range(matrix.row_count)]
        with TemporaryDirectory(prefix=f"{self.name}-") as name:
            folder = Path(name)
            text = "\n".join(mps_lines(matrix, columns, rows))
            (folder / MODEL_FILE).write_text(f"{text}\n", encoding="ascii")
            started = time.perf_counter()
            try:
                done = self._call(self.arguments(matrix, settings), folder, settings.remaining())
            except subprocess.TimeoutExpired:
                return Answer("timeout", seconds=time.perf_counter() - started)
            seconds = time.perf_counter() - started
            settings.add_to_log(done.stdout)
            answer = self.read(Run(done.returncode, done.stdout, folder), settings)
        # The file has one more column if the objective has a constant.
        values = None if answer.values is None else answer.values[: matrix.column_count]
        return replace(answer, values=values, seconds=seconds)

    def failure(self, run: Run) -> SolverError:
        ending = " / ".join(run.log.strip().splitlines()[-3:])
        return SolverError(f"{self.name} gave no answer (exit code {run.code}): {ending}")

    def _call(
        self, arguments: list[str], folder: Path | None = None, seconds: float = math.inf
    ) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [self._path, *arguments],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
            timeout=None if seconds == math.inf else seconds + _GRACE_SECONDS,
            check=False,
        )


def flags(prefix: str, options: Mapping[str, object]) -> list[str]:
    """Options as a command line. True stands for a flag that takes no value."""
    words = []
    for name, value in options.items():
        words += [prefix + name] if value is True else [prefix + name, str(value)]
    return words


def whole_seconds(settings: Settings) -> int:
    """The time left, for a program that cannot count fractions of a second."""
    return max(round(settings.remaining()), 1)
