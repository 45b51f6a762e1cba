"""The network p = σ(W₂ · tanh(W₁ᵀ(x − μ)/s + b₁) + b₂).

`net` is a dict of `w1` (a row for each input, a column for each hidden unit), `b1` and `w2` (an entry for each
hidden unit), `b2`, and `mean` and `scale` (an entry for each input).
"""

from collections.abc import Mapping, Sequence

from exactquiz.exact.arithmetic import Value, divide, multiply, total
from exactquiz.exact.elementary import sigmoid, tanh
from exactquiz.exact.real import Number
from exactquiz.solvers._checks import same_length


def dot(xs: Sequence[Number], ys: Sequence[Number]) -> Value:
    """The sum of the products of matching entries.

    >>> dot([1, 2], [3, 4])
    11
    """
    same_length(xs=xs, ys=ys)
    return total(map(multiply, xs, ys))


def standardise(x: Sequence[Number], mean: Sequence[Number], scale: Sequence[Number]) -> list[Value]:
    """(x − mean) / scale, entry by entry.

    >>> standardise([5, 2], [1, 2], [2, 4])
    [2, 0]
    """
    same_length(x=x, mean=mean, scale=scale)
    return [divide(value - centre, size) for value, centre, size in zip(x, mean, scale, strict=True)]


def _forward(net: Mapping[str, Value], x: Sequence[Number]) -> tuple[list[Value], Value]:
    inputs = standardise(x, net["mean"], net["scale"])
    columns = zip(*net["w1"], strict=True)
    hidden = [tanh(dot(column, inputs) + bias) for column, bias in zip(columns, net["b1"], strict=True)]
    return hidden, sigmoid(dot(net["w2"], hidden) + net["b2"])


def network_output(net: Mapping[str, Value], x: Sequence[Number]) -> Value:
    """The probability p at the raw input x.

    >>> net = {"w1": [[2], [-1]], "b1": [0], "w2": [3], "b2": 0, "mean": [1, 2], "scale": [2, 4]}
    >>> network_output(net, [1, 2])
    Fraction(1, 2)
    """
    return _forward(net, x)[1]


def network_gradient(net: Mapping[str, Value], x: Sequence[Number]) -> list[Value]:
    """The gradient of p with respect to the raw input x.

    >>> net = {"w1": [[2], [-1]], "b1": [0], "w2": [3], "b2": 0, "mean": [1, 2], "scale": [2, 4]}
    >>> network_gradient(net, [1, 2])
    [Fraction(3, 4), Fraction(-3, 16)]
    """
    hidden, p = _forward(net, x)
    slopes = [weight * (1 - h * h) for weight, h in zip(net["w2"], hidden, strict=True)]
    return [divide(p * (1 - p) * dot(row, slopes), size) for row, size in zip(net["w1"], net["scale"], strict=True)]
