"""A meter on the work that one calculation may do. A step is about one operation on small integers."""

import sys
import threading
from collections.abc import Callable
from typing import TypeVar

from exactquiz import limits
from exactquiz.errors import DigitLimitError, LimitError

Result = TypeVar("Result")


class Meter:
    __slots__ = ("left", "used")

    def __init__(self) -> None:
        self.left = sys.maxsize
        self.used = 0

    def open(self) -> int:
        """Start a budget, and give what was left of the one that it interrupts."""
        outer, self.left = self.left, limits.STEPS
        return outer

    def close(self, outer: int) -> None:
        self.used += limits.STEPS - self.left
        self.left = outer


class _Thread(threading.local):
    """A thread's own attributes are slow to reach, so it has only one."""

    def __init__(self) -> None:
        self.meter = Meter()


_thread = _Thread()


def current_meter() -> Meter:
    return _thread.meter


def spend(steps: int) -> None:
    meter = _thread.meter
    meter.left -= steps
    if meter.left < 0:
        raise LimitError(f"This takes more than the limit of {limits.STEPS:,} steps.", "Make it smaller.")


def metered(calculate: Callable[..., Result], *arguments: object) -> Result:
    """Run one calculation on a budget of its own."""
    meter = _thread.meter
    outer = meter.open()
    try:
        return calculate(*arguments)
    finally:
        meter.close(outer)


def untallied(calculate: Callable[..., Result], *arguments: object) -> Result:
    """The same for small work that a cache may spare. It stays out of `steps_used`, which is then alike either way."""
    meter = _thread.meter
    used = meter.used
    try:
        return metered(calculate, *arguments)
    finally:
        meter.used = used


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
