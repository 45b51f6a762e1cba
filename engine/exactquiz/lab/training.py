"""Fits the network of `solvers.network` in floats, and hands it over with its weights rounded to exact values."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from exactquiz.exact.arithmetic import Value
from exactquiz.exact.rounding import round_to
from exactquiz.exact.streams import Stream
from exactquiz.lab.data import Row, uniform

HIDDEN_UNITS = 8
EPOCHS = 1000
_PLACES = 4
_LEARNING_RATE, _MOMENTUM, _MEMORY, _EPSILON = 0.03, 0.9, 0.999, 1e-8

Array = NDArray[np.float64]


class Weights(NamedTuple):
    w1: Array
    b1: Array
    w2: Array
    b2: Array


class Model(NamedTuple):
    # As `solvers.network` takes it.
    net: dict[str, Value]
    # Counted from 1.
    epoch: int
    training_losses: list[float]
    validation_losses: list[float]


def train(training: Sequence[Row], validation: Sequence[Row], seed: int) -> Model:
    """Keeps the epoch with the lowest validation loss; the first if several tie."""
    (points, labels), (held_points, held_labels) = arrays(training), arrays(validation)
    mean, scale = points.mean(axis=0).round(_PLACES), points.std(axis=0).round(_PLACES)
    inputs, held_inputs = (points - mean) / scale, (held_points - mean) / scale
    epochs = list(_adam(initial_weights(seed), inputs, labels))
    held_losses = [loss(weights, held_inputs, held_labels) for weights in epochs]
    best = held_losses.index(min(held_losses))
    fitted = epochs[best]._asdict() | {"mean": mean, "scale": scale}
    net = {name: _exact(values.tolist()) for name, values in fitted.items()}
    return Model(net, best + 1, [loss(weights, inputs, labels) for weights in epochs], held_losses)


def arrays(rows: Sequence[Row]) -> tuple[Array, Array]:
    return np.array([row.point for row in rows], dtype=float), np.array([row.label for row in rows], dtype=float)


def initial_weights(seed: int) -> Weights:
    stream = Stream("lab", "weights", seed)

    def within(bound: float, count: int) -> Array:
        return np.array([bound * (2 * uniform(stream) - 1) for _ in range(count)])

    w1 = within(1.5, 2 * HIDDEN_UNITS).reshape(2, HIDDEN_UNITS)
    return Weights(w1, within(1, HIDDEN_UNITS), within(0.5, HIDDEN_UNITS), np.zeros(()))


def _forward(weights: Weights, inputs: Array) -> tuple[Array, Array]:
    """The hidden units and the logits."""
    hidden = np.tanh(inputs @ weights.w1 + weights.b1)
    return hidden, hidden @ weights.w2 + weights.b2


def loss(weights: Weights, inputs: Array, labels: Array) -> float:
    """The mean cross-entropy."""
    _, logits = _forward(weights, inputs)
    return float(np.mean(np.logaddexp(0, logits) - labels * logits))


def loss_gradient(weights: Weights, inputs: Array, labels: Array) -> Weights:
    hidden, logits = _forward(weights, inputs)
    at_logits = (1 / (1 + np.exp(-logits)) - labels) / len(labels)
    at_hidden = np.outer(at_logits, weights.w2) * (1 - hidden**2)
    return Weights(inputs.T @ at_hidden, at_hidden.sum(axis=0), hidden.T @ at_logits, np.array(at_logits.sum()))


def _adam(weights: Weights, inputs: Array, labels: Array) -> Iterator[Weights]:
    """The weights after each epoch, which is one step on all the rows."""
    means = squares = [np.zeros_like(array) for array in weights]
    for epoch in range(1, EPOCHS + 1):
        slopes = loss_gradient(weights, inputs, labels)
        means = [_MOMENTUM * old + (1 - _MOMENTUM) * slope for old, slope in zip(means, slopes, strict=True)]
        squares = [_MEMORY * old + (1 - _MEMORY) * slope**2 for old, slope in zip(squares, slopes, strict=True)]
        rate = _LEARNING_RATE * (1 - _MEMORY**epoch) ** 0.5 / (1 - _MOMENTUM**epoch)
        moved = zip(weights, means, squares, strict=True)
        weights = Weights(*(array - rate * mean / (np.sqrt(square) + _EPSILON) for array, mean, square in moved))
        yield weights


def _exact(values: Value) -> Value:
    return [*map(_exact, values)] if isinstance(values, list) else round_to(Fraction(values), _PLACES)
