"""Helpers that make figures. `alt` describes one for readers who cannot see it, and for the terminal."""

import math
from typing import get_args

from exactquiz.exact.arithmetic import Value
from exactquiz.exact.notation import plain
from exactquiz.text.figures import Axis, Dartboards, Node, Plot, Point, Series, SeriesStyle, Tree
from exactquiz.text.latex import written_number


def _words(value: Value) -> str:
    return written_number(value) or plain(value)


def _alt(alt: str) -> str:
    if not isinstance(alt, str) or not alt.strip():
        raise ValueError("a figure needs alt text")
    return alt


def _points(points: Value) -> tuple[Point, ...]:
    drawn = tuple((float(x), float(y)) for x, y in points if x is not None and y is not None)
    if not all(math.isfinite(coordinate) for point in drawn for coordinate in point):
        raise ValueError("a point cannot be infinite")
    return drawn


def series(points: Value, style: SeriesStyle = "line", label: str = "") -> Value:
    """`[x, y]` points for `plot`, drawn as a `'line'`, a `'marked'` or `'dashed'` line, or `'dots'`."""
    if style not in get_args(SeriesStyle):
        raise ValueError(f"the style must be one of {', '.join(get_args(SeriesStyle))}")
    return Series(_points(points), style, _words(label))


def plot(alt: str, curves: Value, x: Value, y: Value) -> Value:
    """A chart of a list of `series`. `x` and `y` are each `[label, low, high]`."""
    axes = [Axis(_words(label), float(low), float(high)) for label, low, high in (x, y)]
    if not all(0 < axis.high - axis.low < math.inf for axis in axes):
        raise ValueError("an axis must run from a lower finite value to a higher one")
    if not all(isinstance(curve, Series) for curve in curves):
        raise ValueError("curves must be a list of `series(…)`")
    return Plot(_alt(alt), axes[0], axes[1], tuple(curves))


def _node(value: Value) -> Node:
    if not isinstance(value, dict):
        return Node("leaf", _words(value))
    branches = value["branches"]
    pairs = branches.items() if isinstance(branches, dict) else branches
    for shape in ("decision", "split"):
        if shape in value:
            return Node(shape, _words(value[shape]), tuple((_words(label), _node(child)) for label, child in pairs))
    labelled = ((", ".join(map(_words, labels)), _node(child)) for *labels, child in pairs)
    return Node("chance", _words(value["chance"]), tuple(labelled))


def tree(alt: str, root: Value) -> Value:
    """A tree. A node is a leaf's value, `{'split': feature, 'branches': [[value, node], …]}`,
    `{'decision': name, 'branches': [[action, node], …]}` or
    `{'chance': name, 'branches': [[outcome, probability, node], …]}`.
    """
    return Tree(_alt(alt), _node(root))


def dartboards(alt: str, boards: Value) -> Value:
    """Dartboards from `{title: [[x, y], …]}`. The bullseye is at (0, 0), and the rim has radius 1."""
    return Dartboards(_alt(alt), tuple((_words(title), _points(darts)) for title, darts in boards.items()))
