"""What numbers, vectors, matrices and sets share: entries that are compared by tolerance."""

from collections.abc import Callable, Iterable
from fractions import Fraction

from exactquiz.answers.base import AnswerType
from exactquiz.answers.grammar.numbers import shows_two_figures
from exactquiz.answers.tolerance import EXACT, GUARD_DIGITS
from exactquiz.errors import ExpressionError, LimitError
from exactquiz.exact.arithmetic import Value, describe, divide, multiply, negate, subtract
from exactquiz.exact.containers import leaves
from exactquiz.exact.notation import as_ratio, plain
from exactquiz.exact.real import NUMBERS, Number, Real, size_of, to_rational
from exactquiz.exact.rounding import decimal_places

FILLERS = (0, Fraction(1, 2), 1)

# Each undoes a common slip in what was typed.
_SLIPS: list[tuple[Callable[[Value], Value], str]] = [
    (negate, "Check the sign."),
    (
        lambda x: subtract(1, x) if 0 < x < 1 else x,
        "Check whether you found the complement of what is asked.",
    ),
    (lambda x: divide(1, x) if x else x, "Check which way up the ratio goes."),
    (lambda x: divide(x, 100), "If you mean a percentage, write it with the % sign."),
    (lambda x: multiply(x, 100), "Check the scale: % divides by 100."),
]


class NumericAnswer(AnswerType):
    settings = frozenset({"tolerance", "form", "accept", "mistakes", "carry"})

    def _entry(self, value: Value, *, labels: bool = True) -> Value:
        if type(value) is int or type(value) is Fraction:
            return value
        if isinstance(value, bool):
            return int(value)
        if value is None or isinstance(value, (*NUMBERS, float)) or (labels and isinstance(value, str)):
            return value
        wanted = "a number or a label" if labels else "a number"
        remedy = "Check the part's `type`: number, vector, matrix, set, formula, choice, select, order or text."
        raise ExpressionError(f"The answer has {describe(value)} where {wanted} is needed.", remedy)

    def _pairs(self, response: Value, expected: Value) -> list[tuple[Value, Value]] | None:
        """Each typed entry beside the true one, if they can be paired off."""
        return list(zip(leaves(response), leaves(expected), strict=True)) if self.fits(response, expected) else None

    def _write_entry(self, entry: Value) -> str:
        if isinstance(entry, str):
            return entry if entry.isalpha() else f'"{entry}"'
        return plain(entry, self._write_number)

    def _write_number(self, number: Number) -> str:
        form, tolerance = self.rules.form, self.rules.tolerance
        endless = isinstance(number, Real) or decimal_places(number) is None
        if (form == "fraction" and isinstance(number, Real)) or (
            form == "decimal" and endless and tolerance.rule == "exact"
        ):
            problem = f"The answer {plain(number)} cannot be written in the form `{form}`."
            raise ExpressionError(problem, "Remove `form`, or `require` an answer that can.")
        if self.rules.by_condition and not (form and endless):
            tolerance = EXACT  # A rounded model answer might not meet the condition.
        return {"fraction": as_ratio, "decimal": tolerance.as_decimal, None: tolerance.as_key}[form](number)

    def _precision(self) -> str:
        form, tolerance = self.rules.form, self.rules.tolerance
        if form == "fraction":
            is_exact = tolerance.rule == "exact" or self.rules.by_condition
            return "as a fraction in lowest terms" + ("" if is_exact else f", {tolerance.instruction()}")
        if self.rules.by_condition:
            return "as a decimal" if form else "as the question describes"
        wording = tolerance.instruction(decimal_only=form == "decimal")
        return f"as a decimal, {wording}" if form else wording

    def as_typed(self, expected: Value) -> list[Value]:
        rounded = self.rules.tolerance.rounded
        if (first := rounded(expected)) == expected:
            return [expected]
        return [expected, first, *(rounded(expected, extra) for extra in range(1, GUARD_DIGITS + 1))]

    def is_filler(self, response: Value) -> bool:
        entries = leaves(response)
        if len(entries) == 1:
            return entries[0] in FILLERS
        return all(entry == entries[0] for entry in entries)

    def blur(self, expected: Value) -> str:
        tolerance = self.rules.tolerance
        for entry in leaves(expected) if tolerance.rule != "exact" else ():
            if tolerance.test(entry)(0) and entry != 0:
                return "0 would pass for an answer that is not 0"
        return ""

    def is_near(self, response: Value, typed: str, expected: Value, rivals: Iterable[Value]) -> bool:
        tolerance, pairs = self.rules.tolerance, self._pairs(response, expected)
        if pairs is None or not all(tolerance.is_near(given, true) or given == true for given, true in pairs):
            return False
        if not all(tolerance.test(true)(given) or shows_two_figures(given, typed) for given, true in pairs):
            return False
        distance = self._distance(response, expected)
        rival_distances = (self._distance(response, rival) for rival in rivals)
        return all(other is None or other > distance for other in rival_distances)

    def _distance(self, response: Value, expected: Value) -> Value:
        """The largest gap between entries; None if they differ in size or in anything but numbers."""
        pairs = self._pairs(response, expected)
        if pairs is None:
            return None
        unequal = [pair for pair in pairs if pair[0] != pair[1]]
        if not all(isinstance(entry, NUMBERS) for pair in unequal for entry in pair):
            return None
        return max((size_of(to_rational(given) - to_rational(true)) for given, true in unequal), default=0)

    def _common_slip(self, response: Value, expected: Value) -> str:
        pairs = self._pairs(response, expected)
        if not pairs or not all(isinstance(entry, NUMBERS) for pair in pairs for entry in pair):
            return ""
        test = self.rules.tolerance.test
        for undo, advice in _SLIPS:
            try:
                if any(given for given, _ in pairs) and all(test(true)(undo(given)) for given, true in pairs):
                    return advice
            except LimitError:
                continue
        return ""
