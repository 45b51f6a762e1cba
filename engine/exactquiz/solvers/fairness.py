"""Comparisons between groups, and loops in which past records decide where new ones are made."""

from collections.abc import Sequence

from exactquiz.exact.arithmetic import INFINITY, Value, add, divide, multiply, subtract, total
from exactquiz.exact.budget import spend
from exactquiz.exact.real import Number
from exactquiz.solvers._checks import cells, same_length
from exactquiz.solvers.rates import Matrix, recall, specificity


def selection_rate(cm: Matrix) -> Value:
    """(TP + FP) / rows: the share predicted positive, rightly or not. Undefined if there are no rows.

    >>> selection_rate([[5, 1], [2, 2]])
    Fraction(3, 10)
    """
    tn, fp, fn, tp = cells(cm)
    return divide(add(tp, fp), total((tn, fp, fn, tp)))


def _extremes(rates: Sequence[Value]) -> tuple[Value, Value]:
    if any(rate is not None and not 0 <= rate <= 1 for rate in rates):
        raise ValueError("a rate must lie between 0 and 1")
    if not rates or any(rate is None for rate in rates):
        return None, None
    return min(rates), max(rates)


def parity_difference(rates: Sequence[Value]) -> Value:
    """The highest of the groups' rates less the lowest. Undefined if any rate is, or if there is none.

    >>> parity_difference([divide(n, 10) for n in (4, 5, 3)])
    Fraction(1, 5)
    """
    lowest, highest = _extremes(rates)
    return subtract(highest, lowest)


def parity_ratio(rates: Sequence[Value]) -> Value:
    """The lowest of the groups' rates over the highest. Undefined if any rate is, or if none is above 0.

    >>> parity_ratio([divide(n, 10) for n in (4, 5, 3)]), parity_ratio([0, 0])
    (Fraction(3, 5), None)
    """
    lowest, highest = _extremes(rates)
    return divide(lowest, highest)


def equalised_odds_gap(cms: Sequence[Matrix]) -> Value:
    """The larger of the `parity_difference` in true positive rates and that in false positive rates, given one
    confusion matrix a group. Undefined if some group lacks a class, or if there is no group.

    >>> equalised_odds_gap([[[9, 1], [2, 8]], [[6, 4], [3, 7]]])
    Fraction(3, 10)
    """
    # The false positive rate is 1 − specificity, so the two have the same spread.
    gaps = [parity_difference([rate(cm) for cm in cms]) for rate in (recall, specificity)]
    return None if any(gap is None for gap in gaps) else max(gaps)


def in_band(ratio: Value, low: Value, high: Value = INFINITY) -> bool | None:
    """Whether a ratio lies from `low` to `high`, both included. Without `high` the band is one-sided. Undefined
    if the ratio is.

    >>> in_band(2, divide(4, 5)), in_band(2, divide(4, 5), divide(5, 4))
    (True, False)
    """
    if low is None or high is None or low > high:
        raise ValueError("low and high must be numbers, with low at most high")
    return None if ratio is None else bool(low <= ratio <= high)


def _check_loop(rounds: int, **lists: Sequence[Number]) -> None:
    same_length(**lists)
    if not isinstance(rounds, int) or rounds < 0:
        raise ValueError("rounds must be a whole number, at least 0")
    for name, values in lists.items():
        if not values or any(value is None or not 0 <= value < INFINITY for value in values):
            raise ValueError(f"{name} must hold a finite number, at least 0, for each district")
    spend(rounds * sum(map(len, lists.values())))


def hotspot_records(
    records: Sequence[Number], patrolled: Sequence[Number], unpatrolled: Sequence[Number], rounds: int
) -> list[Value]:
    """Each district's running total of records after so many rounds. In each round one patrol goes where the
    total is highest, to the first such district if tied. That district gains its entry of `patrolled`, and every
    other its entry of `unpatrolled`.

    >>> hotspot_records([5, 5], [10, 10], [2, 2], 3)
    [35, 11]
    """
    _check_loop(rounds, records=records, patrolled=patrolled, unpatrolled=unpatrolled)
    totals: list[Value] = list(records)
    for _ in range(rounds):
        visited = totals.index(max(totals))
        totals = [
            add(so_far, (patrolled if district == visited else unpatrolled)[district])
            for district, so_far in enumerate(totals)
        ]
    return totals


def patrol_shares(
    shares: Sequence[Number], found: Sequence[Number], reported: Sequence[Number], rounds: int
) -> list[Value]:
    """Each district's share of the patrols after so many rounds. In a round a district records share × `found` +
    `reported`, where `found` is what all the patrols together would find there. The next shares are in proportion
    to those records, and are undefined once a round records nothing.

    >>> patrol_shares([divide(1, 2), divide(1, 2)], [20, 10], [0, 0], 2)
    [Fraction(4, 5), Fraction(1, 5)]
    """
    _check_loop(rounds, shares=shares, found=found, reported=reported)
    if total(shares) != 1:
        raise ValueError("the shares must sum to 1")
    current: list[Value] = list(shares)
    for _ in range(rounds):
        records = [
            add(multiply(share, finds), reports) for share, finds, reports in zip(current, found, reported, strict=True)
        ]
        recorded = total(records)
        current = [divide(record, recorded) for record in records]
    return current
