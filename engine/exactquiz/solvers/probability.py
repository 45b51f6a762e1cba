"""Means, variances and distributions."""

from collections.abc import Sequence

from exactquiz.exact.arithmetic import Value, divide, total
from exactquiz.exact.real import Number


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
