"""Says how likely each token of a sentence is to be kept, from an encoder's vectors."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from graphfuse.encoders import Encoder
from graphfuse.encoders.bert import Vectors
from graphfuse.scoring.network import Features
from graphfuse.scoring.recurrent import Arrays, forward, sigmoid
from graphfuse.syntax.sentence import Sentence

#: Of the layers that an encoder gives, those that are read.
_LAYERS = [0, 2, 3]


class Tags(NamedTuple):
    """For each token, its chance of being kept, and that chance given that its head is kept."""

    kept: list[float]
    with_head: list[float]


@dataclass(frozen=True, slots=True)
class Tagger:
    """Learned weights for `recurrent.forward`, and what they stand for.

    Attributes:
        encoder: The name of the encoder whose vectors it reads.
        styles: The kinds of reference that it learned, each with outputs of its own.
        columns: Each known feature's place in the input. The vectors follow them.
    """

    task: str
    lang: str
    encoder: str
    styles: tuple[str, ...]
    columns: Mapping[str, int]
    arrays: Arrays

    def predict(self, inputs: Vectors, heads: Sequence[int]) -> dict[str, Tags]:
        """The tags in each style, from what `input_matrix` and `head_places` give.

        It has learned to do without the vectors too, as it must in another language.
        """
        arrays = {**self.arrays, "projection": self.arrays["projection"][: inputs.shape[1]]}
        logits, _ = forward(arrays, inputs[:, None], np.array(heads)[:, None])
        chances = sigmoid(logits[:, 0]).T.reshape(len(self.styles), 2, -1)
        is_root = np.arange(len(heads)) == heads
        chances[:, 1, is_root] = chances[:, 0, is_root]
        return {style: Tags(*own) for style, own in zip(self.styles, chances.tolist(), strict=True)}


def input_matrix(
    sentence: Sentence,
    rows: Sequence[Features],
    columns: Mapping[str, int],
    encoder: Encoder | None,
) -> Vectors:
    """[tokens, the known features and then the encoder's dimensions]."""
    known = np.zeros((len(rows), len(columns)), np.float32)
    for line, features in zip(known, rows, strict=True):
        for name, value in features.items():
            if name in columns:
                line[columns[name]] = value
    layers = encoder.encode([sentence])[0][_LAYERS] if encoder else ()
    return np.hstack([known, *layers])


def head_places(sentence: Sentence) -> list[int]:
    """Each token's head. The root stands for its own."""
    return [token.index if token.head is None else token.head for token in sentence.tokens]
