"""Helpers that say how a value is shown. They belong within `{{ }}`, or in `let`."""

import re
from dataclasses import dataclass

from exactquiz.exact.arithmetic import Value, multiply
from exactquiz.exact.budget import spend
from exactquiz.exact.containers import entries
from exactquiz.exact.notation import as_ratio, fixed, for_reading, significant
from exactquiz.exact.real import NUMBERS, Real
from exactquiz.exact.rounding import round_to
from exactquiz.expressions.weight import weigh
from exactquiz.text.content import Maths
from exactquiz.text.latex import Digits, Joined, assemble


@dataclass(frozen=True)
class Markdown:
    source: str


@dataclass(frozen=True)
class Rows:
    header: tuple[Value, ...]
    rows: tuple[tuple[Value, ...], ...]


def _each_number(value: Value, write: Value) -> Value:
    if isinstance(value, list):
        return [_each_number(entry, write) for entry in value]
    return Digits(write(value)) if isinstance(value, NUMBERS) else value


def rounded(x: Value, places: int = 3) -> Value:
    """A number, or each number of a list, to so many decimal places, with trailing zeros."""
    return _each_number(x, lambda number: fixed(number, places))


def sigfigs(x: Value, figures: int = 3) -> Value:
    """A number, or each number of a list, to so many significant figures."""
    return _each_number(x, lambda number: significant(number, figures))


def fraction(x: Value) -> Value:
    """A number, or each number of a list, as a fraction even where a short decimal would do."""
    return _each_number(x, lambda number: for_reading(number) if isinstance(number, Real) else as_ratio(number))


def percent(x: Value, places: int = 0) -> Value:
    """A number as a percentage, rounded to so many decimal places."""
    return _each_number(x, lambda number: fixed(multiply(number, 100), places) + "%")


def maths(latex: str, *values: Value) -> Value:
    r"""LaTeX with `#1`, `#2` … replaced by the values, as in `maths('\frac{#1}{#2}', tp, tp + fp)`."""
    pieces = re.split(r"(?<!\\)#([1-9])", latex)
    filled = [(values[int(piece) - 1],) if odd % 2 else piece for odd, piece in enumerate(pieces) if piece]
    weigh([piece for piece in filled if isinstance(piece, tuple)])
    result = assemble(filled)
    weigh(result)
    return Maths(result)


def equals(x: Value, places: int = 4) -> Value:
    """`= x` where x has at most so many decimal places, and otherwise `≈` with x rounded to them."""
    is_exact = not isinstance(x, NUMBERS) or x == round_to(x, places)
    return maths("= #1", x) if is_exact else maths(r"\approx #1", rounded(x, places))


def joined(xs: Value, separator: str = ", ", last: str = "") -> Value:
    """The entries with a separator between them, and `last` before the final one. In maths these are LaTeX."""
    if any(isinstance(entry, Joined) for entry in entries(xs)):
        raise ValueError("wrap an inner `joined` in `maths('#1', …)`")
    spend(len(entries(xs)) * len(separator) // 8)
    return Joined(tuple(entries(xs)), separator, last or separator)


def markdown(text: str) -> Value:
    """Text that is itself Markdown, with its own maths and `{{ }}`. Other inserted text is shown as it is."""
    return Markdown(str(text))


def table(rows: Value, header: Value = "") -> Value:
    """A table from a list of rows, under an optional header row. Text in a cell may hold `$…$` maths."""
    body = tuple(tuple(row.values() if isinstance(row, dict) else entries(row)) for row in entries(rows))
    titles = tuple(header or (rows[0] if rows and isinstance(rows[0], dict) else ()))
    if not body or len({*map(len, body), len(titles) or len(body[0])}) > 1:
        raise ValueError("a table needs at least one row, and its rows and header must be equally long")
    return Rows(titles, body)
