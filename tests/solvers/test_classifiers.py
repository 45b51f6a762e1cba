"""The decision lab's solvers, against scikit-learn, SciPy and their own invariants."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import optimize, special, stats
from sklearn import metrics
from sklearn.calibration import calibration_curve

from exactquiz.solvers import calibration, network, ranking, rates, thresholds

twentieths = st.integers(0, 20).map(lambda n: Fraction(n, 20))
any_rows = st.lists(st.tuples(st.integers(0, 1), twentieths), min_size=1, max_size=12)
rows = any_rows.filter(lambda drawn: len({label for label, _ in drawn}) == 2)
costs = st.integers(1, 9)
quick = settings(max_examples=40)


def columns(drawn):
    return [label for label, _ in drawn], [score for _, score in drawn]


def floats(values):
    return np.array(values, dtype=float)


@quick
@given(any_rows, twentieths)
def test_rates_match_scikit_learn(drawn, t):
    labels, scores = columns(drawn)
    predicted = thresholds.predict(scores, t)
    cm = thresholds.confusion(labels, predicted)
    assert predicted == (floats(scores) >= float(t)).tolist()
    assert cm == metrics.confusion_matrix(labels, predicted, labels=[0, 1]).tolist()
    (npv, precision), (specificity, recall), (_, f1), _ = metrics.precision_recall_fscore_support(
        labels, predicted, labels=[0, 1], average=None, zero_division=np.nan
    )
    ours = [rate(cm) for rate in (rates.npv, rates.precision, rates.specificity, rates.recall, rates.f1)]
    np.testing.assert_allclose(floats(ours), [npv, precision, specificity, recall, f1])
    assert rates.accuracy(cm) == pytest.approx(np.mean(np.equal(labels, predicted)))


@quick
@given(rows)
def test_ranking_matches_scikit_learn_and_scipy(drawn):
    labels, scores = columns(drawn)
    fpr, tpr, _ = metrics.roc_curve(labels, floats(scores), drop_intermediate=False)
    np.testing.assert_allclose(floats(ranking.roc_points(labels, scores)), np.column_stack([fpr, tpr]))
    assert ranking.roc_auc(labels, scores) == pytest.approx(metrics.roc_auc_score(labels, floats(scores)))
    assert ranking.average_precision(labels, scores) == pytest.approx(
        metrics.average_precision_score(labels, floats(scores))
    )
    by_class = [floats(scores)[np.equal(labels, label)] for label in (1, 0)]
    assert sum(ranking.pair_credits(labels, scores)) == stats.mannwhitneyu(*by_class).statistic


@quick
@given(rows, st.integers(1, 10))
def test_calibration_matches_scikit_learn(drawn, bins):
    labels, scores = columns(drawn)
    assert calibration.brier(labels, scores) == pytest.approx(metrics.brier_score_loss(labels, floats(scores)))
    # scikit-learn puts an edge in the lower bin, so the scores are nudged over it.
    nudged = np.minimum(floats(scores) + 1e-9, 1)
    shares, means = calibration_curve(labels, nudged, n_bins=bins, strategy="uniform")
    counts = np.histogram(nudged, bins, (0, 1))[0]
    expected = np.average(abs(shares - means), weights=counts[counts > 0])
    assert calibration.ece(labels, scores, bins) == pytest.approx(expected, abs=1e-7)


@given(rows)
def test_the_two_routes_to_auc_agree(drawn):
    credits = ranking.pair_credits(*columns(drawn))
    assert ranking.roc_auc(*columns(drawn)) == Fraction(sum(credits), len(credits))


@given(any_rows.flatmap(lambda drawn: st.tuples(st.just(drawn), st.permutations(drawn))))
def test_row_order_changes_no_metric(orders):
    def measured(drawn):
        labels, scores = columns(drawn)
        plain = (ranking.roc_points, ranking.roc_auc, ranking.average_precision, calibration.brier)
        cm = thresholds.confusion(labels, thresholds.predict(scores, Fraction(1, 2)))
        return (
            [metric(labels, scores) for metric in plain],
            cm,
            calibration.ece(labels, scores, 4),
            thresholds.select_threshold(labels, scores, 2, 3),
        )

    assert measured(orders[0]) == measured(orders[1])


@given(any_rows, costs, costs, st.fractions(Fraction(1, 9), 50))
def test_threshold_is_the_brute_force_one_at_any_scale(drawn, fp_cost, fn_cost, factor):
    labels, scores = columns(drawn)

    def rank(t):
        cost = sum(fp_cost * (score >= t and not label) + fn_cost * (score < t and label) for label, score in drawn)
        return cost, abs(t - Fraction(1, 2)), -t

    best = min([*scores, Fraction(1, 2), float("inf")], key=rank)
    assert thresholds.select_threshold(labels, scores, fp_cost, fn_cost) == best
    assert thresholds.select_threshold(labels, scores, fp_cost * factor, fn_cost * factor) == best


@pytest.mark.parametrize("seed", range(5))
def test_network_matches_numpy_and_finite_differences(seed):
    random = np.random.default_rng(seed)
    shapes = {"w1": (2, 3), "b1": 3, "w2": 3, "b2": (), "mean": 2, "x": 2}
    tenths = {name: random.integers(-20, 20, shape) for name, shape in shapes.items()} | {
        "scale": random.integers(5, 40, 2)
    }
    exact = {
        name: np.vectorize(lambda n: Fraction(int(n), 10), otypes=[object])(value).tolist()
        for name, value in tenths.items()
    }
    w1, b1, w2, b2, mean, x, scale = (value / 10 for value in tenths.values())

    def output(point):
        return special.expit(w2 @ np.tanh(w1.T @ ((point - mean) / scale) + b1) + b2)

    assert float(network.network_output(exact, exact["x"])) == pytest.approx(output(x))
    np.testing.assert_allclose(
        floats(network.network_gradient(exact, exact["x"])), optimize.approx_fprime(x, output), atol=1e-6
    )
