"""An author's source text to a Python syntax tree."""

import ast
import functools
import re
import warnings

from exactquiz import limits
from exactquiz.errors import ExpressionError, LimitError, excerpt

_STRING_OR_OTHER = re.compile(
    r"""(?P<string>'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*")|#.*|(?P<padding>(?<![\w.])0+(?=\d))|[^\x00-\x7f]"""
)
_SYMBOLS = {"−": "-", "–": "-", "×": "*", "·": "*", "÷": "/", "≥": ">=", "≤": "<=", "≠": "!=", "\xa0": " "}


def _respell(match: re.Match[str]) -> str:
    text = match[0]
    if match["string"]:
        # A backslash in text is LaTeX, never an escape such as the tab in '\times'.
        return re.sub(r"""\\(?:[\\'"]|(.))""", lambda escape: "\\" + escape[0] if escape[1] else escape[0], text)
    if match["padding"] or text[0] == "#":
        return ""
    if text in "“”‘’":
        raise ExpressionError("The expression has a curly quote.", "Retype it as a straight one.")
    return _SYMBOLS.get(text, text)


def too_deep() -> LimitError:
    return LimitError(f"The expression nests past the limit of {limits.NESTING} levels.", "Split it with `let`.")


@functools.lru_cache(maxsize=128)
def parse(source: str) -> tuple[ast.expr, list[bytes]]:
    """The tree, and the lines that its offsets point into."""
    if len(source) > limits.FIELD_CHARACTERS:
        problem = f"The expression is past the limit of {limits.FIELD_CHARACTERS:,} characters."
        raise LimitError(problem, "Move long lists to `data`.")
    if not source.strip():
        raise ExpressionError("The expression is empty.", "Write a value or a formula.")
    text = "(" + _STRING_OR_OTHER.sub(_respell, source) + "\n)"
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text, mode="eval").body
        # The brackets added above let an expression span lines, but must not pair with any of its own.
        if (tree.lineno, tree.col_offset) == (1, 0) and not isinstance(tree, ast.Tuple | ast.GeneratorExp):
            raise SyntaxError("unmatched ')'")
        return tree, text.encode().splitlines()
    except (RecursionError, MemoryError):
        raise too_deep() from None
    except (SyntaxError, ValueError) as error:
        reason = str(getattr(error, "msg", error)).partition(". Perhaps")[0]
        if "too many nested" in reason:
            raise too_deep() from None
        remedy = "Write it as in Python: `2 * x`, `x ** 2`, and text in quotes."
        raise ExpressionError(f"`{excerpt(source)}` is not a valid expression: {reason}.", remedy) from None
