"""`type: vector`."""

import re

from exactquiz.answers.array import ArrayAnswer, listing
from exactquiz.answers.base import Test
from exactquiz.answers.grammar.unreadable import Unreadable
from exactquiz.exact.arithmetic import Value


class VectorAnswer(ArrayAnswer):
    lines_are_rows = False

    def _arrange(self, entries: list[Value], /, typed: str, expected: Value) -> Value:
        run = re.fullmatch(r"[\[(]?(\d{2,})[\])]?", typed.strip())
        if run and expected and len(expected) == len(run[1]):
            raise Unreadable("Separate the entries with spaces or commas.", 0)
        return [entry[0] if isinstance(entry, list) and len(entry) == 1 else entry for entry in entries]

    def expect(self, value: Value) -> Value:
        return None if value is None else [self._entry(entry) for entry in self._list(value, "a list")]

    def fits(self, response: Value, expected: Value) -> bool:
        if response is None or expected is None:
            return response is expected
        return len(response) == len(expected) and not any(isinstance(entry, list) for entry in response)

    def test(self, expected: Value) -> Test:
        tests = [self.rules.tolerance.test(entry) for entry in expected or ()]
        return lambda response: (
            self.fits(response, expected)
            and all(test(entry) for test, entry in zip(tests, response or (), strict=True))
        )

    def write(self, expected: Value) -> str:
        return "undefined" if expected is None else f"[{', '.join(map(self._write_entry, expected))}]"

    def instruction(self, expected: Value) -> str:
        return f"A list in order, as in [a, b, …].{self._entries_precision(expected)}"

    def hint(self, response: Value, expected: Value) -> str:
        if response is None or expected is None:
            return ""
        if not self.fits(response, expected):
            return f"The size is wrong: give one list of {len(expected)} entries."
        pairs = enumerate(zip(response, expected, strict=True), 1)
        wrong = [str(position) for position, (given, true) in pairs if not self.rules.tolerance.test(true)(given)]
        where = f"Check {'entry' if len(wrong) == 1 else 'entries'} {listing(wrong)}."
        return self._common_slip(response, expected) or where
