"""The decision rules against their definitions, and rollback against a search of every plan."""

import itertools
import math
import random
from fractions import Fraction

import numpy as np
import pytest

from exactquiz.errors import LimitError
from exactquiz.exact.budget import metered
from exactquiz.solvers.decisions import interpolate, max_expected, maximax, maximin, rollback, tree_in_words

HALF = Fraction(1, 2)


def random_probabilities(rng, n):
    cuts = [0, *sorted(rng.randint(0, 10) for _ in range(n - 1)), 10]
    return [Fraction(high - low, 10) for low, high in itertools.pairwise(cuts)]


def random_tree(rng, depth):
    if depth == 0 or rng.random() < 0.15:
        return rng.randint(-9, 9)
    children = [random_tree(rng, depth - 1) for _ in range(rng.randint(1, 3))]
    if rng.random() < 0.5:
        return {"decision": "D", "branches": [["act", child] for child in children]}
    chances = random_probabilities(rng, len(children))
    return {"chance": "C", "branches": [["event", *pair] for pair in zip(chances, children, strict=True)]}


def plans(node):
    """For every complete plan, the probability and the payoff of each leaf that it can reach."""
    if not isinstance(node, dict):
        return [[(1, node)]]
    if "decision" in node:
        return [plan for _, child in node["branches"] for plan in plans(child)]
    scaled = [[[(p * q, payoff) for q, payoff in plan] for plan in plans(child)] for _, p, child in node["branches"]]
    return [list(itertools.chain(*parts)) for parts in itertools.product(*scaled)]


def test_the_rules_give_every_best_row():
    rng = random.Random(1)
    for _ in range(500):
        table = np.array([rng.randint(-3, 3) for _ in range(12)]).reshape(rng.choice([1, 2, 3, 4, 12]), -1)
        chances = random_probabilities(rng, table.shape[1])
        for rows, scores in (
            (maximin(table.tolist()), table.min(axis=1)),
            (maximax(table.tolist()), table.max(axis=1)),
            (max_expected(table.tolist(), chances), table @ [int(10 * p) for p in chances]),
        ):
            assert rows == np.flatnonzero(scores == scores.max()).tolist()


def test_rollback_is_the_expected_payoff_of_the_best_plan():
    rng = random.Random(2)
    for _ in range(300):
        tree = random_tree(rng, 3)
        value = rollback(tree)
        assert isinstance(value, int | Fraction)
        assert value == max(sum(p * payoff for p, payoff in plan) for plan in plans(tree))


def test_a_decision_may_give_its_branches_as_a_dict():
    assert rollback({"decision": "A", "branches": {"Sell": -4, "Keep": -3}}) == -3


def test_the_words_hold_the_whole_tree():
    toss = {"chance": "B", "branches": [["Win", Fraction(1, 4), 30], ["Lose", Fraction(3, 4), 2]]}
    assert tree_in_words({"decision": "A", "branches": [["Play", toss], ["Pass", 4]]}) == (
        "From square A: Play leads to circle B; Pass leads to 4. "
        "From circle B: Win (probability 0.25) leads to 30; Lose (probability 0.75) leads to 2."
    )
    assert tree_in_words(7) == "7"


def test_interpolate_agrees_with_numpy():
    rng = random.Random(3)
    for _ in range(300):
        xs = sorted(rng.sample(range(-20, 20), rng.randint(2, 6)))
        ys = [rng.randint(-9, 9) for _ in xs]
        x = Fraction(rng.randint(-44, 44), 2)
        height = interpolate(list(zip(xs, ys, strict=True)), x)
        if xs[0] <= x <= xs[-1]:
            assert isinstance(height, int | Fraction)
            assert float(height) == pytest.approx(np.interp(float(x), xs, ys))
        else:
            assert height is None
    assert interpolate([[0, 0], [1, 1]], None) is None


@pytest.mark.parametrize("rule", [maximin, maximax, lambda table: max_expected(table, [1])])
@pytest.mark.parametrize("table", [[], [[]], [1], [[1], [1, 2]], [["a"]], [[None]], [[math.inf]]])
def test_a_malformed_table_is_refused(rule, table):
    with pytest.raises(ValueError, match="payoff"):
        rule(table)


@pytest.mark.parametrize("chances", [[1], [HALF, 1], [2, -1], [None, 1]])
def test_malformed_probabilities_are_refused(chances):
    with pytest.raises(ValueError, match="probabilit"):
        max_expected([[1, 2]], chances)


@pytest.mark.parametrize(
    ("tree", "problem"),
    [
        ("win", "leaf"),
        ({"split": "x", "branches": [["a", 1]]}, "must hold"),
        ({"decision": "A"}, "must hold"),
        ({"decision": "A", "branches": []}, "at least one"),
        ({"decision": "A", "branches": [["a", HALF, 1]]}, "action"),
        ({"chance": "A", "branches": [["a", 1]]}, "outcome"),
        ({"chance": "A", "branches": [["a", HALF, 1]]}, "probabilit"),
        ({"chance": "A", "branches": [["a", "p", 1]]}, "probabilit"),
    ],
)
def test_a_malformed_tree_is_refused(tree, problem):
    with pytest.raises(ValueError, match=problem):
        rollback(tree)


@pytest.mark.parametrize("points", [[], [[0, 0]], [0, 1], [[0, 0], [0, 1]], [[1, 0], [0, 1]], [[0, 0], [1, None]]])
def test_malformed_points_are_refused(points):
    with pytest.raises(ValueError, match="points"):
        interpolate(points, 0)


@pytest.mark.parametrize("walk", [rollback, tree_in_words])
@pytest.mark.parametrize(("width", "depth", "error"), [(2, 35, LimitError), (1, 5000, ValueError)])
def test_a_runaway_tree_is_refused(walk, width, depth, error):
    tree = 0
    for _ in range(depth):
        tree = {"decision": "A", "branches": [["act", tree]] * width}
    with pytest.raises(error):
        metered(walk, tree)
