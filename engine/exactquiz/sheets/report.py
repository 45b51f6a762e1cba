"""The result format: what `quiz check --json` prints."""

from pydantic import Field

from exactquiz.items.fields import FORMAT, Format, Spec
from exactquiz.items.variant import Question
from exactquiz.marking.result import PartResult, Status
from exactquiz.render.plain import to_plain
from exactquiz.render.terminal import answer_text, feedback_text
from exactquiz.sheets.attempt import Attempt


class PartReport(Spec):
    """The mark for one part."""

    item: str = Field(description="The item's id.")
    part: str = Field(description="The part's name.")
    status: Status = Field(description="How the answer was judged.")
    score: float = Field(description="The marks earned.")
    max_score: float = Field(description="The marks available; 0 for prose, which is outside the automatic total.")
    mistake: str | None = Field(description="The id of the named mistake or of the wrong option, if one explains it.")
    feedback: str = Field("", description="What the student is told, as plain text.")
    answer: str | None = Field(None, description="The right answer. Only under --solutions.")
    solution: str | None = Field(None, description="The working. Only under --solutions.")


class NoticeReport(Spec):
    """A line of the answer file that was not marked."""

    line: int | None = Field(description="Its number, from 1.")
    message: str = Field(description="Why, and what was probably meant.")


class Report(Spec):
    """The marks for one answer file."""

    format: Format = Field(description="The version of the format.")
    sheet: str = Field(description="The sheet's id.")
    score: float = Field(description="The marks earned.")
    max_score: float = Field(description="The marks available, without those for prose.")
    parts: list[PartReport] = Field(description="Every part, in the order of the sheet.")
    notices: list[NoticeReport] = Field(description="Lines that fitted nowhere.")


def _part_report(item: str, question: Question, part: PartResult, solutions: bool) -> dict[str, object]:
    fields: dict[str, object] = {
        "item": item,
        "part": part.part,
        "status": part.status,
        "score": float(part.score),
        "max_score": float(part.max_score),
        "mistake": part.mistake,
        "feedback": feedback_text(part),
    }
    if solutions:
        fields |= {"answer": answer_text(question), "solution": to_plain(question.text("solution"))}
    return fields


def report(attempt: Attempt, *, solutions: bool) -> dict[str, object]:
    """A `Report` as plain data, which spares `quiz check` building the model."""
    return {
        "format": FORMAT,
        "sheet": attempt.sheet.id,
        "score": float(attempt.score),
        "max_score": float(attempt.max_score),
        "parts": [
            _part_report(result.item, attempt.sheet.variants[result.item].questions[name], part, solutions)
            for result in attempt.results
            for name, part in result.parts.items()
        ],
        "notices": [notice._asdict() for notice in attempt.notices],
    }
