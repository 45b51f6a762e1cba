"""What a YAML or JSON file is read into: text, lists and dicts that remember how they were written."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from exactquiz import limits
from exactquiz.errors import Place, QuizError
from exactquiz.exact.notation import quoted

KeyPath = tuple[str | int, ...]

COMMA_IN_BRACES = "Within braces, YAML ends a value at each comma.", "Put the text in single quotes."


class Quoted(str):
    """A scalar that was written in quotes or as a block."""


class CutShort(str):
    """A plain scalar whose line goes on with ` #` in a way that may have been meant as text."""

    whole: str


class Listed(list[Any]):
    # The source text, if the list was written in YAML's brackets.
    source: str | None = None


class Mapped(dict[str, Any]):
    source: str | None = None


@dataclass(frozen=True)
class Document:
    file: str
    root: Any
    lines: dict[KeyPath, int]

    def place(self, path: Sequence[str | int]) -> Place:
        """Where a field stands or, if it is absent, the nearest field that holds it."""
        known = tuple(path)
        while known and known not in self.lines:
            known = known[:-1]
        field = ".".join(str(step + 1) if isinstance(step, int) else step for step in path)
        return Place(self.file, self.lines.get(known), field)


def source_of(node: Any, *, nested: bool = False) -> str:
    """A node as the one expression, or typed answer, that it spells."""
    if isinstance(node, Listed | Mapped) and node.source is not None:
        return node.source
    if isinstance(node, list):
        return f"[{', '.join(source_of(entry, nested=True) for entry in node)}]"
    if isinstance(node, dict):
        pairs = (f"{quoted(key)}: {source_of(entry, nested=True)}" for key, entry in node.items())
        return f"{{{', '.join(pairs)}}}"
    return quoted(node) if nested and isinstance(node, Quoted) else str(node)


def too_deep(place: Place) -> QuizError:
    return QuizError(f"The file nests past the limit of {limits.NESTING} levels.", "Flatten it.", place)


def single_quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"
