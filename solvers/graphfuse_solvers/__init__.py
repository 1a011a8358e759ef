"""One way to run and compare mixed-integer solvers on Pyomo models."""

from graphfuse_solvers.adapter import Adapter, Answer
from graphfuse_solvers.adapters import SOLVERS, get_adapter
from graphfuse_solvers.compiler import compile_model
from graphfuse_solvers.errors import (
    LicenceError,
    ModelError,
    SettingError,
    SolverError,
    UnavailableError,
)
from graphfuse_solvers.matrix import Matrix
from graphfuse_solvers.probing import Availability, availability
from graphfuse_solvers.problem import Problem
from graphfuse_solvers.result import Result, Status
from graphfuse_solvers.settings import Settings
from graphfuse_solvers.solving import solve
from graphfuse_solvers.writing import write_model

__all__ = [
    "SOLVERS",
    "Adapter",
    "Answer",
    "Availability",
    "LicenceError",
    "Matrix",
    "ModelError",
    "Problem",
    "Result",
    "SettingError",
    "Settings",
    "SolverError",
    "Status",
    "UnavailableError",
    "availability",
    "compile_model",
    "get_adapter",
    "solve",
    "write_model",
]
