"""The forward pass of BERT and its kin, in NumPy."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from graphfuse.encoders.threads import one_blas_thread
from graphfuse.errors import ResourceError

Vectors: TypeAlias = NDArray[np.float32]

_ARCHITECTURES = "bert", "camembert", "roberta", "xlm-roberta"
_PREFIX = re.compile(r"^(bert|roberta)\.")


class Bert:
    """A network read from a safetensors file. It sees one text at a time, so nothing is padded."""

    def __init__(self, path: Path, config: Mapping[str, Any], layers: Sequence[int]) -> None:
        from safetensors.numpy import load_file

        kind = config["model_type"], config.get("hidden_act")
        relative = config.get("position_embedding_type", "absolute") != "absolute"
        if kind[0] not in _ARCHITECTURES or kind[1] != "gelu" or relative:
            raise ResourceError(
                f"the model in {path.parent} is a {kind[0]} that graphfuse cannot run; it runs "
                f"{', '.join(_ARCHITECTURES)}, with GELU and absolute positions"
            )
        self._layers = layers
        self._heads: int = config["num_attention_heads"]
        self._epsilon: float = config["layer_norm_eps"]
        self._first_position: int = 0 if kind[0] == "bert" else config["pad_token_id"] + 1
        self._weights: dict[str, Vectors] = {
            _usual_name(name): array.astype(np.float32, copy=False)
            for name, array in load_file(path).items()
        }

    def __call__(self, ids: Sequence[int], segments: Sequence[int]) -> Vectors:
        """The states after the chosen layers: [layers, pieces, dimensions]."""
        with one_blas_thread():
            states = [self._embed(ids, segments)]
            for number in range(max(self._layers)):
                states.append(self._layer(states[-1], f"encoder.layer.{number}"))
        return np.stack([states[layer] for layer in self._layers])

    def classify(self, state: Vectors) -> Vectors:
        """The chance of each label, from the first piece's last state."""
        roberta = "classifier.dense.weight" in self._weights
        hidden = np.tanh(self._dense(state, "classifier.dense" if roberta else "pooler.dense"))
        return _softmax(self._dense(hidden, "classifier.out_proj" if roberta else "classifier"))

    def _embed(self, ids: Sequence[int], segments: Sequence[int]) -> Vectors:
        words, positions, kinds = (
            self._weights[f"embeddings.{table}_embeddings.weight"]
            for table in ("word", "position", "token_type")
        )
        places = self._first_position + np.arange(len(ids))
        summed = words[list(ids)] + positions[places] + kinds[list(segments)]
        return self._normalize(summed, "embeddings.LayerNorm")

    def _layer(self, x: Vectors, name: str) -> Vectors:
        from scipy.special import ndtr

        attended = self._dense(self._attend(x, name), f"{name}.attention.output.dense")
        x = self._normalize(x + attended, f"{name}.attention.output.LayerNorm")
        wide = self._dense(x, f"{name}.intermediate.dense")
        narrow = self._dense(wide * ndtr(wide), f"{name}.output.dense")
        return self._normalize(x + narrow, f"{name}.output.LayerNorm")

    def _attend(self, x: Vectors, name: str) -> Vectors:
        query, key, value = (
            self._dense(x, f"{name}.attention.self.{part}")
            .reshape(len(x), self._heads, -1)
            .swapaxes(0, 1)
            for part in ("query", "key", "value")
        )
        attention = _softmax(query @ key.swapaxes(1, 2) / query.shape[-1] ** 0.5)
        return (attention @ value).swapaxes(0, 1).reshape(x.shape)

    def _dense(self, x: Vectors, name: str) -> Vectors:
        return x @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _normalize(self, x: Vectors, name: str) -> Vectors:
        centred = x - x.mean(axis=-1, keepdims=True)
        scaled: Vectors = centred / np.sqrt(x.var(axis=-1, keepdims=True) + self._epsilon)
        return scaled * self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"]


def _usual_name(name: str) -> str:
    return _PREFIX.sub("", name).replace(".gamma", ".weight").replace(".beta", ".bias")


def _softmax(x: Vectors) -> Vectors:
    powers = np.exp(x - x.max(axis=-1, keepdims=True))
    shares: Vectors = powers / powers.sum(axis=-1, keepdims=True)
    return shares
