"""Agreement, paired tests and correlation. Each is None where the data leave it undefined."""

from collections.abc import Sequence

import numpy as np
from scipy import stats

# Means of whole ratings that should be equal can differ in their last bits.
_ROUNDING = 1e-9


def fleiss_kappa(votes: Sequence[Sequence[int]]) -> float | None:
    """`votes` has a row for each thing rated, with the number of votes for each category.

    A row needs two votes to show agreement. Rows need not have equal numbers of votes.
    """
    counts = np.array([row for row in votes if sum(row) >= 2], dtype=float)
    if not len(counts) or np.count_nonzero(counts.sum(axis=0)) < 2:
        return None
    raters = counts.sum(axis=1)
    observed = np.mean((counts * (counts - 1)).sum(axis=1) / (raters * (raters - 1)))
    by_chance = np.sum((counts.sum(axis=0) / counts.sum()) ** 2)
    return float((observed - by_chance) / (1 - by_chance))


def paired_t_test(differences: Sequence[float]) -> tuple[float, float] | tuple[None, None]:
    """t and its two-sided p."""
    if not _varies(differences):
        return None, None
    result = stats.ttest_1samp(differences, 0)
    return float(result.statistic), float(result.pvalue)


def pearson(points: Sequence[tuple[float, float]]) -> float | None:
    """r, for three points or more: any two lie on a line."""
    xs, ys = [x for x, _ in points], [y for _, y in points]
    if len(points) < 3 or not (_varies(xs) and _varies(ys)):
        return None
    return float(stats.pearsonr(xs, ys).statistic)


def _varies(values: Sequence[float]) -> bool:
    return bool(values) and max(values) - min(values) > _ROUNDING
