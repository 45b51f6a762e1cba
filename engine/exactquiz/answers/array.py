"""What vectors, matrices and sets share: reading a list of entries."""

import re
from abc import abstractmethod
from typing import ClassVar

from exactquiz.answers.grammar.arrays import ArrayReader
from exactquiz.answers.grammar.commas import decimal_comma_doubt, possible_decimal_commas
from exactquiz.answers.grammar.labels import Labels
from exactquiz.answers.numeric import NumericAnswer
from exactquiz.errors import ExpressionError
from exactquiz.exact.arithmetic import Value, describe
from exactquiz.exact.containers import leaves

_BRACKET = re.compile(r"[\[({]")


def listing(positions: list[str]) -> str:
    return ", ".join(positions[:6]) + (" and others" if len(positions) > 6 else "")


class ArrayAnswer(NumericAnswer):
    reads_words = True
    lines_are_rows: ClassVar[bool] = True

    def _parse(self, typed: str, expected: Value) -> Value:
        true_entries = leaves(expected)
        words = [entry for entry in true_entries if isinstance(entry, str)]
        any_word = bool(words) or not true_entries
        labels = Labels(words, self.rules.words() if any_word else (), any_word=any_word)
        entries = ArrayReader(labels, self.rules.form, self.lines_are_rows).read(typed)
        if entries == [None] and not _BRACKET.search(typed) and (expected is None or len(true_entries) != 1):
            return None
        surplus = len(leaves(entries)) - len(true_entries)
        has_decimals = any(not isinstance(entry, int | str | None) for entry in true_entries)
        commas = possible_decimal_commas(typed)
        may_be_within_numbers = has_decimals or all(len(comma[2]) == 3 for comma in commas)
        if may_be_within_numbers and surplus == len(commas) and (doubt := decimal_comma_doubt(typed)):
            raise doubt
        return self._arrange(entries, typed, expected)

    @abstractmethod
    def _arrange(self, entries: list[Value], /, typed: str, expected: Value) -> Value:
        """Give the entries, as they were nested, this type's shape."""

    def _list(self, value: Value, wanted: str) -> list[Value]:
        if not isinstance(value, list):
            raise ExpressionError(f"The answer has {describe(value)} where {wanted} is needed.", "Check its `type`.")
        return value

    def _entries_precision(self, expected: Value) -> str:
        entries = leaves(expected)
        only_labels = entries and all(isinstance(entry, str) for entry in entries)
        return "" if only_labels else f" Entries: {self._precision()}."
