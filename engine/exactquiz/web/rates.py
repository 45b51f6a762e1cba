"""Limits on how often one client may ask."""

import math
import threading
import time
from collections.abc import Callable, Hashable

from exactquiz.web.refusals import Refusal

_MINUTE = 60


class RateLimit:
    """Allows each key `per_minute` requests at once, and earns them back evenly over a minute."""

    def __init__(self, per_minute: int, whose: str, clock: Callable[[], float] = time.monotonic) -> None:
        """`whose` says what a key is, as in "address" or "link"."""
        self._per_minute = per_minute
        self._whose = whose
        self._clock = clock
        self._lock = threading.Lock()
        # For each key, the requests that it has left, and when that was so.
        self._left: dict[Hashable, tuple[float, float]] = {}
        self._swept = clock()

    def spend(self, key: Hashable) -> None:
        with self._lock:
            now = self._clock()
            if now - self._swept > _MINUTE:
                self._left = {one: state for one, state in self._left.items() if now - state[1] < _MINUTE}
                self._swept = now
            left, then = self._left.get(key, (self._per_minute, now))
            left = min(self._per_minute, left + (now - then) * self._per_minute / _MINUTE)
            if left < 1:
                raise self._refusal(math.ceil((1 - left) * _MINUTE / self._per_minute))
            self._left[key] = (left - 1, now)

    def _refusal(self, seconds: int) -> Refusal:
        message = (
            f"The limit is {self._per_minute:,} requests a minute from one {self._whose}, so this one was not "
            "carried out. Wait a moment, and try again."
        )
        return Refusal(429, "Too many requests", message, {"Retry-After": str(seconds)})
