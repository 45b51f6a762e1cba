"""Values as LaTeX, bracketed where their neighbours would change their meaning."""

import functools
import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from exactquiz.errors import ExpressionError
from exactquiz.exact.arithmetic import Value, describe
from exactquiz.exact.containers import entries
from exactquiz.exact.formula import Formula
from exactquiz.exact.notation import ATOM, POWER, PRODUCT, SUM, binding, for_reading, plain
from exactquiz.exact.real import NUMBERS, Real
from exactquiz.exact.symbolic import VARIABLE, Term
from exactquiz.text.content import Maths

_GREEK = re.compile("alpha|beta|gamma|delta|epsilon|eta|theta|kappa|lambda|mu|nu|rho|sigma|tau|phi|psi|omega")
_ESCAPES = {"\\": r"\textbackslash{}", "^": "ˆ", "~": "∼", " ": r"\ "} | {one: "\\" + one for one in "{}$&#%_"}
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
        return _written_ratio(*value.as_integer_ratio())
    return value.text if kind is Digits else for_reading(value) if kind is Real else None


@functools.lru_cache(maxsize=4096)
def _written_ratio(top: int, bottom: int) -> str:
    return for_reading(Fraction(top, bottom))


def needs_brackets(value: Value, before: str, after: str, *, in_maths: bool) -> bool:
    """Whether a value would be misread between these neighbours: -3 after a minus, or 2/3 under a power."""
    raised = _RAISED_AFTER.match(after) is not None
    if isinstance(value, Formula | Term):
        body = value.body if isinstance(value, Formula) else value
        touched = _OPERATOR_BEFORE.search(before) or _VALUE_BEFORE.search(before) or re.match(r"\s*[*/(\\]", after)
        return binding(body) < ATOM if raised else bool(touched) and binding(body) == SUM
    digits = written_number(value)
    if digits is None:
        return False
    compound = "/" in digits or "e" in digits
    if digits[0] == "-" and (raised or _OPERATOR_BEFORE.search(before)):
        return in_maths or not re.search(r"(?:^|\n)\s*[-+*]\s+$", before)  # A Markdown bullet is no minus.
    if compound and (raised or re.search(r"(?:/|\\div)\s*$", before) or after.lstrip().startswith("/")):
        return True
    beside = _VALUE_BEFORE.search(before) if digits[0] == "-" else re.search(r"\d\s*$", before)
    return in_maths and beside is not None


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
        following = parts[position + 1] if position + 1 < len(parts) else ""
        written = to_latex(piece[0])
        after = following if isinstance(following, str) else ""
        if needs_brackets(piece[0], before, after, in_maths=True):
            written = _bracketed(written)
        # Two numbers that touch are a product, unless they are the arguments of a command.
        is_argument = re.search(r"(?:\\[dt]?(?:frac|binom)|[_^])\s*$", before) is not None
        # Braces keep a value in one piece, but close up the space in `\ln 2` and before a leading `=`.
        gap = r"\," if _NAMED_OPERATOR.search(before) and written[:1].isdigit() else ""
        latex.append(gap + ("{{}" if written.startswith(("=", r"\approx")) else "{") + written + "}")
        before = "}" if is_argument or before == "}" or written_number(piece[0]) is None else "0"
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


def to_latex(value: Value) -> str:
    if (digits := written_number(value)) is not None:
        return _digits_latex(digits)
    if isinstance(value, float):
        return r"\infty" if value > 0 else r"-\infty"
    if value is None or isinstance(value, bool | str):
        return rf"\text{{{''.join(_ESCAPES.get(character, character) for character in plain(value))}}}"
    if isinstance(value, list) and value and all(isinstance(row, list) for row in value):
        rows = r" \\ ".join(" & ".join(f"{{{to_latex(entry)}}}" for entry in row) for row in value)
        return rf"\begin{{bmatrix}} {rows} \end{{bmatrix}}"
    if isinstance(value, list):
        return f"[{_listed(value)}]"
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


def _listed(values: list[Value]) -> str:
    return r",\, ".join(f"{{{to_latex(value)}}}" for value in values)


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
