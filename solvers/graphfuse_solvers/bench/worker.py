"""A process that runs trials, so that a crash or a hang costs one row and not the benchmark."""

import multiprocessing
import os
import signal
import sys
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

import cloudpickle
import psutil

from graphfuse_solvers.bench.measuring import measure
from graphfuse_solvers.bench.plan import Plan, Trial
from graphfuse_solvers.bench.results import one_line
from graphfuse_solvers.errors import SolverError

_START_SECONDS = 120.0  # For a new process to import what a trial needs.


class Worker:
    """Starts a process when one is needed, and again after it has died or been killed."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._running: tuple[BaseProcess, Connection] | None = None
        self._warm: set[tuple[str, str]] = set()

    def run(self, trial: Trial, log: Path) -> dict[str, Any]:
        """The columns that the trial measured. A failure is in the column `error`."""
        process, pipe = self._running = self._running or _start()
        kind = (trial.contender.name, trial.instance.formulation)
        request = cloudpickle.dumps((trial, log, kind not in self._warm))
        self._warm.add(kind)
        columns: dict[str, Any] = {}
        patience = _START_SECONDS
        try:
            pipe.send_bytes(request)
            while pipe.poll(patience):
                if (update := pipe.recv()) is None:
                    return columns
                columns |= update
                patience = self._plan.time_limit + self._plan.grace
            error = f"hung: no answer in {patience:g} s"
        except (EOFError, ConnectionError):
            process.join(self._plan.grace)
            error = f"crashed with exit code {process.exitcode}"
        self.close()
        return columns | {"status": "error", "error": error}

    def close(self) -> None:
        """End the process, and any solver program that it has started."""
        if self._running is None:
            return
        (process, pipe), self._running = self._running, None
        self._warm.clear()
        if process.is_alive():
            with suppress(psutil.NoSuchProcess):
                for child in psutil.Process(process.pid).children(recursive=True):
                    child.kill()
            process.kill()
        process.join()
        pipe.close()


def _start() -> tuple[BaseProcess, Connection]:
    # A solver's threads do not survive a fork.
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,))
    process.start()
    theirs.close()
    return process, ours


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent decides what Ctrl-C does.
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # A solver's log is not a result.
    with suppress(EOFError, ConnectionError, KeyboardInterrupt):
        while True:
            _answer(pipe.recv_bytes(), pipe)


def _answer(request: bytes, pipe: Connection) -> None:
    try:
        trial, log, warm_up = cloudpickle.loads(request)
        pipe.send({})
        for update in measure(trial, log, warm_up=warm_up):
            pipe.send(update)
    except Exception as error:  # The model's factory and the adapter may be anyone's code.
        text = error if isinstance(error, SolverError) else f"{type(error).__name__}: {error}"
        pipe.send({"status": "error", "error": one_line(text)})
    pipe.send(None)
