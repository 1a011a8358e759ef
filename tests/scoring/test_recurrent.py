import numpy as np
import pytest

from graphfuse.scoring.recurrent import forward, shapes

RANDOM = np.random.default_rng(0)
ARRAYS = {name: RANDOM.normal(size=shape) for name, shape in shapes(5, 3, 2).items()}
INPUTS = RANDOM.normal(size=(4, 2, 5))
HEADS = np.array([[1, 0], [1, 0], [1, 3], [2, 0]])


def dropout(values):
    return 1.5 * (np.random.default_rng(1).random(values.shape) > 0.3)


@pytest.mark.parametrize("name", ARRAYS)
def test_gradients_equal_finite_differences(name):
    direction = np.random.default_rng(2).normal(size=(4, 2, 2))

    def loss(place, step):
        moved = ARRAYS[name].copy()
        moved[place] += step
        return (forward(ARRAYS | {name: moved}, INPUTS, HEADS, dropout)[0] * direction).sum()

    slopes = [(loss(at, 1e-6) - loss(at, -1e-6)) / 2e-6 for at in np.ndindex(ARRAYS[name].shape)]
    gradient = forward(ARRAYS, INPUTS, HEADS, dropout)[1](direction)[name]
    assert np.abs(gradient).max() > 0.01
    assert gradient.ravel() == pytest.approx(slopes, abs=1e-5)


def test_a_sentence_is_read_alike_alone_and_in_a_batch():
    alone, _ = forward(ARRAYS, INPUTS[:, 1:], HEADS[:, 1:])
    assert alone == pytest.approx(forward(ARRAYS, INPUTS, HEADS)[0][:, 1:])


@pytest.mark.parametrize(("changed", "seen"), [(0, 3), (3, 0)])
def test_each_end_of_a_sentence_sees_the_other(changed, seen):
    other, own_heads = INPUTS.copy(), np.arange(4)[:, None].repeat(2, axis=1)
    other[changed] += 1
    before, after = (forward(ARRAYS, each, own_heads)[0][seen] for each in (INPUTS, other))
    assert not np.allclose(before, after)
