"""`type: select`: every option that is true."""

from fractions import Fraction

from exactquiz.answers.base import Test
from exactquiz.answers.grammar.folding import comparable
from exactquiz.answers.lettered import LetteredAnswer
from exactquiz.exact.arithmetic import Value

_NONE = {"none", "none of them", "none of these", "{}", "[]", "∅", "set()"}


class SelectAnswer(LetteredAnswer):
    def _parse(self, typed: str, expected: Value) -> Value:
        if comparable(typed).strip("\"'. ") in _NONE and self._reader.by_words(typed) is None:
            return frozenset()
        return frozenset(self._read_ids(typed))

    def expect(self, value: Value) -> Value:
        return frozenset(self._shown(value))

    def test(self, expected: Value) -> Test:
        return lambda response: bool(response == expected)

    def write(self, expected: Value) -> str:
        return self.letters(self._shown(expected)) or ("none" if self._reader.by_words("none") is None else "{}")

    def show(self, response: Value) -> str:
        return self.write(response)

    def instruction(self, expected: Value) -> str:
        return "Every letter that applies, or none. A wrong letter costs marks."

    def is_vacuous(self, expected: Value) -> bool:
        return len(expected) == len(self.ids)

    def share(self, response: Value, expected: Value) -> Fraction:
        """The share of true options ticked, less the share of false ones. With none true, only `none` earns."""
        found = Fraction(len(response & expected), len(expected) or 1)
        return max(Fraction(0), found - Fraction(len(response - expected), len(self.ids) - len(expected) or 1))

    def hint(self, response: Value, expected: Value) -> str:
        return "You left out at least one that applies." if expected - response else ""
