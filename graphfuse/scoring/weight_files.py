"""The file of learned weights. Version 1 holds a network; version 2 a network or a tagger."""

from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from graphfuse.errors import InputError
from graphfuse.scoring.feature_names import NETWORK_FEATURES, TAGGER_FEATURES, check_features
from graphfuse.scoring.network import BIAS, Network
from graphfuse.scoring.recurrent import shapes
from graphfuse.scoring.tagger import Tagger
from graphfuse.tables import SHIPPED, Archive, write_archive

Weights: TypeAlias = Network | Tagger

_DECIMALS = 3


def save_weights(weights: Weights, path: Path) -> None:
    header: dict[str, object] = {"task": weights.task, "lang": weights.lang}
    if isinstance(weights, Network):
        header |= {"design": "network", "output": weights.output.round(6).tolist()}
        rows = {name: _rounded(weights.hidden[row]) for name, row in weights.rows.items()}
        write_archive(path, "weights", header, {"features": rows})
        return
    header |= {
        "design": "tagger",
        "encoder": weights.encoder,
        "styles": weights.styles,
        "features": list(weights.columns),
        "shape": weights.arrays["projection"].shape,
    }
    arrays = {name: _rounded(array.ravel()) for name, array in weights.arrays.items()}
    write_archive(path, "weights", header, {"arrays": arrays})


def load_weights(path: Path) -> Weights:
    """Read a file that `graphfuse train weights` wrote; a batch reads it once."""
    return _remembered(path, path.stat().st_mtime_ns if path.is_file() else 0)


@cache
def shipped_weights(name: str) -> Weights:
    return _read(SHIPPED / f"weights-{name}.zip")


@lru_cache(maxsize=4)
def _remembered(path: Path, _modified: int) -> Weights:
    return _read(path)


def _read(path: Path) -> Weights:
    archive = Archive(path, "weights")
    try:
        design = "network" if archive.version == 1 else archive.header["design"]
        readers: dict[str, Callable[[Archive, Path], Weights]]
        readers = {"network": _network, "tagger": _tagger}
        return readers[design](archive, path)
    except InputError:
        raise
    except (AttributeError, KeyError, IndexError, TypeError, ValueError) as error:
        raise InputError(f"{path} is damaged; train the weights again") from error


def _network(archive: Archive, path: Path) -> Network:
    header, features = archive.header, dict(archive.table("features"))
    check_features(features, NETWORK_FEATURES, path)
    rows = {name: row for row, name in enumerate(features)}
    hidden = np.array(list(features.values()), dtype=np.float64)
    network = Network(header["task"], header["lang"], rows, hidden, np.array(header["output"]))
    network.predict([{BIAS: 1.0}])  # What is missing or misshapen shows only when it is used.
    return network


def _tagger(archive: Archive, path: Path) -> Tagger:
    header = archive.header
    check_features(header["features"], TAGGER_FEATURES, path)
    columns = {name: column for column, name in enumerate(header["features"])}
    styles, (inputs, width) = tuple(header["styles"]), header["shape"]
    table = archive.table("arrays")
    arrays = {
        name: np.array(table[name], np.float32).reshape(shape)
        for name, shape in shapes(inputs, width, 2 * len(styles)).items()
    }
    return Tagger(header["task"], header["lang"], header["encoder"], styles, columns, arrays)


def _rounded(array: NDArray[np.floating]) -> list[float]:
    values: list[float] = (array.astype(np.float64).round(_DECIMALS) + 0.0).tolist()  # No "-0.0".
    return values
