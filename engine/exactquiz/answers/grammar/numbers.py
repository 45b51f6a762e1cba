"""Reads an answer that is one number."""

import re
from fractions import Fraction

from exactquiz.answers.grammar.commas import join_commas
from exactquiz.answers.grammar.folding import fold
from exactquiz.answers.grammar.forms import Form, check_form
from exactquiz.answers.grammar.scalars import ScalarParser
from exactquiz.answers.grammar.tokens import END, NUMBER, Token, tokenise, without_wrappers
from exactquiz.answers.grammar.unreadable import Unreadable
from exactquiz.exact.arithmetic import Value, from_literal, in_lowest_terms
from exactquiz.exact.real import NUMBERS, Number, size_of
from exactquiz.exact.rounding import decimal_places, unit

_PLAIN = re.compile(r"(-?[0-9]{1,30})(?:\.([0-9]{1,30})|/([1-9][0-9]{0,30}))?")
_LITERAL = re.compile(r"([0-9]*+[.,]?[0-9]++)(?:[eE][+-]?[0-9]{1,3})?")


def read_plain(typed: str) -> Value:
    """A bare integer, decimal or fraction, which is nearly every answer; else None."""
    plain = _PLAIN.fullmatch(typed)
    if plain is None:
        return None
    whole, decimals, bottom = plain.groups()
    top, denominator = (int(whole + decimals), 10 ** len(decimals)) if decimals else (int(whole), int(bottom or 1))
    return in_lowest_terms(top, denominator)


def read_number(typed: str, form: Form | None = None) -> Value:
    """A chain such as `2/3 = 0.667` is read only if its links agree, and gives its most exact one."""
    parser = ScalarParser(typed, join_commas(without_wrappers(tokenise(typed))))
    best, best_slack = None, None
    while True:
        start = parser.position
        value = parser.sum()
        tokens = parser.tokens[start : parser.position]
        slack = _rounding_slack(tokens)
        if best_slack is not None and not _agree(best, value, max(slack, best_slack)):
            raise Unreadable("The two sides of this “=” differ. Give one value.", tokens[0].start)
        if best_slack is None or slack < best_slack:
            best, best_slack = value, slack
        if parser.peek().kind != "=":
            break
        parser.take()
    parser.expect(END)
    check_form(form, value, tokens)
    return value if form else best


def _rounding_slack(tokens: list[Token]) -> Fraction:
    """Half a unit in the last place of a lone decimal or percentage; 0 for anything exact."""
    kinds = "".join(token.kind for token in tokens).lstrip("+-")
    digits = next((token.text for token in tokens if token.kind == NUMBER), "")
    mantissa, _, exponent = digits.lower().partition("e")
    if kinds != f"{NUMBER}%" and (kinds != NUMBER or "." not in mantissa):
        return Fraction(0)
    places = len(mantissa.partition(".")[2]) - int(exponent or 0) + 2 * kinds.endswith("%")
    return Fraction(unit(places), 2)


def _agree(first: Value, second: Value, slack: Fraction) -> bool:
    if first == second:
        return True
    return isinstance(first, NUMBERS) and isinstance(second, NUMBERS) and size_of(first - second) <= slack


def shows_two_figures(value: Number, typed: str) -> bool:
    """Whether a value was typed with two or more significant figures. `0.50` has two; `0.5` and `1/2` one."""
    size = size_of(value)
    places = decimal_places(size)
    if places is None or len(str(size * 10**places).rstrip("0")) > 1:
        return True
    literals = _LITERAL.finditer(fold(typed)[0])
    padded = (one[0].replace(",", ".") for one in literals if len(one[0]) < 40 and _digits(one[1]) > 1)
    return size != 0 and any(from_literal(literal) in (size, size * 100) for literal in padded)


def _digits(literal: str) -> int:
    return len(re.sub(r"\D", "", literal).lstrip("0"))
