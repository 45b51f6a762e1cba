"""Learning and reading classification trees.

A tree is a class, or `{'split': feature, 'branches': [[value, tree], …]}`, as the `tree` figure takes it.
"""

import itertools
import math
from collections import Counter
from collections.abc import Mapping, Sequence

from exactquiz.exact.arithmetic import INFINITY, Value, add, divide, total
from exactquiz.exact.budget import spend
from exactquiz.exact.real import Number
from exactquiz.solvers._checks import binary, same_length
from exactquiz.solvers.information import split_counts, split_entropy


def _commonest(classes: Sequence[Value]) -> list[Value]:
    counts = Counter(classes)
    most = max(counts.values())
    return sorted(label for label, count in counts.items() if count == most)


def id3(classes: Sequence[Value], features: Mapping[str, Sequence[Value]]) -> list[Value]:
    """Every tree that ID3 can grow from a column of classes and a dict of feature columns, one for each way
    of breaking its ties. A node with mixed classes splits on the feature of highest information gain, even a
    gain of 0, among those that vary there; if none does, it predicts its commonest class. A split has a
    branch for each value in the whole column, in sorted order, and one with no rows predicts its parent's
    commonest class. The first tree breaks ties for the earlier feature and the lower class.

    >>> id3(["no", "yes", "no"], {"wind": [0, 0, 1], "sun": [0, 1, 0]})
    [{'split': 'sun', 'branches': [[0, 'no'], [1, 'yes']]}]
    """
    if not isinstance(features, Mapping):
        raise ValueError("features must be a dict from each feature's name to its column")
    if not classes:
        raise ValueError("a tree needs at least one row")
    for column in features.values():
        same_length(classes=classes, feature=column)
    domains = {name: sorted(set(column)) for name, column in features.items()}

    def grow(rows: Sequence[int]) -> list[Value]:
        spend(4 * len(rows) * (len(features) + 1))
        labels = [classes[row] for row in rows]
        if len(set(labels)) == 1:
            return labels[:1]
        columns = {name: [column[row] for row in rows] for name, column in features.items()}
        remainders = {
            name: split_entropy(split_counts(labels, column))
            for name, column in columns.items()
            if len(set(column)) > 1
        }
        fallback = _commonest(labels)
        if not remainders:
            return fallback
        lowest = min(remainders.values())
        best = [name for name, remainder in remainders.items() if remainder == lowest]
        return [tree for name in best for tree in split(name, rows, fallback)]

    def split(name: str, rows: Sequence[int], fallback: list[Value]) -> list[Value]:
        spend(4 * len(domains[name]))
        children: dict[Value, list[int]] = {value: [] for value in domains[name]}
        for row in rows:
            children[features[name][row]].append(row)
        subtrees = [grow(members) if members else fallback for members in children.values()]
        spend(4 * len(subtrees) * math.prod(map(len, subtrees)))
        return [
            {"split": name, "branches": [list(branch) for branch in zip(children, chosen, strict=True)]}
            for chosen in itertools.product(*subtrees)
        ]

    return grow(range(len(classes)))


def tree_predict(tree: Value, row: Mapping[str, Value]) -> Value:
    """The class that a tree gives to a dict of feature values; undefined where a value has no branch.

    >>> tree_predict({"split": "sun", "branches": [[0, "no"], [1, "yes"]]}, {"sun": 1})
    'yes'
    """
    while isinstance(tree, dict):
        if tree["split"] not in row:
            raise ValueError(f"the row has no value for {tree['split']}")
        tree = dict(tree["branches"]).get(row[tree["split"]])
    return tree


def tree_rules(tree: Value) -> list[list[Value]]:
    """`[tests, class]` for each leaf, in the order of the branches. The tests are the `[feature, value]`
    pairs on the way from the root, so a tree that is only a leaf has one rule with none.

    >>> tree_rules({"split": "sun", "branches": [[0, "no"], [1, "yes"]]})
    [[[['sun', 0]], 'no'], [[['sun', 1]], 'yes']]
    """
    if not isinstance(tree, dict):
        return [[[], tree]]
    rules = [
        [[[tree["split"], value], *tests], label]
        for value, child in tree["branches"]
        for tests, label in tree_rules(child)
    ]
    spend(sum(len(tests) for tests, _ in rules))
    return rules


def stump_error(
    labels: Sequence[int], xs: Sequence[Number], stump: Sequence[Number], weights: Sequence[Number] = ()
) -> Value:
    """The share of the weight on the rows that a stump gets wrong; undefined if there is no weight. The stump
    `[threshold, label]` predicts that label where x > threshold, and the other elsewhere. Rows weigh the same
    unless weights are given.

    >>> stump_error([0, 1, 0, 1], [1, 2, 3, 4], [3, 1])
    Fraction(1, 4)
    """
    if len(stump) != 2 or stump[1] not in (0, 1):
        raise ValueError("a stump is [threshold, label], with a label of 0 or 1")
    threshold, above = stump
    rows = _weighted_rows(labels, xs, weights)
    wrong = total(weight for label, x, weight in rows if (x > threshold) != (label == above))
    return divide(wrong, total(weight for _, _, weight in rows))


def best_stumps(labels: Sequence[int], xs: Sequence[Number], weights: Sequence[Number] = ()) -> list[Value]:
    """Every stump `[threshold, label]` of lowest `stump_error`, in increasing order. The thresholds tried lie
    midway between neighbouring distinct values of x, so there is no stump if all are equal.

    >>> best_stumps([0, 1, 0, 1], [1, 3, 5, 7])
    [[2, 1], [6, 1]]
    """
    rows = _weighted_rows(labels, xs, weights)
    if rows and all(weight == 0 for _, _, weight in rows):
        raise ValueError("some row must have a weight above 0")
    values = sorted(set(xs))
    spend(12 * len(values) * len(rows))
    stumps = [[divide(add(*pair), 2), above] for pair in itertools.pairwise(values) for above in (0, 1)]
    errors = [stump_error(labels, xs, stump, weights) for stump in stumps]
    lowest = min(errors, default=None)
    return [stump for stump, error in zip(stumps, errors, strict=True) if error == lowest]


def _weighted_rows(
    labels: Sequence[int], xs: Sequence[Number], weights: Sequence[Number]
) -> list[tuple[int, Number, Number]]:
    binary(labels=labels)
    same_length(labels=labels, xs=xs)
    weights = weights or [1] * len(labels)
    same_length(labels=labels, weights=weights)
    if not all(0 <= weight < INFINITY for weight in weights):
        raise ValueError("a weight must be finite, and at least 0")
    return list(zip(labels, xs, weights, strict=True))
