"""A network with one hidden layer, which says how likely a word is to be kept, and its file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from graphfuse.errors import InputError
from graphfuse.scoring.feature_names import check_features
from graphfuse.tables import Archive, write_archive

#: Values by name, each roughly between 0 and 1. An absent feature is 0.
Features = dict[str, float]

#: Every row has the first. Training adds the second where the reference drops the word's head.
BIAS, HEAD_DROPPED = "bias", "head dropped"
_DECIMALS = 3


@dataclass(frozen=True, slots=True)
class Network:
    """Weights for one task, learned from text in one language.

    Attributes:
        rows: Each known feature's row in `hidden`.
        output: The weight of each hidden unit, then the output's bias.
    """

    task: str
    lang: str
    rows: Mapping[str, int]
    hidden: NDArray[np.float64]
    output: NDArray[np.float64]

    def predict(self, words: Sequence[Features]) -> list[tuple[float, float]]:
        """For each word, its chance of being kept if its head is, and if its head is not."""
        known = [[name for name in features if name in self.rows] for features in words]
        rows = [self.rows[name] for names in known for name in names]
        values = [each[name] for each, names in zip(words, known, strict=True) for name in names]
        starts = [0, *accumulate(map(len, known[:-1]))]
        sums = np.add.reduceat(self.hidden[rows] * np.array(values)[:, None], starts)
        alone = sums + self.hidden[self.rows[HEAD_DROPPED]]
        return list(zip(self._chances(sums), self._chances(alone), strict=True))

    def _chances(self, sums: NDArray[np.float64]) -> list[float]:
        logits = np.maximum(sums, 0) @ self.output[:-1] + self.output[-1]
        chances: list[float] = (0.5 + np.tanh(logits / 2) / 2).tolist()
        return chances

    def save(self, path: Path) -> None:
        hidden = self.hidden.round(_DECIMALS) + 0.0  # The sum turns -0.0 into 0.0.
        header = {"task": self.task, "lang": self.lang, "output": self.output.round(6).tolist()}
        features = {name: hidden[row].tolist() for name, row in self.rows.items()}
        write_archive(path, "weights", header, {"features": features})


def load_network(path: Path) -> Network:
    """Read a file that `graphfuse train weights` wrote; a batch reads it once."""
    return _load(path, path.stat().st_mtime_ns if path.is_file() else 0)


@lru_cache(maxsize=4)
def _load(path: Path, _modified: int) -> Network:
    archive = Archive(path, "weights")
    header, features = archive.header, dict(archive.table("features"))
    check_features(features, path)
    rows = {name: row for row, name in enumerate(features)}
    try:
        hidden = np.array(list(features.values()), dtype=np.float64)
        network = Network(header["task"], header["lang"], rows, hidden, np.array(header["output"]))
        network.predict([{BIAS: 1.0}])
    except (KeyError, IndexError, ValueError) as error:
        raise InputError(f"{path} is damaged; train the weights again") from error
    return network
