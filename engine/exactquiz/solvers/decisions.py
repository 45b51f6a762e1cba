"""Choosing under uncertainty. A payoff table has a row an action and a column a state, and more is better."""

import itertools
from collections.abc import Sequence

from exactquiz import limits
from exactquiz.exact.arithmetic import Value, add, divide, multiply, subtract
from exactquiz.exact.budget import spend
from exactquiz.exact.notation import plain
from exactquiz.exact.real import NUMBERS, Number
from exactquiz.solvers.probability import expected_value

_Table = Sequence[Sequence[Number]]
# A branch's label, its probability (None after a decision) and the node that it leads to.
_Branch = tuple[Value, Value, Value]


def _check_table(table: _Table) -> None:
    if not table or not all(isinstance(row, list | tuple) and 0 < len(row) == len(table[0]) for row in table):
        raise ValueError("a payoff table needs at least one row, and rows that are equally long and not empty")
    spend(len(table) * len(table[0]))
    if not all(isinstance(payoff, NUMBERS) for row in table for payoff in row):
        raise ValueError("every payoff must be a finite number")


def _best(scores: Sequence[Number]) -> list[int]:
    top = max(scores)
    return [row for row, score in enumerate(scores) if score == top]


def _expected(payoffs: Sequence[Number], probabilities: Sequence[Number]) -> Value:
    if not all(isinstance(probability, NUMBERS) for probability in probabilities):
        raise ValueError("every probability must be a number")
    return expected_value(payoffs, probabilities)


def maximin(table: _Table) -> list[int]:
    """The rows, from 0, whose smallest payoff is largest. Ties give every row; an empty table is an error.

    >>> maximin([[9, -2], [3, 4], [5, 3]])
    [1, 2]
    """
    _check_table(table)
    return _best([min(row) for row in table])


def maximax(table: _Table) -> list[int]:
    """The rows, from 0, whose largest payoff is largest. Ties give every row; an empty table is an error.

    >>> maximax([[9, -2], [3, 4], [5, 3]])
    [0]
    """
    _check_table(table)
    return _best([max(row) for row in table])


def max_expected(table: _Table, probabilities: Sequence[Number]) -> list[int]:
    """The rows, from 0, whose expected payoff is largest, given each column's probability. All tied rows are
    given; an empty table is an error.

    >>> max_expected([[9, -2], [3, 4], [5, 3]], [divide(1, 2), divide(1, 2)])
    [2]
    """
    _check_table(table)
    return _best([_expected(row, probabilities) for row in table])


def _branches(node: dict[str, Value], depth: int) -> list[_Branch]:
    if depth >= limits.NESTING:
        raise ValueError(f"a tree can be at most {limits.NESTING} nodes deep")
    if set(node) not in ({"decision", "branches"}, {"chance", "branches"}):
        raise ValueError("a node must hold 'branches' and one of 'decision' and 'chance'")
    branches = list(node["branches"].items()) if isinstance(node["branches"], dict) else node["branches"]
    if not isinstance(branches, list | tuple) or not branches:
        raise ValueError("a node needs a list of at least one branch")
    # A subtree may be used many times over, so the work is not bounded by the argument's size in memory.
    spend(10 * len(branches))
    size, form = (2, "[action, node]") if "decision" in node else (3, "[outcome, probability, node]")
    if not all(isinstance(branch, list | tuple) and len(branch) == size for branch in branches):
        raise ValueError(f"each branch of this node must be {form}")
    return [(branch[0], branch[1] if size == 3 else None, branch[-1]) for branch in branches]


def _value(node: Value, depth: int) -> Value:
    if not isinstance(node, dict):
        if not isinstance(node, NUMBERS):
            raise ValueError("every leaf must be a finite number")
        return node
    branches = _branches(node, depth)
    values = [_value(child, depth + 1) for _, _, child in branches]
    return max(values) if "decision" in node else _expected(values, [p for _, p, _ in branches])


def rollback(tree: Value) -> Value:
    """The value of a decision tree's root: a leaf is worth its payoff, a chance node the expected value of
    its branches, and a decision node the largest of them. Nodes are as `tree` draws them, and need a branch.
    Write costs as negative payoffs.

    >>> toss = {"chance": "B", "branches": [["Win", divide(1, 4), 30], ["Lose", divide(3, 4), -4]]}
    >>> rollback({"decision": "A", "branches": [["Play", toss], ["Pass", 4]]})
    Fraction(9, 2)
    """
    return _value(tree, 0)


def _name(node: Value) -> str:
    if not isinstance(node, dict):
        return plain(node)
    return f"square {plain(node['decision'])}" if "decision" in node else f"circle {plain(node.get('chance'))}"


def _sentences(node: Value, depth: int) -> list[str]:
    if not isinstance(node, dict):
        return []
    branches = _branches(node, depth)
    routes = "; ".join(
        f"{plain(label)}{'' if p is None else f' (probability {plain(p)})'} leads to {_name(child)}"
        for label, p, child in branches
    )
    sentence = f"From {_name(node)}: {routes}."
    spend(len(sentence))
    return [sentence, *(later for _, _, child in branches for later in _sentences(child, depth + 1))]


def tree_in_words(tree: Value) -> str:
    """Alt text for a decision tree: a sentence a node, from the root, with every branch, probability and
    leaf. It calls nodes squares and circles, as they are drawn. A lone leaf gives just its value.

    >>> tree_in_words({"decision": "A", "branches": [["Sell", 4], ["Keep", 3]]})
    'From square A: Sell leads to 4; Keep leads to 3.'
    """
    return " ".join(_sentences(tree, 0)) or plain(tree)


def interpolate(points: _Table, x: Number | None) -> Value:
    """The height at x of the straight lines that join `[x, y]` points, of which there must be two or more, in
    increasing order of x. It is undefined beyond the first and the last point.

    >>> interpolate([[0, 0], [10, 8], [20, 11]], 15)
    Fraction(19, 2)
    """
    pairs = all(isinstance(point, list | tuple) and len(point) == 2 for point in points)
    if len(points) < 2 or not pairs or not all(isinstance(c, NUMBERS) for point in points for c in point):
        raise ValueError("points must be two or more [x, y] pairs of finite numbers")
    pieces = list(itertools.pairwise(points))
    if any(left[0] >= right[0] for left, right in pieces):
        raise ValueError("the points must be in increasing order of x")
    for (x0, y0), (x1, y1) in pieces:
        if x is not None and x0 <= x <= x1:
            return add(y0, multiply(subtract(y1, y0), divide(subtract(x, x0), subtract(x1, x0))))
    return None
