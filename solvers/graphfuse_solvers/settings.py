"""The limits that mean the same for every solver."""

import math
import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from numbers import Integral, Real
from os import PathLike
from pathlib import Path
from typing import Any

from graphfuse_solvers.errors import SettingError

LIMITS = ("time_limit", "gap", "threads", "seed")
_LONGEST_LIMIT = 2_000_000  # 23 days. GLPK counts milliseconds in 32 bits.
_MOST_THREADS = 1024
_LARGEST_SEED = 1_000_000_000  # Within every solver's range.


@dataclass(frozen=True, slots=True)
class Settings:
    """What the caller asks of a solver.

    Attributes:
        time_limit: Seconds of wall time, counted from when the settings are made.
        gap: Stop once the bound is within this share of the objective.
        threads: The most threads to use; None is one, as far as the solver allows.
        seed: For the solver's random choices.
        options: The solver's own options. They are applied last.
        log: A file to which the solver's log is to be added.
    """

    time_limit: float | None = None
    gap: float = 0.0
    threads: int | None = None
    seed: int | None = None
    options: Mapping[str, object] = field(default_factory=dict)
    log: str | PathLike[str] | None = None
    started: float = field(default_factory=time.perf_counter, init=False, compare=False)

    def __post_init__(self) -> None:
        if self.time_limit is not None and not (_is(self.time_limit, Real) and self.time_limit > 0):
            raise SettingError(f"time_limit must be seconds above 0, not {self.time_limit!r}")
        if not (_is(self.gap, Real) and 0 <= self.gap < math.inf):
            raise SettingError(f"gap must be a share of 0 or more, such as 0.01, not {self.gap!r}")
        if not isinstance(self.options, Mapping):
            raise SettingError(f"a solver's options must be a dict, not {self.options!r}")
        _check_whole("threads", self.threads, 1, _MOST_THREADS)
        _check_whole("seed", self.seed, 0, _LARGEST_SEED)

    @property
    def requested(self) -> set[str]:
        """The limits that a solver has to apply. Any solver can run on one thread, to zero gap."""
        asked = (
            self.time_limit is not None,
            self.gap > 0,
            (self.threads or 1) > 1,
            self.seed is not None,
        )
        return {name for name, is_asked in zip(LIMITS, asked, strict=True) if is_asked}

    @property
    def gap_of_larger(self) -> float:
        """The gap for a solver that divides by the larger of the objective and the bound."""
        return self.gap / (1 + self.gap)

    @property
    def timed(self) -> bool:
        return self.remaining() < math.inf

    def with_options(self, options: Mapping[str, object]) -> "Settings":
        """The same limits, on the same clock, with these options under the caller's own."""
        return self._changed(options={**options, **self.options})

    def unlogged(self) -> "Settings":
        return self._changed(log=None)

    def _changed(self, **changes: Any) -> "Settings":
        changed = replace(self, **changes)
        object.__setattr__(changed, "started", self.started)
        return changed

    def add_to_log(self, text: str) -> None:
        if self.log is not None:
            with Path(self.log).open("a", encoding="utf-8") as file:
                file.write(text)

    def elapsed(self) -> float:
        return time.perf_counter() - self.started

    def remaining(self) -> float:
        """Seconds left of the time limit; infinite if there is none."""
        if self.time_limit is None or self.time_limit > _LONGEST_LIMIT:
            return math.inf
        return max(self.time_limit - self.elapsed(), 0.0)


def _is(value: object, kind: type) -> bool:
    return isinstance(value, kind) and not isinstance(value, bool)


def _check_whole(name: str, value: int | None, least: int, most: int) -> None:
    if value is not None and not (_is(value, Integral) and least <= value <= most):
        raise SettingError(f"{name} must be a whole number from {least} to {most}, not {value!r}")
