"""How far a score could move on another sample of items, and whether two systems differ."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Statistics: TypeAlias = NDArray[np.float64]
Aggregate: TypeAlias = Callable[[Sequence[float]], float]

CONFIDENCE = 0.95
# Sums taken in another order differ in their last bits; such scores are ties.
_ROUNDING = 1e-9


def bootstrap_interval(
    statistics: Statistics, aggregate: Aggregate, samples: int, seed: int
) -> tuple[float, float]:
    """The percentile interval of the score over items (rows) drawn with replacement."""
    rng, size = np.random.default_rng(seed), len(statistics)
    draws = (np.bincount(rng.integers(size, size=size), minlength=size) for _ in range(samples))
    scores = [aggregate((counts @ statistics).tolist()) for counts in draws]
    low, high = np.quantile(scores, [(1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2])
    return float(low), float(high)


def randomization_test(
    ours: Statistics, theirs: Statistics, aggregate: Aggregate, samples: int, seed: int
) -> float:
    """Two-sided p: how often swapping the systems' outputs, item by item, leaves as wide a gap."""
    rng = np.random.default_rng(seed)
    our_sums, their_sums, swaps = ours.sum(axis=0), theirs.sum(axis=0), theirs - ours

    def gap(swapped: NDArray[np.integer]) -> float:
        moved = swapped @ swaps
        return abs(
            aggregate((our_sums + moved).tolist()) - aggregate((their_sums - moved).tolist())
        )

    observed = gap(np.zeros(len(ours), dtype=int)) - _ROUNDING
    as_wide = sum(gap(rng.integers(2, size=len(ours))) >= observed for _ in range(samples))
    return (as_wide + 1) / (samples + 1)
