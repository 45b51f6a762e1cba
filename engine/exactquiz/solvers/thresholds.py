"""Decisions at a threshold, and their cost."""

from collections.abc import Sequence
from fractions import Fraction

from exactquiz.exact.arithmetic import INFINITY, Value, divide, subtract
from exactquiz.exact.ordering import order_keys
from exactquiz.exact.real import Number
from exactquiz.solvers._checks import binary, cells, same_length
from exactquiz.solvers._sweep import sweep

_HALF = Fraction(1, 2)


def predict(scores: Sequence[Number], t: Number | float) -> list[int]:
    """1 for each score that is at least `t`, else 0.

    >>> predict([1, 4, 4, 9], 4)
    [0, 1, 1, 1]
    """
    cut, *keys = order_keys([t, *scores])
    return [1 if key >= cut else 0 for key in keys]


def confusion(labels: Sequence[int], predicted: Sequence[int]) -> list[list[int]]:
    """The confusion matrix `[[TN, FP], [FN, TP]]`.

    >>> confusion([0, 1, 0, 1], [0, 1, 1, 1])
    [[1, 1], [0, 2]]
    """
    same_length(labels=labels, predicted=predicted)
    binary(labels=labels, predicted=predicted)
    matrix = [[0, 0], [0, 0]]
    for label, prediction in zip(labels, predicted, strict=True):
        matrix[label][prediction] += 1
    return matrix


def mean_cost(cm: Sequence[Sequence[Number]], fp_cost: Number, fn_cost: Number) -> Value:
    """(fp_cost × FP + fn_cost × FN) / rows; undefined with no rows.

    >>> mean_cost([[2, 0], [1, 1]], 1, 3)
    Fraction(3, 4)
    """
    tn, fp, fn, tp = cells(cm)
    return divide(fp_cost * fp + fn_cost * fn, tn + fp + fn + tp)


def candidate_thresholds(scores: Sequence[Number]) -> list[Value]:
    """The distinct scores, 0.5 and `inf`, in increasing order.

    >>> candidate_thresholds([1, 0, 1])
    [0, Fraction(1, 2), 1, inf]
    """
    return [*sorted({*scores, _HALF}), INFINITY]


def cheapest_threshold(thresholds: Sequence[Value], costs: Sequence[Number]) -> Value:
    """The threshold with the lowest cost; among those the nearest to 0.5; among those the higher.

    >>> cheapest_threshold([0, 1, INFINITY], [2, 2, 2])
    1
    """
    same_length(thresholds=thresholds, costs=costs)
    ranks = [(cost, abs(subtract(t, _HALF)), -t) for t, cost in zip(thresholds, costs, strict=True)]
    return -min(ranks)[2]


def select_threshold(labels: Sequence[int], scores: Sequence[Number], fp_cost: Number, fn_cost: Number) -> Value:
    """The cheapest of the candidate thresholds, with ties broken as in `cheapest_threshold`.

    >>> select_threshold([0, 1, 0, 1], [Fraction(n, 10) for n in (1, 4, 4, 9)], 1, 3)
    Fraction(2, 5)
    """
    steps = sweep(labels, scores)
    positives = sum(labels)
    costs: dict[Value, Number] = {INFINITY: fn_cost * positives, _HALF: fn_cost * positives}
    for threshold, false_positives, true_positives in steps:
        costs[threshold] = fp_cost * false_positives + fn_cost * (positives - true_positives)
        if threshold >= _HALF:
            costs[_HALF] = costs[threshold]
    return cheapest_threshold(list(costs), list(costs.values()))


def cost_cutoff(fp_cost: Number, fn_cost: Number) -> Value:
    """The probability at which predicting 1 and predicting 0 have equal expected cost.

    >>> cost_cutoff(2, 8)
    Fraction(1, 5)
    """
    return divide(fp_cost, fp_cost + fn_cost)
