import itertools
import random
from fractions import Fraction

import pytest
from sklearn.metrics import mutual_info_score, zero_one_loss

from exactquiz import check, evaluate, load_item
from exactquiz.errors import LimitError
from exactquiz.solvers.trees import best_stumps, id3, stump_error, tree_predict, tree_rules


def commonest(labels):
    return [label for label in sorted(set(labels)) if labels.count(label) == max(map(labels.count, labels))]


def reference_trees(rows, features):
    """ID3 on `(values, class)` rows, with scikit-learn's mutual information as the gain."""
    labels = [label for _, label in rows]
    columns = {name: [values[name] for values, _ in rows] for name in features}
    varying = [name for name in features if len(set(columns[name])) > 1]
    if len(set(labels)) == 1 or not varying:
        return commonest(labels)
    gains = {name: mutual_info_score(labels, columns[name]) for name in varying}
    trees = []
    for name in (name for name in varying if gains[name] > max(gains.values()) - 1e-9):
        branches = []
        for value in sorted(set(features[name])):
            below = [row for row in rows if row[0][name] == value]
            subtrees = reference_trees(below, features) if below else commonest(labels)
            branches.append([[value, subtree] for subtree in subtrees])
        trees += [{"split": name, "branches": list(chosen)} for chosen in itertools.product(*branches)]
    return trees


@pytest.mark.parametrize("seed", range(40))
def test_id3_agrees_with_a_reference_and_its_trees_fit_their_rows(seed):
    rng = random.Random(seed)
    size = rng.randint(1, 9)
    classes = rng.choices("xyz"[: rng.randint(2, 3)], k=size)
    features = {name: rng.choices(range(rng.randint(2, 3)), k=size) for name in "abc"}
    inputs = [{name: column[row] for name, column in features.items()} for row in range(size)]
    rows = list(zip(inputs, classes, strict=True))
    trees = id3(classes, features)
    assert trees == reference_trees(rows, features)
    for tree, row in itertools.product(trees[:10], inputs):
        fired = [label for tests, label in tree_rules(tree) if all(row[name] == x for name, x in tests)]
        assert fired == [tree_predict(tree, row)]
        assert fired[0] in commonest([label for other, label in rows if other == row])


def test_id3_splits_on_a_gain_of_zero():
    trees = id3([0, 1, 1, 0], {"a": [0, 0, 1, 1], "b": [0, 1, 0, 1]})
    assert [(tree["split"], len(tree_rules(tree))) for tree in trees] == [("a", 4), ("b", 4)]


def test_empty_cases():
    assert id3(["b", "a"], {}) == ["a", "b"]
    assert tree_rules("a") == [[[], "a"]]
    assert tree_predict({"split": "a", "branches": [[0, "no"]]}, {"a": 1}) is None
    assert stump_error([], [], [0, 1]) is None
    assert best_stumps([0, 1], [3, 3]) == best_stumps([], []) == []


def test_stumps_agree_with_a_search_by_scikit_learn():
    rng = random.Random(0)
    for trial in range(40):
        labels, xs = rng.choices([0, 1], k=7), [0, 5, *rng.choices(range(6), k=5)]
        weights = rng.choices(range(1, 5), k=7) if trial % 2 else []
        losses = {}
        for pair, above in itertools.product(itertools.pairwise(sorted(set(xs))), (0, 1)):
            stump = Fraction(sum(pair), 2), above
            predicted = [above if x > stump[0] else 1 - above for x in xs]
            losses[stump] = zero_one_loss(labels, predicted, sample_weight=weights or None)
            assert float(stump_error(labels, xs, stump, weights)) == pytest.approx(losses[stump])
        best = [list(stump) for stump, loss in losses.items() if loss < min(losses.values()) + 1e-9]
        assert best_stumps(labels, xs, weights) == best


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        (id3, [[], {}]),
        (id3, [[0, 1], {"a": [0]}]),
        (id3, [[0, 1], [[0, 1]]]),
        (tree_predict, [{"split": "a", "branches": [[0, "no"]]}, {}]),
        (stump_error, [[0, 1], [1, 2], [1, 2]]),
        (stump_error, [[0, 2], [1, 2], [1, 1]]),
        (stump_error, [[0, 1], [1, 2], [1, 1], [1]]),
        (best_stumps, [[0, 1], [1, 2], [1, -1]]),
        (best_stumps, [[0, 1], [1, 2], [0, 0]]),
    ],
)
def test_nonsense_is_refused(function, arguments):
    with pytest.raises(ValueError):
        function(*arguments)


@pytest.mark.parametrize(
    "expression",
    [
        "id3([0, 1] * 40, {name: [row // 2 for row in range(80)] for name in 'ab'})",
        "best_stumps([0, 1] * 2000, range(4000))",
    ],
    ids=["id3", "best_stumps"],
)
def test_a_runaway_search_is_refused(expression):
    with pytest.raises(LimitError):
        evaluate(expression)


def test_the_id3_item_follows_the_students_own_tie_break():
    given = {"story": "stories[1]", "picks": "[0, 1, 3, 4, 7, 9, 10, 11]", "labels": "[1, 1, 1, 0, 1, 0, 0, 1]"}
    variant = load_item("id3-tree").variant(seed=0, given=given)
    own = {"level_two": "yes frame frame", "predictions": "yes yes no no"}
    result = check(variant, variant.key | own)
    assert result.score == result.max_score
    assert check(variant, variant.key | {"predictions": own["predictions"]}).parts["predictions"].score == 0
