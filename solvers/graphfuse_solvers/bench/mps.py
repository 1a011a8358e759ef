"""MPS files as instances, and instances as MPS files."""

import hashlib
import math
import re
from collections.abc import Iterable
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any

import highspy
import pyomo.core as pyo
from pyomo.core.base.block import BlockData
from pyomo.core.expr import LinearExpression

from graphfuse_solvers.adapters.highs import quiet_highs
from graphfuse_solvers.bench.plan import Instance
from graphfuse_solvers.errors import ModelError, SettingError
from graphfuse_solvers.writing import write_model

_DOMAINS = {
    highspy.HighsVarType.kContinuous: pyo.Reals,
    highspy.HighsVarType.kInteger: pyo.Integers,
}


def mps_instance(path: str | PathLike[str]) -> Instance:
    """An instance whose build reads the file. A file that cannot be read is refused now."""
    path = Path(path).absolute()
    digest = hashlib.sha256(path.read_bytes()).hexdigest()[:12]
    _read(path)
    return Instance(path.name, partial(_model, path), recipe=digest)


def export_mps(instances: Iterable[Instance], folder: str | PathLike[str]) -> list[Path]:
    """Write each instance to NAME.FORMULATION.mps, as a minimisation."""
    files: dict[Path, Instance] = {}
    for instance in instances:
        parts = filter(None, (instance.name.removesuffix(".mps"), instance.formulation))
        path = Path(folder, ".".join(re.sub(r"[^\w-]", "_", part)[:60] for part in parts) + ".mps")
        if path in files:
            raise SettingError(f"two instances would be written to {path}; rename one")
        files[path] = instance
    Path(folder).mkdir(parents=True, exist_ok=True)
    for path, instance in files.items():
        write_model(instance.build(), path)
    return list(files)


def _read(path: Path) -> Any:
    highs = quiet_highs()
    if highs.readModel(str(path)) == highspy.HighsStatus.kError or not highs.getNumCol():
        raise ModelError(f"{path} cannot be read as an MPS file")
    if highs.getHessianNumNz() or not set(highs.getLp().integrality_) <= _DOMAINS.keys():
        raise ModelError(
            f"{path} has quadratic terms or semi-continuous columns; it must be linear"
        )
    return highs


def _model(path: Path) -> BlockData:
    highs = _read(path)
    highs.ensureRowwise()
    program = highs.getLp()
    model = pyo.ConcreteModel(name=path.name)
    model.x = pyo.Var(range(program.num_col_))
    x = list(model.x.values())
    for variable, lower, upper in zip(x, program.col_lower_, program.col_upper_, strict=True):
        variable.bounds = (lower, upper)
    for variable, kind in zip(x, program.integrality_, strict=False):  # Empty if all are real.
        variable.domain = _DOMAINS[kind]
    model.rows = pyo.ConstraintList()
    starts, indices, values = (
        getattr(program.a_matrix_, f"{a}_") for a in ("start", "index", "value")
    )
    for row, (lower, upper) in enumerate(zip(program.row_lower_, program.row_upper_, strict=True)):
        entries = slice(starts[row], starts[row + 1])
        if lower > -math.inf or upper < math.inf:
            model.rows.add((lower, _sum(values[entries], [x[i] for i in indices[entries]]), upper))
    maximize = program.sense_ == highspy.ObjSense.kMaximize
    model.cost = pyo.Objective(
        expr=_sum(program.col_cost_, x) + program.offset_,
        sense=pyo.maximize if maximize else pyo.minimize,
    )
    return model


def _sum(coefficients: Iterable[float], variables: list[Any]) -> Any:
    return LinearExpression(
        linear_coefs=[float(each) for each in coefficients], linear_vars=variables
    )
