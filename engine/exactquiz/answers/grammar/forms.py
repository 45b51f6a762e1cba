"""The forms that a part can require, so that typing the question back is not an answer."""

import re
from collections.abc import Sequence
from typing import Literal

from exactquiz.answers.grammar.tokens import NUMBER, Token
from exactquiz.answers.grammar.unreadable import Unreadable
from exactquiz.exact.arithmetic import Value

Form = Literal["decimal", "fraction"]

_PUNCTUATION = frozenset('()[]{}"')
_DECIMAL = re.compile(r"[+-]?number(?:[*x]number\^[+-]?number)?")
_FRACTION = re.compile(r"[+-]?(?:number)?(?:number/-?number|\\frac-?(?:number){1,2})")


def check_form(form: Form | None, value: Value, tokens: Sequence[Token]) -> None:
    if form is None:
        return
    shape = "".join(token.kind for token in tokens if token.kind not in _PUNCTUATION)
    numbers = [token.text for token in tokens if token.kind == NUMBER]
    if (value is None or isinstance(value, float)) and not numbers:
        return
    if form == "decimal":
        if not _DECIMAL.fullmatch(shape.replace("name", "x")) or numbers[1:2] not in ([], ["10"]):
            raise Unreadable("This part asks for a single decimal number, such as 0.25.", tokens[0].start)
        return
    if all(map(str.isdigit, numbers)) and re.fullmatch(r"[+-]?number", shape):
        return
    denominator = getattr(value, "denominator", 1)
    if not (_FRACTION.fullmatch(shape) and all(map(str.isdigit, numbers))):
        raise Unreadable("This part asks for a fraction in lowest terms, such as 3/4.", tokens[0].start)
    if denominator == 1 or int(numbers[-1]) != denominator:
        raise Unreadable("This part asks for a fraction in lowest terms. Cancel yours down.", tokens[0].start)
