"""LaTeX to MathML. This is the one place that calls math-core, and so decides what LaTeX is valid."""

import functools
import re
from collections.abc import Iterator

from math_core import LatexError, LatexToMathML

from exactquiz import limits
from exactquiz.errors import QuizError, excerpt

_CONVERTER = LatexToMathML(fancy_error=False)
_STRUCTURE = re.compile(
    r"(?=[{}\\=+])(?:(?P<open>\{|\\left(?![a-z])|\\begin(?![a-z]))|(?P<close>\}|\\right(?![a-z])|\\end(?![a-z]))"
    r"|(?P<joint>(?<!\\not)(?<![:<>])=|\\approx(?![a-z])|(?<= )\+(?= )|(?<=,)\\[, ]|\\q?quad(?![a-z]))|\\.)",
)
_DEPTHS: dict[str | None, int] = {"open": 1, "close": -1}
_COMMAND_CHAIN = re.compile(rf"(?:\\[a-zA-Z]++\s*+){{{limits.NESTING}}}")
_SHORT = 28


@functools.lru_cache(maxsize=2048)
def to_mathml(latex: str, display: bool = False) -> str:
    _check_size(latex)
    try:
        mathml = _CONVERTER.convert_with_local_state(
            rf"\displaystyle {latex}" if display else latex, displaystyle=False
        )
    except LatexError as error:
        reason = re.sub(r"^[\d.: ]+", "", str(error)).strip().rstrip(".")
        raise QuizError(f"The maths `{excerpt(latex)}` is not valid LaTeX: {reason}.", "Mend it.") from None
    # XML parsers know no such entity.
    return mathml.replace("&ApplyFunction;", "\u2061")


def _check_size(latex: str) -> None:
    """Refuses what would overflow the converter's stack."""
    if latex.count("{") + latex.count("\\") < limits.NESTING and len(latex) <= limits.FIELD_CHARACTERS:
        return
    deepest = max((depth for _, depth in _structure(latex)), default=0)
    if deepest > limits.NESTING or len(latex) > limits.FIELD_CHARACTERS or _COMMAND_CHAIN.search(latex):
        problem = f"The maths `{excerpt(latex)}` is too long, or nests too deeply."
        raise QuizError(problem, "Split it.")


def _structure(latex: str) -> Iterator[tuple[re.Match[str], int]]:
    """Each bracket, joint and escape, with the depth that follows it."""
    depth = 0
    for found in _STRUCTURE.finditer(latex):
        depth += _DEPTHS.get(found.lastgroup, 0)
        yield found, depth


def _joints(latex: str) -> list[int]:
    """The offsets at which a formula may be broken."""
    _check_size(latex)
    return [
        found.end() if found[0].endswith(("quad", ",", " ")) else found.start()
        for found, depth in _structure(latex)
        if not depth and found.lastgroup == "joint"
    ]


def breakable(latex: str) -> list[str]:
    """A long formula in pieces, since browsers do not wrap MathML and phones are narrow."""
    pieces, start = [], 0
    for joint in _joints(latex) if len(latex) > _SHORT else ():
        if joint - start > 8 and latex[joint:].strip():
            pieces.append(latex[start:joint])
            start = joint
    pieces.append(latex[start:])
    # An empty group keeps the spacing of a leading `=` or `+`.
    return [
        pieces[0],
        *("{}" + piece if piece.startswith(("=", "+", r"\approx")) else piece for piece in pieces[1:]),
    ]
