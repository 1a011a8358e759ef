"""Times work by the wall clock, or on a busy machine by the CPU's."""

import resource
import time
from collections.abc import Callable
from typing import Any

_SAMPLE_SECONDS = 0.05


class Stopwatch:
    def __init__(self, *, cpu: bool) -> None:
        self._now = _cpu_time if cpu else time.perf_counter

    def __call__(self, work: Callable[..., Any], *args: Any, **keywords: Any) -> float:
        return self.run(work, *args, **keywords)[0]

    def run(self, work: Callable[..., Any], *args: Any, **keywords: Any) -> tuple[float, Any]:
        """The seconds that it takes, and what it returns."""
        started = self._now()
        result = work(*args, **keywords)
        return self._now() - started, result

    def stretch(self) -> float:
        """How many seconds of wall time one of its own now takes. Solvers' limits are of those."""
        wall, own = time.perf_counter(), self._now()
        while self._now() < own + _SAMPLE_SECONDS:
            pass
        return (time.perf_counter() - wall) / (self._now() - own)


def _cpu_time() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime
