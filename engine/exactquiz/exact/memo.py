"""Remembers pure work on small values, which recur from one variant and one student to the next."""

from collections.abc import Hashable, Iterable
from fractions import Fraction
from typing import TypeAlias, TypeVar

from exactquiz.exact.arithmetic import SMALL_BITS, Value
from exactquiz.exact.real import Real
from exactquiz.exact.symbolic import Term

Fingerprint: TypeAlias = tuple[Hashable, ...]
Kept = TypeVar("Kept")

_MOST_TOKENS = 240
_LONGEST_TEXT = 200


class Memo(dict[Hashable, Kept]):
    """A cache that starts afresh when it is full. What it holds must never change a result or a count of steps."""

    def __init__(self, room: int) -> None:
        self._room = self._left = room

    def keep(self, key: Hashable, value: Kept, size: int = 1) -> Kept:
        if size > self._left:
            self.clear()
            self._left = self._room
        if size <= self._left:
            self._left -= size
            self[key] = value
        return value


def fingerprint(values: Iterable[Value]) -> Fingerprint | None:
    """A key that is quick to hash, and tells apart even `1` and `true`. None unless the values are small and plain.

    >>> fingerprint([[1], 2]) == fingerprint([[1, 2]]), fingerprint([1]) == fingerprint([True]), fingerprint([2**99])
    (False, False, None)
    """
    tokens: list[Value] = []
    return tuple(tokens) if _spell(values, tokens) else None


def _spell(values: Iterable[Value], tokens: list[Value]) -> bool:
    for value in values:
        kind = type(value)
        if kind is int and value.bit_length() <= SMALL_BITS:
            tokens.append(value)
        elif kind is Fraction:
            top, bottom = value.as_integer_ratio()
            if top.bit_length() > SMALL_BITS or bottom.bit_length() > SMALL_BITS:
                return False
            tokens += (kind, top, bottom)
        elif kind is list or kind is tuple:
            tokens += (kind, len(value))
            if len(tokens) + len(value) > _MOST_TOKENS or not _spell(value, tokens):
                return False
        elif value is None or kind is bool or kind is float or (kind is str and len(value) <= _LONGEST_TEXT):
            tokens += (kind, value)
        elif kind is Real:
            tokens += (kind, str(value.digits))
        elif kind is Term:
            tokens += (kind, value.head)
            if not _spell([value.operands], tokens):
                return False
        elif hasattr(kind, "__dataclass_fields__") and not callable(value):
            tokens.append(kind)
            if not _spell(vars(value).values(), tokens):
                return False
        else:
            return False
    return True
