"""MPS files as instances, and instances as MPS files."""

import hashlib
import re
from collections.abc import Iterable
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any

import highspy
import numpy as np
from pyomo.core.base.block import BlockData

from graphfuse_solvers.adapters.highs.session import quiet_highs
from graphfuse_solvers.bench.plan import Instance
from graphfuse_solvers.errors import ModelError, SettingError
from graphfuse_solvers.matrix import Matrix
from graphfuse_solvers.rebuilding import matrix_model
from graphfuse_solvers.writing import write_model

_LINEAR = {highspy.HighsVarType.kContinuous, highspy.HighsVarType.kInteger}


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
    if highs.getHessianNumNz() or not set(highs.getLp().integrality_) <= _LINEAR:
        raise ModelError(
            f"{path} has quadratic terms or semi-continuous columns; it must be linear"
        )
    return highs


def _model(path: Path) -> BlockData:
    highs = _read(path)
    highs.ensureRowwise()
    program = highs.getLp()
    maximize = program.sense_ == highspy.ObjSense.kMaximize
    # The list is empty if all columns are real.
    integer = [kind == highspy.HighsVarType.kInteger for kind in program.integrality_]
    matrix = Matrix(
        cost=np.array(program.col_cost_),
        offset=program.offset_,
        lower=np.array(program.col_lower_),
        upper=np.array(program.col_upper_),
        integer=np.array(integer or [False] * program.num_col_),
        row_lower=np.array(program.row_lower_),
        row_upper=np.array(program.row_upper_),
        starts=np.array(program.a_matrix_.start_, np.int32),
        indices=np.array(program.a_matrix_.index_, np.int32),
        values=np.array(program.a_matrix_.value_),
    )
    return matrix_model(matrix.scaled(-1) if maximize else matrix, maximize=maximize)
