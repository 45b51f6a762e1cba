"""Rates of a confusion matrix `[[TN, FP], [FN, TP]]`. A rate with a zero denominator is undefined."""

from collections.abc import Sequence
from typing import TypeAlias

from exactquiz.exact.arithmetic import Value, divide
from exactquiz.exact.real import Number
from exactquiz.solvers._checks import cells

Matrix: TypeAlias = Sequence[Sequence[Number]]


def precision(cm: Matrix) -> Value:
    """TP / (TP + FP), also called the positive predictive value.

    >>> precision([[1, 1], [0, 2]]), precision([[2, 0], [2, 0]])
    (Fraction(2, 3), None)
    """
    _, fp, _, tp = cells(cm)
    return divide(tp, tp + fp)


def recall(cm: Matrix) -> Value:
    """TP / (TP + FN), also called sensitivity.

    >>> recall([[2, 0], [1, 1]])
    Fraction(1, 2)
    """
    _, _, fn, tp = cells(cm)
    return divide(tp, tp + fn)


def specificity(cm: Matrix) -> Value:
    """TN / (TN + FP).

    >>> specificity([[1, 1], [0, 2]])
    Fraction(1, 2)
    """
    tn, fp, _, _ = cells(cm)
    return divide(tn, tn + fp)


def npv(cm: Matrix) -> Value:
    """TN / (TN + FN), the negative predictive value.

    >>> npv([[2, 0], [1, 1]])
    Fraction(2, 3)
    """
    tn, _, fn, _ = cells(cm)
    return divide(tn, tn + fn)


def accuracy(cm: Matrix) -> Value:
    """(TP + TN) / rows.

    >>> accuracy([[1, 1], [0, 2]])
    Fraction(3, 4)
    """
    tn, fp, fn, tp = cells(cm)
    return divide(tp + tn, tn + fp + fn + tp)


def f1(cm: Matrix) -> Value:
    """2 TP / (2 TP + FP + FN). This is 0, not undefined, when there are errors but no true positive.

    >>> f1([[1, 1], [0, 2]])
    Fraction(4, 5)
    """
    _, fp, fn, tp = cells(cm)
    return divide(2 * tp, 2 * tp + fp + fn)
