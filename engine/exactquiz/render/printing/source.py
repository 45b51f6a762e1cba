"""Writes Typst source. Users' text enters it only through `literal`, so it is never read as markup or code."""

import re
from collections.abc import Iterable

from exactquiz.render.safety import printable

# A place where a line may break.
BREAK = "\u200b"
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n"})


def literal(text: str) -> str:
    r"""
    >>> print(literal('#read("a") \\ $x$'))
    "#read(\"a\") \\ $x$"
    """
    return f'"{printable(text).encode(errors="replace").decode().translate(_ESCAPES)}"'


def wrappable(text: str, longest: int = 40) -> str:
    """The text with places to break, in any word that could run off its line."""
    return re.sub(rf"[!-~]{{{longest}}}(?=[!-~])", rf"\g<0>{BREAK}", text)


def words(text: str) -> str:
    """Markup that prints the text as it is."""
    return f"#{literal(wrappable(text))};" if text else ""


def call(function: str, *bodies: str, **settings: str) -> str:
    """Markup that calls a function. Each body is markup, and each setting is code.

    >>> call("enum", words("a"), start="3")
    '#enum(start: 3, [#"a";]);'
    """
    arguments = [*(f"{name}: {code}" for name, code in settings.items()), *(f"[{body}]" for body in bodies)]
    return f"#{function}({', '.join(arguments)});"


def array(entries: Iterable[str]) -> str:
    return "(" + "".join(f"{entry}," for entry in entries) + ")"


def boolean(value: object) -> str:
    return "true" if value else "false"
