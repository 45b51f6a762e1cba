"""Marks a whole class's work."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from exactquiz.course.assignment import Assignment
from exactquiz.course.marked import Marked, PartMark, Row, Standing, mark_work
from exactquiz.course.parallel import Progress, each, silent
from exactquiz.course.review_sheet import ReviewLine, assignment_tag, review_lines
from exactquiz.course.student import folder_name
from exactquiz.course.teacher_marks import WHOLE_SHEET, TeacherMarks
from exactquiz.course.work import Work
from exactquiz.errors import QuizError
from exactquiz.files import remove_drafts, write_atomically
from exactquiz.render.marks import marks as written
from exactquiz.sheets.pages import marked_page
from exactquiz.sheets.sheet import Sheet


class Feedback(NamedTuple):
    folder: Path
    solutions: bool = False


class ClassMarks(NamedTuple):
    rows: list[Row]
    to_review: list[ReviewLine]


def mark_class(
    assignment: Assignment,
    works: Sequence[Work],
    marks: TeacherMarks,
    progress: Progress = silent,
    feedback: Feedback | None = None,
) -> ClassMarks:
    """A row for each of `works`, in their order."""
    if feedback:
        remove_drafts(feedback.folder)
    marker = _Marker(assignment, marks, assignment.pattern().total, feedback)
    rows, to_review = [], []
    # A class has few different marks and rubrics, and sharing them keeps a large one small.
    shared: dict[PartMark, PartMark] = {}
    for row, lines in each(marker, works, 0.02 if feedback else 0.008, "Marking", progress):
        rows.append(row._replace(parts=tuple(shared.setdefault(part, part) for part in row.parts)))
        to_review += [ReviewLine._make(sys.intern(one) if type(one) is str else one for one in line) for line in lines]
    return ClassMarks(rows, to_review)


@dataclass(frozen=True)
class _Marker:
    assignment: Assignment
    marks: TeacherMarks
    total: Fraction
    feedback: Feedback | None

    def __call__(self, work: Work) -> tuple[Row, list[ReviewLine]]:
        student, marks = self.assignment.students[work.student], self.marks.get(work.student, {})
        row, lines, page = Row(student, Standing.MISSING, None, self.total, notes=work.notes), [], None
        try:
            if work.answers is not None or work.in_doubt or marks:
                sheet = self.assignment.sheet(work.student)
                marked = mark_work(student, sheet, work, marks)
                row, lines, page = (
                    marked.row,
                    list(review_lines(marked, sheet, work, assignment_tag(self.assignment))),
                    self._page(marked, sheet, work),
                )
        except QuizError as error:
            row = row._replace(status=Standing.REVIEW, source=work.source, notes=(f"Not the student's fault: {error}",))
        if self.feedback:
            path = self.feedback.folder / f"{folder_name(student.id)}.html"
            if page:
                write_atomically(path, page)
            elif row.status is Standing.REVIEW and self._is_marked_sheet(path, student.id):
                path.unlink(missing_ok=True)  # It would show marks that no longer stand.
        return row, lines

    def _is_marked_sheet(self, path: Path, student: str) -> bool:
        return path.is_file() and self.assignment.sheet_ids[student].encode() in path.read_bytes()

    def _page(self, marked: Marked, sheet: Sheet, work: Work) -> str | None:
        if not self.feedback or not marked.row.parts:
            return None
        summary = [*_summary(marked), *work.notices]
        return marked_page(
            sheet, work.answers or {}, marked.results, summary=summary, solutions=self.feedback.solutions
        )


def _summary(marked: Marked) -> Iterator[str]:
    if whole := marked.given.get(WHOLE_SHEET):
        if whole.score is not None:
            yield f"Your teacher has changed your total to {written(whole.score)}/{written(marked.row.max_score)}."
        yield from filter(None, [whole.comment])
    if marked.row.status is Standing.PENDING:
        yield "Your written answers are still to be marked, and are not in this total."
