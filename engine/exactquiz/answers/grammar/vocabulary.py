"""The only names that a student's answer may use. No solver is among them."""

import re
import unicodedata
from collections.abc import Callable

from exactquiz.exact import elementary
from exactquiz.exact.arithmetic import INFINITY, Value, divide

CONSTANTS: dict[str, Value] = {
    "pi": elementary.PI,
    "e": elementary.E,
    **dict.fromkeys(("inf", "infinity", "infty"), INFINITY),
    **dict.fromkeys(("undefined", "undef", "null", "none", "nan", "na", "dne"), None),
}

TRUTH_VALUES = {"true": 1, "false": 0}

# Each function, with how many arguments it takes.
FUNCTIONS: dict[str, tuple[Callable[..., Value], int]] = {
    "sqrt": (elementary.sqrt, 1),
    "exp": (elementary.exp, 1),
    "ln": (elementary.ln, 1),
    "log": (elementary.log, 2),
    "tanh": (elementary.tanh, 1),
    "abs": (elementary.absolute, 1),
    "min": (elementary.smaller, 2),
    "max": (elementary.larger, 2),
    "fraction": (divide, 2),
}

LOG_WITH_BASE = re.compile(r"log(?P<base>[0-9]+(?:\.[0-9]+)?|e)")


def canonical(name: str) -> str:
    """One spelling for `x_{1}` and `x1`, for `π` and `pi`, and for `np.log` and `ln`."""
    if prefixed := re.fullmatch(r"[a-z]+\.([^\W\d]\w*)", name):
        name = "ln" if prefixed[1] == "log" else prefixed[1]
    greek = unicodedata.name(name[0], "").partition("GREEK SMALL LETTER ")[2].lower().replace("lamda", "lambda")
    return re.sub(r"[_{}]", "", (greek or name[0]) + name[1:])
