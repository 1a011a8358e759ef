"""Asks "what if" of a model, and leaves it as it was."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Self

import pyomo.core as pyo

import graphfuse_solvers
from graphfuse.model.printing import prefer_usual_order
from graphfuse.model.rules import Model
from graphfuse.model.solving import last_solve, translated_errors
from graphfuse_solvers import Result


@dataclass(frozen=True, slots=True, eq=False)
class Solution:
    """A model, and the values that the variables of the whole model had at one time."""

    model: Model
    # A block refers to its parent only weakly, and is useless once that is collected.
    whole: Model
    values: tuple[tuple[Any, float | None], ...]

    @classmethod
    def of(cls, model: Model) -> Self:
        whole = model.model()
        variables = (var for each in whole.component_objects(pyo.Var) for var in each.values())
        return cls(model, whole, tuple((var, var.value) for var in variables))

    def load(self) -> None:
        for variable, value in self.values:
            if not variable.fixed:
                variable.set_value(value, skip_validation=True)

    @contextmanager
    def loaded(self) -> Iterator[Model]:
        """The model with these values in it; afterwards it has its own again."""
        with trial(self.model):
            self.load()
            yield self.model


@contextmanager
def trial(model: Model) -> Iterator[None]:
    """On leaving, remove the components added to `model` and restore its variables' values."""
    before = Solution.of(model)
    names = set(model.component_map())
    try:
        yield
    finally:
        for name in set(model.component_map()) - names:
            model.del_component(name)
        before.load()


@contextmanager
def switched_off(parts: Iterable[Any]) -> Iterator[None]:
    """Deactivate these active rows or objectives for a while."""
    parts = list(parts)
    for part in parts:
        part.deactivate()
    try:
        yield
    finally:
        for part in parts:
            part.activate()


class Resolver:
    """Solves a model again and again as it was last solved, all within one time limit."""

    def __init__(self, model: Model) -> None:
        last = last_solve(model)
        self._model = model.model()
        self._options = last.options if last else {}
        self._limit = last.time_limit if last else None
        self._start = time.monotonic()

    def __call__(self) -> Result:
        left = None if self._limit is None else self._limit - (time.monotonic() - self._start)
        if left is not None and left <= 0:
            return Result("timeout", solver="")
        with translated_errors():
            result = graphfuse_solvers.solve(self._model, time_limit=left, **self._options)
        if result.solved:
            prefer_usual_order(self._model)
        return result
