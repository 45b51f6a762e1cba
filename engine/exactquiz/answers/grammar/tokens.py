"""Typed text to tokens. LaTeX and the wrappers of NumPy, PyTorch and R become ordinary punctuation here."""

import re
from typing import NamedTuple

from exactquiz import limits
from exactquiz.answers.grammar.folding import fold
from exactquiz.answers.grammar.surroundings import without_surroundings
from exactquiz.answers.grammar.unreadable import Unreadable

NUMBER, NAME, END = "number", "name", "end"
QUOTE, FRACTION = '"', "\\frac"
BRACKETS = {"(": ")", "[": "]", "{": "}"}
ENTRY_ENDS = frozenset({",", ";", "\n", ")", "]", "}", END})


class Token(NamedTuple):
    # NUMBER, NAME or END; for punctuation, the symbol itself.
    kind: str
    text: str
    # Offsets in what the student typed.
    start: int
    end: int
    # Whether white space comes before it.
    spaced: bool


_TOKEN = re.compile(
    r"""
    (?P<space>(?>(?:[^\S\n]|\n(?=[^\S\n]*+[=~])|\\[,;:> ]|\\q?quad\b)+))
  | (?P<number>(?:[0-9]++(?:\.[0-9]*+)?|\.[0-9]++)(?:[eE][+-]?[0-9]++)?)
  | (?P<undefined>(?i:\#?n/a\b|not[ ]defined\b|does[ ]not[ ]exist\b|\#div/0!|<na>))
  | (?P<ignored>\\?[$£€¥]|\\[()\[\]!]|\\(?:left|right|[bB]igg?[lr]?|displaystyle|boxed|hline)(?![a-zA-Z])
      | \\(?:text(?:rm|bf|it|tt)?|math(?:rm|bf|it|tt|sf))(?![a-zA-Z]))
  | \\operatorname\{(?P<operator>\w+)\}
  | (?P<begin>\\begin\{(?:(?:[pbB]|small)?matrix\}|array\}\{[lcr| ]*\}))
  | (?P<finish>\\end\{(?:(?:[pbB]|small)?matrix|array)\})
  | (?P<command>\\[a-zA-Z]++(?:_(?:\{[\w.]+\}|\w))?)
  | (?P<name>(?:ln|sqrt|exp)(?=[0-9])|[xX](?=10(?:\^|\*\*))
      | (?:(?:np|numpy|math|torch|sympy|sp)\.)?[^\W\d_]\w*+(?:(?<=_)\{[\w.]+\})?)
  | (?P<symbol>\*\*|\\[\\{}%]|\{,\}|.)
    """,
    re.VERBOSE | re.DOTALL,
)
_SYMBOLS = {
    "**": "^",
    "\\\\": ";",
    "&": ",",
    "{,}": ",",
    "\\{": "{",
    "\\}": "}",
    "\\%": "%",
    "'": QUOTE,
    "`": QUOTE,
    "~": "=",
    "·": "*",
    "\\cdot": "*",
    "\\times": "*",
    "\\div": "/",
    "\\frac": FRACTION,
    "\\dfrac": FRACTION,
    "\\tfrac": FRACTION,
    "\\langle": "[",
    "\\rangle": "]",
    "\\lbrace": "{",
    "\\rbrace": "}",
    "\\lvert": "|",
    "\\rvert": "|",
}
_NAMED_SYMBOLS = {"√": "sqrt", "∞": "inf", "∅": "emptyset", "⊤": "T"}
_WRAPPER = re.compile(
    r"(?:\w+\.)?(?:array|asarray|tensor|matrix|c|rbind|list|tuple|set|frozenset|decimal|str_|bool_?|(?:float|u?int)\d*)",
    re.I,
)
_PRINTED_OPTIONS = {"dtype", "grad_fn", "requires_grad", "device"}


def tokenise(typed: str) -> list[Token]:
    """The tokens of an answer, without line breaks or a full stop at either end, and then END."""
    folded, origins = fold(typed)
    if len(folded) > 2 * limits.ANSWER_CHARACTERS:
        raise Unreadable("Written out in full, the answer is past the limit on length.")
    tokens: list[Token] = []
    spaced = False
    for match in _TOKEN.finditer(without_surroundings(folded)):
        group = match.lastgroup or ""
        if group in ("space", "ignored"):
            spaced |= group == "space"
            continue
        kind, text = _classify(group, match[group])
        start = origins[match.start()]
        tokens.append(Token(kind, text, start, max(origins[match.end()], start + 1), spaced))
        spaced = kind == "\n"
    return [*_trim(tokens), Token(END, "", len(typed), len(typed), True)]


def _classify(group: str, text: str) -> tuple[str, str]:
    if group == NUMBER:
        return NUMBER, text
    if group == "undefined":
        return NAME, "undefined"
    if group in ("begin", "finish"):
        return "[" if group == "begin" else "]", text
    if text in _SYMBOLS:
        return _SYMBOLS[text], text
    if group == "symbol" and text not in _NAMED_SYMBOLS:
        return text, text
    return NAME, _NAMED_SYMBOLS.get(text, text.lstrip("\\"))


def _trim(tokens: list[Token]) -> list[Token]:
    first, last = 0, len(tokens)
    while first < last and tokens[first].kind == "\n":
        first += 1
    while first < last and tokens[last - 1].kind == "\n":
        last -= 1
    if last - first > 1 and tokens[last - 1].kind in (".", ",", ";") and tokens[last - 2].kind != ".":
        last -= 1
    if last - first > 2 and (tokens[first].kind, tokens[last - 1].kind) == ("<", ">"):
        return [tokens[first]._replace(kind="["), *tokens[first + 1 : last - 1], tokens[last - 1]._replace(kind="]")]
    return tokens[first:last]


def match_brackets(tokens: list[Token]) -> dict[int, int]:
    """For the position of each opening bracket, that of its partner."""
    partners = {}
    open_positions: list[int] = []
    for position, token in enumerate(tokens):
        if token.kind in BRACKETS:
            open_positions.append(position)
            if len(open_positions) > limits.NESTING:
                raise Unreadable(f"Brackets may nest at most {limits.NESTING} deep.", token.start)
        elif token.kind in (")", "]", "}"):
            if not open_positions or BRACKETS[tokens[open_positions[-1]].kind] != token.kind:
                raise Unreadable("This closing bracket has no matching opening one.", token.start)
            partners[open_positions.pop()] = position
    if open_positions:
        raise Unreadable("This bracket is never closed.", tokens[open_positions[-1]].start)
    return partners


def without_wrappers(tokens: list[Token]) -> list[Token]:
    """`array([1, 2], dtype=float32)` becomes `([1, 2])`."""
    dropped: set[int] = set()
    for opening, closing in match_brackets(tokens).items():
        name, bracket = tokens[opening - 1], tokens[opening]
        if name.kind != NAME or bracket.kind != "(" or bracket.spaced or not _WRAPPER.fullmatch(name.text):
            continue
        dropped.add(opening - 1)
        tokens[opening] = bracket._replace(spaced=name.spaced)
        for position in range(opening + 1, closing):
            if position not in dropped and tokens[position].text in _PRINTED_OPTIONS:
                while tokens[position - 1].kind in (",", "\n"):
                    position -= 1
                dropped.update(range(position, closing))
                break
    return [token for position, token in enumerate(tokens) if position not in dropped]
