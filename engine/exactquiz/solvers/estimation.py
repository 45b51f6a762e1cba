"""Residuals, estimators, and the split of squared error into bias, variance and noise."""

from collections.abc import Sequence

from exactquiz.exact.arithmetic import Value, add, divide, multiply, power, subtract, total
from exactquiz.exact.budget import spend
from exactquiz.exact.real import Number
from exactquiz.solvers._checks import same_length
from exactquiz.solvers.probability import expected_value, mean


def median(xs: Sequence[Number]) -> Value:
    """The middle entry in order of size, or the mean of the middle two; undefined for an empty list.

    >>> median([9, 1, 2, 3])
    Fraction(5, 2)
    """
    spend(4 * len(xs) * len(xs).bit_length())
    return mean(sorted(xs)[(len(xs) - 1) // 2 : len(xs) // 2 + 1])


def residuals(observed: Sequence[Number], predicted: Sequence[Number]) -> list[Value]:
    """Observed minus predicted, row by row, so a prediction that is too low leaves a positive residual.

    >>> residuals([3, 5], [1, 6])
    [2, -1]
    """
    same_length(observed=observed, predicted=predicted)
    return [subtract(y, fit) for y, fit in zip(observed, predicted, strict=True)]


def sum_of_squares(xs: Sequence[Number], centre: Number = 0) -> Value:
    """The sum of (x − centre)²; 0 for an empty list. Of residuals, it is the residual sum of squares.

    >>> sum_of_squares([1, 2, 6], 3)
    14
    """
    return total(power(subtract(x, centre), 2) for x in xs)


def squared_bias(fits: Sequence[Number], truth: Number) -> Value:
    """(mean of the fits − truth)², for equally likely predictions at one input; undefined if there are none.

    >>> squared_bias([1, 2, 6], 5)
    4
    """
    return power(subtract(mean(fits), truth), 2)


def estimator_variance(estimates: Sequence[Number], probabilities: Sequence[Number]) -> Value:
    """E[(T − E[T])²] for an estimator T that gives each estimate with its probability. These must sum to 1.

    >>> estimator_variance([0, 4], [divide(1, 4), divide(3, 4)])
    3
    """
    centre = expected_value(estimates, probabilities)
    return expected_value([power(subtract(x, centre), 2) for x in estimates], probabilities)


def variance_of_average(variance: Number, count: int, correlation: Number = 0) -> Value:
    """ρσ² + (1 − ρ)σ²/count: the variance of the mean of `count` variables, each of variance σ², when every
    pair has correlation ρ. No such variables exist, and it is an error, if ρ is below −1/(count − 1).

    >>> variance_of_average(12, 3, divide(1, 2))
    8
    """
    if not isinstance(count, int) or count < 1:
        raise ValueError("count must be a whole number, at least 1")
    if variance < 0:
        raise ValueError("a variance cannot be negative")
    inflation = add(1, multiply(count - 1, correlation))
    if correlation < -1 or correlation > 1 or inflation < 0:
        raise ValueError("the correlation must lie between −1 and 1, and be at least −1/(count − 1)")
    return divide(multiply(variance, inflation), count)
