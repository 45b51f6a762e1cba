"""Checks a solver's arguments against its annotations, so that a list never stands where it multiplies numbers."""

import functools
from collections.abc import Callable, Sequence
from typing import Any, get_args, get_origin

from exactquiz.exact.arithmetic import Value
from exactquiz.exact.real import Number

_NOT_NUMBERS = frozenset({list, str, dict, frozenset})
_NAMES = ("a number", "a list of numbers", "a list of rows of numbers")


def _depth(annotation: Any) -> int | None:
    """How many lists deep the numbers lie; None if the annotation is not of numbers."""
    if annotation in (int, Number, Number | float):
        return 0
    inner = _depth(get_args(annotation)[0]) if get_origin(annotation) is Sequence else None
    return None if inner is None or inner + 1 >= len(_NAMES) else inner + 1


def _fits(value: Value, depth: int) -> bool:
    if depth == 0:
        return type(value) not in _NOT_NUMBERS
    if type(value) is not list:
        return False
    return _NOT_NUMBERS.isdisjoint(map(type, value)) if depth == 1 else all(_fits(row, 1) for row in value)


@functools.cache
def _parameters(solver: Callable[..., Value]) -> list[tuple[int, str, int]]:
    """The position, name and depth of each parameter that takes numbers."""
    depths = [(name, _depth(annotation)) for name, annotation in solver.__annotations__.items() if name != "return"]
    return [(position, name, depth) for position, (name, depth) in enumerate(depths) if depth is not None]


def check_shapes(solver: Callable[..., Value], arguments: Sequence[Value], keywords: dict[str, Value] | None) -> None:
    for position, name, depth in _parameters(solver):
        if position < len(arguments):
            fits = _fits(arguments[position], depth)
        else:
            fits = not keywords or name not in keywords or _fits(keywords[name], depth)
        if not fits:
            raise ValueError(f"{name} must be {_NAMES[depth]}")
