"""The operators on every kind of number: rational, irrational, `inf`, undefined (`None`) and symbolic."""

import functools
import math
import operator
from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any, TypeAlias

from exactquiz import limits
from exactquiz.errors import ExpressionError
from exactquiz.exact.budget import spend, too_many_digits
from exactquiz.exact.real import CONTEXT, NUMBERS, Rational, Real, calculate, to_rational
from exactquiz.exact.symbolic import Term, combine

# A number, `inf`, None, a truth value, text, a formula, or a list, frozenset or dict of values.
Value: TypeAlias = Any

INFINITY = math.inf
_CEILING = 10**limits.DIGITS
_BITS = _CEILING.bit_length()
SMALL_BITS = 64
RATIONALS = frozenset({int, bool, Fraction})
_WHOLE = frozenset({int, bool})
_OPERANDS = frozenset({int, bool, Fraction, Real, float, Term})


def tidy(number: Value) -> Value:
    """Check a result's size, and make a whole Fraction an int."""
    if type(number) is int:
        if number.bit_length() <= SMALL_BITS:
            return number
        numerator, denominator = number, 1
    elif type(number) is Fraction:
        numerator, denominator = number.as_integer_ratio()
        if denominator != 1 and numerator.bit_length() <= SMALL_BITS >= denominator.bit_length():
            spend(8)
            return number
    else:
        return number
    if abs(numerator) > _CEILING or denominator > _CEILING:
        raise too_many_digits()
    spend(8 + (numerator.bit_length() + denominator.bit_length()) // 24)
    return numerator if denominator == 1 else number


def describe(value: Value) -> str:
    """What kind of value this is, in an author's words."""
    if value is None:
        return "undefined"
    kinds = {bool: "true or false", str: "text", list: "a list", frozenset: "a set", dict: "a dict"}
    return kinds.get(type(value), "a number" if type(value) in _OPERANDS else "a function or a display")


def check_numeric(*values: Value) -> None:
    for value in values:
        if type(value) not in _OPERANDS:
            remedy = "For each entry of a list, write a comprehension." if isinstance(value, list) else ""
            raise ExpressionError(f"Arithmetic needs numbers, but got {describe(value)}.", remedy)


def _sign(number: Value) -> float:
    return number if isinstance(number, float) else float((number > 0) - (number < 0))


def _beyond_rationals(operate: Callable[[Value, Value], Value], left: Value, right: Value) -> Value:
    left_type, right_type = type(left), type(right)
    if left_type not in _OPERANDS or right_type not in _OPERANDS:
        return None if left is None or right is None else check_numeric(left, right)
    if (left_type is float or right_type is float) and Term not in (left_type, right_type):
        # Beside an infinity only the other operand's sign matters.
        result = operate(_sign(left), _sign(right))
        return None if result is None or math.isnan(result) else result or 0
    return tidy(operate(left, right))


def ratio(top: int, bottom: int) -> Value:
    """The quotient of two integers: an int where it is whole, and undefined over 0."""
    if not bottom:
        return None
    if top.bit_length() > SMALL_BITS or bottom.bit_length() > SMALL_BITS:
        spend((top.bit_length() + bottom.bit_length()) // 48)  # Cancelling is work, however small its result.
        return tidy(Fraction(top, bottom))
    spend(8)
    return _small_ratio(top, bottom)


def _reduced(top: int, bottom: int) -> Rational:
    return Fraction(top, bottom) if top % bottom else top // bottom


# The same few fractions recur, and making one costs far more than finding it.
_small_ratio = functools.lru_cache(maxsize=4096)(_reduced)


def in_lowest_terms(top: int, bottom: int) -> Rational:
    """As `ratio`, for the engine's own work: it costs no steps, and `bottom` is not 0."""
    return (_small_ratio if top.bit_length() + bottom.bit_length() <= SMALL_BITS else _reduced)(top, bottom)


# Each operator works on the integers within rationals, which is several times faster than Fraction's own way.


def add(left: Value, right: Value) -> Value:
    if type(left) in _WHOLE and type(right) in _WHOLE:
        return tidy(left + right)
    if type(left) in RATIONALS and type(right) in RATIONALS:
        (a, b), (c, d) = left.as_integer_ratio(), right.as_integer_ratio()
        return ratio(a * d + c * b, b * d)
    return _beyond_rationals(operator.add, left, right)


def subtract(left: Value, right: Value) -> Value:
    if type(left) in _WHOLE and type(right) in _WHOLE:
        return tidy(left - right)
    if type(left) in RATIONALS and type(right) in RATIONALS:
        (a, b), (c, d) = left.as_integer_ratio(), right.as_integer_ratio()
        return ratio(a * d - c * b, b * d)
    return _beyond_rationals(operator.sub, left, right)


def multiply(left: Value, right: Value) -> Value:
    if type(left) in _WHOLE and type(right) in _WHOLE:
        return tidy(left * right)
    if type(left) in RATIONALS and type(right) in RATIONALS:
        (a, b), (c, d) = left.as_integer_ratio(), right.as_integer_ratio()
        return ratio(a * c, b * d)
    return _beyond_rationals(operator.mul, left, right)


def divide(left: Value, right: Value) -> Value:
    if type(left) is int and type(right) is int:
        return ratio(left, right)
    if type(left) in RATIONALS and type(right) in RATIONALS:
        (a, b), (c, d) = left.as_integer_ratio(), right.as_integer_ratio()
        return ratio(a * d, b * c)
    return _beyond_rationals(_quotient, left, right)


def _quotient(left: Value, right: Value) -> Value:
    return None if not isinstance(right, Term) and right == 0 else left / right


def negate(number: Value) -> Value:
    return subtract(0, number)


def floor(number: Value) -> Value:
    return math.floor(to_rational(number)) if isinstance(number, NUMBERS) else _finite_only(number)


def _finite_only(number: Value) -> None:
    if number is not None:
        raise ExpressionError("Rounding, `//` and `%` need a finite number.")


def floor_divide(left: Value, right: Value) -> Value:
    return floor(divide(left, right))


def modulo(left: Value, right: Value) -> Value:
    return subtract(left, multiply(right, floor_divide(left, right)))


def total(numbers: Iterable[Value]) -> Value:
    """The exact sum; undefined if any term is."""
    result = 0
    for number in numbers:
        result = add(result, number)
    return result


def power(base: Value, exponent: Value) -> Value:
    """`base ** exponent`; undefined where that is not a real number."""
    if base is None or exponent is None:
        return None
    check_numeric(base, exponent)
    if isinstance(base, Term) or isinstance(exponent, Term):
        return combine("^", base, exponent)
    if isinstance(base, float) or isinstance(exponent, float):
        return None
    if base == 0:
        return None if exponent < 0 else int(exponent == 0)
    if isinstance(exponent, int) and not isinstance(base, Real):
        return _whole_power(base, exponent)
    if base < 0 and not isinstance(exponent, int):
        if isinstance(exponent, Real) or exponent.denominator % 2 == 0:
            return None
        return multiply(-1 if exponent.numerator % 2 else 1, power(-base, exponent))
    spend(20 if isinstance(exponent, int) else 500)
    return calculate(CONTEXT.power, base, exponent)


def _whole_power(base: Rational, exponent: int) -> Value:
    bits = max(abs(base.numerator), base.denominator).bit_length() - 1
    if bits * abs(exponent) > _BITS:
        raise too_many_digits()
    if bits == 0:
        return base ** (exponent % 2)
    return tidy(Fraction(base) ** exponent if exponent < 0 else base**exponent)


def from_literal(digits: str) -> Rational:
    """The exact value of a decimal literal such as `0.1` or `2.19e-5`."""
    mantissa, _, exponent = digits.lower().partition("e")
    if len(digits) > limits.DIGITS or (exponent and abs(int(exponent)) > limits.DIGITS):
        raise too_many_digits()
    whole, _, decimals = mantissa.partition(".")
    shift = int(exponent or 0) - len(decimals)
    scaled = int(whole + decimals)
    result: Rational = tidy(scaled * 10**shift if shift >= 0 else Fraction(scaled, 10**-shift))
    return result
