"""Entries for boxes that read decimals and compare them with an interval."""

import functools
import math
import re
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from exactquiz.answers.tolerance import Tolerance
from exactquiz.exact.arithmetic import Value
from exactquiz.exact.notation import fixed
from exactquiz.exact.real import NUMBERS, Rational, Real
from exactquiz.exact.rounding import decimal_places, unit
from exactquiz.lms.differences import Difference
from exactquiz.lms.question import CACHED_PARTS, Boxes, ExportedQuestion, Part, Unfit
from exactquiz.text.content import Text

# Such a box takes no words. Every question names the code for undefined, so that naming it tells nothing.
UNDEFINED = -999
INFINITY = 999999
_CODES = {None: UNDEFINED, math.inf: INFINITY, -math.inf: -INFINITY}
_EXACT_PLACES = 4
_ROUNDED = Tolerance("decimals", _EXACT_PLACES)
# A bound that does not end is cut this many places beyond the marked one, always inward.
_BOUND_PLACES = 3

_REWORDINGS = [
    (re.compile(pattern), wording)
    for pattern, wording in (
        (r"\b(?:decimal\s+or\s+(?:as\s+)?(?:an?\s+)?fraction|fraction\s+or\s+(?:as\s+)?(?:a\s+)?decimal)\b", "decimal"),
        (r"\b(?:decimals\s+or\s+(?:as\s+)?fractions|fractions\s+or\s+(?:as\s+)?decimals)\b", "decimals"),
        (r"\bas\s+an?\s+(?:exact\s+)?fraction\b(?!\s+of\b)", "as a decimal"),
        (r"\bas\s+(?:exact\s+)?fractions\b(?!\s+of\b)", "as decimals"),
        (r"\b(decimals?),?\s+in\s+(?:its\s+)?lowest\s+terms", r"\1"),
        (r"`undefined`", f"`{UNDEFINED}` (for undefined)"),
    )
]


class Interval(NamedTuple):
    """Closed, and with ends that a decimal can write."""

    low: Rational
    high: Rational
    # The value as the instruction asks for it.
    key: str
    is_cut: bool = False


def decimal(number: Rational) -> str:
    """A number whose decimals end, in full."""
    return fixed(number, decimal_places(number) or 0)


def in_decimals(tolerance: Tolerance, entry: Value) -> Tolerance:
    """The rule for an entry that is typed as a decimal. No decimal equals 1/3, so `exact` has to give way."""
    if tolerance.rule != "exact" or not isinstance(entry, NUMBERS):
        return tolerance
    places = None if isinstance(entry, Real) else decimal_places(entry)
    return _ROUNDED if places is None or places > _EXACT_PLACES else tolerance


@functools.lru_cache(maxsize=4096)
def interval(tolerance: Tolerance, entry: Value) -> Interval:
    """
    >>> low, high, key, _ = interval(Tolerance(), Fraction(2, 3))
    >>> decimal(low), decimal(high), key
    ('0.666167', '0.6675', '0.667')
    """
    if not isinstance(entry, NUMBERS):
        return Interval(_CODES[entry], _CODES[entry], str(_CODES[entry]))
    rule = in_decimals(tolerance, entry)
    low, high = rule.interval(entry)
    place = rule.working_place(entry)
    if place is None:
        if decimal_places(low) is None:
            raise Unfit("no decimal lies within the tolerance")
        return Interval(low, high, decimal(low))
    step = unit(place + _BOUND_PLACES)
    key = fixed(entry, place)
    ends = math.ceil(low / step) * step, math.floor(high / step) * step
    return Interval(*ends, decimal(Fraction(key)), ends != (low, high))


def right_interval(part: Boxes, entry: Value, *, offers_infinity: bool) -> Interval:
    found = interval(part.tolerance, entry)
    if isinstance(entry, float) and not offers_infinity:
        raise Unfit("an answer is infinite, and the rest of the pool gives no way to type that")
    codes = _CODES.values() if offers_infinity else [UNDEFINED]
    if isinstance(entry, NUMBERS) and any(found.low <= code <= found.high for code in codes):
        raise Unfit("an answer equals the code for undefined or infinity")
    return found


def has_infinity(questions: list[ExportedQuestion]) -> bool:
    parts = (part for question in questions for part in question.parts if isinstance(part, Boxes))
    return any(isinstance(entry, float) for part in parts for entry in part.entries)


@functools.lru_cache(maxsize=CACHED_PARTS)
def has_numbers(part: Part) -> bool:
    return isinstance(part, Boxes) and not all(isinstance(entry, str) for entry in part.entries)


@functools.cache
def how_to_type(*, offers_infinity: bool) -> str:
    infinity = f" For infinity, type {INFINITY} or -{INFINITY}." * offers_infinity
    return (
        "Type numbers as decimals with a point: no fractions, commas or % signs. "
        f"If a value is undefined, type {UNDEFINED}.{infinity}"
    )


@functools.cache
def precision(tolerance: Tolerance) -> str:
    if tolerance.rule == "exact":
        return f"exact, or to {_EXACT_PLACES} decimal places if it has more"
    return tolerance.instruction(decimal_only=True)


def instruction(part: Boxes) -> str:
    if not has_numbers(part):
        return "One entry in each box."
    return f"{'A decimal' if part.layout == 'number' else 'One entry in each box'}: {precision(part.tolerance)}."


def differences(part: Boxes) -> list[Difference]:
    numbers = (entry for entry in part.entries if not isinstance(entry, str))
    applies = {
        Difference.DECIMALS_ONLY: has_numbers(part),
        Difference.BOUNDS_CUT: any(interval(part.tolerance, one).is_cut for one in numbers),
        Difference.FORM_WAIVED: part.form == "fraction",
    }
    return [difference for difference, holds in applies.items() if holds]


def reworded(question: ExportedQuestion) -> ExportedQuestion:
    """The question without its author's invitations to type a fraction or the word `undefined`."""
    if not any(map(has_numbers, question.parts)):
        return question
    parts = list(map(_reworded_part, question.parts))
    return ExportedQuestion(question.seed, question.title, _for_decimals(question.prompt), parts)


@functools.lru_cache(maxsize=CACHED_PARTS)
def _reworded_part(part: Part) -> Part:
    return replace(part, ask=ask) if has_numbers(part) and (ask := _for_decimals(part.ask)) is not part.ask else part


def _for_decimals(text: Text) -> Text:
    skeleton = _reworded_skeleton(text.skeleton)
    return text if skeleton == text.skeleton else replace(text, skeleton=skeleton)


@functools.lru_cache(maxsize=1024)
def _reworded_skeleton(skeleton: str) -> str:
    for pattern, wording in _REWORDINGS:
        skeleton = pattern.sub(wording, skeleton)
    return skeleton
