"""Reads a whole vector, matrix or set: its entries, with any common factor or transpose applied."""

import re
from dataclasses import dataclass

from exactquiz.answers.grammar.forms import Form
from exactquiz.answers.grammar.labels import Labels
from exactquiz.answers.grammar.lists import ListParser
from exactquiz.answers.grammar.scalars import ScalarParser
from exactquiz.answers.grammar.tokens import (
    END,
    QUOTE,
    Token,
    match_brackets,
    tokenise,
    without_wrappers,
)
from exactquiz.answers.grammar.unreadable import Unreadable
from exactquiz.exact.arithmetic import Value, divide, multiply

_TRANSPOSE = re.compile(r"(?:\^\{?(?:T|t|top|intercal)\}?|\.T|')$")
_R_MATRIX = re.compile(r"\bmatrix\(\s*+c\([^()]*+\)(?P<options>(?>(?:\s*+,\s*+\w++\s*+=\s*+\w++)+))\s*+\)\s*+$")


@dataclass(frozen=True)
class ArrayReader:
    labels: Labels
    form: Form | None
    lines_are_rows: bool

    def read(self, typed: str) -> list[Value]:
        """The entries as nested lists, with redundant outer brackets removed."""
        if call := _R_MATRIX.search(typed):
            return _fill_r_matrix(self.read(typed[: call.start("options")] + ")"), call["options"])
        tokens, transposed = _without_transpose(self._unquoted(typed, without_wrappers(tokenise(typed))))
        tokens, factor = (tokens, 1) if self.form else _without_factor(typed, tokens)
        parser = ListParser(typed, tokens, self.labels, self.form, self.lines_are_rows)
        entries = parser.rows()
        parser.expect(END)
        while len(entries) == 1 and isinstance(entries[0], list):
            entries = entries[0]
        if transposed and is_rectangular(entries):
            entries = [list(column) for column in zip(*entries, strict=True)]
        return entries if factor == 1 else list(_scaled(entries, factor))

    def _unquoted(self, typed: str, tokens: list[Token]) -> list[Token]:
        quotes = [position for position, token in enumerate(tokens) if token.kind == QUOTE]
        if quotes == [0, len(tokens) - 2] and not self.labels.find(typed[tokens[0].end : tokens[-2].start]):
            return [*tokens[1:-2], tokens[-1]]
        return tokens


def is_rectangular(rows: Value) -> bool:
    """Whether this is a non-empty list of equally long lists of scalars."""
    return (
        isinstance(rows, list)
        and all(isinstance(row, list) and not any(isinstance(entry, list) for entry in row) for row in rows)
        and len({len(row) for row in rows}) == 1
    )


def _without_transpose(tokens: list[Token]) -> tuple[list[Token], bool]:
    for length in (1, 2, 4):
        mark = "".join(token.text for token in tokens[-1 - length : -1])
        if len(tokens) > length + 1 and tokens[-2 - length].kind in ("]", ")") and _TRANSPOSE.match(mark):
            return [*tokens[: -1 - length], tokens[-1]], True
    return tokens, False


def _without_factor(typed: str, tokens: list[Token]) -> tuple[list[Token], Value]:
    """Splits `[1 2 4]/7`, `1/7 * [1 2 4]`, and MATLAB's `1.0e-03 *` on a line above the entries."""

    def number(piece: list[Token]) -> Value:
        parser = ScalarParser(typed, [*piece, end])
        value = parser.term()
        parser.expect(END)
        return value

    def is_list(opening: int) -> bool:
        inside = tokens[opening + 1 : partners[opening]]
        return any(token.kind == "," or (tokens[opening].kind == "[" and token.spaced) for token in inside)

    *body, end = tokens
    partners = match_brackets(tokens)
    if 0 in partners and is_list(0):
        after = partners[0] + 1
        if tokens[after].kind in ("*", "/"):
            operate = divide if tokens[after].kind == "/" else multiply
            return [*body[:after], end], operate(1, number(body[after + 1 :]))
        return tokens, 1
    if [token.kind for token in body[1:3]] == ["*", "\n"]:
        return tokens[3:], number(body[:1])
    opening = next((start for start, finish in partners.items() if finish == len(body) - 1), 0)
    if opening and is_list(opening) and not any(token.kind in (",", ";", "\n") for token in body[:opening]):
        starred = body[opening - 1].kind == "*"
        if starred or (body[opening].kind == "[" and body[opening - 1].kind != "]"):
            return tokens[opening:], number(body[: opening - starred])
    return tokens, 1


def _scaled(value: Value, factor: Value) -> Value:
    return [_scaled(entry, factor) for entry in value] if isinstance(value, list) else multiply(value, factor)


def _fill_r_matrix(entries: list[Value], written: str) -> list[Value]:
    """R's `matrix(c(…), nrow = 2)` fills column by column unless `byrow` is set."""
    options = dict(re.findall(r"(\w+)\s*=\s*(\w+)", written))
    by_row = options.pop("byrow", "F").startswith("T")
    sizes = {name: int(size) for name, size in options.items() if re.fullmatch(r"[1-9]\d{0,3}", size)}
    rows = sizes.get("nrow") or len(entries) // sizes.get("ncol", len(entries) + 1)
    columns = sizes.get("ncol") or len(entries) // max(rows, 1)
    if not entries or rows * columns != len(entries) or options.keys() - (sizes.keys() & {"nrow", "ncol"}):
        raise Unreadable("This call of `matrix` is not understood. Type the rows, as in [1 2; 3 4].")
    return [entries[row * columns : (row + 1) * columns] if by_row else entries[row::rows] for row in range(rows)]
