"""What a benchmark is to run."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from pyomo.core.base.block import BlockData

from graphfuse_solvers.adapter import Adapter
from graphfuse_solvers.adapters import get_adapter
from graphfuse_solvers.errors import SettingError
from graphfuse_solvers.probing import trivial_model
from graphfuse_solvers.settings import Settings
from graphfuse_solvers.solving import solve


@dataclass(frozen=True, slots=True)
class Instance:
    """A problem in one formulation.

    Attributes:
        build: Makes a fresh model. It is sent to another process with cloudpickle.
        recipe: Any text that changes when the problem does. A resumed run compares it.
        family: Instances of one family get a column of their own in the summary.
        best: The best objective that is known. A solver that contradicts it is flagged.
        proven: Whether `best` is the optimum.
    """

    name: str
    build: Callable[[], BlockData]
    formulation: str = ""
    recipe: str = ""
    family: str = ""
    best: float | None = None
    proven: bool = False


@dataclass(frozen=True, slots=True)
class Contender:
    """A solver with a set of its own options."""

    solver: str | Adapter
    options: Mapping[str, object] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.solver if isinstance(self.solver, str) else self.solver.name

    @property
    def option_text(self) -> str:
        return ",".join(f"{name}={value}" for name, value in self.options.items())

    @property
    def settings(self) -> str:
        """Whether the search is the solver's stock one, tuned by its adapter, or by the caller."""
        if self.options:
            return "custom"
        return "tuned" if getattr(get_adapter(self.solver), "tuned", False) else "stock"


@dataclass(frozen=True, slots=True)
class Trial:
    """One timed build and solve, which gives one row of results."""

    instance: Instance
    contender: Contender
    repeat: int
    limits: Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Plan:
    """Every contender on every instance, under the same limits.

    Attributes:
        grace: Seconds past the time limit after which a step counts as hung.
        shift: Seconds added to each time in the geometric mean.
        seeds: How many seeds each repeat is run with, counting from `seed`.
    """

    instances: Sequence[Instance]
    contenders: Sequence[Contender]
    repeats: int = 1
    time_limit: float = 10.0
    gap: float = 0.0
    threads: int | None = None
    seed: int | None = None
    grace: float = 30.0
    shift: float = 0.01
    seeds: int = 1

    @property
    def limits(self) -> dict[str, Any]:
        return {
            "time_limit": self.time_limit,
            "gap": self.gap,
            "threads": self.threads,
            "seed": self.seed,
        }

    def trials(self) -> Iterator[Trial]:
        """Repeats come outermost, so that a slow spell of the machine spoils only one of them."""
        for number in range(self.repeats * self.seeds):
            limits = [self._limits_of(each, number % self.seeds) for each in self.contenders]
            pairs = list(zip(self.contenders, limits, strict=True))
            for instance, (contender, own) in product(self.instances, pairs):
                yield Trial(instance, contender, number + 1, own)

    def check(self) -> None:
        """Refuse now what would fail in every row."""
        if not Settings(**self.limits).timed:
            raise SettingError("a benchmark needs a time_limit, of at most 23 days")
        for name, count in (("repeats", self.repeats), ("seeds", self.seeds)):
            if count < 1:
                raise SettingError(f"{name} must be 1 or more, not {count}")
        if not 0 <= self.shift <= 1e6:
            raise SettingError(f"shift must be from 0 to a million seconds, not {self.shift}")
        _check_names("instance", (f"{each.name} {each.formulation}" for each in self.instances))
        _check_names("solver", (f"{each.name} {each.option_text}" for each in self.contenders))
        for each in self.contenders:
            limits = self._limits_of(each, self.seeds - 1)
            solve(trivial_model(2), each.solver, options=each.options, **limits)

    def _limits_of(self, contender: Contender, step: int) -> dict[str, Any]:
        """A solver that takes no seed is run as often as the others, and its rows show none."""
        if self.seeds == 1:
            return self.limits
        seeded = "seed" in get_adapter(contender.solver).supports
        return self.limits | {"seed": (self.seed or 0) + step if seeded else None}


def _check_names(what: str, names: Iterable[str]) -> None:
    counts = Counter(" ".join(name.split()) for name in names)
    if not counts:
        raise SettingError(f"a benchmark needs at least one {what}")
    name, count = counts.most_common(1)[0]
    if count > 1:
        raise SettingError(f"the {what} {name!r} is given {count} times; each needs its own name")
