"""MPS files as instances, and instances as MPS files."""

import hashlib
from collections.abc import Iterable
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any

import highspy
import numpy as np
from pyomo.core.base.block import BlockData

from graphfuse_solvers.adapters.highs.session import quiet_highs
from graphfuse_solvers.bench.comparing import relaxation_gap
from graphfuse_solvers.bench.measuring import shape
from graphfuse_solvers.bench.plan import Instance
from graphfuse_solvers.bench.results import file_stem, one_line, write_table
from graphfuse_solvers.compiler import compile_model
from graphfuse_solvers.errors import ModelError, SettingError
from graphfuse_solvers.matrix import Matrix
from graphfuse_solvers.rebuilding import matrix_model
from graphfuse_solvers.writing import write_model

_LINEAR = {highspy.HighsVarType.kContinuous, highspy.HighsVarType.kInteger}
_MANIFEST = (
    "file", "instance", "family", "formulation", "columns", "integers", "rows", "nonzeros",
    "relaxation", "relaxation_gap", "best", "status",
)  # fmt: skip


def mps_instance(path: str | PathLike[str]) -> Instance:
    """An instance whose build reads the file. A file that cannot be read is refused now."""
    path = Path(path).absolute()
    digest = hashlib.sha256(path.read_bytes()).hexdigest()[:12]
    _read(path)
    return Instance(path.name, partial(_model, path), recipe=digest)


def export_mps(instances: Iterable[Instance], folder: str | PathLike[str]) -> list[Path]:
    """Write each instance to NAME.FORMULATION.mps, as a minimisation, and return those paths.

    `manifest.csv` and MIPLIB's kind of `instances.solu` describe the files, in their own sense.
    """
    files: dict[Path, Instance] = {}
    for instance in instances:
        stem = file_stem(instance.name.removesuffix(".mps"), instance.formulation)
        if (path := Path(folder, f"{stem}.mps")) in files:
            raise SettingError(f"two instances would be written to {path}; rename one")
        files[path] = instance
    Path(folder).mkdir(parents=True, exist_ok=True)
    records = [_export(instance, path) for path, instance in files.items()]
    lines = ([record[name] for name in _MANIFEST] for record in records)
    write_table(Path(folder, "manifest.csv"), [_MANIFEST, *lines])
    Path(folder, "instances.solu").write_text("".join(map(_solu_line, records)), encoding="utf-8")
    return list(files)


def _export(instance: Instance, path: Path) -> dict[str, Any]:
    write_model(model := instance.build(), path)
    figures = shape(compile_model(model))
    sign = -1 if figures["sense"] == "max" else 1
    best, relaxation = (
        None if value is None else sign * value + 0.0
        for value in (instance.best, figures["relaxation"])
    )
    return figures | {
        "file": path.name,
        "instance": one_line(instance.name),
        "family": one_line(instance.family),
        "formulation": one_line(instance.formulation),
        "relaxation": relaxation,
        "relaxation_gap": relaxation_gap(best, relaxation),
        "best": best,
        "status": "unkn" if best is None else "opt" if instance.proven else "best",
    }


def _solu_line(record: dict[str, Any]) -> str:
    value = "" if record["best"] is None else f" {record['best']!r}"
    return f"={record['status']}= {record['file'].removesuffix('.mps')}{value}\n"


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
