"""Entries for blanks that only compare text, so that every reasonable way to write one has to be listed."""

import functools
import math
import re
from collections.abc import Iterator
from fractions import Fraction

from exactquiz.answers.grammar.forms import Form
from exactquiz.answers.tolerance import Tolerance
from exactquiz.exact.arithmetic import Value
from exactquiz.exact.notation import fixed
from exactquiz.exact.real import NUMBERS, Number, Rational, Real
from exactquiz.exact.rounding import decimal_places, place_of_figure, round_to, unit
from exactquiz.lms import intervals
from exactquiz.lms.question import Boxes, Unfit

HOW_TO_TYPE = (
    "Type a number as a decimal with a point, rounded as stated, or as a fraction in lowest terms with no spaces. "
    "If a value is undefined, type undefined."
)

_WORDS = {None: ("undefined",), math.inf: ("inf", "infinity", "∞"), -math.inf: ("-inf", "-infinity", "-∞")}
_EXTRA_PLACES = 3
_NEIGHBOURS = 10
_LARGEST_UNCANCELLED = 20
_LARGEST_DENOMINATOR = 10**6
# With a comma for its point, this would read as thousands.
_LIKE_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}\.\d{3}")


def instruction(part: Boxes) -> str:
    if not intervals.has_numbers(part):
        return "One entry in each box."
    tolerance = part.tolerance
    if part.form == "fraction":
        precision = "as a fraction in lowest terms"
    else:
        if tolerance.rule in ("abs", "rel") and tolerance.amount:
            # No list holds a whole interval, so the student is told how to round into it.
            place = place_of_figure(tolerance.amount, 1)
            is_absolute = tolerance.rule == "abs"
            tolerance = Tolerance("decimals", max(place, 0)) if is_absolute else Tolerance("sigfigs", max(place + 1, 1))
        precision = f"{'as a decimal, ' * (part.form == 'decimal')}{intervals.precision(tolerance)}"
    return f"{'A number' if part.layout == 'number' else 'One entry in each box'}: {precision}."


@functools.lru_cache(maxsize=2048)
def spellings(tolerance: Tolerance, form: Form | None, entry: Value) -> tuple[str, ...]:
    """The tidiest comes first.

    >>> spellings(Tolerance("decimals", 1), None, Fraction(1, 8))[:5]
    ('0.1', '0.10', '0.100', '0.1000', '0.13')
    """
    if isinstance(entry, str):
        return (entry,)
    if not isinstance(entry, NUMBERS):
        return _WORDS[entry]
    points = [] if form == "fraction" else list(_decimals(intervals.in_decimals(tolerance, entry), entry))
    written = [*points, *([] if form == "decimal" else _fractions(entry, cancelled=form == "fraction"))]
    written += [one.replace("0.", ".", 1) for one in points if one.startswith(("0.", "-0."))]
    written += [one.replace(".", ",") for one in points if not _LIKE_THOUSANDS.fullmatch(one)]
    written += [f"{int(one):,}" for one in points if "." not in one]
    written += [one.replace("-", "−") for one in written if one[0] == "-"]
    if not written:
        raise Unfit("an answer has no spelling that can be listed")
    return tuple(dict.fromkeys(written))


def _decimals(rule: Tolerance, number: Number) -> Iterator[str]:
    """Those within the tolerance at the marked place, and the number rounded or cut at a few places more."""
    low, high = rule.interval(number)
    marked = rule.working_place(number)
    place = (decimal_places(low) or 0) if marked is None else marked
    first, step = round_to(number, place), unit(place)
    values: list[Rational] = [first, *(round_to(number, place + extra) for extra in range(1, _EXTRA_PLACES + 1))]
    for direction in (step, -step):
        value: Rational = first + direction
        for _ in range(_NEIGHBOURS):
            if not low <= value <= high:
                break
            values.append(value)
            value += direction
    if not isinstance(number, Real) and decimal_places(number) is not None:
        values.append(number)
    if rule.rule == "rel" and rule.amount and number != 0:
        values.append(round_to(number, place_of_figure(number, max(place_of_figure(rule.amount, 1) + 1, 1))))
    for value in dict.fromkeys(values):
        if low <= value <= high:
            shortest = decimal_places(value) or 0
            yield from (fixed(value, places) for places in range(shortest, max(shortest, place + _EXTRA_PLACES) + 1))


def _fractions(number: Number, *, cancelled: bool) -> list[str]:
    if isinstance(number, Real) or (number.denominator > _LARGEST_DENOMINATOR and not cancelled):
        return []
    top, bottom = Fraction(number).as_integer_ratio()
    if bottom == 1:
        return [str(top)]
    factors = range(2, 0 if cancelled else _LARGEST_UNCANCELLED // bottom + 1)
    return [f"{top}/{bottom}", f"{top} / {bottom}", *(f"{top * one}/{bottom * one}" for one in factors)]
