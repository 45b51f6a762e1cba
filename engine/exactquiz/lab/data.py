"""The lab's data sets. A seed gives the same rows on every system."""

import math
from collections.abc import Callable
from fractions import Fraction
from statistics import NormalDist
from typing import NamedTuple

from exactquiz.exact.real import Rational
from exactquiz.exact.rounding import round_to
from exactquiz.exact.streams import Stream

ROWS_PER_CLASS = 500
_PLACES = 3
_GRAIN = 2**32


class Row(NamedTuple):
    point: list[Rational]
    label: int


class Split(NamedTuple):
    training: list[Row]
    validation: list[Row]
    test: list[Row]


class Shape(NamedTuple):
    # The noiseless point of a class, at a share of the way along its curve.
    curve: Callable[[int, float], tuple[float, float]]
    noise: float
    # The low and high end of each input in the report's plot.
    window: list[list[Rational]]


def _moon(label: int, along: float) -> tuple[float, float]:
    x, y = math.cos(math.pi * along), math.sin(math.pi * along)
    return (1 - x, 0.5 - y) if label else (x, y)


def _circle(label: int, along: float) -> tuple[float, float]:
    radius = 0.45 if label else 1
    return radius * math.cos(math.tau * along), radius * math.sin(math.tau * along)


DATASETS = {
    "moons": Shape(_moon, 0.19, [[-2, 3], [Fraction(-3, 2), 2]]),
    "circles": Shape(_circle, 0.14, [[-2, 2], [Fraction(-8, 5), Fraction(8, 5)]]),
}


def uniform(stream: Stream) -> float:
    """Strictly between 0 and 1."""
    return (stream.below(_GRAIN) + 0.5) / _GRAIN


def draw_split(dataset: str, seed: int) -> Split:
    """Each class is split 60/20/20. Its rows are independent draws, so they need no shuffling."""
    shape, stream = DATASETS[dataset], Stream("lab", dataset, seed)
    noise = NormalDist(0, shape.noise)

    def row(label: int) -> Row:
        noisy = [value + noise.inv_cdf(uniform(stream)) for value in shape.curve(label, uniform(stream))]
        return Row([round_to(Fraction(value), _PLACES) for value in noisy], label)

    rows = [row(label) for _ in range(ROWS_PER_CLASS) for label in (0, 1)]
    fifth = len(rows) // 5
    return Split(rows[: 3 * fifth], rows[3 * fifth : 4 * fifth], rows[4 * fifth :])
