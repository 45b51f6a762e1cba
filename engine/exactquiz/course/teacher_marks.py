"""Marks that a teacher gave. They are kept with the keys, so that they survive regrading."""

import hashlib
import json
from collections.abc import Iterable
from fractions import Fraction

from pydantic import Field

from exactquiz.course.assignment import Assignment
from exactquiz.course.records import read_record, write_record
from exactquiz.course.work import Work
from exactquiz.items.fields import Format, Points, Spec
from exactquiz.sheets.sheet import Sheet

_FILE = "marks.json"
# The item and part of a mark that replaces the total.
WHOLE_SHEET = ("", "")


class TeacherMark(Spec):
    student: str
    item: str = ""
    part: str = ""
    score: Points | None = Field(None, description="Absent where there is only a comment.")
    comment: str = ""
    answer: str = Field(description="A hash of the answer that the teacher saw, and of what it was out of.")

    def applies_to(self, work: Work, sheet: Sheet) -> bool:
        return self.answer == answer_hash(work, sheet, self.item, self.part)


class MarksSpec(Spec):
    format: Format
    marks: list[TeacherMark]


# By student, then by (item, part).
TeacherMarks = dict[str, dict[tuple[str, str], TeacherMark]]


def short_hash(*values: object) -> str:
    return hashlib.sha256(json.dumps(values).encode()).hexdigest()[:8]


def out_of(sheet: Sheet, item: str, part: str) -> Fraction:
    return sheet.worth[item, part] if item else sheet.total


def answer_hash(work: Work, sheet: Sheet, item: str, part: str) -> str:
    """Spacing is left out, so that saving the same file in another editor keeps its marks."""
    everything = sorted((item, part) for item, parts in (work.answers or {}).items() for part in parts)
    typed = [work.typed(*place).split() for place in ([(item, part)] if item else everything)]
    return short_hash(typed, str(out_of(sheet, item, part)))


def by_student(marks: Iterable[TeacherMark]) -> TeacherMarks:
    grouped: TeacherMarks = {}
    for mark in marks:
        grouped.setdefault(mark.student, {})[mark.item, mark.part] = mark
    return grouped


def load_marks(assignment: Assignment) -> TeacherMarks:
    path = assignment.folder / _FILE
    return by_student(read_record(MarksSpec, path).marks if path.exists() else ())


def save_marks(assignment: Assignment, marks: TeacherMarks) -> None:
    stored = [mark.model_dump(mode="json", exclude_defaults=True) for own in marks.values() for mark in own.values()]
    write_record(assignment.folder / _FILE, {"marks": stored})
