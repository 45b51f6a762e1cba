import math
import random
from fractions import Fraction

import numpy as np
import pytest
from sklearn.ensemble import AdaBoostClassifier
from sklearn.metrics import zero_one_loss
from sklearn.tree import DecisionTreeClassifier

from exactquiz import evaluate
from exactquiz.errors import LimitError
from exactquiz.solvers.ensembles import (
    adaboost_alpha,
    adaboost_weights,
    expert_weights,
    vote_weight,
    weighted_error,
)

HALF = Fraction(1, 2)


@pytest.mark.parametrize("seed", range(10))
def test_rounds_of_boosting_agree_with_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    x = rng.normal(size=(30, 3))
    y = (x[:, 0] + x[:, 1] + rng.normal(size=30) > 0).astype(int)
    model = AdaBoostClassifier(DecisionTreeClassifier(max_depth=1), n_estimators=5, random_state=0).fit(x, y)
    weights = [1] * len(y)
    for stump, error, say in zip(model.estimators_, model.estimator_errors_, model.estimator_weights_, strict=True):
        wrong = (stump.predict(x) != y).astype(int).tolist()
        ours = weighted_error(weights, wrong)
        assert float(ours) == pytest.approx(error)
        # scikit-learn's weight for a learner has no factor of a half.
        assert 2 * float(adaboost_alpha(ours)) == pytest.approx(say)
        weights = adaboost_weights(weights, wrong)
        assert sum(weights) == 1
        assert weighted_error(weights, wrong) == HALF


@pytest.mark.parametrize("seed", range(30))
def test_one_round_follows_the_definition_at_any_error(seed):
    rng = random.Random(seed)
    wrong = [0, 1, *(rng.randrange(2) for _ in range(rng.randrange(6)))]
    weights = [rng.randint(1, 9) for _ in wrong]
    error = zero_one_loss([0] * len(wrong), wrong, sample_weight=weights)
    alpha = math.log((1 - error) / error) / 2
    raw = np.array(weights) * np.exp(np.where(wrong, alpha, -alpha))
    assert float(weighted_error(weights, wrong)) == pytest.approx(error)
    assert [float(weight) for weight in adaboost_weights(weights, wrong)] == pytest.approx(raw / raw.sum())


@pytest.mark.parametrize("seed", range(30))
def test_an_expert_is_penalised_once_for_each_mistake(seed):
    rng = random.Random(seed)
    start = [rng.randint(1, 5) for _ in range(rng.randint(1, 5))]
    outcomes = rng.choices("abc", k=rng.randrange(6))
    advice = [rng.choices("abc", k=len(start)) for _ in outcomes]
    beta = Fraction(rng.randint(0, 4), 4)
    assert expert_weights(start, advice, outcomes, beta) == [
        [w * beta ** sum(advice[t][i] != outcomes[t] for t in range(rounds)) for i, w in enumerate(start)]
        for rounds in range(len(outcomes) + 1)
    ]


def test_vote_weight_agrees_with_numpy():
    rng = random.Random(0)
    votes, weights = rng.choices(range(3), k=20), rng.choices(range(9), k=20)
    expected = np.bincount(votes, weights, minlength=4).tolist()
    assert [vote_weight(votes, weights, label) for label in range(4)] == expected


def test_edges():
    assert [adaboost_alpha(error) for error in (0, HALF, 1)] == [math.inf, 0, -math.inf]
    for wrong in ([0, 0, 0], [1, 1, 1], [0, 0, 1]):
        assert adaboost_weights([1, 3, 0], wrong) == [Fraction(1, 4), Fraction(3, 4), 0]
    assert weighted_error([], []) is None
    assert adaboost_weights([], []) is None
    assert adaboost_weights([0, 0], [0, 1]) is None


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (vote_weight, ([1], [1, 2], 1), "equally long"),
        (weighted_error, ([1, -1], [0, 1]), "negative"),
        (weighted_error, ([1, math.inf], [0, 1]), "finite"),
        (adaboost_weights, ([1, 1], [-1, 1]), "only 0 and 1"),
        (adaboost_weights, ([1, 1], [1]), "equally long"),
        (adaboost_alpha, (2,), "between 0 and 1"),
        (expert_weights, ([1], [[1]], [1], 2), "between 0 and 1"),
        (expert_weights, ([1], [[1, 0]], [1], HALF), "equally long"),
        (expert_weights, ([1], [[1]], [], HALF), "equally long"),
    ],
)
def test_nonsense_is_refused(function, arguments, message):
    with pytest.raises(ValueError, match=message):
        function(*arguments)


def test_a_runaway_call_is_refused():
    with pytest.raises(LimitError):
        evaluate("expert_weights(range(5000), [[] for _ in range(5000)], range(5000), 1)")
