"""Values as JSON, with nothing lost: rationals are strings, and every other kind is tagged."""

import functools
import re
from decimal import Decimal
from fractions import Fraction
from typing import Any

from exactquiz.errors import ExpressionError
from exactquiz.exact.arithmetic import INFINITY, Value, describe, tidy
from exactquiz.exact.containers import entries, freeze, make_set
from exactquiz.exact.formula import OPERATIONS, Formula
from exactquiz.exact.notation import as_ratio, plain
from exactquiz.exact.real import CONTEXT, Real
from exactquiz.exact.symbolic import VARIABLE, Term

_RATIONAL = re.compile(r"-?\d+(/[1-9]\d*)?")
_IRRATIONAL = re.compile(r"-?\d+(\.\d+)?(E[+-]\d{1,3})?")


def encode(value: Value, figures: int = CONTEXT.prec) -> Any:
    """`figures` cuts irrationals short, so that a hash does not hang on their last digits."""
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, int | float | Fraction):
        return str(value)
    if isinstance(value, str):
        return {"text": value}
    if isinstance(value, Real):
        return {"real": f"{value.digits:.{figures - 1}E}"}
    if isinstance(value, list | tuple):
        return [encode(entry, figures) for entry in value]
    if isinstance(value, frozenset):
        return {"set": encode(entries(value), figures)}
    if isinstance(value, dict):
        return {"dict": encode(list(value.items()), figures)}
    if isinstance(value, Formula):
        return {"formula": encode(value.body, figures), "variables": list(value.variables)}
    if isinstance(value, Term):
        return {"term": value.head, "of": encode(value.operands, figures)}
    raise ExpressionError(f"This is {describe(value)}, which a key cannot hold.", "Move it to `let`.")


def for_programs(value: Value) -> Any:
    """Untagged JSON, to be read and not stored: integers stay numbers, and other numbers become exact text."""
    if value is None or isinstance(value, int | str):
        return value
    if isinstance(value, dict):
        return {plain(key, as_ratio): for_programs(entry) for key, entry in value.items()}
    if isinstance(value, list | frozenset):
        return [for_programs(entry) for entry in entries(value)]
    return plain(value, as_ratio)


@functools.lru_cache(maxsize=4096)
def _decoded_number(stored: str) -> Value:
    if stored in ("inf", "-inf"):
        return INFINITY if stored == "inf" else -INFINITY
    if not _RATIONAL.fullmatch(stored):
        raise ValueError(f"{stored!r:.40} is not a stored number")
    return tidy(Fraction(stored))


def decode(stored: Any) -> Value:
    """The inverse of `encode`. Raises ValueError on anything that it could not have written."""
    match stored:
        case str():
            return _decoded_number(stored)
        case None | bool():
            return stored
        case list():
            return [decode(entry) for entry in stored]
        case {"text": str(text)}:
            return text
        case {"real": str(digits)} if _IRRATIONAL.fullmatch(digits):
            return Real(Decimal(digits))
        case {"set": list(members)}:
            return make_set(decode(members))
        case {"dict": list(pairs)} if all(isinstance(pair, list) for pair in pairs):
            return {freeze(key): entry for key, entry in decode(pairs)}
        case {"formula": body, "variables": list(variables)}:
            return Formula(tuple(variables), decode(body))
        case {"term": str(head), "of": list(operands)} if head in OPERATIONS or head == VARIABLE:
            return Term(head, *decode(operands))
    raise ValueError(f"{stored!r:.40} is not a stored value")
