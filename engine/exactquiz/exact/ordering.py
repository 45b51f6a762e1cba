"""Orders rationals through integers, since Python compares and hashes a Fraction many times more slowly."""

from collections.abc import Sequence

from exactquiz.exact.arithmetic import RATIONALS, SMALL_BITS, Value

_SHIFT = 2 * SMALL_BITS


def order_keys(values: Sequence[Value]) -> Sequence[Value]:
    """Stand-ins that sort and tie among themselves exactly as the values do.

    >>> from fractions import Fraction
    >>> third, half, again = order_keys([Fraction(1, 3), Fraction(1, 2), Fraction(2, 6)])
    >>> third == again < half
    True
    """
    keys = []
    for value in values:
        if type(value) not in RATIONALS:
            return values
        top, bottom = value.as_integer_ratio()
        if bottom.bit_length() > SMALL_BITS:
            return values
        # Unequal values differ by at least 1 over the product of their denominators, so their keys differ too.
        keys.append((top << _SHIFT) // bottom)
    return keys


def sorted_by(values: Sequence[Value], ranks: Sequence[Value], *, reverse: bool = False) -> list[Value]:
    """The values in the order of their ranks. Ties keep their order."""
    positions = sorted(range(len(values)), key=order_keys(ranks).__getitem__, reverse=reverse)
    return [values[position] for position in positions]
