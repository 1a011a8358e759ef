"""The tagger's network: a projection, an LSTM each way, and a layer over each token and its head.

It is small enough to run and to train in NumPy, so the forward pass comes with its gradients.
"""

from collections.abc import Callable, Mapping
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from graphfuse.encoders.bert import Vectors

Arrays: TypeAlias = Mapping[str, Vectors]
#: Turns the gradient of a layer's output into that of its input, and notes its parameters' own.
_Back: TypeAlias = Callable[[Vectors, dict[str, Vectors]], Vectors]


def shapes(inputs: int, width: int, outputs: int) -> dict[str, tuple[int, ...]]:
    """The parameters. The LSTM's have a first axis for its two directions."""
    return {
        "projection": (inputs, width),
        "projection bias": (1, width),
        "gates": (2, width, 4 * width),
        "gates bias": (2, 1, 4 * width),
        "recurrence": (2, width, 4 * width),
        "pairing": (6 * width, width),
        "pairing bias": (1, width),
        "output": (width, outputs),
        "output bias": (1, outputs),
    }


def forward(
    arrays: Arrays,
    inputs: Vectors,
    heads: NDArray[np.intp],
    dropout: Callable[[Vectors], Vectors] = np.ones_like,
) -> tuple[Vectors, Callable[[Vectors], Arrays]]:
    """The logits, and a function from their gradient to that of every parameter.

    `inputs` is [tokens, sentences, features] and `heads` [tokens, sentences], so the sentences
    are of one length. `dropout` gives a factor for each of a layer's values.
    """
    length, count = heads.shape
    inputs = inputs.reshape(length * count, -1)
    above = (heads * count + np.arange(count)).ravel()
    sums = inputs @ arrays["projection"] + arrays["projection bias"]
    active = (sums > 0) * dropout(sums)
    projected = sums * active
    recurred, back_lstm = _lstm(arrays, projected, length)
    states = np.hstack([projected, recurred])
    spared = dropout(states)
    states *= spared
    paired, back_pairing = _dense(arrays, "pairing", np.hstack([states, states[above]]))
    logits, back_output = _dense(arrays, "output", np.maximum(paired, 0))

    def backward(gradient: Vectors) -> Arrays:
        found: dict[str, Vectors] = {}
        gradient = back_output(gradient.reshape(logits.shape), found) * (paired > 0)
        own, of_heads = np.hsplit(back_pairing(gradient, found), 2)
        for rows in np.arange(length * count).reshape(length, count):  # No head twice in a step.
            own[above[rows]] += of_heads[rows]
        direct, through_lstm = np.hsplit(own * spared, [projected.shape[1]])
        gradient = (direct + back_lstm(through_lstm, found)) * active
        found["projection"] = inputs.T @ gradient
        found["projection bias"] = gradient.sum(axis=0, keepdims=True)
        return found

    return logits.reshape(length, count, -1), backward


def sigmoid(x: Vectors) -> Vectors:
    return (0.5 + np.tanh(x / 2) / 2).astype(x.dtype, copy=False)


def _dense(arrays: Arrays, name: str, x: Vectors) -> tuple[Vectors, _Back]:
    def back(gradient: Vectors, found: dict[str, Vectors]) -> Vectors:
        found[name] = x.swapaxes(-1, -2) @ gradient
        found[f"{name} bias"] = gradient.sum(axis=-2, keepdims=True)
        return gradient @ arrays[name].swapaxes(-1, -2)

    return x @ arrays[name] + arrays[f"{name} bias"], back


def _lstm(arrays: Arrays, x: Vectors, length: int) -> tuple[Vectors, _Back]:
    """Both directions take each step together, which halves the calls to NumPy."""
    recurrence, width = arrays["recurrence"], x.shape[1]
    admit, retain, emit, news = (np.s_[..., at * width : (at + 1) * width] for at in range(4))

    def both_ways(ahead: Vectors, behind: Vectors) -> Vectors:
        """Two [tokens · sentences, n] as [2, tokens, sentences, n], the second from its end."""
        shape = length, -1, ahead.shape[-1]
        return np.stack([ahead.reshape(shape), behind.reshape(shape)[::-1]])

    def flat(steps: Vectors) -> Vectors:
        return steps.reshape(2, len(x), -1)

    driven, back_gates = _dense(arrays, "gates", flat(both_ways(x, x)))
    gates = driven.reshape(2, length, -1, 4 * width)
    states, cells = np.zeros((2, 2, length + 1, gates.shape[2], width), x.dtype)
    for step in range(length):
        gate = gates[:, step]
        gate[:] = sigmoid(gate + states[:, step] @ recurrence)
        cells[:, step + 1] = gate[retain] * cells[:, step] + gate[admit] * (2 * gate[news] - 1)
        states[:, step + 1] = gate[emit] * np.tanh(cells[:, step + 1])

    def back(gradient: Vectors, found: dict[str, Vectors]) -> Vectors:
        outer, squashed = both_ways(*np.hsplit(gradient, 2)), np.tanh(cells[:, 1:])
        sums = gates * (1 - gates)
        state, cell = np.zeros((2, *outer[:, 0].shape), x.dtype)
        for step in reversed(range(length)):
            gate, own, state = gates[:, step], sums[:, step], state + outer[:, step]
            cell = cell + state * gate[emit] * (1 - squashed[:, step] ** 2)
            own[admit] *= cell * (2 * gate[news] - 1)
            own[retain] *= cell * cells[:, step]
            own[emit] *= state * squashed[:, step]
            own[news] *= cell * 2 * gate[admit]
            state, cell = own @ recurrence.swapaxes(1, 2), cell * gate[retain]
        found["recurrence"] = flat(states[:, :-1]).swapaxes(1, 2) @ flat(sums)
        inner: Vectors = flat(both_ways(*back_gates(flat(sums), found))).sum(axis=0)
        return inner

    return np.hstack(list(flat(both_ways(*flat(states[:, 1:]))))), back
