"""The small networks that turn evidence into the chance that two tokens say the same."""

import json
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from graphfuse.alignment.similarity_evidence import context_evidence
from graphfuse.alignment.similarity_words import Array, Words
from graphfuse.tables import SHIPPED, known_version

VERSION = 1


class Round(NamedTuple):
    """One hidden layer of rectified units, and a logistic output."""

    hidden: Array
    hidden_bias: Array
    output: Array
    output_bias: Array

    def __call__(self, evidence: Array) -> Array:
        units = self.hidden @ evidence.reshape(len(evidence), -1) + self.hidden_bias[:, None]
        odds = self.output @ np.maximum(units, 0) + self.output_bias
        chances: Array = (0.5 + 0.5 * np.tanh(odds / 2)).astype(np.float32, copy=False)
        return chances.reshape(evidence.shape[1:])


def rate(rounds: Sequence[Round], evidence: Array, first: Words, second: Words) -> Array:
    """The first round sees each pair alone; each later one also sees the last one's answers."""
    chances = rounds[0](evidence)
    for later in rounds[1:]:
        context = context_evidence(chances, first.heads, second.heads)
        chances = later(np.concatenate([evidence, context]))
    return chances


@cache
def shipped_rounds(name: str) -> list[Round]:
    """Those fitted for the "lexicon" alone, or for an "encoder" with it."""
    path = SHIPPED / f"similarity-{name}.json"
    stored = json.loads(path.read_text(encoding="utf-8"))
    known_version(stored["version"], VERSION, str(path))
    return [
        Round(*(np.array(each[f], np.float32) for f in Round._fields)) for each in stored["rounds"]
    ]
