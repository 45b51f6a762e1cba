import random
from fractions import Fraction

import numpy as np
import pytest
from scipy import stats
from sklearn.metrics import mean_squared_error

from exactquiz.solvers.estimation import (
    estimator_variance,
    median,
    residuals,
    squared_bias,
    sum_of_squares,
    variance_of_average,
)
from exactquiz.solvers.probability import variance

seeded = pytest.mark.parametrize("seed", range(25))


def quarters(rng, n):
    return [Fraction(rng.randint(-20, 20), 4) for _ in range(n)]


def floats(xs):
    return np.array(xs, dtype=float)


@seeded
def test_median_agrees_with_numpy(seed):
    xs = quarters(random.Random(seed), 1 + seed % 8)
    assert median(xs) == np.median(floats(xs))


@seeded
def test_residual_sum_of_squares_agrees_with_scikit_learn(seed):
    rng, n = random.Random(seed), 1 + seed % 8
    observed, predicted = quarters(rng, n), quarters(rng, n)
    gaps = residuals(observed, predicted)
    assert gaps == list(floats(observed) - floats(predicted))
    expected = n * mean_squared_error(floats(observed), floats(predicted))
    assert float(sum_of_squares(gaps)) == pytest.approx(expected)


@seeded
def test_squared_bias_and_variance_add_up_to_the_mean_squared_error(seed):
    truth, *fits = quarters(random.Random(seed), 2 + seed % 8)
    squares = sum((fit - truth) ** 2 for fit in fits)
    assert sum_of_squares(fits, truth) == squares
    assert squared_bias(fits, truth) + variance(fits) == squares / len(fits)


@seeded
def test_estimator_variance_agrees_with_scipy(seed):
    rng = random.Random(seed)
    estimates = rng.sample(range(-9, 10), 2 + seed % 4)
    weights = [rng.randint(1, 9) for _ in estimates]
    probabilities = [Fraction(weight, sum(weights)) for weight in weights]
    expected = stats.rv_discrete(values=(estimates, floats(probabilities))).var()
    assert float(estimator_variance(estimates, probabilities)) == pytest.approx(expected)


@seeded
def test_variance_of_average_is_the_mean_of_the_covariance_matrix(seed):
    rng = random.Random(seed)
    single, count = rng.randint(0, 30), rng.randint(1, 6)
    correlation = Fraction(rng.randint(-2, 10), 10)
    cells = [single * (1 if i == j else correlation) for i in range(count) for j in range(count)]
    assert variance_of_average(single, count, correlation) == Fraction(sum(cells), len(cells))


def test_empty_lists():
    assert median([]) is None
    assert squared_bias([], 3) is None
    assert residuals([], []) == []
    assert sum_of_squares([]) == 0


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        (residuals, ([1, 2], [1])),
        (estimator_variance, ([1, 2], [1])),
        (estimator_variance, ([1, 2], [1, 1])),
        (variance_of_average, (-1, 2)),
        (variance_of_average, (1, 0)),
        (variance_of_average, (1, Fraction(5, 2))),
        (variance_of_average, (1, 2, 2)),
        (variance_of_average, (1, 3, -1)),
    ],
)
def test_nonsense_is_refused(function, arguments):
    with pytest.raises(ValueError, match=r"must|cannot"):
        function(*arguments)
