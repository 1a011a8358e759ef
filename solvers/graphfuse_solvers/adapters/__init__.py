"""The built-in solvers, a module each. A module is imported when its solver is first asked for."""

from importlib import import_module

from graphfuse_solvers.adapter import Adapter
from graphfuse_solvers.errors import SettingError, UnavailableError

# Each solver's class, and how to install the solver.
_BUILT_IN = {
    "highs": ("Highs", "pip install highspy"),
    "scip": ("Scip", "pip install pyscipopt"),
    "cbc": ("Cbc", "apt install coinor-cbc"),
    "glpk": ("Glpk", "apt install glpk-utils"),
    "lp_solve": ("LpSolve", "apt install lp-solve"),
    "gurobi": ("Gurobi", "pip install gurobipy"),
    "cplex": ("Cplex", "pip install cplex"),
    "xpress": ("Xpress", "pip install xpress"),
}
SOLVERS = tuple(_BUILT_IN)
_PYOMO = "pyomo:"


def get_adapter(solver: str | Adapter) -> Adapter:
    """The adapter for a solver's name, or the caller's own. A missing solver is an error."""
    if not isinstance(solver, str):
        if not isinstance(solver, Adapter) or isinstance(solver, type):
            raise SettingError(
                "solver must be a name, or an object with name, supports, version() and solve(), "
                f"not {solver!r}"
            )
        return solver
    if solver.startswith(_PYOMO):
        from graphfuse_solvers.adapters.pyomo_interface import PyomoInterface

        return PyomoInterface(solver.removeprefix(_PYOMO))
    if solver not in _BUILT_IN:
        names = ", ".join(SOLVERS)
        raise SettingError(f"unknown solver {solver!r}; choose from {names}, or {_PYOMO}NAME")
    class_name, install = _BUILT_IN[solver]
    try:
        adapter: Adapter = getattr(import_module(f"{__name__}.{solver}"), class_name)()
    except (ImportError, FileNotFoundError) as error:
        raise UnavailableError(f"{solver} is not installed ({error}); run: {install}") from error
    return adapter


def install_command(solver: str) -> str:
    return _BUILT_IN[solver][1]
