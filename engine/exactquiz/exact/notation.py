"""Values as plain text that the answer grammar reads back."""

from collections.abc import Callable, Collection

from exactquiz.exact.arithmetic import Value, describe
from exactquiz.exact.containers import entries
from exactquiz.exact.formula import Formula
from exactquiz.exact.python_values import quoted as quoted
from exactquiz.exact.python_values import typed_text
from exactquiz.exact.real import NUMBERS, Number, Real
from exactquiz.exact.rounding import decimal_places, place_of_figure, units_of
from exactquiz.exact.symbolic import VARIABLE, Term

SUM, PRODUCT, POWER, ATOM = range(4)
_BINDING = {"+": SUM, "-": SUM, "negate": SUM, "*": PRODUCT, "/": PRODUCT, "^": POWER}


def fixed(number: Number, places: int) -> str:
    """The number rounded to so many places, with its trailing zeros."""
    count = units_of(number, places)
    if places <= 0:
        return str(count * 10**-places)
    digits = str(abs(count)).rjust(places + 1, "0")
    return f"{'-' if count < 0 else ''}{digits[:-places]}.{digits[-places:]}"


def significant(number: Number, figures: int) -> str:
    """The number to so many significant figures, in e-notation when it is very small or large."""
    if number == 0:
        return "0"
    places = place_of_figure(number, figures)
    if -4 <= figures - 1 - places < 15:
        return fixed(number, places)
    digits = str(abs(units_of(number, places)))
    mantissa = f"{digits[0]}.{digits[1:figures]}".rstrip(".")
    return f"{'-' if number < 0 else ''}{mantissa}e{len(digits) - 1 - places}"


def as_ratio(number: Number) -> str:
    """A rational as an integer or a fraction; an irrational to 50 figures."""
    return significant(number, 50) if isinstance(number, Real) else str(number)


def for_reading(number: Number) -> str:
    """A decimal where that is exact and short, else a fraction; an irrational to six figures."""
    if isinstance(number, Real):
        return significant(number, 6)
    places = decimal_places(number)
    if places is not None and (places <= 5 or (number.denominator > 1024 and places <= 60)):
        return fixed(number, places)
    return str(number)


def plain(value: Value, write_number: Callable[[Number], str] = for_reading) -> str:
    """Any value on one line.

    >>> from fractions import Fraction
    >>> plain([Fraction(2, 5), Fraction(2, 3), None, frozenset({(1, 0), (0, 1)})])
    '[0.4, 2/3, undefined, {(0, 1), (1, 0)}]'
    """
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, NUMBERS):
        return write_number(value)
    if isinstance(value, float):
        return "inf" if value > 0 else "-inf"
    if isinstance(value, str):
        return value
    if isinstance(value, list | tuple):
        inside = ", ".join(plain(entry, write_number) for entry in value)
        return f"[{inside}]" if isinstance(value, list) else f"({inside})"
    if isinstance(value, frozenset):
        members = (tuple(member) if isinstance(member, list) else member for member in entries(value))
        return "{" + ", ".join(plain(member, write_number) for member in members) + "}"
    if isinstance(value, dict):
        pairs = (f"{plain(key, write_number)}: {plain(entry, write_number)}" for key, entry in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, Formula):
        return plain(value.body, write_number)
    return _plain_term(value, write_number) if isinstance(value, Term) else describe(value)


def as_source(value: Value, needs: Collection[str] = ()) -> str:
    """A caller's Python or NumPy value as text that both the answer grammar and expressions read."""
    return plain(value, as_ratio) if isinstance(value, Formula) else typed_text(value, needs)


def binding(operand: Value) -> int:
    """How tightly an operand holds together when it is written out."""
    if isinstance(operand, Term):
        return _BINDING.get(operand.head, ATOM)
    if operand is None:
        return ATOM
    return SUM if operand < 0 else ATOM if isinstance(operand, int) else PRODUCT


def _plain_term(term: Term, write_number: Callable[[Number], str]) -> str:
    def operand(index: int, needs: int) -> str:
        text = plain(term.operands[index], write_number)
        return text if binding(term.operands[index]) >= needs else f"({text})"

    match term.head:
        case "+" | "-":
            return f"{operand(0, SUM)} {term.head} {operand(1, PRODUCT)}"
        case "*" | "/":
            return f"{operand(0, PRODUCT)}{term.head}{operand(1, POWER)}"
        case "^":
            return f"{operand(0, ATOM)}^{operand(1, ATOM)}"
        case "negate":
            return f"-{operand(0, PRODUCT)}"
        case name if name != VARIABLE:
            return f"{name}({', '.join(plain(argument, write_number) for argument in term.operands)})"
    return str(term.operands[0])
