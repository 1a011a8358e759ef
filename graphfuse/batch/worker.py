"""The code that runs in a worker."""

import multiprocessing
import os
import pickle
import signal
import threading
import time
import warnings
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any

import psutil

from graphfuse.batch.collector import collect_less_often
from graphfuse.batch.items import Item
from graphfuse.batch.job import Job
from graphfuse.errors import ResourceError

# The threads of a Dask worker share one parser and one set of warning filters.
_TURN = threading.Lock()


def start(parent: int) -> None:
    """Leave Ctrl-C to the parent process, and do not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Under loky's start method, the locks that Pyomo makes on import are reported as leaked
    # whenever a worker is stopped.
    multiprocessing.set_start_method(None, force=True)
    collect_less_often()
    threading.Thread(target=_exit_with, args=(parent,), daemon=True).start()


def _exit_with(parent: int) -> None:
    # On Windows a process keeps its parent's id after the parent has died.
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(parent)
        while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.5)
    os._exit(1)


def run_chunk(packed_job: bytes, items: Sequence[Item]) -> tuple[list[Any], list[Warning | str]]:
    """The results, and the warnings that the user should see with them."""
    with _TURN, warnings.catch_warnings(record=True) as caught:
        results = _unpack(packed_job)(items)
    return results, [warning.message for warning in caught]


@lru_cache(maxsize=1)
def _unpack(packed_job: bytes) -> Job[Any]:
    try:
        job: Job[Any] = pickle.loads(packed_job)
    except ImportError as error:
        raise ResourceError(f"a worker cannot load the job: {error}; install it there") from error
    return job
