"""`type: formula`: right when it agrees exactly with the answer at fixed sample points."""

import functools
from fractions import Fraction

from exactquiz.answers.base import AnswerType, Rules, Test
from exactquiz.answers.grammar.formulas import read_formula
from exactquiz.answers.grammar.unreadable import Unreadable
from exactquiz.answers.numeric import FILLERS
from exactquiz.errors import DigitLimitError, ExpressionError
from exactquiz.exact.arithmetic import Value, check_numeric, negate, tidy
from exactquiz.exact.budget import metered, spend, steps_used, untallied
from exactquiz.exact.formula import Formula
from exactquiz.exact.memo import Memo, fingerprint
from exactquiz.exact.notation import as_ratio, for_reading, plain
from exactquiz.exact.real import NUMBERS, Rational, Real, size_of, to_rational
from exactquiz.exact.streams import Stream
from exactquiz.exact.symbolic import Term

_POINTS = 24
_FEWEST_DEFINED = 4
# A variable without a range takes probabilities, larger numbers and negative ones.
_DEFAULT_RANGES = ((0, 1), (1, 30), (-30, 0))
_GRID = 1009
_REMEMBERED = 128
_IRRATIONAL_AGREEMENT = Fraction(1, 10**20)
_NEGLIGIBLE = Fraction(1, 10**39)


def _spread(low: Rational, high: Rational, count: int, stream: Stream) -> list[Value]:
    """A value beside each end of the range, and one from each equal stretch between."""
    inner = [
        Fraction(stretch * _GRID + 1 + stream.below(_GRID - 1), (count - 2) * _GRID) for stretch in range(count - 2)
    ]
    return [tidy(low + (high - low) * along) for along in (Fraction(1, _GRID), 1 - Fraction(1, _GRID), *inner)]


@functools.cache
def _sample_points(ranges: tuple[tuple[Rational, Rational] | None, ...]) -> list[tuple[Value, ...]]:
    stream = Stream("formula")
    columns = []
    for declared in ranges:
        pieces = [declared] if declared else _DEFAULT_RANGES
        spreads = [_spread(low, high, _POINTS // len(pieces), stream) for low, high in pieces]
        # At half the points all variables lie in like ranges, so that ln(x) + ln(y) is defined at some.
        together = [value for spread in spreads for value in stream.shuffled(spread[::2])]
        columns.append(together + stream.shuffled([value for spread in spreads for value in spread[1::2]]))
    return list(zip(*columns, strict=True))


def _same(typed: Value, true: Value) -> bool:
    """Equal; or, where digits can be lost to cancelling as in 1 − σ(x), equal in those that survive."""
    if typed == true or not (isinstance(typed, NUMBERS) and isinstance(true, NUMBERS)):
        return bool(typed == true)
    gap = size_of(to_rational(typed) - to_rational(true))
    return Real in (type(typed), type(true)) and gap <= _IRRATIONAL_AGREEMENT * size_of(true) + _NEGLIGIBLE


def _value_at(formula: Formula, point: tuple[Value, ...]) -> Value:
    try:
        return formula(*point)
    except DigitLimitError:
        return None


class FormulaAnswer(AnswerType):
    settings = frozenset({"variables", "accept", "mistakes", "carry"})

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        # The samples of recent formulas, each with the steps that they took.
        self._known: Memo[tuple[list[Value], int]] = Memo(_REMEMBERED)

    def _samples(self, formula: Formula) -> list[Value]:
        key = fingerprint([formula.variables, formula.body])
        if known := self._known.get(key):
            metered(spend, known[1])
            return known[0]
        points = untallied(_sample_points, tuple(self.rules.variables.values()))
        before = steps_used()
        samples: list[Value] = metered(lambda: [_value_at(formula, point) for point in points])
        if key is not None:
            self._known.keep(key, (samples, steps_used() - before))
        return samples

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
        return all(value is None or _same(typed, value) for typed, value in zip(given, true, strict=True))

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
