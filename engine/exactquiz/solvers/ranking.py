"""How well scores rank the classes. Tied scores are taken in one step."""

from collections.abc import Sequence
from itertools import pairwise

from exactquiz.exact.arithmetic import Value, add, divide, total
from exactquiz.exact.budget import spend
from exactquiz.exact.real import Number
from exactquiz.solvers._checks import scored_rows
from exactquiz.solvers._sweep import sweep


def roc_points(labels: Sequence[int], scores: Sequence[Number]) -> list[list[Value]] | None:
    """`[FPR, TPR]` at `inf` and then at each distinct score, highest first; undefined without both classes.

    >>> [[str(rate) for rate in point] for point in roc_points([0, 1, 0, 1], [1, 4, 4, 9])]
    [['0', '0'], ['0', '1/2'], ['1/2', '1'], ['1', '1']]
    """
    steps = sweep(labels, scores)
    positives = sum(labels)
    negatives = len(labels) - positives
    if not positives or not negatives:
        return None
    return [[0, 0], *([divide(fp, negatives), divide(tp, positives)] for _, fp, tp in steps)]


def trapezoid_area(points: Sequence[Sequence[Number]]) -> Value:
    """The area under the straight lines that join `[x, y]` points in the order given.

    >>> trapezoid_area([[0, 0], [1, 1], [2, 1]])
    Fraction(3, 2)
    """
    return divide(total((x2 - x1) * (y1 + y2) for (x1, y1), (x2, y2) in pairwise(points)), 2)


def roc_auc(labels: Sequence[int], scores: Sequence[Number]) -> Value:
    """The area under the ROC curve; undefined without both classes.

    >>> roc_auc([0, 1, 0, 1], [1, 4, 4, 9])
    Fraction(7, 8)
    """
    twice_the_area = negatives = positives = 0
    for _, fp, tp in sweep(labels, scores):
        twice_the_area += (fp - negatives) * (tp + positives)
        negatives, positives = fp, tp
    return divide(twice_the_area, 2 * negatives * positives)


def pair_credits(labels: Sequence[int], scores: Sequence[Number]) -> list[Value]:
    """For each positive row and then each negative row: 1 if the positive scores higher, ½ if tied, else 0.

    >>> pair_credits([0, 1, 0, 1], [1, 4, 4, 9])
    [1, Fraction(1, 2), 1, 1]
    """
    scored_rows(labels, scores)
    positives = [score for label, score in zip(labels, scores, strict=True) if label]
    negatives = [score for label, score in zip(labels, scores, strict=True) if not label]
    spend(5 * len(positives) * len(negatives))
    return [divide(1, 2) if high == low else int(high > low) for high in positives for low in negatives]


def pr_points(labels: Sequence[int], scores: Sequence[Number]) -> list[list[Value]] | None:
    """`[recall, precision]` at each distinct score, highest first; undefined without a positive.

    >>> pr_points([0, 1], [1, 2])
    [[1, 1], [1, Fraction(1, 2)]]
    """
    steps = sweep(labels, scores)
    positives = sum(labels)
    return [[divide(tp, positives), divide(tp, tp + fp)] for _, fp, tp in steps] if positives else None


def average_precision(labels: Sequence[int], scores: Sequence[Number]) -> Value:
    """The sum of precision times the step in recall, with no interpolation; undefined without a positive.

    >>> average_precision([0, 1, 0, 1], [1, 4, 4, 9])
    Fraction(5, 6)
    """
    weighted = positives = 0
    for _, fp, tp in sweep(labels, scores):
        if tp > positives:
            weighted = add(weighted, divide((tp - positives) * tp, tp + fp))
            positives = tp
    return divide(weighted, positives)
