"""Errors for whoever wrote a file or typed a command. A student's unreadable answer is not one of them."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, Self


class Place(NamedTuple):
    """Where in a user's file something stands."""

    file: str
    line: int | None = None
    field: str = ""

    def __str__(self) -> str:
        line = f"line {self.line}" if self.line else ""
        return ", ".join(piece for piece in (self.file, line, self.field) if piece)


class QuizError(Exception):
    """Bad input: what is wrong, how to mend it, and where it stands."""

    def __init__(self, problem: str, remedy: str = "", place: Place | None = None) -> None:
        super().__init__(problem)
        self.problem = problem
        self.remedy = remedy
        self.place = place

    def at(self, place: Place | None) -> Self:
        """Record the place, unless a more precise one is already known."""
        self.place = self.place or place
        return self

    def with_seed(self, seed: int) -> Self:
        self.problem = f"With seed {seed}: {self.problem}"
        return self

    def __str__(self) -> str:
        message = f"{self.problem} {self.remedy}".strip()
        return f"{self.place}: {message}" if self.place else message


class ExpressionError(QuizError):
    """An expression that cannot be compiled or evaluated."""


class UndefinedConditionError(ExpressionError):
    """`undefined` stood where true or false was needed."""


class LimitError(ExpressionError):
    """A calculation passed one of the stated limits."""


class DigitLimitError(LimitError):
    """A number is too large or too small to hold."""


@contextmanager
def needs_extra(extra: str, purpose: str) -> Iterator[None]:
    """Wraps the import of an optional library, so that its absence is explained."""
    try:
        yield
    except ModuleNotFoundError as error:
        from importlib.util import find_spec

        # Under pipx or uv, the `pip` on the path belongs to another Python, and uv's environments have none.
        python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
        install = f"{python} -m pip install" if find_spec("pip") else f"uv pip install --python {python}"
        remedy = f'To add it, run:\n  {install} "exactquiz[{extra}]"'
        raise QuizError(f"{purpose} needs the `{extra}` extra: `{error.name}` is not installed.", remedy) from None


def nearest(name: str, candidates: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The candidate that `name` most resembles, ignoring case."""
    from difflib import get_close_matches

    by_folded = {candidate.casefold(): candidate for candidate in candidates}
    matches = get_close_matches(name.casefold()[:80], by_folded, n=1, cutoff=cutoff)
    return by_folded[matches[0]] if matches else None


def suggest(name: str, candidates: Iterable[str], otherwise: str = "") -> str:
    """A remedy for an unknown name: the nearest real one, else `otherwise`, else all of them."""
    names = list(candidates)
    if match := nearest(name, names):
        return f"Did you mean `{match}`?"
    return otherwise or f"Use one of: {', '.join(names)}."


def excerpt(text: str, length: int = 60) -> str:
    """Users' text cut to one short line, for quoting in a message."""
    line = " ".join(text[: 4 * length].split())
    return line if len(line) <= length else line[: length - 1] + "…"
