"""Roots, logarithms and their kin. Each is undefined outside its domain and rational where it can be."""

import functools
import math
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from types import NoneType

from exactquiz.exact.arithmetic import INFINITY, Value, add, check_numeric, divide, multiply, negate, subtract
from exactquiz.exact.budget import spend
from exactquiz.exact.real import CONTEXT, Real, calculate
from exactquiz.exact.symbolic import Term

PI = Real(Decimal("3.141592653589793238462643383279502884197169399375105820974944592307816"))
E = Real(CONTEXT.exp(1))

_cached_ln = functools.lru_cache(maxsize=4096)(CONTEXT.ln)
_cached_exp = functools.lru_cache(maxsize=2048)(CONTEXT.exp)

# The functions that a formula may hold, by the name that it prints.
FORMULA_FUNCTIONS: dict[str, Callable[..., Value]] = {}


def _in_formulas(name: str) -> Callable[[Callable[..., Value]], Callable[..., Value]]:
    """Let a function on numbers pass undefined along and build a term from a term."""

    def register(function: Callable[..., Value]) -> Callable[..., Value]:
        @functools.wraps(function)
        def apply(*arguments: Value) -> Value:
            kinds = set(map(type, arguments))
            if NoneType in kinds:
                return None
            check_numeric(*arguments)
            return Term(name, *arguments) if Term in kinds else function(*arguments)

        FORMULA_FUNCTIONS[name] = apply
        return apply

    return register


@_in_formulas("sqrt")
def sqrt(x: Value) -> Value:
    """The square root; undefined below 0."""
    if x < 0:
        return None
    if isinstance(x, float):
        return x
    if not isinstance(x, Real):
        top, bottom = math.isqrt(x.numerator), math.isqrt(x.denominator)
        if Fraction(top, bottom) ** 2 == x:
            return divide(top, bottom)
    spend(40)
    return calculate(CONTEXT.sqrt, x)


@_in_formulas("exp")
def exp(x: Value) -> Value:
    """e to the power x."""
    if isinstance(x, float):
        return x if x > 0 else 0
    spend(120)
    return calculate(_cached_exp, x)


@_in_formulas("ln")
def ln(x: Value) -> Value:
    """The natural logarithm; undefined at 0 and below."""
    if x <= 0:
        return None
    if isinstance(x, float):
        return x
    spend(120)
    return calculate(_cached_ln, x)


@_in_formulas("abs")
def absolute(x: Value) -> Value:
    """The size of x, without its sign."""
    return abs(x)


smaller = _in_formulas("min")(min)
larger = _in_formulas("max")(max)


def log(x: Value, base: Value) -> Value:
    """The logarithm to the given base."""
    return divide(ln(x), ln(base))


def log2(x: Value) -> Value:
    """The logarithm to base 2."""
    return log(x, 2)


def log10(x: Value) -> Value:
    """The logarithm to base 10."""
    return log(x, 10)


def sigmoid(x: Value) -> Value:
    """The logistic function, 1 / (1 + exp(-x))."""
    if isinstance(x, int | Fraction | Real) and x > 200:
        x = INFINITY  # Equal to 1 in every digit kept, while exp(-x) may be too small to hold.
    return divide(1, add(1, exp(negate(x))))


def tanh(x: Value) -> Value:
    """The hyperbolic tangent."""
    if isinstance(x, int | Fraction | Real) and x < 0:
        return negate(tanh(-x))
    return subtract(multiply(2, sigmoid(multiply(2, x))), 1)
