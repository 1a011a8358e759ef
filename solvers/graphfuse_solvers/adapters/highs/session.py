"""A HiGHS object that holds a matrix, under the caller's settings."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import highspy
import numpy as np

from graphfuse_solvers.errors import SettingError
from graphfuse_solvers.matrix import Matrix
from graphfuse_solvers.settings import Settings


def quiet_highs() -> Any:
    highs = highspy.Highs()  # type: ignore[no-untyped-call]
    highs.silent()
    return highs


@contextmanager
def session(matrix: Matrix, settings: Settings, tuning: Mapping[str, object]) -> Iterator[Any]:
    highs = quiet_highs()
    _set(highs, tuning)
    _set(highs, {"time_limit": settings.remaining()})
    _set(highs, {"threads": settings.threads or 1, "random_seed": settings.seed or 0})
    _set(highs, settings.options)
    _load(highs, matrix)
    # HiGHS keeps one pool of threads, and fails in silence if another size is asked of it.
    highspy.Highs.resetGlobalScheduler(True)
    try:
        yield highs
    finally:
        highspy.Highs.resetGlobalScheduler(True)


def _set(highs: highspy.Highs, options: Mapping[str, Any]) -> None:
    for name, value in options.items():
        try:
            status = highs.setOptionValue(name, value)
        except TypeError:
            status = highspy.HighsStatus.kError
        if status == highspy.HighsStatus.kError:
            raise SettingError.refused("highs", name, value)


def _load(highs: highspy.Highs, matrix: Matrix) -> None:
    highs.passModel(
        matrix.column_count,
        matrix.row_count,
        len(matrix.values),
        int(highspy.MatrixFormat.kRowwise),
        int(highspy.ObjSense.kMinimize),
        matrix.offset,
        matrix.cost,
        matrix.lower,
        matrix.upper,
        matrix.row_lower,
        matrix.row_upper,
        matrix.starts,
        matrix.indices,
        matrix.values,
        matrix.integer.astype(np.int32),
    )
