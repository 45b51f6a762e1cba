"""Marks and counts as they are shown. Marks are rounded here and nowhere else."""

from fractions import Fraction

from exactquiz.exact.notation import fixed


def marks(amount: Fraction, places: int = 2) -> str:
    """
    >>> marks(Fraction(3)), marks(Fraction(5, 2)), marks(Fraction(2, 3))
    ('3', '2.5', '0.67')
    """
    return fixed(amount, places).rstrip("0").rstrip(".")


def with_unit(amount: Fraction) -> str:
    return f"{marks(amount)} mark{'' if amount == 1 else 's'}"


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "part"), counted(1200, "student")
    ('1 part', '1,200 students')
    """
    return f"{number:,} {noun}{'s' * (number != 1)}"
