"""Which solvers can be used on this machine."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

import pyomo.core as pyo
from pyomo.core.base.block import BlockData

from graphfuse_solvers.adapter import Adapter
from graphfuse_solvers.adapters import get_adapter, install_command
from graphfuse_solvers.errors import LicenceError, UnavailableError
from graphfuse_solvers.solving import solve

_BEYOND_TRIAL_SIZE = 6000  # The most generous trial licence, Xpress's, stops at 5,000.


@dataclass(frozen=True, slots=True)
class Availability:
    """A built-in solver's state here. `version` and `licence` are None if it is not installed."""

    name: str
    install: str
    version: str | None = None
    licence: Literal["unlimited", "size-limited", "missing"] | None = None
    supports: Collection[str] = ()

    @property
    def usable(self) -> bool:
        return self.licence in ("unlimited", "size-limited")


def availability(solver: str) -> Availability:
    """Find out by solving a small model and a large one."""
    install = install_command(solver)
    try:
        adapter = get_adapter(solver)
    except UnavailableError:
        return Availability(solver, install)
    licence: Literal["unlimited", "size-limited", "missing"] = "unlimited"
    if not _is_licensed(adapter, _BEYOND_TRIAL_SIZE):
        licence = "size-limited" if _is_licensed(adapter, 2) else "missing"
    return Availability(solver, install, adapter.version(), licence, adapter.supports)


def trivial_model(size: int) -> BlockData:
    model = pyo.ConcreteModel()
    model.x = pyo.Var(range(size), domain=pyo.Binary)
    model.row = pyo.Constraint(expr=model.x[0] + model.x[1] >= 1)
    model.cost = pyo.Objective(expr=sum(model.x.values()))
    return model


def _is_licensed(adapter: Adapter, size: int) -> bool:
    try:
        solve(trivial_model(size), adapter)
    except LicenceError:
        return False
    return True
