import numpy as np
import pytest
from scipy import stats

from graphfuse.evaluation.significance import bootstrap_interval, randomization_test


def mean(sums):
    return sums[0] / sums[1]


def rows(values):
    return np.column_stack([values, np.ones(len(values))])


def test_the_interval_is_scipys_percentile_interval():
    values = np.random.default_rng(0).exponential(size=60)
    expected = stats.bootstrap((values,), np.mean, method="percentile", rng=1).confidence_interval
    assert bootstrap_interval(rows(values), mean, 5000, 0) == pytest.approx(expected, abs=0.02)


@pytest.mark.parametrize("shift", [0.1, 0.5, -0.9])
def test_p_is_near_scipys_exact_permutation_test(shift):
    rng = np.random.default_rng(0)
    ours = rng.normal(size=10)
    theirs = ours + rng.normal(shift, size=10)
    exact = stats.permutation_test(
        (ours, theirs), lambda a, b: np.mean(a - b), permutation_type="samples"
    )
    found = randomization_test(rows(ours), rows(theirs), mean, 5000, 0)
    assert found == pytest.approx(exact.pvalue, abs=0.02)


def test_equal_systems_have_p_one_and_no_p_is_zero():
    ours = np.linspace(0, 1, 50)
    assert randomization_test(rows(ours), rows(ours), mean, 99, 0) == 1
    assert randomization_test(rows(ours), rows(ours + 1), mean, 99, 0) == 0.01
