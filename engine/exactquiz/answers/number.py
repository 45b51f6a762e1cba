"""`type: number`."""

from exactquiz.answers.base import Test
from exactquiz.answers.grammar.numbers import read_number, read_plain
from exactquiz.answers.numeric import NumericAnswer
from exactquiz.exact.arithmetic import Value
from exactquiz.exact.notation import fixed, plain, significant


class NumberAnswer(NumericAnswer):
    def read(self, typed: str, expected: Value) -> Value:
        value = None if self.rules.form else read_plain(typed)
        return super().read(typed, expected) if value is None else value

    def _parse(self, typed: str, expected: Value) -> Value:
        return read_number(typed, self.rules.form)

    def expect(self, value: Value) -> Value:
        return self._entry(value, labels=False)

    def test(self, expected: Value) -> Test:
        return self.rules.tolerance.test(expected)

    def write(self, expected: Value) -> str:
        return self._write_entry(expected)

    def reveal(self, expected: Value) -> str:
        key = self.write(expected)
        if "/" not in key or self.rules.form:
            return key
        place = self.rules.tolerance.last_place(expected)
        return f"{key} ≈ {significant(expected, 4) if place is None else fixed(expected, place)}"

    def instruction(self, expected: Value) -> str:
        return f"A number: {self._precision()}."

    def show(self, response: Value) -> str:
        text = plain(response)
        if len(text) > 40:
            return significant(response, 6)
        return f"{text} (about {significant(response, 4)})" if "/" in text else text

    def _pairs(self, response: Value, expected: Value) -> list[tuple[Value, Value]]:
        return [(response, expected)]

    def hint(self, response: Value, expected: Value) -> str:
        return self._common_slip(response, expected)
