"""Solves a model, and reads the choices back."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import graphfuse_solvers
from graphfuse.errors import InputError, OptionError, ResourceError, SolveError
from graphfuse.graph.schema import Edge
from graphfuse.model.closest import solve_closest
from graphfuse.model.printing import prefer_usual_order
from graphfuse.model.rules import Model
from graphfuse_solvers import Adapter, Problem, Result

DEFAULT_SOLVER = "highs"
_AN_INSTANT = 1e-9


@dataclass(frozen=True, slots=True)
class LastSolve:
    """Left on a model as `last_solve`, so that follow-up questions use the same solver."""

    result: Result
    time_limit: float | None
    options: Mapping[str, Any]


def solve(
    model: Model,
    *,
    solver: str | Adapter = DEFAULT_SOLVER,
    time_limit: float | None = None,
    gap: float = 0.0,
    threads: int | None = None,
    seed: int | None = None,
    solver_options: Mapping[str, object] | None = None,
) -> Result:
    """Solve `model` and load the solution into its variables, or clear them if there is none.

    An infeasible model or a time-out is a `status`, not an error; `realize` raises for it.
    """
    limits = {"time_limit": time_limit, "gap": gap, "threads": threads, "seed": seed}
    options: dict[str, Any] = {"solver": solver, "solver_options": solver_options, **limits}
    return solve_closest(model, lambda spent: _solve(model, model, spent=spent, **options))


def solve_compiled(problem: Problem, **options: Any) -> Result:
    """Like `solve`, for a model that is compiled already, perhaps with other costs."""
    return _solve(problem.model, problem, **options)


def _solve(
    model: Model,
    stated: Model | Problem,
    *,
    time_limit: float | None = None,
    spent: float = 0.0,
    solver_options: Mapping[str, object] | None = None,
    **options: Any,
) -> Result:
    options = {"solver": DEFAULT_SOLVER, "options": solver_options} | options
    left = max(time_limit - spent, _AN_INSTANT) if time_limit and spent else time_limit
    with translated_errors():
        result = graphfuse_solvers.solve(stated, time_limit=left, **options)
    if result.solved:
        prefer_usual_order(model)
    model.last_solve = LastSolve(result, time_limit, options)
    return result


def takes_time_limit(solver: str | Adapter) -> bool:
    with translated_errors():
        return "time_limit" in graphfuse_solvers.get_adapter(solver).supports


def last_solve(model: Model) -> LastSolve | None:
    """The latest `solve` of the whole model to which `model` belongs."""
    return getattr(model.model(), "last_solve", None)


@contextmanager
def translated_errors() -> Iterator[None]:
    """Raise the solver package's errors as graphfuse's own."""
    try:
        yield
    except graphfuse_solvers.UnavailableError as error:
        raise ResourceError(str(error)) from error
    except graphfuse_solvers.SettingError as error:
        raise OptionError(str(error)) from error
    except graphfuse_solvers.ModelError as error:
        raise InputError(str(error)) from error
    except graphfuse_solvers.SolverError as error:
        raise SolveError(str(error)) from error


def chosen_variants(model: Model) -> dict[Edge, int]:
    """The kept edges of the loaded solution, each with the number of its wording."""
    chosen: dict[Edge, int] = {}
    for (head, node, label, number), variable in model.variant.items():
        if variable.value is None:
            raise SolveError("the model holds no solution; call graphfuse.solve(model) first")
        if variable.value > 0.5 and chosen.setdefault((head, node, label), number) != number:
            raise SolveError(f"the solution words the edge {(head, node, label)} twice")
    return chosen
