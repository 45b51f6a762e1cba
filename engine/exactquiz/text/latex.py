"""Values as LaTeX, bracketed where their neighbours would change their meaning."""

import functools
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from exactquiz.errors import ExpressionError
from exactquiz.exact.arithmetic import Value, describe
from exactquiz.exact.containers import entries
from exactquiz.exact.formula import Formula
from exactquiz.exact.notation import ATOM, POWER, PRODUCT, SUM, binding, for_reading, plain
from exactquiz.exact.real import NUMBERS, Real
from exactquiz.exact.symbolic import VARIABLE, Term
from exactquiz.text.content import Maths

_GREEK = re.compile("alpha|beta|gamma|delta|epsilon|eta|theta|kappa|lambda|mu|nu|rho|sigma|tau|phi|psi|omega")
_ESCAPES = str.maketrans(
    {"\\": r"\textbackslash{}", "^": "ˆ", "~": "∼", " ": r"\ "} | {one: "\\" + one for one in "{}$&#%_"}
)
_OPERATOR_BEFORE = re.compile(r"(?:[-+*/−×·]|\\(?:times|cdot|div|pm))\s*$")
_VALUE_BEFORE = re.compile(r"(?<![\\a-zA-Z])[a-zA-Z]+\s*$|[\d)\]]\s*$")
_NAMED_OPERATOR = re.compile(r"\\(?:ln|exp|tanh|log(?:_\w|_\{\w+\})?)\s*$")
_RAISED_AFTER = re.compile(r"\s*(?:\^|!|\*\*|[²³])")


@dataclass(frozen=True)
class Digits:
    """A number already written out, such as `0.50`, `3/4`, `25%` or `2.19e-5`."""

    text: str


@dataclass(frozen=True)
class Joined:
    values: tuple[Value, ...]
    separator: str
    last_separator: str

    def pieces(self) -> list[str | tuple[Value]]:
        pieces: list[str | tuple[Value]] = []
        for position, value in enumerate(self.values):
            separator = self.last_separator if position == len(self.values) - 1 else self.separator
            pieces += [separator, (value,)] if position else [(value,)]
        return pieces


def written_number(value: Value) -> str | None:
    kind = type(value)
    if kind is int or kind is Fraction:
        return _written_ratio(value.as_integer_ratio())
    return value.text if kind is Digits else for_reading(value) if kind is Real else None


@functools.lru_cache(maxsize=4096)
def _written_ratio(ratio: tuple[int, int]) -> str:
    return for_reading(Fraction(*ratio))


class _Neighbours(NamedTuple):
    """What the text on either side of a value does to it."""

    raises: bool
    divides: bool
    multiplies_after: bool
    operator_before: bool
    value_before: bool
    digit_before: bool
    bullet_before: bool
    function_before: bool
    takes_argument: bool


@functools.lru_cache(maxsize=4096)
def _neighbours(before: str, after: str) -> _Neighbours:
    return _Neighbours(
        raises=bool(_RAISED_AFTER.match(after)),
        divides=bool(re.search(r"(?:/|\\div)\s*$", before)) or after.lstrip().startswith("/"),
        multiplies_after=bool(re.match(r"\s*[*/(\\]", after)),
        operator_before=bool(_OPERATOR_BEFORE.search(before)),
        value_before=bool(_VALUE_BEFORE.search(before)),
        digit_before=bool(re.search(r"\d\s*$", before)),
        bullet_before=bool(re.search(r"(?:^|\n)\s*[-+*]\s+$", before)),
        function_before=bool(_NAMED_OPERATOR.search(before)),
        takes_argument=bool(re.search(r"(?:\\[dt]?(?:frac|binom)|[_^])\s*$", before)),
    )


def needs_brackets(value: Value, before: str, after: str, *, in_maths: bool) -> bool:
    """Whether a value would be misread between these neighbours: -3 after a minus, or 2/3 under a power."""
    return _is_misread(value, written_number(value), _neighbours(before, after), in_maths)


def _is_misread(value: Value, digits: str | None, beside: _Neighbours, in_maths: bool) -> bool:
    if digits is None:
        if not isinstance(value, (Formula, Term)):
            return False
        body = value.body if isinstance(value, Formula) else value
        touched = beside.operator_before or beside.value_before or beside.multiplies_after
        return binding(body) < ATOM if beside.raises else touched and binding(body) == SUM
    if digits[0] == "-" and (beside.raises or beside.operator_before):
        return in_maths or not beside.bullet_before  # A Markdown bullet is no minus.
    if (beside.raises or beside.divides) and ("/" in digits or "e" in digits):
        return True
    return in_maths and (beside.value_before if digits[0] == "-" else beside.digit_before)


def literal_at(pieces: Sequence[str | tuple[Value]], position: int) -> str:
    """The piece at this position, or nothing if it is a value or lies beyond the ends."""
    piece = pieces[position] if 0 <= position < len(pieces) else ""
    return piece if isinstance(piece, str) else ""


def assemble(pieces: Iterable[str | tuple[Value]]) -> str:
    """LaTeX from literal pieces and values, each value in a tuple of its own."""
    parts = list(pieces)
    latex: list[str] = []
    before = ""
    for position, piece in enumerate(parts):
        if isinstance(piece, str):
            latex.append(piece)
            before = (before + piece)[-24:]
            continue
        digits, beside = written_number(piece[0]), _neighbours(before, literal_at(parts, position + 1))
        written = to_latex(piece[0]) if digits is None else _digits_latex(digits)
        if _is_misread(piece[0], digits, beside, True):
            written = _bracketed(written)
        # Braces keep a value in one piece, but close up the space in `\ln 2` and before a leading `=`.
        gap = r"\," if beside.function_before and written[:1].isdigit() else ""
        latex.append(gap + ("{{}" if written.startswith(("=", r"\approx")) else "{") + written + "}")
        # Two numbers that touch are a product, unless they are the arguments of a command.
        before = "}" if beside.takes_argument or before == "}" or digits is None else "0"
    return "".join(latex)


def _bracketed(latex: str) -> str:
    return rf"\left({latex}\right)" if r"\frac" in latex else f"({latex})"


@functools.lru_cache(maxsize=4096)
def _digits_latex(digits: str) -> str:
    sign, size = ("-", digits[1:]) if digits[0] == "-" else ("", digits)
    if "/" in size:
        return rf"{sign}\frac{{{size.replace('/', '}{')}}}"
    mantissa, _, exponent = size.partition("e")
    return sign + (rf"{mantissa} \times 10^{{{exponent}}}" if exponent else size.replace("%", r"\%"))


@functools.lru_cache(maxsize=4096)
def _ratio_latex(ratio: tuple[int, int]) -> str:
    return _digits_latex(_written_ratio(ratio))


def to_latex(value: Value) -> str:
    if type(value) is int or type(value) is Fraction:
        return _ratio_latex(value.as_integer_ratio())
    if (digits := written_number(value)) is not None:
        return _digits_latex(digits)
    if isinstance(value, list):
        if not value or not isinstance(value[0], list) or not all(isinstance(row, list) for row in value):
            return f"[{_listed(value)}]"
        rows = r" \\ ".join([_listed(row, " & ") for row in value])
        return rf"\begin{{bmatrix}} {rows} \end{{bmatrix}}"
    if isinstance(value, float):
        return r"\infty" if value > 0 else r"-\infty"
    if value is None or isinstance(value, bool | str):
        return rf"\text{{{plain(value).translate(_ESCAPES)}}}"
    if isinstance(value, frozenset):
        members = (f"({_listed(one)})" if isinstance(one, list) else to_latex(one) for one in entries(value))
        return r"\{" + r",\, ".join(members) + r"\}"
    if isinstance(value, Formula):
        return to_latex(value.body)
    if isinstance(value, Term):
        return _term_latex(value)
    if isinstance(value, Joined):
        return assemble(value.pieces())
    if isinstance(value, Maths):
        return value.latex
    raise ExpressionError(f"Maths cannot hold {describe(value)}.", "Move it outside the `$…$`.")


def _listed(values: list[Value], separator: str = r",\, ") -> str:
    return "{" + f"}}{separator}{{".join(map(to_latex, values)) + "}" if values else ""


def _term_latex(term: Term) -> str:
    if term.head == VARIABLE:
        name = re.split(r"(?<=.)[_\d]", term.operands[0])[0]
        subscript = term.operands[0][len(name) :].replace("_", "")
        letter = f"\\{name} " if _GREEK.fullmatch(name) else name if len(name) == 1 else to_latex(name)
        return f"{letter}_{{{subscript}}}" if subscript else letter

    def operand(index: int, needs: int = SUM) -> str:
        value = term.operands[index]
        positive_number = isinstance(value, NUMBERS) and value >= 0 and needs < ATOM
        return to_latex(value) if positive_number or binding(value) >= needs else _bracketed(to_latex(value))

    match term.head:
        case "+" | "-":
            return f"{operand(0)} {term.head} {operand(1, PRODUCT)}"
        case "*":
            right = operand(1, POWER)
            joint = r" \cdot " if right[0].isdigit() or right.startswith(r"\frac") else " "
            return f"{operand(0, PRODUCT) if isinstance(term.operands[0], Term) else operand(0)}{joint}{right}"
        case "/":
            return rf"\frac{{{operand(0)}}}{{{operand(1)}}}"
        case "^":
            return f"{operand(0, ATOM)}^{{{operand(1)}}}"
        case "negate":
            return f"-{operand(0, PRODUCT)}"
        case "sqrt":
            return rf"\sqrt{{{operand(0)}}}"
        case "abs":
            return rf"\left|{operand(0)}\right|"
    return f"\\{term.head}{_bracketed(', '.join(map(to_latex, term.operands)))}"
