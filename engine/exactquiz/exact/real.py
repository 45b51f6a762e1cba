"""Irrational numbers: 70 working digits, equal when 40 agree, and rational again as soon as they can be."""

import functools
from collections.abc import Callable
from decimal import Context, Decimal, Overflow, Underflow
from fractions import Fraction
from typing import TypeAlias

from exactquiz import limits
from exactquiz.exact.budget import spend, too_many_digits

# Wider than the limit on results, so that comparing two numbers within it never overflows.
CONTEXT = Context(prec=70, Emax=3 * limits.DIGITS, Emin=-3 * limits.DIGITS)
CONTEXT.traps[Underflow] = True
_HASH_CONTEXT = Context(prec=30)
_EQUAL_DIGITS = 40
_LARGEST_DENOMINATOR = 10**12
_RATIONAL_AGREEMENT = 10**55

Rational: TypeAlias = int | Fraction
_Operation: TypeAlias = Callable[[Decimal, Decimal], Decimal]


def to_decimal(number: "Number") -> Decimal:
    if isinstance(number, Real):
        return number.digits
    return CONTEXT.divide(number.numerator, number.denominator)


def calculate(operation: Callable[..., Decimal], *arguments: "Number") -> "Number":
    """Apply a decimal operation, and recognise a rational result such as √2·√2."""
    spend(40)
    try:
        digits = operation(*map(to_decimal, arguments))
    except (Overflow, Underflow):
        raise too_many_digits() from None
    if digits and abs(digits.adjusted()) > limits.DIGITS:
        raise too_many_digits()
    rational = _as_simple_rational(digits)
    return Real(digits) if rational is None else rational


@functools.lru_cache(maxsize=2048)
def _as_simple_rational(digits: Decimal) -> Rational | None:
    if not digits:
        return 0
    if abs(digits.adjusted()) > 15:
        return None
    top, bottom = digits.as_integer_ratio()
    # The last small convergent of the continued fraction; Fraction.limit_denominator is several times slower.
    previous, denominator, divisor, rest = 0, 1, bottom, top % bottom
    while rest:
        quotient, remainder = divmod(divisor, rest)
        following = previous + quotient * denominator
        if following > _LARGEST_DENOMINATOR:
            break
        previous, denominator, divisor, rest = denominator, following, rest, remainder
    if rest * _RATIONAL_AGREEMENT > abs(top) * denominator:
        return None
    numerator = (2 * top * denominator + bottom) // (2 * bottom)
    return numerator if denominator == 1 else Fraction(numerator, denominator)


def _add(left: Decimal, right: Decimal) -> Decimal:
    total = CONTEXT.add(left, right)
    cancelled = total.adjusted() < max(left.adjusted(), right.adjusted()) - _EQUAL_DIGITS
    return Decimal(0) if cancelled and left and right else total


def _subtract(left: Decimal, right: Decimal) -> Decimal:
    return _add(left, right.copy_negate())


def _operator(operation: _Operation, *, reflected: bool = False) -> Callable[["Real", "Number"], "Number"]:
    def apply(self: "Real", other: "Number") -> "Number":
        if not isinstance(other, NUMBERS):
            return NotImplemented
        return calculate(operation, other, self) if reflected else calculate(operation, self, other)

    return apply


class Real:
    """An irrational number. It mixes with `int` and `Fraction`, and `float()` takes it."""

    __slots__ = ("digits",)

    def __init__(self, digits: Decimal) -> None:
        self.digits = digits

    __add__ = _operator(_add)
    __radd__ = _operator(_add)
    __sub__ = _operator(_subtract)
    __rsub__ = _operator(_subtract, reflected=True)
    __mul__ = _operator(CONTEXT.multiply)
    __rmul__ = _operator(CONTEXT.multiply)
    __truediv__ = _operator(CONTEXT.divide)
    __rtruediv__ = _operator(CONTEXT.divide, reflected=True)

    def _excess(self, other: "Number | float") -> Decimal:
        if isinstance(other, float):
            return CONTEXT.subtract(self.digits, Decimal(other))
        if not isinstance(other, NUMBERS):
            raise TypeError("a number cannot be compared with something that is not one")
        return _subtract(self.digits, to_decimal(other))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, NUMBERS) and not self._excess(other)

    def __lt__(self, other: "Number | float") -> bool:
        return self._excess(other) < 0

    def __le__(self, other: "Number | float") -> bool:
        return self._excess(other) <= 0

    def __gt__(self, other: "Number | float") -> bool:
        return self._excess(other) > 0

    def __ge__(self, other: "Number | float") -> bool:
        return self._excess(other) >= 0

    def __hash__(self) -> int:
        return hash(_HASH_CONTEXT.plus(self.digits))

    def __neg__(self) -> "Real":
        return Real(self.digits.copy_negate())

    def __abs__(self) -> "Real":
        return Real(self.digits.copy_abs())

    def as_integer_ratio(self) -> tuple[int, int]:
        return self.digits.as_integer_ratio()

    def __float__(self) -> float:
        return float(self.digits)

    def __str__(self) -> str:
        return f"{self.digits:.50g}"

    def __repr__(self) -> str:
        return f"Real({self.digits:.15g}…)"


Number: TypeAlias = int | Fraction | Real
NUMBERS = (int, Real, Fraction)


def size_of(number: Number) -> Rational:
    rational = to_rational(number)
    return rational if rational >= 0 else -rational


def to_rational(number: Number) -> Rational:
    """The number itself, or an irrational's working digits."""
    return Fraction(number.digits) if isinstance(number, Real) else number
