"""How far the other inputs of a group say what each token says, whatever their order."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

import numpy as np

from graphfuse.alignment.similarity import Similarity
from graphfuse.encoders.bert import Vectors
from graphfuse.languages.base import is_word
from graphfuse.scoring.network import Features
from graphfuse.syntax.sentence import Sentence

# In a larger group each input is compared with a sample, so that the time grows only linearly.
_MOST_OTHERS = 6


def token_support(sentences: Sequence[Sentence], similarity: Similarity) -> list[list[Features]]:
    """For each input of two or more, its tokens' features. All are from 0 to 1."""
    ring = sorted(range(len(sentences)), key=lambda at: sentences[at].text)

    @cache
    def scores(first: int, second: int) -> Vectors:
        if first > second:
            return scores(second, first).T
        return similarity.scores(sentences[ring[first]], sentences[ring[second]])

    found = {}
    for place, number in enumerate(ring):
        nearest = sorted(range(len(ring)), key=lambda at: _distance(at, place, len(ring)))
        others = nearest[1 : 1 + _MOST_OTHERS]
        compared = [(sentences[ring[at]], scores(place, at)) for at in others]
        found[number] = _features(sentences[number], compared)
    return [found[number] for number in range(len(sentences))]


def _distance(first: int, second: int, size: int) -> int:
    return min((first - second) % size, (second - first) % size)


def _features(sentence: Sentence, others: list[tuple[Sentence, Vectors]]) -> list[Features]:
    words, below = _words(sentence), _subtrees(sentence)
    each_says = np.array([scores.max(axis=1) for _, scores in others])
    said = each_says.mean(axis=0)
    forms, pairs = np.mean([_repeated(sentence, other) for other, _ in others], axis=0)
    covered = [np.average(scores.max(axis=0), weights=_words(other)) for other, scores in others]
    lengths = np.array([_words(other).sum() for other, _ in others])
    total = said @ words + 1e-6
    columns = {
        "said": said,
        "said by all": each_says.min(axis=0),
        "said by any": each_says.max(axis=0),
        "same forms": forms,
        "same pairs": pairs,
        "subtree said": below @ (said * words) / (below @ words),
        "subtree's share of the said": below @ (said * words) / total,
        "said before": np.cumsum(said * words) / total,
        "source central": total / words.sum(),
        "source's forms": np.average(forms, weights=words),
        "source's pairs": np.average(pairs, weights=words),
        "others covered": np.mean(covered),
        "source short": np.mean(lengths / (lengths + words.sum())),
        "other inputs": 1 / len(others),
    }
    table = np.column_stack(np.broadcast_arrays(*columns.values())).tolist()
    return [dict(zip(columns, row, strict=True)) for row in table]


def _words(sentence: Sentence) -> Vectors:
    """1 for a word, and next to nothing for a mark."""
    return np.array([is_word(token.form) or 1e-6 for token in sentence.tokens], np.float32)


def _subtrees(sentence: Sentence) -> Vectors:
    """[tokens, tokens]: 1 where the second is the first or lies below it."""
    below = np.eye(len(sentence.tokens), dtype=np.float32)
    for token in sentence.tokens:
        head = token.head
        while head is not None:
            below[head, token.index], head = 1, sentence.tokens[head].head
    return below


def _repeated(sentence: Sentence, other: Sentence) -> tuple[list[float], list[float]]:
    """For each token, whether the other has its form, and the share of its two pairs."""
    ours, theirs = (["", *(t.form.casefold() for t in s.tokens), ""] for s in (sentence, other))
    forms, pairs = set(theirs), set(pairwise(theirs))
    shared = [pair in pairs for pair in pairwise(ours)]
    return [form in forms for form in ours[1:-1]], [(a + b) / 2 for a, b in pairwise(shared)]
