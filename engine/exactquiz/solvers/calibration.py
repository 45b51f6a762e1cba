"""Whether scores can be read as probabilities. Of B bins, bin b is [b/B, (b+1)/B), and the last includes 1."""

from collections.abc import Sequence

from exactquiz.exact.arithmetic import Value, divide, floor, total
from exactquiz.exact.budget import spend
from exactquiz.exact.real import Number
from exactquiz.solvers._checks import scored_rows


def bin_of(score: Number, bins: int) -> int:
    """The bin, counted from 0, that holds a score. A score on an edge goes to the upper bin.

    >>> [bin_of(score, 10) for score in (0, divide(1, 2), 1)]
    [0, 5, 9]
    """
    if not isinstance(bins, int) or bins < 1:
        raise ValueError("bins must be a whole number, at least 1")
    if not 0 <= score <= 1:
        raise ValueError("a score must lie between 0 and 1")
    return min(int(floor(score * bins)), bins - 1)


def reliability(labels: Sequence[int], scores: Sequence[Number], bins: int) -> list[list[Value]]:
    """`[count, mean score, share of positives]` for each bin. An empty bin has undefined means.

    >>> reliability([0, 1], [1, 1], 2)
    [[0, None, None], [2, 1, Fraction(1, 2)]]
    """
    scored_rows(labels, scores)
    bin_of(0, bins)
    spend(12 * bins)
    members: list[list[int]] = [[] for _ in range(bins)]
    for row, score in enumerate(scores):
        members[bin_of(score, bins)].append(row)
    return [
        [len(rows), *(divide(total(column[row] for row in rows), len(rows)) for column in (scores, labels))]
        for rows in members
    ]


def ece(labels: Sequence[int], scores: Sequence[Number], bins: int) -> Value:
    """Expected calibration error: each bin's |mean score − share of positives|, weighted by its share of rows.

    >>> ece([0, 1, 0, 1], [divide(n, 10) for n in (1, 4, 4, 9)], 2)
    Fraction(1, 20)
    """
    gaps = (count * abs(score - share) for count, score, share in reliability(labels, scores, bins) if count)
    return divide(total(gaps), len(labels))


def brier(labels: Sequence[int], scores: Sequence[Number]) -> Value:
    """The mean of (score − label)².

    >>> brier([0, 1, 0, 1], [divide(n, 10) for n in (1, 4, 4, 9)])
    Fraction(27, 200)
    """
    scored_rows(labels, scores)
    errors = [score - label for label, score in zip(labels, scores, strict=True)]
    return divide(total(error * error for error in errors), len(errors))
