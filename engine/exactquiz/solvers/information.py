"""Surprise, impurity, and how much a split removes. Logarithms are to base 2 unless a base is given."""

from collections import Counter
from collections.abc import Callable, Sequence

from exactquiz.exact.arithmetic import INFINITY, Value, divide, multiply, negate, power, subtract, total
from exactquiz.exact.budget import spend
from exactquiz.exact.elementary import log
from exactquiz.exact.real import Number
from exactquiz.solvers._checks import same_length


def _check_base(base: Number) -> None:
    if not 1 < base < INFINITY:
        raise ValueError("the base must be a finite number above 1")


def _size(counts: Sequence[Number]) -> Value:
    if not all(0 <= count < INFINITY for count in counts):
        raise ValueError("a count or probability must be finite, and at least 0")
    return total(counts)


def _shares(counts: Sequence[Number]) -> list[Value]:
    """The shares of the outcomes that occur."""
    size = _size(counts)
    return [divide(count, size) for count in counts if count != 0]


def surprisal(p: Number, base: Number = 2) -> Value:
    """The Shannon information of an outcome of probability p, −log p; `inf` where p is 0.

    >>> surprisal(divide(1, 9), 3)
    2
    """
    _check_base(base)
    if not 0 <= p <= 1:
        raise ValueError("a probability must lie between 0 and 1")
    return INFINITY if p == 0 else negate(log(p, base))


def entropy(counts: Sequence[Number], base: Number = 2) -> Value:
    """−Σ p log p over the shares p of some counts or probabilities, with 0 log 0 = 0; undefined if they sum
    to 0.

    >>> entropy([2, 1, 1, 0])
    Fraction(3, 2)
    """
    _check_base(base)
    shares = _shares(counts)
    return total(multiply(p, surprisal(p, base)) for p in shares) if shares else None


def gini(counts: Sequence[Number]) -> Value:
    """The Gini impurity 1 − Σ p² over the shares p of some counts or probabilities; undefined if they sum to
    0.

    >>> gini([3, 1])
    Fraction(3, 8)
    """
    shares = _shares(counts)
    return subtract(1, total(power(p, 2) for p in shares)) if shares else None


def split_counts(classes: Sequence[Value], feature: Sequence[Value]) -> list[list[int]]:
    """The class counts of each child of a split: a row for each value of the feature and a column for each
    class, both in sorted order. Values and classes that do not occur are left out.

    >>> split_counts(["yes", "no", "yes"], ["wet", "dry", "dry"])
    [[1, 1], [0, 1]]
    """
    same_length(classes=classes, feature=feature)
    values, labels = sorted(set(feature)), sorted(set(classes))
    spend(2 * len(values) * len(labels))
    cells = Counter(zip(feature, classes, strict=True))
    return [[cells[value, label] for label in labels] for value in values]


def _weighted(impurity: Callable[[Sequence[Number]], Value], children: Sequence[Sequence[Number]]) -> Value:
    sizes = [_size(child) for child in children]
    terms = (multiply(size, impurity(child)) for size, child in zip(sizes, children, strict=True) if size != 0)
    return divide(total(terms), total(sizes))


def split_entropy(children: Sequence[Sequence[Number]]) -> Value:
    """The entropies, in bits, of the children's class counts, each weighted by its share of the rows. An
    empty child adds nothing; undefined if all are empty.

    >>> split_entropy([[1, 1], [0, 4]])
    Fraction(1, 3)
    """
    return _weighted(entropy, children)


def split_gini(children: Sequence[Sequence[Number]]) -> Value:
    """The Gini impurities of the children's class counts, each weighted by its share of the rows. An empty
    child adds nothing; undefined if all are empty.

    >>> split_gini([[1, 1], [0, 4]])
    Fraction(1, 6)
    """
    return _weighted(gini, children)


def information_gain(classes: Sequence[Value], feature: Sequence[Value]) -> Value:
    """The entropy of the classes less their weighted entropy within each value of the feature, in bits. The
    arguments are two columns of one table; undefined if it has no rows.

    >>> information_gain([0, 0, 1, 1], ["a", "b", "b", "c"])
    Fraction(1, 2)
    """
    remainder = split_entropy(split_counts(classes, feature))
    return subtract(entropy(list(Counter(classes).values())), remainder)
