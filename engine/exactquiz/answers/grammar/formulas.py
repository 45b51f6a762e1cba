"""Reads an answer that is a formula in named variables."""

import re
from collections.abc import Iterator, Sequence

from exactquiz.answers.grammar.commas import join_commas
from exactquiz.answers.grammar.scalars import ScalarParser
from exactquiz.answers.grammar.tokens import END, NAME, Token, match_brackets, tokenise
from exactquiz.answers.grammar.vocabulary import CONSTANTS, FUNCTIONS, canonical
from exactquiz.exact.formula import Formula


def read_formula(typed: str, variables: Sequence[str]) -> Formula:
    tokens = tokenise(typed)
    match_brackets(tokens)
    words = sorted({*map(canonical, variables), *FUNCTIONS, "log2", "log10", "pi", "e"}, key=len, reverse=True)
    word = re.compile("|".join(map(re.escape, words)))
    parser = ScalarParser(typed, [piece for one in join_commas(tokens) for piece in _split(one, word)], variables)
    body = parser.sum()
    parser.expect(END)
    return Formula(tuple(variables), body)


def _split(token: Token, word: re.Pattern[str]) -> Iterator[Token]:
    """`xy` is `x y` where both are variables, and `pln` is `p ln`."""
    name = canonical(token.text) if token.kind == NAME else ""
    pieces = word.findall(name)
    if len(pieces) < 2 or "".join(pieces) != name or name.lower() in CONSTANTS:
        yield token
        return
    start = token.start
    for piece in pieces:
        yield Token(NAME, piece, start, start + len(piece), token.spaced and start == token.start)
        start += len(piece)
