"""What the language's operators do to lists, sets, text and undefined, beside numbers."""

import ast
import operator
from collections.abc import Callable

from exactquiz.errors import ExpressionError, UndefinedConditionError, excerpt
from exactquiz.exact import arithmetic
from exactquiz.exact.arithmetic import RATIONALS, SMALL_BITS, Value, describe, tidy
from exactquiz.exact.budget import check_size, spend
from exactquiz.exact.containers import freeze
from exactquiz.exact.notation import plain
from exactquiz.expressions.weight import weigh

Binary = Callable[[Value, Value], Value]

_SEQUENCES = frozenset({list, str})


def truth(value: Value) -> bool:
    if value is None:
        raise UndefinedConditionError("A condition is undefined.", "Test with `defined(…)` first.")
    return bool(value)


def add(left: Value, right: Value) -> Value:
    if type(left) is int and type(right) is int:
        return tidy(left + right)
    if type(left) in _SEQUENCES and type(left) is type(right):
        size = len(left) + len(right)
        check_size(size)
        spend(size // 8)
        return left + right
    return arithmetic.add(left, right)


def _multiply(left: Value, right: Value) -> Value:
    if type(right) in _SEQUENCES:
        left, right = right, left
    if type(left) in _SEQUENCES and isinstance(right, int):
        copies = max(right, 0) if left else 0
        check_size(len(left) * copies)
        spend(len(left) * copies // 8)
        return left * copies
    return arithmetic.multiply(left, right)


def _on_sets(operate: Binary) -> Binary:
    def apply(left: Value, right: Value) -> Value:
        if type(left) is not frozenset or type(right) is not frozenset:
            raise ExpressionError("`|` and `&` work only on sets.", "For conditions, write `or` and `and`.")
        weigh((left, right))
        return operate(left, right)

    return apply


_difference = _on_sets(operator.sub)


def _subtract(left: Value, right: Value) -> Value:
    both_sets = type(left) is type(right) is frozenset
    return _difference(left, right) if both_sets else arithmetic.subtract(left, right)


def _equal(left: Value, right: Value) -> bool:
    if type(left) is int and type(right) is int:
        return left == right
    if type(left) in RATIONALS and type(right) in RATIONALS:
        return bool(left.as_integer_ratio() == right.as_integer_ratio())
    weigh(left)
    return bool(left == right)


def _ordering(compare: Binary) -> Binary:
    def apply(left: Value, right: Value) -> Value:
        if type(left) is int and type(right) is int:
            return compare(left, right)
        if type(left) in RATIONALS and type(right) in RATIONALS:
            (a, b), (c, d) = left.as_integer_ratio(), right.as_integer_ratio()
            left, right = a * d, c * b
            spend(4 + (left.bit_length() + right.bit_length()) // SMALL_BITS)
        elif left is None or right is None:
            return None
        else:
            weigh([left])
        try:
            return compare(left, right)
        except TypeError:
            raise ExpressionError(f"Cannot compare {describe(left)} with {describe(right)}.") from None

    return apply


def _member(value: Value, collection: Value) -> bool:
    weigh(value)
    if type(collection) in (frozenset, dict):
        return freeze(value) in collection
    if type(collection) is not list and not (type(collection) is type(value) is str):
        raise ExpressionError(f"`in` cannot look for {describe(value)} within {describe(collection)}.")
    weigh(collection)
    return value in collection


def index(collection: Value, key: Value) -> Value:
    if type(collection) is list and type(key) is int and 0 <= key < len(collection):
        return collection[key]
    if collection is None or (key is None and type(collection) is not dict):
        return None
    try:
        if type(collection) is dict:
            weigh(key)
            return collection[freeze(key)]
        found = collection[key]
    except (IndexError, KeyError):
        problem = f"There is no entry `{excerpt(plain(key))}` in {describe(collection)} of {len(collection)}."
        raise ExpressionError(problem, "" if type(collection) is dict else "Indexes start at 0.") from None
    except (TypeError, ValueError):
        problem = f"Cannot index {describe(collection)} like this."
        raise ExpressionError(problem, "Index a list with whole numbers, or a dict with a key.") from None
    if type(key) is slice:
        spend(len(found) // 8)
    return found


BINARY: dict[type[ast.AST], Binary] = {
    ast.Add: add,
    ast.Sub: _subtract,
    ast.Mult: _multiply,
    ast.Div: arithmetic.divide,
    ast.FloorDiv: arithmetic.floor_divide,
    ast.Mod: arithmetic.modulo,
    ast.Pow: arithmetic.power,
    ast.BitOr: _on_sets(operator.or_),
    ast.BitAnd: _on_sets(operator.and_),
}

UNARY: dict[type[ast.AST], Callable[[Value], Value]] = {
    ast.USub: arithmetic.negate,
    ast.UAdd: lambda value: arithmetic.add(0, value),
    ast.Not: lambda value: not truth(value),
}

COMPARISONS: dict[type[ast.AST], Binary] = {
    ast.Eq: _equal,
    ast.NotEq: lambda left, right: not _equal(left, right),
    ast.Is: _equal,
    ast.IsNot: lambda left, right: not _equal(left, right),
    ast.Lt: _ordering(operator.lt),
    ast.LtE: _ordering(operator.le),
    ast.Gt: _ordering(operator.gt),
    ast.GtE: _ordering(operator.ge),
    ast.In: _member,
    ast.NotIn: lambda value, collection: not _member(value, collection),
}
