"""Estimates a trigram model by interpolated Kneser-Ney smoothing."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from graphfuse.scoring.trigrams import END, START, UNKNOWN, spelling, symbol, word_class
from graphfuse.tables import Rows

DISCOUNT = 0.75
# A rarer word stands for its class, which is how the model learns where unseen words go.
LEAST_WORD_COUNT = 3

Gram = tuple[str, ...]


def estimate_trigrams(sentences: Sequence[Sequence[str]]) -> dict[str, Rows]:
    """The tables that `InterpolatedTrigrams` reads. N-grams that occur once are left out."""
    vocabulary = _vocabulary(Counter(form for forms in sentences for form in forms))
    padded = ([START, *(symbol(f, vocabulary.__contains__) for f in s), END] for s in sentences)
    bigrams, trigrams = _count(padded)
    # Below the highest order, what counts is how many different words an n-gram follows.
    continued = Counter(gram[1:] for gram in trigrams)
    continued.update({gram: count for gram, count in bigrams.items() if gram[0] == START})
    unigrams = Counter(gram[1:] for gram in bigrams) + Counter([(UNKNOWN,)])

    total = unigrams.total()
    shares = {gram: count / total for gram, count in unigrams.items()}
    rests: dict[Gram, float] = {}
    for weights, counts in ((continued, bigrams), (trigrams, trigrams)):
        own = _discounted(weights, counts)
        shares |= own
        rests |= _rests(own)
    return {"shares": _rows(shares), "rests": _rows(rests)}


def _vocabulary(forms: Counter[str]) -> set[str]:
    """The frequent words, and the frequent classes of the other words."""
    words: Counter[str] = Counter()
    for form, count in forms.items():
        words[spelling(form)] += count
    classes: Counter[str] = Counter()
    for form, count in forms.items():
        if words[spelling(form)] < LEAST_WORD_COUNT:
            classes[word_class(form)] += count
    return {word for word, count in (words + classes).items() if count >= LEAST_WORD_COUNT}


def _count(sentences: Iterable[list[str]]) -> tuple[Counter[Gram], Counter[Gram]]:
    bigrams: Counter[Gram] = Counter()
    trigrams: Counter[Gram] = Counter()
    for words in sentences:
        bigrams.update(pairwise(words))
        trigrams.update(zip(words, words[1:], words[2:], strict=False))
    return bigrams, trigrams


def _discounted(weights: Mapping[Gram, int], counts: Mapping[Gram, int]) -> dict[Gram, float]:
    totals: Counter[Gram] = Counter()
    for gram, weight in weights.items():
        totals[gram[:-1]] += weight
    return {
        gram: (weight - DISCOUNT) / totals[gram[:-1]]
        for gram, weight in weights.items()
        if counts[gram] > 1
    }


def _rests(shares: Mapping[Gram, float]) -> dict[Gram, float]:
    """What each context leaves to the next shorter one."""
    rests: defaultdict[Gram, float] = defaultdict(lambda: 1.0)
    for gram, share in shares.items():
        rests[gram[:-1]] -= share
    return rests


def _rows(values: Mapping[Gram, float]) -> Rows:
    return {" ".join(gram): [f"{value:.3g}"] for gram, value in values.items()}
