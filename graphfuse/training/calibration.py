"""The relatedness threshold, from the nouns that a corpus coordinates."""

import random
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import chain, islice
from statistics import fmean
from typing import NamedTuple

from graphfuse.errors import InputError
from graphfuse.lexicon import Lexicon
from graphfuse.syntax.sentence import Sentence

ENOUGH_PAIRS = 3000
SHUFFLES = 10


class Calibration(NamedTuple):
    """A threshold, and how coordinated and random pairs of nouns fare under it."""

    threshold: float
    pairs: int
    coordinated_mean: float
    random_mean: float
    coordinated_allowed: float
    random_allowed: float


def calibrate(lexicon: Lexicon, sentences: Iterable[Sentence]) -> Calibration:
    """Find the threshold that best tells coordinated nouns from the same nouns paired at random."""
    pairs = list(islice(chain.from_iterable(map(_coordinated_nouns, sentences)), ENOUGH_PAIRS))
    real = _scores(lexicon, pairs)
    chance = _scores(lexicon, _shuffled(pairs))
    if not real or not chance:
        raise InputError(
            "the corpus coordinates too few nouns that the lexicon knows; "
            "give a larger one, in the lexicon's language"
        )
    threshold = max(
        (percent / 100 for percent in range(101)),
        key=lambda level: _allowed(real, level) - _allowed(chance, level),
    )
    shares = (fmean(real), fmean(chance), _allowed(real, threshold), _allowed(chance, threshold))
    return Calibration(threshold, len(real), *(round(share, 2) for share in shares))


def _coordinated_nouns(sentence: Sentence) -> list[tuple[str, str]]:
    return [
        (sentence.tokens[token.head].lemma, token.lemma)
        for token in sentence.tokens
        if token.main_relation == "conj"
        and token.head is not None
        and token.upos == sentence.tokens[token.head].upos == "NOUN"
    ]


def _shuffled(pairs: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
    firsts = [first for first, _ in pairs] * SHUFFLES
    seconds = [second for _, second in pairs] * SHUFFLES
    random.Random(0).shuffle(seconds)
    return list(zip(firsts, seconds, strict=True))


def _scores(lexicon: Lexicon, pairs: Iterable[tuple[str, str]]) -> list[float]:
    scores = (lexicon.relatedness(a, b) for a, b in pairs if a != b)
    return sorted(score for score in scores if score is not None)


def _allowed(scores: Sequence[float], threshold: float) -> float:
    return 1 - bisect_left(scores, threshold) / len(scores)
