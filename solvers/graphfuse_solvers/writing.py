"""Write a model to a file for other programs."""

import re
from os import PathLike
from pathlib import Path
from typing import Any

from pyomo.core.base.block import BlockData

from graphfuse_solvers.compiler import compile_model
from graphfuse_solvers.errors import ModelError, SettingError
from graphfuse_solvers.formats import lp_lines, mps_lines
from graphfuse_solvers.solving import lazy_blocks

_LONGEST_NAME = 64  # CBC's LP reader stops at 100 characters.


def write_model(model: BlockData, path: str | PathLike[str]) -> dict[str, str]:
    """Write a model as `.lp` or `.mps`, and return the Pyomo name for each name in the file.

    An MPS file always minimises, so the optimum of a maximisation comes back negated.
    """
    path = Path(path)
    suffix = path.suffix.lower()
    if suffix not in (".lp", ".mps"):
        raise SettingError(f"cannot tell the format of {path.name}; end it in .lp or .mps")
    if lazy_blocks(model):
        raise ModelError(
            "this model adds rows while it is solved, so a file of it would be incomplete; "
            "choose a formulation that states all its rows"
        )
    problem = compile_model(model)
    columns, rows = _names("x", problem.variables), _names("r", problem.constraints)
    maximize = problem.factor < 0
    if suffix == ".lp":
        lines = [*lp_lines(problem.matrix, [*columns], [*rows], maximize=maximize)]
    else:
        note = ["* The model maximises. Its objective is negated here."] if maximize else []
        lines = [*note, *mps_lines(problem.matrix, [*columns], [*rows], guard=True)]
    path.write_text("\n".join(lines) + "\n", encoding="ascii")
    return columns | rows


def _names(prefix: str, components: list[Any]) -> dict[str, str]:
    """ASCII names: a number makes each unique, and what can stay of the Pyomo name follows."""
    names = (component.name for component in components)
    return {
        "_".join([f"{prefix}{index}", *re.findall("[A-Za-z0-9]+", name)])[:_LONGEST_NAME]: name
        for index, name in enumerate(names)
    }
