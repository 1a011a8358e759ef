"""Fit a tagger to sentences whose kept tokens are known."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from graphfuse.encoders import Encoder
from graphfuse.encoders.bert import Vectors
from graphfuse.languages.base import is_word
from graphfuse.scoring.network import Features
from graphfuse.scoring.recurrent import Arrays, forward, shapes, sigmoid
from graphfuse.scoring.tagger import Tagger, head_places, input_matrix
from graphfuse.syntax.sentence import Sentence

EPOCHS = 9
_WIDTH, _BATCH, _DROPOUT, _LEARNING_RATE, _DECAY = 96, 32, 0.25, 0.002, 0.1
_LEAST_OCCURRENCES, _LEAST_BATCHES = 8, 12
# This share of sentences is shown without its vectors, as text in another language will be.
_VECTORLESS = 0.2


class Labelled(NamedTuple):
    """A sentence, its tokens' features, and by style the tokens that each reference keeps."""

    sentence: Sentence
    features: list[Features]
    kept: Mapping[str, list[set[int]]]


class _Sample(NamedTuple):
    inputs: NDArray[np.float16]
    heads: NDArray[np.intp]
    targets: Vectors
    #: How far each target counts: not at all in another style, for a mark, or with no head kept.
    weights: Vectors


def fit_tagger(
    labelled: Sequence[Labelled],
    task: str,
    lang: str,
    encoder: Encoder,
    after_epoch: Callable[[], None],
) -> Tagger:
    """One tagger for all styles of reference, which share all but the last layer."""
    counts = Counter(name for each in labelled for row in each.features for name in row)
    names = sorted(name for name, count in counts.items() if count >= _LEAST_OCCURRENCES)
    columns = {name: column for column, name in enumerate(names)}
    styles = tuple(dict.fromkeys(style for each in labelled for style in each.kept))
    samples = [_sample(each, columns, encoder, styles) for each in labelled]
    with threadpool_limits(1, "blas"):  # Sums are rounded alike however many cores there are.
        arrays = _train(samples, len(columns), after_epoch)
    return Tagger(task, lang, encoder.name, styles, columns, arrays)


def _sample(
    labelled: Labelled, columns: Mapping[str, int], encoder: Encoder, styles: Sequence[str]
) -> _Sample:
    tokens, heads = labelled.sentence.tokens, np.array(head_places(labelled.sentence))
    counts = np.array([is_word(token.form) for token in tokens])
    targets, weights = np.zeros((2, len(tokens), len(styles), 2), np.float32)
    for style, references in labelled.kept.items():
        at = styles.index(style)
        kept = np.array([[token.index in own for token in tokens] for own in references])
        head_kept = kept[:, heads].mean(axis=0)
        targets[:, at, 0] = kept.mean(axis=0)
        targets[:, at, 1] = (kept & kept[:, heads]).mean(axis=0) / np.maximum(head_kept, 1e-6)
        weights[:, at, 0], weights[:, at, 1] = counts, counts * head_kept
    inputs = input_matrix(labelled.sentence, labelled.features, columns, encoder)
    flat = len(tokens), -1
    return _Sample(inputs.astype(np.float16), heads, targets.reshape(flat), weights.reshape(flat))


def _train(samples: list[_Sample], features: int, after_epoch: Callable[[], None]) -> Arrays:
    """Minimise the cross-entropy, and average the weights that the later epochs end on."""
    random = np.random.default_rng(0)
    sizes = shapes(samples[0].inputs.shape[1], _WIDTH, samples[0].targets.shape[1])
    optimizer = _AdamW({name: _initial(shape, random) for name, shape in sizes.items()})

    def dropout(values: Vectors) -> Vectors:
        kept = random.random(values.shape, np.float32) > _DROPOUT
        return np.divide(kept, 1 - _DROPOUT, out=np.empty(values.shape, np.float32))

    ends = []
    for _ in range(EPOCHS):
        for batch in _batches(samples, random):
            stored, heads, targets, weights = (np.stack(a, 1) for a in zip(*batch, strict=True))
            inputs = stored.astype(np.float32)
            inputs[:, random.random(len(batch)) < _VECTORLESS, features:] = 0
            logits, backward = forward(optimizer.arrays, inputs, heads, dropout)
            optimizer.step(backward(weights * (sigmoid(logits) - targets) / (_BATCH * len(heads))))
        ends.append({name: array.copy() for name, array in optimizer.arrays.items()})
        after_epoch()
    return {name: np.mean([end[name] for end in ends[EPOCHS // 3 :]], axis=0) for name in sizes}


def _initial(shape: tuple[int, ...], random: np.random.Generator) -> Vectors:
    inputs = shape[-2]
    reach = inputs**-0.5 if inputs > 1 else 0  # A bias starts at 0.
    return random.uniform(-reach, reach, shape).astype(np.float32)


def _batches(samples: list[_Sample], random: np.random.Generator) -> Iterator[list[_Sample]]:
    """Sentences of one length go together, so nothing is padded."""
    size = min(_BATCH, len(samples) // _LEAST_BATCHES + 1)
    by_length: dict[int, list[_Sample]] = {}
    for at in random.permutation(len(samples)).tolist():
        by_length.setdefault(len(samples[at].heads), []).append(samples[at])
    batches = [
        alike[start : start + size]
        for alike in by_length.values()
        for start in range(0, len(alike), size)
    ]
    return (batches[at] for at in random.permutation(len(batches)).tolist())


class _AdamW:
    """Adam with decoupled weight decay (Loshchilov and Hutter, 2019), at its usual settings."""

    def __init__(self, arrays: dict[str, Vectors]) -> None:
        self.arrays, self._steps = arrays, 0
        self._moments = {name: np.zeros((2, *a.shape), np.float32) for name, a in arrays.items()}

    def step(self, gradients: Arrays) -> None:
        self._steps += 1
        rate = _LEARNING_RATE * (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for name, gradient in gradients.items():
            mean, square = self._moments[name]
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient**2 - square)
            self.arrays[name] *= 1 - _LEARNING_RATE * _DECAY
            self.arrays[name] -= rate * mean / (np.sqrt(square) + 1e-8)
