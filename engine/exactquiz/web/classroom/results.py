"""The whole class's answers that count, marked by the same code as `quiz grade`."""

import io
import json
import zipfile
from collections.abc import Collection
from typing import NamedTuple

from exactquiz.course.gradebook import gradebook_table
from exactquiz.course.marked import Row, Standing
from exactquiz.course.marking_run import mark_class
from exactquiz.course.report.page import report_page
from exactquiz.course.student import folder_name
from exactquiz.course.tables.spreadsheet import csv_text
from exactquiz.course.work import Work
from exactquiz.errors import QuizError
from exactquiz.items.fields import FORMAT
from exactquiz.items.loading import RESERVED
from exactquiz.web.classroom.ledger import Fate
from exactquiz.web.classroom.room import Edition
from exactquiz.web.classroom.settling import settle
from exactquiz.web.engine import engine_lock
from exactquiz.web.storage.store import Store

# Students who are handing in get their turn between batches.
_BATCH = 10


class Progress(NamedTuple):
    work: Work
    submissions: int
    last_arrival: float | None
    answered: int = 0
    # Whether there is work that does not count, and that a person may want to accept.
    has_late_work: bool = False


class Line(NamedTuple):
    progress: Progress
    row: Row


class Results:
    """Marks again only the students for whom something has changed."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._known: dict[str, tuple[object, Line]] = {}

    def lines(self, edition: Edition, only: Collection[str] = ()) -> list[Line]:
        """Everyone's, in the order of the roster, unless `only` names some."""
        tallies, students = self._store.tallies(), only or edition.assignment.students
        stamps = {student: (edition.stamp, tallies.get(student)) for student in students}
        lines = {student: line for student, (stamp, line) in self._known.items() if stamp == stamps.get(student)}
        waiting = [student for student in students if student not in lines]
        for start in range(0, len(waiting), _BATCH):
            batch = [
                self._progress(edition, student, tallies.get(student)) for student in waiting[start : start + _BATCH]
            ]
            with engine_lock:
                rows = mark_class(edition.assignment, [one.work for one in batch], edition.marks).rows
            lines |= {row.student.id: Line(one, row) for one, row in zip(batch, rows, strict=True)}
        # A row for review may be waiting for a key to be restored, which no stamp shows.
        firm = {one: (stamps[one], line) for one, line in lines.items() if line.row.status is not Standing.REVIEW}
        self._known = self._known | firm
        return [lines[student] for student in students]

    def _progress(self, edition: Edition, student: str, tally: tuple[int, float] | None) -> Progress:
        if tally is None:
            return Progress(Work(student), 0, None)
        try:
            receipts, ledger, _ = settle(self._store, edition, student)
        except QuizError:  # Marking will meet the same fault, and name it in the row.
            return Progress(Work(student, in_doubt=True), *tally)
        answers, records = ledger.graded(), ledger.parts.values()
        is_late = any(record.refused and record.refused.fate is Fate.LATE for record in records)
        has_fault = any(receipt.outcome.has_fault for receipt in receipts)
        notes = ("Late work, not counted.",) * is_late + ("A submission could not be marked.",) * has_fault
        work = Work(
            student, answers, f"submission {len(receipts)}" if answers else "", notes, bool(notes) and not answers
        )
        return Progress(work, *tally, sum(bool(record.counted) for record in records), is_late)

    def gradebook(self, edition: Edition) -> str:
        rows = [line.row for line in self.lines(edition)]
        with engine_lock:
            return csv_text(gradebook_table(edition.assignment.pattern(), rows))

    def report(self, edition: Edition) -> str:
        lines = self.lines(edition)
        with engine_lock:
            return report_page(edition.assignment, [one.row for one in lines], [one.progress.work for one in lines])

    def answer_files(self, edition: Edition) -> bytes:
        """A zip for `quiz grade`. The files are JSON, in which no answer can be taken for a note or another part."""
        assignment, content = edition.assignment, io.BytesIO()
        with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
            for student in filter(assignment.students.__contains__, sorted(self._store.tallies())):
                if answers := settle(self._store, edition, student).ledger.graded():
                    header = {"format": FORMAT, "id": assignment.sheet_ids[student], "assignment": assignment.name}
                    text = json.dumps({RESERVED: header | {"student": student}, **answers}, indent=1)
                    archive.writestr(f"{folder_name(student)}/answers.json", text + "\n")
        return content.getvalue()
