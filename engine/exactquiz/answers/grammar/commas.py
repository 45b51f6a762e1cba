"""Commas between digits: a decimal comma, a mark for thousands, or two entries."""

import re

from exactquiz.answers.grammar.tokens import NUMBER, Token
from exactquiz.answers.grammar.unreadable import Unreadable, ambiguous

_EITHER = re.compile(r"[1-9]\d{0,2},\d{3}")
_DECIMAL_COMMA = re.compile(r"(?:\d+|[1-9]\d{0,2}\.\d{3}),\d+(?:[eE][+-]?\d+)?")
_LONE_COMMA = re.compile(r"(?<![\d.,/])(\d++),(\d++)(?![./]|,\d)")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+(?:\.\d*)?")


def join_commas(tokens: list[Token]) -> list[Token]:
    """Make one token of `0,667`. Within round or square brackets a comma only ever separates."""
    joined: list[Token] = []
    depth = position = 0
    while position < len(tokens):
        token = tokens[position]
        depth += (token.kind in ("(", "[")) - (token.kind in (")", "]"))
        last = position
        while token.kind == NUMBER and not depth and _comma_and_digits(tokens[last + 1 : last + 3]):
            last += 2
        if last > position:
            spelling = ",".join(piece.text for piece in tokens[position : last + 1 : 2])
            token = token._replace(text=_without_commas(spelling, token.start), end=tokens[last].end)
        joined.append(token)
        position = last + 1
    return joined


def _comma_and_digits(pair: list[Token]) -> bool:
    return [(token.kind, token.spaced) for token in pair] == [(",", False), (NUMBER, False)]


def _without_commas(spelling: str, offset: int) -> str:
    if _EITHER.fullmatch(spelling):
        raise ambiguous(spelling, spelling.replace(",", ""), spelling.replace(",", "."), offset)
    if _DECIMAL_COMMA.fullmatch(spelling):
        return spelling.replace(".", "").replace(",", ".")
    if _THOUSANDS.fullmatch(spelling):
        return spelling.replace(",", "")
    raise Unreadable("This looks like several numbers, but one is asked for.", offset)


def possible_decimal_commas(typed: str) -> list[re.Match[str]]:
    return list(_LONE_COMMA.finditer(typed))


def decimal_comma_doubt(typed: str) -> Unreadable | None:
    """The refusal for a list with a comma that may be a decimal one, if it has such a comma."""
    for found in possible_decimal_commas(typed):
        one = f"{found[1]}{found[2]}, " * bool(_EITHER.fullmatch(found[0])) + f"{found[1]}.{found[2]}"
        return ambiguous(found[0], one, f"the entries {found[1]}, {found[2]}", found.start())
    return None
