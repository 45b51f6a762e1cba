"""A meter on the work that one calculation may do. A step is about one operation on small integers."""

import sys
import threading
from collections.abc import Callable
from typing import TypeVar

from exactquiz import limits
from exactquiz.errors import DigitLimitError, LimitError

Result = TypeVar("Result")


class _Meter:
    __slots__ = ("left", "used")

    def __init__(self) -> None:
        self.left = sys.maxsize
        self.used = 0


class _Thread(threading.local):
    """A thread's own attributes are slow to reach, so it has only one."""

    def __init__(self) -> None:
        self.meter = _Meter()


_thread = _Thread()


def spend(steps: int) -> None:
    meter = _thread.meter
    meter.left -= steps
    if meter.left < 0:
        raise LimitError(f"This takes more than the limit of {limits.STEPS:,} steps.", "Make it smaller.")


def metered(calculate: Callable[..., Result], *arguments: object) -> Result:
    """Run one calculation on a budget of its own."""
    meter = _thread.meter
    outer = meter.left
    meter.left = limits.STEPS
    try:
        return calculate(*arguments)
    finally:
        meter.used += limits.STEPS - meter.left
        meter.left = outer


def untallied(calculate: Callable[..., Result], *arguments: object) -> Result:
    """The same for small work that a cache may spare. It stays out of `steps_used`, which is then alike either way."""
    used = _thread.meter.used
    try:
        return metered(calculate, *arguments)
    finally:
        _thread.meter.used = used


def steps_left() -> int:
    """What remains of the budget that is running."""
    return _thread.meter.left


def steps_used() -> int:
    """The running total of this thread's metered steps."""
    return _thread.meter.used


def too_many_digits() -> DigitLimitError:
    return DigitLimitError(f"A number here is past the limit of {limits.DIGITS:,} digits.", "Use a smaller one.")


def check_size(size: int) -> None:
    """Refuse a collection before it is built."""
    if size > limits.COLLECTION_SIZE:
        problem = f"A list or text here is past the limit of {limits.COLLECTION_SIZE:,} entries."
        raise LimitError(problem, "Make it smaller.")
