"""The built-in solvers, a module each. A module is imported when its solver is first asked for."""

from importlib import import_module

from graphfuse_solvers.adapter import Adapter
from graphfuse_solvers.errors import SettingError

_CLASSES = {
    "highs": "Highs",
}
SOLVERS = tuple(_CLASSES)


def get_adapter(solver: str | Adapter) -> Adapter:
    """The adapter for a built-in name, or the caller's own."""
    if not isinstance(solver, str):
        return solver
    if solver not in _CLASSES:
        raise SettingError(f"unknown solver {solver!r}; choose from {', '.join(SOLVERS)}")
    adapter: Adapter = getattr(import_module(f"{__name__}.{solver}"), _CLASSES[solver])()
    return adapter
