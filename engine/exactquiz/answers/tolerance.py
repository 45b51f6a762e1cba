"""When a typed number counts as the true one. Every rule is one closed interval."""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, assert_never

from exactquiz.exact.arithmetic import Value
from exactquiz.exact.notation import as_ratio, fixed, for_reading, plain, significant
from exactquiz.exact.real import NUMBERS, Number, Rational, Real, to_rational
from exactquiz.exact.rounding import decimal_places, place_of_figure, round_to, unit_ratio, units_of

Rule = Literal["decimals", "sigfigs", "abs", "rel", "exact"]

# How many more digits than the answer needs a student is told to keep.
GUARD_DIGITS = 2
_LONGEST_DENOMINATOR = 10**6


@dataclass(frozen=True)
class Tolerance:
    rule: Rule = "decimals"
    amount: Rational = 3

    def last_place(self, true: Number) -> int | None:
        """The decimal place that is marked, under the two rules that round."""
        if self.rule == "decimals":
            return int(self.amount)
        return place_of_figure(true, int(self.amount)) if self.rule == "sigfigs" and true != 0 else None

    def rounded(self, value: Value, extra: int = 0) -> Value:
        """The value, or each of its entries, to the place that is marked or to `extra` more."""
        if self.rule not in ("decimals", "sigfigs"):
            return value
        if isinstance(value, (list, tuple, frozenset)):
            return type(value)([self.rounded(entry, extra) for entry in value])
        place = self.last_place(value) if isinstance(value, NUMBERS) else None
        return value if place is None else round_to(value, place + extra)

    def working_place(self, true: Number) -> int | None:
        """The last decimal place that matters, under any rule; None where every place does."""
        if self.rule in ("decimals", "sigfigs"):
            return self.last_place(true)
        margin = self.interval(true)[1] - to_rational(true)
        return place_of_figure(margin, 1) if margin else None

    def interval(self, true: Number) -> tuple[Rational, Rational]:
        """
        >>> [float(end) for end in Tolerance("decimals", 3).interval(Fraction(1, 16))]
        [0.062, 0.0635]
        """
        low, high, denominator = self._ends(true)
        return Fraction(low, denominator), Fraction(high, denominator)

    def _ends(self, true: Number) -> tuple[int, int, int]:
        """The interval over one denominator. Integers are several times faster than Fractions."""
        top, bottom = true.as_integer_ratio()
        if (place := self.last_place(true)) is not None:
            unit_top, unit_bottom = unit_ratio(place)
            half = unit_top * bottom
            centre, rounded = 2 * top * unit_bottom, 2 * half * units_of(true, place)
            return min(centre, rounded) - half, max(centre, rounded) + half, 2 * bottom * unit_bottom
        margin, per = self.amount.as_integer_ratio()
        margin *= {"abs": bottom, "rel": abs(top)}.get(self.rule, 0)
        return top * per - margin, top * per + margin, bottom * per

    def test(self, true: Value) -> Callable[[Value], bool]:
        """A check against one true entry, which may also be a label, `inf` or undefined."""
        if self.rule == "exact" or not isinstance(true, NUMBERS):
            return _equals(true)
        top, bottom = true.as_integer_ratio()
        return _within(self.rule, self.amount, top, bottom)

    def is_near(self, typed: Value, true: Value) -> bool:
        """Whether a value is the true one rounded a place short, or within two units of the marked place."""
        place = self.last_place(true) if isinstance(typed, NUMBERS) and isinstance(true, NUMBERS) else None
        if place is None:
            return False
        (typed_top, typed_bottom), (top, bottom) = typed.as_integer_ratio(), true.as_integer_ratio()
        unit_top, unit_bottom = unit_ratio(place)
        gap, one_unit = abs(typed_top * bottom - top * typed_bottom) * unit_bottom, unit_top * typed_bottom * bottom
        return bool(gap <= 2 * one_unit or (gap <= 5 * one_unit and typed == round_to(typed, place - 1)))

    def as_decimal(self, true: Number) -> str:
        """A decimal that passes, if any does: the value in full where that is short."""
        places = None if isinstance(true, Real) else decimal_places(true)
        needed = self.working_place(true)
        if needed is None:
            return significant(true, 50) if places is None else fixed(true, places)
        needed = max(needed + GUARD_DIGITS, 0)
        return fixed(true, needed if places is None else min(places, needed))

    def as_key(self, true: Number) -> str:
        """The exact value where that is short or needed, and otherwise a decimal that passes."""
        if isinstance(true, Real) or (self.rule != "exact" and true.denominator > _LONGEST_DENOMINATOR):
            return self.as_decimal(true)
        return for_reading(true)

    def instruction(self, *, decimal_only: bool = False) -> str:
        amount, either = plain(self.amount, as_ratio), "" if decimal_only else "exact, or "
        keep = f"keep {self.amount + GUARD_DIGITS} in your working"
        plural = "" if self.amount == 1 else "s"
        match self.rule:
            case "decimals" if self.amount == 0:
                return f"{either}to the nearest whole number (keep two places in your working)"
            case "decimals":
                return f"{either}to {amount} decimal place{plural} ({keep})"
            case "sigfigs":
                return f"{either}to {amount} significant figure{plural} ({keep})"
            case "abs":
                return f"to within {plain(self.amount)} (keep two more places in your working)"
            case "rel":
                return f"to within {plain(self.amount * 100)}% (keep two more figures in your working)"
            case "exact":
                return "exact"
        assert_never(self.rule)


def _equals(true: Value) -> Callable[[Value], bool]:
    return lambda typed: bool(typed == true)


@functools.lru_cache(maxsize=2048)
def _within(rule: Rule, amount: Rational, true_top: int, true_bottom: int) -> Callable[[Value], bool]:
    low, high, denominator = Tolerance(rule, amount)._ends(Fraction(true_top, true_bottom))

    def within(typed: Value) -> bool:
        if type(typed) is Fraction or type(typed) is int:
            top, bottom = typed.as_integer_ratio()
            return low * bottom <= top * denominator <= high * bottom
        return isinstance(typed, NUMBERS) and Fraction(low, denominator) <= typed <= Fraction(high, denominator)

    return within


EXACT = Tolerance("exact", 0)
