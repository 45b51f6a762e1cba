"""`type: formula`: right when it agrees exactly with the answer at fixed sample points."""

from fractions import Fraction
from functools import cached_property

from exactquiz.answers.base import AnswerType, Test
from exactquiz.answers.grammar.formulas import read_formula
from exactquiz.answers.grammar.unreadable import Unreadable
from exactquiz.answers.numeric import FILLERS
from exactquiz.errors import DigitLimitError, ExpressionError
from exactquiz.exact.arithmetic import Value, check_numeric, negate, tidy
from exactquiz.exact.budget import metered
from exactquiz.exact.formula import Formula
from exactquiz.exact.notation import as_ratio, for_reading, plain
from exactquiz.exact.real import Real
from exactquiz.exact.streams import Stream
from exactquiz.exact.symbolic import Term

_POINTS = 18
_FEWEST_DEFINED = 4
# A variable without a range takes probabilities, larger numbers and negative ones.
_DEFAULT_RANGES = ((0, 1), (1, 9), (-9, 0))
_GRID = 1009


class FormulaAnswer(AnswerType):
    settings = frozenset({"variables", "mistakes", "carry"})

    @cached_property
    def _points(self) -> list[list[Value]]:
        stream = Stream("formula")
        points = []
        for index in range(_POINTS):
            point = []
            for declared in self.rules.variables.values():
                # In the first points all variables share a range, so that ln(x) + ln(y) is defined at some.
                default = _DEFAULT_RANGES[index % 2 if index < _POINTS // 2 else stream.below(3)]
                low, high = declared or (_DEFAULT_RANGES[2] if index == _POINTS - 1 else default)
                point.append(tidy(low + (high - low) * Fraction(1 + stream.below(_GRID - 1), _GRID)))
            points.append(point)
        return points

    def _samples(self, formula: Formula) -> list[Value]:
        def at(point: list[Value]) -> Value:
            try:
                return formula(*point)
            except DigitLimitError:
                return None

        return metered(lambda: [at(point) for point in self._points])

    def _parse(self, typed: str, expected: Value) -> Value:
        formula = read_formula(typed, list(self.rules.variables))
        if isinstance(formula.body, Term) and not any(sample is not None for sample in self._samples(formula)):
            raise Unreadable("This formula is undefined, or too large to work out, wherever it is tried.")
        return formula

    def expect(self, value: Value) -> Value:
        if isinstance(value, Formula):
            value = value.body
        if value is None:
            raise ExpressionError("The formula is undefined.", "Add a `require` that rules this out.")
        check_numeric(value)
        formula = Formula(tuple(self.rules.variables), value)
        if sum(sample is not None for sample in self._samples(formula)) < _FEWEST_DEFINED:
            remedy = "Give each variable a range, as in `variables: {p: [0, 1]}`."
            raise ExpressionError("The formula is undefined at most sample points.", remedy)
        return formula

    def _agree(self, given: list[Value], true: list[Value]) -> bool:
        return all(value is None or value == typed for typed, value in zip(given, true, strict=True))

    def test(self, expected: Value) -> Test:
        true = self._samples(expected)
        return lambda response: self._agree(self._samples(response), true)

    def write(self, expected: Value) -> str:
        return plain(expected, lambda number: as_ratio(number) if isinstance(number, Real) else for_reading(number))

    def instruction(self, expected: Value) -> str:
        return f"An exact formula in {', '.join(self.rules.variables)}. Use * to multiply and ^ for a power."

    def is_filler(self, response: Value) -> bool:
        samples = self._samples(response)
        return any(all(sample == filler for sample in samples) for filler in FILLERS)

    def hint(self, response: Value, expected: Value) -> str:
        flipped = [negate(sample) for sample in self._samples(response)]
        return "Check the sign." if self._agree(flipped, self._samples(expected)) else ""
