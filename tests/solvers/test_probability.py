import random
import statistics
from decimal import Context, Decimal, localcontext
from fractions import Fraction

import mpmath
import numpy as np
import pytest
from scipy import stats

from exactquiz import evaluate
from exactquiz.errors import QuizError
from exactquiz.exact.arithmetic import INFINITY
from exactquiz.solvers.probability import (
    binomial_cdf,
    binomial_pmf,
    expected_value,
    mean,
    normal_cdf,
    posterior,
    variance,
)

HALF = Fraction(1, 2)


def test_mean_and_variance_agree_with_the_standard_library():
    rng = random.Random(1)
    for _ in range(100):
        xs = [Fraction(rng.randint(-50, 50), rng.randint(1, 9)) for _ in range(rng.randint(1, 8))]
        assert (mean(xs), variance(xs)) == (statistics.mean(xs), statistics.pvariance(xs))


def test_an_empty_list_has_no_mean_or_variance():
    assert (mean([]), variance([])) == (None, None)


def test_expected_value_agrees_with_numpy():
    rng = random.Random(2)
    for _ in range(100):
        weights = [1, *(rng.randint(0, 9) for _ in range(rng.randint(0, 5)))]
        values = [rng.randint(-99, 99) for _ in weights]
        result = expected_value(values, [Fraction(weight, sum(weights)) for weight in weights])
        assert float(result) == pytest.approx(np.average(values, weights=weights))


def test_an_impossible_infinite_value_adds_nothing():
    assert expected_value([INFINITY, 3], [0, 1]) == 3
    assert expected_value([INFINITY, 3], [HALF, HALF]) == INFINITY


def test_posterior_agrees_with_counting_a_population():
    rng = random.Random(3)
    for _ in range(100):
        groups = [[True, *(rng.random() < 0.4 for _ in range(rng.randint(0, 9)))] for _ in range(3)]
        seen = [number for number, group in enumerate(groups) for shows in group if shows]
        result = posterior([len(group) for group in groups], [Fraction(sum(g), len(g)) for g in groups])
        assert result == [Fraction(seen.count(number), len(seen)) for number in range(3)]


def test_impossible_evidence_has_no_posterior():
    assert posterior([1, 0], [0, 1]) == [None, None]


@pytest.mark.parametrize("n", [0, 1, 2, 7, 30])
@pytest.mark.parametrize("p", [0, Fraction(1, 20), Fraction(2, 3), 1])
def test_binomial_agrees_with_scipy(n, p):
    ks = [Fraction(k, 2) for k in range(-2, 2 * n + 3)]
    reference = stats.binom(n, float(p))
    at = [float(k) for k in ks]
    assert [float(binomial_pmf(k, n, p)) for k in ks] == pytest.approx(reference.pmf(at), rel=1e-9, abs=0)
    assert [float(binomial_cdf(k, n, p)) for k in ks] == pytest.approx(reference.cdf(at), rel=1e-9, abs=0)
    assert sum(binomial_pmf(k, n, p) for k in ks) == 1


def test_binomial_takes_infinite_and_irrational_arguments():
    assert evaluate("[binomial_cdf(inf, 3, 0.5), binomial_cdf(-inf, 3, 0.5)]") == [1, 0]
    assert evaluate("[binomial_pmf(inf, 3, 0.5), binomial_pmf(sqrt(2), 3, 0.5)]") == [0, 0]
    assert evaluate("[binomial_cdf(sqrt(2), 3, 0.5), binomial_pmf(2, 2, sqrt(0.5))]") == [HALF, HALF]


@pytest.mark.parametrize(
    "call",
    [
        "binomial_pmf(10**8, 10**9, 0.5)",
        "binomial_pmf(10**8, 10**9, sqrt(0.5))",
        "binomial_cdf(10**8, 10**9, 0.5)",
        "binomial_cdf(10**8, 10**9, 1)",
    ],
)
def test_runaway_calls_are_refused(call):
    with pytest.raises(QuizError, match="limit"):
        evaluate(call)


def test_a_certain_trial_needs_no_coefficient():
    assert (binomial_pmf(10**8, 10**9, 1), binomial_pmf(10**9, 10**9, 1)) == (0, 1)


def test_normal_agrees_with_scipy():
    rng = random.Random(4)
    for _ in range(100):
        x, centre, sd = rng.randint(-15, 15), rng.randint(-15, 15), Fraction(rng.randint(3, 30), 3)
        expected = stats.norm.cdf(x, centre, float(sd))
        assert float(normal_cdf(x, centre, sd)) == pytest.approx(expected, rel=1e-11, abs=0)


@pytest.mark.parametrize("z", [-12, -3, 1, 4])
def test_normal_has_seventy_good_digits(z):
    with mpmath.workdps(150):
        root_two_pi = Decimal(str(mpmath.sqrt(2 * mpmath.pi)))
    with localcontext(Context(prec=150)):
        # Φ(z) = 1/2 + φ(z) (z + z³/3 + z⁵/(3·5) + …)
        term = series = Decimal(z)
        for odd in range(3, 2001, 2):
            term *= Decimal(z * z) / odd
            series += term
        expected = Decimal("0.5") + series * (Decimal(-z * z) / 2).exp() / root_two_pi
    assert normal_cdf(z, 0, 1).digits == Context(prec=70).plus(expected)


def test_normal_at_the_mean_and_far_away():
    assert normal_cdf(Fraction(1, 3), Fraction(1, 3), 7) == HALF
    assert [normal_cdf(x, 0, 1) for x in (-INFINITY, -(10**900), -65, 64, INFINITY)] == [0, 0, 0, 1, 1]
    assert float(normal_cdf(-64, 0, 1).digits.ln()) == pytest.approx(stats.norm.logcdf(-64))
    assert evaluate("normal_cdf(sqrt(2), 0, 1) + normal_cdf(-2, 0, sqrt(2))") == 1


def test_normal_leaves_the_shared_precision_alone():
    with mpmath.workdps(5):
        assert str(normal_cdf(1, 0, 1)).startswith("0.84134474606854294858")
        assert mpmath.mp.dps == 5


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (expected_value, ([1, 2], [1]), "equally long"),
        (expected_value, ([1, 2], [HALF, 1]), "add up to 1"),
        (expected_value, ([], []), "add up to 1"),
        (expected_value, ([1, 2], [2, -1]), "between 0 and 1"),
        (posterior, ([1], [1, 1]), "equally long"),
        (posterior, ([1, 1], [1, -1]), "not negative"),
        (posterior, ([1, INFINITY], [1, 1]), "finite"),
        (binomial_pmf, (1, -1, HALF), "whole number"),
        (binomial_pmf, (1, 2, 2), "between 0 and 1"),
        (binomial_cdf, (1, HALF, HALF), "whole number"),
        (binomial_cdf, (1, INFINITY, HALF), "whole number"),
        (normal_cdf, (0, 0, 0), "above 0"),
        (normal_cdf, (0, INFINITY, 1), "finite"),
    ],
)
def test_nonsense_is_refused(function, arguments, message):
    with pytest.raises(ValueError, match=message):
        function(*arguments)
