"""The parser for entries, rows and nested brackets."""

import re
from typing import NamedTuple

from exactquiz.answers.grammar.commas import decimal_comma_doubt
from exactquiz.answers.grammar.forms import Form, check_form
from exactquiz.answers.grammar.labels import Labels
from exactquiz.answers.grammar.scalars import ScalarParser
from exactquiz.answers.grammar.tokens import BRACKETS, END, ENTRY_ENDS, NAME, Token, match_brackets
from exactquiz.answers.grammar.unreadable import Unreadable
from exactquiz.answers.grammar.vocabulary import TRUTH_VALUES
from exactquiz.exact.arithmetic import Value

_LIST_ENDS = (")", "]", "}", END)


class _Cell(NamedTuple):
    """The entries between two separators."""

    offset: int
    entries: list[Value]

    @property
    def is_spaced_out(self) -> bool:
        return len(self.entries) > 1 and not isinstance(self.entries[0], list)


class ListParser(ScalarParser):
    """`lines_are_rows` says whether a line break starts a row, or only wraps a long one."""

    def __init__(
        self, typed: str, tokens: list[Token], labels: Labels, form: Form | None, lines_are_rows: bool
    ) -> None:
        super().__init__(typed, tokens)
        self._partners = match_brackets(tokens)
        self._labels = labels
        for bar in (token for token in tokens if token.kind == "|"):
            raise Unreadable("Separate entries with commas or spaces, and rows with “;”.", bar.start)
        self._form = form
        self._lines_are_rows = lines_are_rows

    def rows(self) -> list[Value]:
        """Everything up to the closing bracket or the end: a list of entries, or of rows if it has several."""
        rows: list[list[Value]] = []
        cells: list[_Cell] = []
        commas = self._has_own_comma()
        after_comma = False
        while (token := self.peek()).kind not in _LIST_ENDS:
            if token.text.lower() == "and" and cells:
                self.take()
                after_comma = True
                continue
            if token.kind not in ENTRY_ENDS:
                cells.append(_Cell(token.start, self._cell(commas)))
                after_comma = False
                continue
            if token.kind == ",":
                if after_comma or not cells:
                    raise Unreadable("An entry is missing before this comma.", token.start)
                after_comma = True
            elif token.kind == ";" or (self._lines_are_rows and not after_comma):
                rows += self._as_rows(cells)
                cells, after_comma = [], False
            self.take()
        rows += self._as_rows(cells)
        return rows[0] if len(rows) == 1 else [row[0] if len(row) == 1 else row for row in rows]

    def _has_own_comma(self) -> bool:
        position = self.position
        while self.tokens[position].kind not in (",", *_LIST_ENDS):
            position = self._partners.get(position, position) + 1
        return self.tokens[position].kind == ","

    def _as_rows(self, cells: list[_Cell]) -> list[list[Value]]:
        """One row; or several, where commas part rows whose entries are spaced, as in `1 1, 0 2`."""
        spaced_out = [cell for cell in cells if cell.is_spaced_out]
        if len(cells) > 1 and spaced_out and "," in self.typed[cells[0].offset : cells[-1].offset]:
            if self._lines_are_rows and len({len(cell.entries) for cell in cells}) == 1:
                return [cell.entries for cell in cells]
            problem = "Some entries are separated by commas and some by spaces. Use one or the other."
            raise decimal_comma_doubt(self.typed) or Unreadable(problem, spaced_out[0].offset)
        return [[entry for cell in cells for entry in cell.entries]] if cells else []

    def _cell(self, commas: bool) -> list[Value]:
        """Where commas separate entries, one entry may hold spaces, as `1 1/2` does."""
        start = self.position
        entries = [self._entry()]
        while self.peek().kind not in ENTRY_ENDS and self.peek().text.lower() != "and":
            if not self.peek().spaced and not isinstance(entries[-1], list):
                raise self.unexpected()
            entries.append(self._entry())
        finish = self.position
        if commas and len(entries) > 1 and not self._has_detached_sign(start, finish):
            self.position = start
            try:
                whole = self._number(listed=False)
                entries = [whole] if self.position == finish else entries
            except Unreadable:
                pass  # They are separate entries after all.
            self.position = finish
        return entries

    def _has_detached_sign(self, start: int, finish: int) -> bool:
        pairs = zip(self.tokens[start + 1 : finish], self.tokens[start + 2 : finish], strict=False)
        return any(sign.kind in ("+", "-") and sign.spaced and not after.spaced for sign, after in pairs)

    def _entry(self) -> Value:
        token = self.peek()
        if label := self._labels.at(self.typed, self.tokens, self.position):
            self.position = label[1]
            return label[0]
        if token.kind in BRACKETS and self._opens_list():
            self.take()
            inner = self.rows()
            self.take()
            return inner[0] if len(inner) == 1 and token.kind != "[" else inner
        if token.kind == NAME and token.text.lower() in TRUTH_VALUES:
            return TRUTH_VALUES[self.take().text.lower()]
        if token.kind == NAME and self.peek(1).kind == "=":
            raise Unreadable("Give the entries in order, without their names.", token.start)
        return self._number(listed=True)

    def _number(self, listed: bool) -> Value:
        start, first = self.position, self.peek()
        padded = self.peek(-1).kind == "," and not first.spaced and re.match(r"0\d", first.text)
        if padded and (doubt := decimal_comma_doubt(self.typed)):
            raise doubt
        value = self.sum(listed)
        check_form(self._form, value, self.tokens[start : self.position])
        return value

    def _opens_list(self) -> bool:
        """Whether this bracket holds entries, and is not the start of arithmetic such as `(1 + 2)/3`."""
        closing = self._partners[self.position]
        after, then = self.tokens[closing + 1], self.peek(closing + 2 - self.position)
        if after.kind in ("*", "/", "^", "%") or (after.kind in ("+", "-") and (then.spaced or not after.spaced)):
            return False
        if after.kind in ENTRY_ENDS or after.spaced or self.peek().kind == "[":
            return True
        return any(token.kind in (",", ";") for token in self.tokens[self.position : closing])
