"""What marking gives back."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from exactquiz.text.content import Text

# The engine's own sentences are plain text, and may quote the student. An author's are Markdown.
Note = str | Text


class Status(StrEnum):
    BLANK = "blank"
    UNREADABLE = "unreadable"
    CORRECT = "correct"
    CARRIED = "carried"
    PARTIAL = "partial"
    INCORRECT = "incorrect"
    UNGRADED = "ungraded"


class PartResult(NamedTuple):
    part: str
    status: Status
    score: Fraction
    # 0 for a text part, which lies outside the automatic total.
    max_score: Fraction
    mistake: str | None = None
    # Wording costs more than marking, so it waits until someone reads it.
    notes: Callable[[], Sequence[Note]] = tuple

    @property
    def feedback(self) -> str:
        """The notes as one string, with any maths in `$…$`."""
        return " ".join(filter(None, map(str, self.notes())))

    def __repr__(self) -> str:
        return f"<{self.part}: {self.status}, {self.score} of {self.max_score}>"


class Result(NamedTuple):
    item: str
    parts: dict[str, PartResult]

    def scaled(self, weight: Fraction) -> "Result":
        if weight == 1:
            return self
        scaled = (
            one._replace(score=one.score * weight, max_score=one.max_score * weight) for one in self.parts.values()
        )
        return Result(self.item, {part.part: part for part in scaled})

    @property
    def score(self) -> Fraction:
        return sum((part.score for part in self.parts.values() if part.score), Fraction(0))

    @property
    def max_score(self) -> Fraction:
        return sum((part.max_score for part in self.parts.values()), Fraction(0))
