"""Lists, sets and dicts of values. Sets iterate sorted, and a list can be a member or a key."""

from collections.abc import Iterable

from exactquiz.errors import ExpressionError
from exactquiz.exact.arithmetic import RATIONALS, Value, describe
from exactquiz.exact.ordering import sorted_by

CONTAINERS = frozenset({list, tuple, frozenset, dict})


def freeze(value: Value) -> Value:
    """The hashable form of a value."""
    if type(value) is list:
        return tuple(map(freeze, value))
    if type(value) is dict:
        raise ExpressionError("A dict cannot be a member of a set or a key.", "Use a list.")
    return value


def thaw(value: Value) -> Value:
    return list(map(thaw, value)) if type(value) is tuple else value


def make_set(members: Iterable[Value]) -> frozenset[Value]:
    return frozenset(map(freeze, members))


def _sort_key(value: Value) -> tuple[int, Value]:
    if value is None:
        return 4, 0
    if isinstance(value, frozenset):
        return 3, sorted(map(_sort_key, value))
    if isinstance(value, tuple):
        return 2, [_sort_key(entry) for entry in value]
    return (1, value) if isinstance(value, str) else (0, value)


def entries(value: Value) -> list[Value]:
    """What iterating over a value gives, in an order that is the same on every run."""
    if type(value) is list:
        return value
    if isinstance(value, frozenset):
        members = list(value)
        if RATIONALS.issuperset(map(type, members)):
            return sorted_by(members, members)
        return [thaw(member) for member in sorted(members, key=_sort_key)]
    if isinstance(value, dict | str):
        return [thaw(key) for key in value]
    raise ExpressionError(f"A list or set is needed here, but got {describe(value)}.")


def leaves(value: Value) -> list[Value]:
    """Every scalar within a value, however deeply nested."""
    if type(value) is dict:
        value = list(value.items())
    elif type(value) not in CONTAINERS:
        return [value]
    found = []
    for entry in value:
        if type(entry) in CONTAINERS:
            found += leaves(entry)
        else:
            found.append(entry)
    return found
