"""One student's work, marked: by the engine, and then by whatever the teacher has said."""

from collections.abc import Mapping
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from exactquiz.course.student import Student
from exactquiz.course.teacher_marks import WHOLE_SHEET, TeacherMark
from exactquiz.course.work import Work
from exactquiz.marking.result import PartResult, Result, Status
from exactquiz.render.marks import counted
from exactquiz.sheets.sheet import Sheet

_NOTHING = Fraction(0)


class Standing(StrEnum):
    GRADED = "graded"
    PENDING = "pending"
    REVIEW = "review"
    MISSING = "missing"


class PartMark(NamedTuple):
    status: Status
    score: Fraction
    # 0 for a voided part, and for prose that is still to be marked.
    max_score: Fraction
    mistake: str | None


class Row(NamedTuple):
    """A student's line of the gradebook."""

    student: Student
    status: Standing
    score: Fraction | None
    max_score: Fraction
    # In the order of `Sheet.worth`. Empty where nothing was marked part by part.
    parts: tuple[PartMark, ...] = ()
    source: str = ""
    notes: tuple[str, ...] = ()


class Marked(NamedTuple):
    row: Row
    results: list[Result]
    # The teacher's marks that were applied.
    given: dict[tuple[str, str], TeacherMark]
    # Where the answer, or what it is out of, has changed since the teacher marked it.
    outdated: list[tuple[str, str]]


def mark_work(student: Student, sheet: Sheet, work: Work, marks: Mapping[tuple[str, str], TeacherMark]) -> Marked:
    marks = {place: mark for place, mark in marks.items() if place not in sheet.voided}
    given = {place: mark for place, mark in marks.items() if mark.applies_to(work, sheet)}
    outdated = [place for place in marks if place not in given]
    notes = [*work.notes, *work.notices, *map(_outdated_note, outdated)]
    scored = {place for place, mark in given.items() if mark.score is not None}
    at_stake = {place for place, worth in sheet.worth.items() if worth}
    total = sheet.total

    results = sheet.check(work.answers or {}) if work.answers is not None or (scored and at_stake <= scored) else []
    for result in results:
        for name, part in result.parts.items():
            result.parts[name] = _settled(part, sheet.worth[result.item, name], given.get((result.item, name)))
    parts = {(result.item, name): part for result in results for name, part in result.parts.items()}
    open_parts = [part.status for place, part in parts.items() if place in at_stake and place not in scored]
    if unreadable := open_parts.count(Status.UNREADABLE):
        notes.append(f"{counted(unreadable, 'part')} unreadable.")

    score: Fraction | None = None
    if WHOLE_SHEET in scored:
        status, score = Standing.GRADED, given[WHOLE_SHEET].score
        notes.append("The total is yours.")
    elif not results:
        status = Standing.REVIEW if work.in_doubt or WHOLE_SHEET in outdated else Standing.MISSING
    elif WHOLE_SHEET in outdated or ((unreadable or work.notices) and not scored and _has_no_verdict(open_parts)):
        status = Standing.REVIEW
    else:
        status = Standing.PENDING if Status.UNGRADED in open_parts else Standing.GRADED
        score = sum((part.score for part in parts.values() if part.score), _NOTHING)
        total -= sum(sheet.worth[place] for place, part in parts.items() if not part.max_score)
    kept = () if score is None else tuple(PartMark(*part[1:5]) for part in parts.values())
    return Marked(Row(student, status, score, total, kept, work.source, tuple(notes)), results, given, outdated)


def _outdated_note(place: tuple[str, str]) -> str:
    what = "total" if place == WHOLE_SHEET else f"mark for {'.'.join(place)}"
    return f"Your {what} was for another answer or maximum. Give it again on the review sheet, or write `auto` there."


def _has_no_verdict(statuses: list[Status]) -> bool:
    return set(statuses) <= {Status.UNREADABLE, Status.BLANK, Status.UNGRADED}


def _settled(part: PartResult, worth: Fraction, mark: TeacherMark | None) -> PartResult:
    """Prose joins the total once it is marked, or if it was left blank."""
    if mark is None or not worth:
        return part if part.max_score or part.status is Status.UNGRADED else part._replace(max_score=worth)
    comment = [mark.comment] if mark.comment else []
    if mark.score is None:
        return _settled(part, worth, None)._replace(notes=lambda: [*part.notes(), *comment])
    status = Status.CORRECT if mark.score == worth else Status.PARTIAL if mark.score else Status.INCORRECT
    return PartResult(part.part, status, mark.score, worth, None, lambda: ["Marked by your teacher.", *comment])
