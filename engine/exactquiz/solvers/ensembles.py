"""Boosting, and votes among several models. Boosting uses α = ½ ln((1 − ε)/ε)."""

from collections.abc import Sequence

from exactquiz.exact.arithmetic import INFINITY, Value, divide, multiply, subtract, total
from exactquiz.exact.budget import spend
from exactquiz.exact.elementary import ln
from exactquiz.exact.real import Number
from exactquiz.solvers._checks import binary, same_length


def _check_weights(weights: Sequence[Number]) -> None:
    if not all(0 <= weight < INFINITY for weight in weights):
        raise ValueError("weights must be finite, and none can be negative")


def vote_weight(votes: Sequence[Value], weights: Sequence[Number], label: Value) -> Value:
    """The total weight of the voters that vote for a label; 0 if none does.

    >>> vote_weight([1, 0, 1], [1, 4, divide(1, 2)], 1)
    Fraction(3, 2)
    """
    same_length(votes=votes, weights=weights)
    _check_weights(weights)
    return total(weight for vote, weight in zip(votes, weights, strict=True) if vote == label)


def weighted_error(weights: Sequence[Number], wrong: Sequence[int]) -> Value:
    """The share of the total weight on the rows where `wrong` is 1; undefined if the total is 0.

    >>> weighted_error([1, 2, 5], [1, 1, 0])
    Fraction(3, 8)
    """
    same_length(weights=weights, wrong=wrong)
    binary(wrong=wrong)
    return divide(vote_weight(wrong, weights, 1), total(weights))


def adaboost_alpha(error: Number) -> Value:
    """A learner's say in the final vote, α = ½ ln((1 − ε)/ε). It is `inf` at ε = 0, and `-inf` at ε = 1.

    >>> adaboost_alpha(divide(1, 2))
    0
    """
    if not 0 <= error <= 1:
        raise ValueError("error must lie between 0 and 1")
    if error in (0, 1):
        return INFINITY if error == 0 else -INFINITY
    return divide(ln(divide(subtract(1, error), error)), 2)


def adaboost_weights(weights: Sequence[Number], wrong: Sequence[int]) -> list[Value] | None:
    """The row weights after a round of AdaBoost: times exp(α) where `wrong` is 1 and exp(−α) where it is 0,
    then rescaled to sum to 1. At an error of 0 or 1 every row that has weight is treated alike, so the weights
    are only rescaled. Undefined if their total is 0.

    >>> adaboost_weights([1, 1, 1, 1], [1, 0, 0, 0])
    [Fraction(1, 2), Fraction(1, 6), Fraction(1, 6), Fraction(1, 6)]
    """
    error = weighted_error(weights, wrong)
    if error is None:
        return None
    if error in (0, 1):
        whole = total(weights)
        return [divide(weight, whole) for weight in weights]
    # The update leaves the right rows and the wrong rows half of the weight each, so no logarithm is needed.
    doubled = {side: multiply(2, vote_weight(wrong, weights, side)) for side in (0, 1)}
    return [divide(weight, doubled[side]) for weight, side in zip(weights, wrong, strict=True)]


def expert_weights(
    weights: Sequence[Number], advice: Sequence[Sequence[Value]], outcomes: Sequence[Value], beta: Number
) -> list[list[Value]]:
    """The weights of weighted majority before each round, and after the last. `advice` has a list for each
    round. In every round, whatever the vote was, each wrong expert's weight is multiplied by `beta`. Nothing
    is rescaled.

    >>> expert_weights([4, 4], [[1, 0], [0, 0]], [1, 1], divide(1, 2))
    [[4, 4], [4, 2], [2, 1]]
    """
    same_length(advice=advice, outcomes=outcomes)
    _check_weights(weights)
    if not 0 <= beta <= 1:
        raise ValueError("beta must lie between 0 and 1")
    spend(3 * len(advice) * len(weights))
    history = [list(weights)]
    for votes, outcome in zip(advice, outcomes, strict=True):
        same_length(weights=weights, advice=votes)
        pairs = zip(history[-1], votes, strict=True)
        history.append([weight if vote == outcome else multiply(weight, beta) for weight, vote in pairs])
    return history
