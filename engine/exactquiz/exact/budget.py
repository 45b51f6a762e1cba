"""A meter on the work that one calculation may do. A step is about one operation on small integers."""

import sys
import threading
from collections.abc import Callable
from typing import TypeVar

from exactquiz import limits
from exactquiz.errors import DigitLimitError, LimitError

Result = TypeVar("Result")


class _Meter(threading.local):
    left = sys.maxsize
    used = 0


_meter = _Meter()


def spend(steps: int) -> None:
    _meter.left -= steps
    if _meter.left < 0:
        raise LimitError(f"This takes more than the limit of {limits.STEPS:,} steps.", "Make it smaller.")


def metered(calculate: Callable[..., Result], *arguments: object) -> Result:
    """Run one calculation on a budget of its own."""
    outer = _meter.left
    _meter.left = limits.STEPS
    try:
        return calculate(*arguments)
    finally:
        _meter.used += limits.STEPS - _meter.left
        _meter.left = outer


def steps_used() -> int:
    """The running total of this thread's metered steps."""
    return _meter.used


def too_many_digits() -> DigitLimitError:
    return DigitLimitError(f"A number here is past the limit of {limits.DIGITS:,} digits.", "Use a smaller one.")


def check_size(size: int) -> None:
    """Refuse a collection before it is built."""
    if size > limits.COLLECTION_SIZE:
        problem = f"A list or text here is past the limit of {limits.COLLECTION_SIZE:,} entries."
        raise LimitError(problem, "Make it smaller.")
