import math
import random
from fractions import Fraction

import pytest
from scipy import stats
from sklearn.metrics import mutual_info_score
from sklearn.metrics.cluster import contingency_matrix
from sklearn.tree import DecisionTreeClassifier

from exactquiz import evaluate
from exactquiz.errors import LimitError
from exactquiz.exact.elementary import E
from exactquiz.solvers.information import (
    entropy,
    gini,
    information_gain,
    split_counts,
    split_entropy,
    split_gini,
    surprisal,
)


def tables(values):
    rng = random.Random(1)
    for _ in range(60):
        size = rng.randint(2, 20)
        yield rng.choices(range(3), k=size), [0, 1, *rng.choices(range(values), k=size - 2)]


@pytest.mark.parametrize("base", [2, 3, E, 10], ids=float)
def test_surprisal_and_entropy_agree_with_scipy(base):
    rng = random.Random(0)
    for _ in range(50):
        counts = [rng.randint(1, 9), *rng.choices(range(10), k=rng.randint(0, 5))]
        shares = [Fraction(count, sum(counts)) for count in counts]
        assert float(entropy(counts, base)) == pytest.approx(stats.entropy(counts, base=float(base)))
        assert entropy(shares, base) == entropy(counts, base)
        assert float(surprisal(shares[0], base)) == pytest.approx(-math.log(shares[0], float(base)))


def test_counts_and_gain_agree_with_scikit_learn():
    for classes, feature in tables(values=4):
        assert split_counts(classes, feature) == contingency_matrix(feature, classes).tolist()
        nats = mutual_info_score(classes, feature)
        assert float(information_gain(classes, feature)) == pytest.approx(nats / math.log(2), abs=1e-12)


@pytest.mark.parametrize(("node", "split"), [(gini, split_gini), (entropy, split_entropy)])
def test_impurities_agree_with_a_scikit_learn_stump(node, split):
    for classes, feature in tables(values=2):
        if len(set(classes)) == 1:
            continue
        learner = DecisionTreeClassifier(criterion=node.__name__, max_depth=1)
        fitted = learner.fit([[x] for x in feature], classes).tree_
        weighted = fitted.impurity[1:] @ fitted.n_node_samples[1:] / len(classes)
        assert float(node([classes.count(label) for label in range(3)])) == pytest.approx(fitted.impurity[0])
        assert float(split(split_counts(classes, feature))) == pytest.approx(weighted)


def test_ties_and_zeros_are_exact():
    assert entropy([4, 1, 1, 1, 1]) == entropy([1, 1, 1, 1]) == 2
    assert entropy([1, 2, 4]) == entropy([4, 1, 2])
    assert information_gain([0, 1, 1] * 3, list("aaabbbbbb")) == 0


def test_empty_cases():
    assert surprisal(0) == math.inf
    assert surprisal(1) == entropy([5, 0]) == gini([0, 5]) == 0
    assert entropy([]) is entropy([0, 0]) is gini([0]) is information_gain([], []) is None
    assert split_entropy([[0, 0]]) is split_gini([]) is None
    assert split_entropy([[0, 0], [2, 2]]) == 1


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        (surprisal, [2]),
        (surprisal, [1, 1]),
        (entropy, [[1, -1]]),
        (entropy, [[], 0]),
        (gini, [[math.inf, 1]]),
        (split_gini, [[[1, -1]]]),
        (information_gain, [[0, 1], [0]]),
    ],
)
def test_nonsense_is_refused(function, arguments):
    with pytest.raises(ValueError):
        function(*arguments)


def test_a_huge_table_is_refused():
    with pytest.raises(LimitError):
        evaluate("information_gain(range(5000), range(5000))")
