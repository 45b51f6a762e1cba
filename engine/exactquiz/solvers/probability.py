"""Means, variances and distributions."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from functools import cache
from math import comb
from threading import Lock
from typing import Any

from exactquiz.exact.arithmetic import INFINITY, Value, divide, floor, multiply, power, subtract, total
from exactquiz.exact.budget import spend
from exactquiz.exact.real import CONTEXT, Number, calculate
from exactquiz.solvers._checks import same_length

# Further out than this many standard deviations, a normal tail nears the smallest number that can be held.
_LAST_TAIL = 64
_GUARD_DIGITS = 10
# mpmath raises and restores a context's precision as it works, so threads must take turns.
_MPMATH_LOCK = Lock()


def mean(xs: Sequence[Number]) -> Value:
    """The arithmetic mean; undefined for an empty list.

    >>> mean([1, 2])
    Fraction(3, 2)
    """
    return divide(total(xs), len(xs))


def variance(xs: Sequence[Number]) -> Value:
    """The mean squared deviation from the mean. It divides by n, not n − 1.

    >>> variance([1, 2, 6])
    Fraction(14, 3)
    """
    centre = mean(xs)
    return mean([(x - centre) * (x - centre) for x in xs])


def _probabilities(**lists: Sequence[Number]) -> None:
    for name, values in lists.items():
        if not all(0 <= value <= 1 for value in values):
            raise ValueError(f"{name} must lie between 0 and 1")


def _distribution(**lists: Sequence[Number]) -> None:
    _probabilities(**lists)
    for name, values in lists.items():
        if total(values) != 1:
            raise ValueError(f"{name} must add up to 1")


def expected_value(values: Sequence[Number], probabilities: Sequence[Number]) -> Value:
    """The sum of each value times its probability. The probabilities must add up to 1, and a value of
    probability 0 adds nothing, even if it is infinite.

    >>> expected_value([10, -2], [Fraction(1, 4), Fraction(3, 4)])
    1
    """
    same_length(values=values, probabilities=probabilities)
    _distribution(probabilities=probabilities)
    return total(multiply(value, p) for value, p in zip(values, probabilities, strict=True) if p != 0)


def posterior(priors: Sequence[Number], likelihoods: Sequence[Number]) -> list[Value]:
    """Bayes' rule: each hypothesis's prior times its likelihood, scaled to add up to 1. Only ratios matter,
    so counts, odds and densities will do. Every entry is undefined if the evidence is impossible.

    >>> posterior([Fraction(1, 4), Fraction(3, 4)], [1, Fraction(1, 2)])
    [Fraction(2, 5), Fraction(3, 5)]
    """
    same_length(priors=priors, likelihoods=likelihoods)
    if not all(0 <= weight < INFINITY for weight in (*priors, *likelihoods)):
        raise ValueError("priors and likelihoods must be finite and not negative")
    joint = list(map(multiply, priors, likelihoods))
    evidence = total(joint)
    return [divide(weight, evidence) for weight in joint]


def _trials(n: Number, p: Number) -> int:
    if not isinstance(n, int | Fraction) or n.denominator != 1 or n < 0:
        raise ValueError("n must be a whole number, at least 0")
    _probabilities(p=[p])
    return int(n)


def _binomial_term(k: int, n: int, p: Number) -> Value:
    spend(20)
    # The powers go first: they are refused if too long, and the coefficient is at most their reciprocal.
    one_order = multiply(power(p, k), power(subtract(1, p), n - k))
    return 0 if one_order == 0 else multiply(comb(n, k), one_order)


def binomial_pmf(k: Number, n: int, p: Number) -> Value:
    """The probability of exactly `k` successes in `n` independent trials, each a success with probability
    `p`. It is 0 unless `k` is a whole number from 0 to `n`.

    >>> binomial_pmf(1, 3, Fraction(1, 2))
    Fraction(3, 8)
    """
    n = _trials(n, p)
    if not 0 <= k <= n or not isinstance(k, int | Fraction) or k.denominator != 1:
        return 0
    return _binomial_term(int(k), n, p)


def binomial_cdf(k: Number, n: int, p: Number) -> Value:
    """The probability of at most `k` successes in `n` independent trials, each a success with probability
    `p`. It is 0 below 0, and 1 from `n` on.

    >>> binomial_cdf(2, 3, Fraction(1, 2))
    Fraction(7, 8)
    """
    n = _trials(n, p)
    if k < 0 or k >= n:
        return int(k >= n)
    terms = floor(k) + 1
    spend(terms)
    return total(_binomial_term(successes, n, p) for successes in range(terms))


@cache
def _mpmath_context() -> Any:
    """A context of our own, since the precision of mpmath's default one belongs to the whole process."""
    import mpmath

    context = mpmath.MPContext()
    context.dps = CONTEXT.prec + _GUARD_DIGITS
    return context


def _standard_normal_cdf(z: Decimal) -> Decimal:
    with _MPMATH_LOCK:
        context = _mpmath_context()
        return CONTEXT.create_decimal(str(context.ncdf(context.mpf(str(z)))))


def normal_cdf(x: Number | float, mean: Number = 0, sd: Number = 1) -> Value:
    """The probability that a normal variable is at most `x`; `sd` is its standard deviation, not its
    variance. It is exactly 1/2 at the mean, and 0 or 1 more than 64 standard deviations away.

    >>> normal_cdf(5, 5, 2), normal_cdf(7, 5, 2)
    (Fraction(1, 2), Real(0.841344746068543…))
    """
    if not 0 < sd < INFINITY or not -INFINITY < mean < INFINITY:
        raise ValueError("mean and sd must be finite, and sd above 0")
    z = divide(subtract(x, mean), sd)
    if abs(z) > _LAST_TAIL:
        return int(z > 0)
    spend(2000)
    return calculate(_standard_normal_cdf, z)
