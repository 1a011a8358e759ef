"""The evidence that two tokens say the same, as arrays [features, first's tokens, second's].

No feature names a word or a language, so what is fitted on English serves the others. None
depends on which sentence comes first.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from graphfuse.alignment.similarity_words import Array, Heads, Words

#: Which of one word's keys are looked for among which of the other's.
_TIES = (
    ("form", "form"),
    ("lemma", "lemma"),
    ("number", "number"),
    ("phrase", "phrase"),
    ("phrase", "synonym"),
    ("lemma", "derivation"),
    ("sense", "sense"),
    ("sense", "neighbour"),
    ("neighbour", "neighbour"),
)
_LEAST_TIE = 0.1
#: Of the shorter word. Compounds that share one part of two stay below: Bundestag, Bundesrat.
_LEAST_SHARED_LETTERS = 0.6
_TINY = 1e-6


def word_evidence(first: Words, second: Words) -> Array:
    """What the two words' spellings, entries and tags have in common."""
    ties = np.zeros((len(_TIES), len(first.tokens), len(second.tokens)), np.float32)
    for tie, (one, other) in zip(ties, _TIES, strict=True):
        strongest: dict[tuple[int, int], float] = {}
        for ours, theirs in {(one, other), (other, one)}:
            for pair, weight in _shared(first, ours, second, theirs):
                if weight > strongest.get(pair, 0):
                    strongest[pair] = tie[pair] = weight
    shared = first.letters @ second.letters.T
    rows, columns = first.letters.sum(1)[:, None] + _TINY, second.letters.sum(1) + _TINY
    # The second measure finds a word within a compound, or within a longer segment.
    spelling = [2 * shared / (rows + columns), shared / np.maximum(np.minimum(rows, columns), 3)]
    have_vectors = np.outer(first.vectors.any(1), second.vectors.any(1))
    our_classes, their_classes = first.classes[:, :, None], second.classes[:, None, :]
    parts = [
        ties,
        np.array([*spelling, first.vectors @ second.vectors.T, have_vectors]),
        first.labels[:, :, None] == second.labels[:, None, :],
        np.minimum(our_classes, their_classes),
        np.maximum(our_classes, their_classes),
    ]
    return np.concatenate(parts, dtype=np.float32)


def are_strangers(evidence: Array, least_cosine: float) -> NDArray[np.bool_]:
    """From `word_evidence`: whether nothing in two words themselves speaks for a match."""
    ties, (_, letters, cosines, *_) = evidence[: len(_TIES)].max(0), evidence[len(_TIES) :]
    is_faint = ties < _LEAST_TIE, letters < _LEAST_SHARED_LETTERS, cosines < least_cosine
    return np.asarray(np.all(is_faint, axis=0))


def vector_evidence(first: Array, second: Array) -> Array:
    """Each layer's cosines, and how far they fall short of either word's best.

    The vectors are [layers, tokens, dimensions]. All of an encoder's vectors point much the same
    way, so the pair's mean is taken off first.
    """
    vectors = np.concatenate([first, second], axis=1)
    vectors -= vectors.mean(axis=1, keepdims=True)
    lengths = np.sqrt(np.einsum("ltd,ltd->lt", vectors, vectors)) + _TINY
    size = first.shape[1]
    cosines = vectors[:, :size] @ vectors[:, size:].transpose(0, 2, 1)
    cosines /= lengths[:, :size, None] * lengths[:, None, size:]
    rows, columns = cosines.max(2, keepdims=True), cosines.max(1, keepdims=True)
    gaps = np.minimum(rows, columns) - cosines, np.maximum(rows, columns) - cosines
    return np.concatenate([cosines, *gaps])


def context_evidence(chances: Array, our_heads: Heads, their_heads: Heads) -> Array:
    """How an earlier round rated the pair, its neighbours, its heads and dependents, its rivals."""
    rows, columns = chances.shape
    padded = np.zeros((rows + 4, columns + 4), np.float32)
    padded[2:-2, 2:-2] = chances

    def shifted(down: int, right: int) -> Array:
        return padded[2 + down : 2 + down + rows, 2 + right : 2 + right + columns]

    of_our_heads, of_their_heads = padded[our_heads + 2], padded[:, their_heads + 2]
    our_children = (our_heads == np.arange(rows)[:, None]).astype(np.float32)
    their_children = (their_heads[:, None] == np.arange(columns)).astype(np.float32)
    ours, theirs = chances.sum(1, keepdims=True) - chances, chances.sum(0) - chances
    best_ours, best_theirs = chances.max(1, keepdims=True), chances.max(0)
    features = [
        chances,
        *(shifted(step, step) for step in (-2, -1, 1, 2)),
        np.maximum(shifted(-1, 1), shifted(1, -1)),
        np.maximum(shifted(-1, -2), shifted(-2, -1)),
        np.maximum(shifted(1, 2), shifted(2, 1)),
        np.maximum(shifted(-1, 0), shifted(0, -1)),
        np.maximum(shifted(1, 0), shifted(0, 1)),
        of_our_heads[:, their_heads + 2],
        np.maximum(of_our_heads[:, 2:-2], of_their_heads[2:-2]),
        np.minimum(our_children @ chances @ their_children, 3) / 2,
        np.minimum(np.maximum(our_children @ chances, chances @ their_children), 1),
        np.minimum(np.minimum(ours, theirs), 2),
        np.minimum(np.maximum(ours, theirs), 2),
        np.minimum(best_ours, best_theirs) - chances,
        np.maximum(best_ours, best_theirs) - chances,
        # In sentences that share little, two related words are seldom the same.
        *(np.full_like(chances, share) for share in sorted([best_ours.mean(), best_theirs.mean()])),
    ]
    return np.array(features)


def _shared(
    first: Words, our_keys: str, second: Words, their_keys: str
) -> Iterator[tuple[tuple[int, int], float]]:
    ours, theirs = first.indexes.get(our_keys, {}), second.indexes.get(their_keys, {})
    for key in ours.keys() & theirs.keys():
        for row, our_weight in ours[key]:
            for column, their_weight in theirs[key]:
                yield (row, column), our_weight * their_weight
