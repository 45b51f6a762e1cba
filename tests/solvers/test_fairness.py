"""The group metrics against fairlearn, and the patrol loops against their closed forms."""

import random
from fractions import Fraction

import pytest
from fairlearn import metrics

from exactquiz import evaluate
from exactquiz.errors import QuizError
from exactquiz.solvers.fairness import (
    equalised_odds_gap,
    hotspot_records,
    in_band,
    parity_difference,
    parity_ratio,
    patrol_shares,
    selection_rate,
)


@pytest.mark.parametrize("seed", range(25))
def test_group_metrics_agree_with_fairlearn(seed):
    rng = random.Random(seed)
    cms = [[[rng.randint(1, 9), rng.randint(0, 9)], [rng.randint(0, 9), rng.randint(1, 9)]] for _ in range(4)]
    cms = cms[: rng.randint(2, 4)]
    rows = [(g, y, p) for g, cm in enumerate(cms) for y in (0, 1) for p in (0, 1) for _ in range(cm[y][p])]
    groups, labels, predicted = map(list, zip(*rows, strict=True))
    rates = [selection_rate(cm) for cm in cms]
    frame = metrics.MetricFrame(
        metrics=metrics.selection_rate, y_true=labels, y_pred=predicted, sensitive_features=groups
    )
    assert list(map(float, rates)) == pytest.approx(list(frame.by_group))
    for ours, theirs in [
        (parity_difference(rates), metrics.demographic_parity_difference),
        (parity_ratio(rates), metrics.demographic_parity_ratio),
        (equalised_odds_gap(cms), metrics.equalized_odds_difference),
    ]:
        assert isinstance(ours, int | Fraction)
        assert float(ours) == pytest.approx(theirs(labels, predicted, sensitive_features=groups))


def test_a_missing_rate_leaves_the_comparison_undefined():
    assert selection_rate([[0, 0], [0, 0]]) is None
    for rates in ([], [None, 1], [1, None]):
        assert parity_difference(rates) is None
        assert parity_ratio(rates) is None
    assert equalised_odds_gap([]) is None
    assert equalised_odds_gap([[[3, 1], [0, 0]], [[3, 1], [1, 1]]]) is None
    assert in_band(None, 0, 1) is None


def test_a_band_includes_both_edges():
    low, high, hair = Fraction(4, 5), Fraction(5, 4), Fraction(1, 10**30)
    ratios = [low - hair, low, high, high + hair]
    assert [in_band(ratio, low, high) for ratio in ratios] == [False, True, True, False]
    assert [in_band(ratio, low) for ratio in ratios] == [False, True, True, True]


def test_the_leader_keeps_the_patrol_while_it_gains_most():
    rng = random.Random(0)
    for _ in range(200):
        records, patrolled, unpatrolled = ([rng.randint(*ends) for _ in range(3)] for ends in [(0, 3), (5, 9), (0, 4)])
        rounds = rng.randint(0, 6)
        leader = min(range(3), key=lambda district: (-records[district], district))
        expected = [records[d] + rounds * (patrolled if d == leader else unpatrolled)[d] for d in range(3)]
        assert hotspot_records(records, patrolled, unpatrolled, rounds) == expected


def test_reports_can_move_the_patrol():
    totals = [hotspot_records([4, 0], [2, 10], [1, 5], rounds) for rounds in range(4)]
    assert totals == [[4, 0], [6, 5], [8, 10], [9, 20]]


def test_without_reports_the_odds_grow_geometrically():
    rng = random.Random(0)
    for _ in range(200):
        share, rounds = Fraction(rng.randint(1, 9), 10), rng.randint(0, 6)
        found = [rng.randint(1, 9), rng.randint(1, 9)]
        odds = share / (1 - share) * Fraction(*found) ** rounds
        assert patrol_shares([share, 1 - share], found, [0, 0], rounds) == [odds / (1 + odds), 1 / (1 + odds)]


def test_reports_count_whatever_the_share():
    assert patrol_shares([1, 0], [6, 9], [1, 3], 1) == [Fraction(7, 10), Fraction(3, 10)]
    assert patrol_shares([1, 0], [0, 9], [0, 0], 2) == [None, None]


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        (parity_ratio, ([2, 1],)),
        (parity_difference, ([-1, None],)),
        (in_band, (1, 2, 1)),
        (in_band, (1, None)),
        (hotspot_records, ([], [], [], 1)),
        (hotspot_records, ([1, 2], [1], [1, 2], 1)),
        (hotspot_records, ([1], [-1], [1], 1)),
        (hotspot_records, ([1], [1], [1], -1)),
        (hotspot_records, ([1], [1], [1], Fraction(1, 2))),
        (patrol_shares, ([1, 1], [1, 1], [1, 1], 1)),
    ],
)
def test_nonsense_is_refused(function, arguments):
    with pytest.raises(ValueError, match="must"):
        function(*arguments)


@pytest.mark.parametrize("name", ["hotspot_records", "patrol_shares"])
def test_a_runaway_loop_is_refused(name):
    with pytest.raises(QuizError, match="limit"):
        evaluate(f"{name}([1, 0], [2, 1], [1, 1], 10**9)")
