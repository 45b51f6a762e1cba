"""`type: matrix`."""

import contextlib
import re

from exactquiz.answers.array import ArrayAnswer, listing
from exactquiz.answers.base import Test
from exactquiz.answers.grammar.arrays import is_rectangular
from exactquiz.answers.grammar.commas import decimal_comma_doubt
from exactquiz.answers.grammar.unreadable import Unreadable
from exactquiz.errors import ExpressionError
from exactquiz.exact.arithmetic import Value
from exactquiz.exact.containers import leaves


class MatrixAnswer(ArrayAnswer):
    def _parse(self, typed: str, expected: Value) -> Value:
        """Rows parted by ` / `, or lines as a CSV file has them, count as rows where nothing else has the size."""
        response = super()._parse(typed, expected)
        as_csv = re.sub(r"[,;][ \t\r]*\n", "\n", typed).replace(";", ",") if "\n" in typed else typed
        for other in (as_csv, typed.replace(" / ", " ; ")):
            if other != typed and expected and response and not self.fits(response, expected):
                with contextlib.suppress(Unreadable):
                    reading = super()._parse(other, expected)
                    response = reading if self.fits(reading, expected) else response
        return response

    def _arrange(self, entries: list[Value], /, typed: str, expected: Value) -> Value:
        if not any(isinstance(entry, list) for entry in entries):
            is_column = expected is not None and len(expected[0]) == 1 and entries
            return [[entry] for entry in entries] if is_column else [entries]
        if not is_rectangular(entries):
            sizes = ", ".join(str(len(leaves(row))) for row in entries[:8])
            doubt = "\t" in typed and decimal_comma_doubt(typed)
            raise doubt or Unreadable(f"Every row must be one list of the same length; these have {sizes} entries.")
        return entries

    def expect(self, value: Value) -> Value:
        if value is None:
            return None
        rows = [
            [self._entry(entry) for entry in self._list(row, "a row")] for row in self._list(value, "a list of rows")
        ]
        if not is_rectangular(rows) or not rows[0]:
            raise ExpressionError("A matrix needs rows of the same length, with at least one entry.")
        return rows

    def fits(self, response: Value, expected: Value) -> bool:
        if response is None or expected is None:
            return response is expected
        return (len(response), len(response[0])) == (len(expected), len(expected[0]))

    def test(self, expected: Value) -> Test:
        tests = [self.rules.tolerance.test(entry) for entry in leaves(expected)]
        return lambda response: (
            self.fits(response, expected)
            and all(test(entry) for test, entry in zip(tests, leaves(response), strict=True))
        )

    def write(self, expected: Value) -> str:
        if expected is None:
            return "undefined"
        return "[" + ", ".join(f"[{', '.join(map(self._write_entry, row))}]" for row in expected) + "]"

    def instruction(self, expected: Value) -> str:
        return f"A matrix, row by row, as in [a b; c d].{self._entries_precision(expected)}"

    def hint(self, response: Value, expected: Value) -> str:
        if response is None or expected is None:
            return ""
        if response[0] and self.test(expected)([list(column) for column in zip(*response, strict=True)]):
            return "Check what the rows stand for, and what the columns do."
        if not self.fits(response, expected):
            return f"The size is wrong: give {len(expected)} rows of {len(expected[0])}, with “;” between rows."
        wrong = [
            f"row {row + 1} column {column + 1}"
            for row, entries in enumerate(expected)
            for column, true in enumerate(entries)
            if not self.rules.tolerance.test(true)(response[row][column])
        ]
        return self._common_slip(response, expected) or f"Check {listing(wrong)}."
