"""A network with one hidden layer, which says how likely a word is to be kept."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

#: Values by name, each roughly between 0 and 1. An absent feature is 0.
Features = dict[str, float]

#: Every row has the first. Training adds the second where the reference drops the word's head.
BIAS, HEAD_DROPPED = "bias", "head dropped"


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
