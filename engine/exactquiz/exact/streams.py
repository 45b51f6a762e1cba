"""Seeded draws that are the same on every system and Python version."""

import random
from collections.abc import Sequence
from math import floor
from typing import TypeVar

Entry = TypeVar("Entry")

_WORD = 2**53
_FLOAT_WORD = float(_WORD)


class Stream:
    """Python promises only the sequence of `random()`, so everything is built on that."""

    def __init__(self, *name: object) -> None:
        self._random = random.Random("/".join(map(str, name))).random

    def below(self, bound: int) -> int:
        """A uniform integer from 0 up to, but not including, a positive `bound`."""
        while True:
            drawn, span = floor(self._random() * _FLOAT_WORD), _WORD
            while span < bound:
                drawn, span = drawn * _WORD + floor(self._random() * _FLOAT_WORD), span * _WORD
            if drawn < span - span % bound:
                return drawn % bound

    def sample(self, population: Sequence[Entry], count: int) -> list[Entry]:
        pool = list(population)
        for index in range(count):
            chosen = index + self.below(len(pool) - index)
            pool[index], pool[chosen] = pool[chosen], pool[index]
        return pool[:count]

    def shuffled(self, population: Sequence[Entry]) -> list[Entry]:
        return self.sample(population, len(population))
