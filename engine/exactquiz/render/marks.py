"""Marks as they are shown. They are rounded here and nowhere else."""

from fractions import Fraction

from exactquiz.exact.notation import fixed


def marks(amount: Fraction) -> str:
    """
    >>> marks(Fraction(3)), marks(Fraction(5, 2)), marks(Fraction(2, 3))
    ('3', '2.5', '0.67')
    """
    return fixed(amount, 2).rstrip("0").rstrip(".")


def with_unit(amount: Fraction) -> str:
    return f"{marks(amount)} mark{'' if amount == 1 else 's'}"
