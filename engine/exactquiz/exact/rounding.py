"""Rounding on exact values. Halves go away from zero."""

from fractions import Fraction

from exactquiz import limits
from exactquiz.exact.arithmetic import in_lowest_terms
from exactquiz.exact.budget import too_many_digits
from exactquiz.exact.real import Number, Rational


def unit_ratio(places: int) -> tuple[int, int]:
    """The value of a 1 in the given decimal place; place 0 is the units, and -1 the tens."""
    if abs(places) > 2 * limits.DIGITS:
        raise too_many_digits()
    return (1, 10**places) if places > 0 else (10**-places, 1)


def unit(places: int) -> Fraction:
    return Fraction(*unit_ratio(places))


def units_of(number: Number, places: int) -> int:
    """How many units of that place the number rounds to."""
    top, bottom = number.as_integer_ratio()
    unit_top, unit_bottom = unit_ratio(places)
    top, bottom = top * unit_bottom, bottom * unit_top
    count = (2 * abs(top) + bottom) // (2 * bottom)
    return count if top >= 0 else -count


def round_to(number: Number, places: int) -> Rational:
    """
    >>> round_to(Fraction(107, 40), 2), round_to(Fraction(-5, 2), 0)
    (Fraction(67, 25), -3)
    """
    unit_top, unit_bottom = unit_ratio(places)
    top = units_of(number, places) * unit_top
    return in_lowest_terms(top, unit_bottom)


def place_of_figure(number: Number, figure: int) -> int:
    """The decimal place that holds the given significant figure of a non-zero number.

    >>> place_of_figure(Fraction(1, 1000), 2), place_of_figure(12345, 3)
    (4, -2)
    """
    top, bottom = number.as_integer_ratio()
    exponent = len(str(abs(top))) - len(str(bottom))
    unit_top, unit_bottom = unit_ratio(-exponent)
    if abs(top) * unit_bottom < unit_top * bottom:
        exponent -= 1
    return figure - 1 - exponent


def decimal_places(number: Rational) -> int | None:
    """How many places write the number out in full; None if its decimals never end."""
    rest = number.denominator
    twos = (rest & -rest).bit_length() - 1
    rest >>= twos
    fives = 0
    while rest % 5 == 0:
        rest //= 5
        fives += 1
    return max(twos, fives) if rest == 1 else None
