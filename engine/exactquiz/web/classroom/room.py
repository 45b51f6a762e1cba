"""One assignment as a server holds it: its newest keys and rules, and its database."""

import functools
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Engine

from exactquiz.course.assignment import Assignment, assignment_names, open_assignment
from exactquiz.course.teacher_marks import TeacherMarks, load_marks
from exactquiz.errors import QuizError
from exactquiz.marking.slips import slips_at
from exactquiz.sheets.sheet import Sheet
from exactquiz.web.classroom import schedule
from exactquiz.web.classroom.faults import log
from exactquiz.web.classroom.links import Links, identity
from exactquiz.web.engine import engine_lock
from exactquiz.web.storage.store import Store

# A sheet of the default quiz takes about 300 kB once it has been shown and marked.
_SHEETS_IN_MEMORY = 500
_SECONDS_BETWEEN_LOOKS = 1.0


class Edition(NamedTuple):
    """The assignment as it stands on disk."""

    stamp: object
    revision: int
    assignment: Assignment
    marks: TeacherMarks
    # Call it under `engine_lock`.
    sheet: Callable[[str], Sheet]


def _stamp(path: Path) -> object:
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


class Room:
    def __init__(self, assignment: Assignment, database: Engine, base: str) -> None:
        """`base` is the address that links start with."""
        self.clock: Callable[[], float] = time.time
        self.store = Store(database, identity(assignment))
        self.links = Links(assignment, self.store, base)
        self._first = assignment
        self._lock = threading.Lock()
        self._sheet = functools.lru_cache(_SHEETS_IN_MEMORY)(self._read_sheet)
        self._items: dict[str, tuple[object, frozenset[str]]] = {}
        self._edition = self._read(self._stamps())
        self.links.write_files(self._edition.assignment)

    def _stamps(self) -> tuple[int, object, object]:
        folder = self._first.folder
        return self._first.revision, _stamp(folder / "assignment.json"), _stamp(folder / "marks.json")

    def _read(self, stamps: tuple[int, object, object]) -> Edition:
        self._assignment = assignment = open_assignment(self._first.keys_root, self._first.name)
        if identity(assignment) != self.store.assignment:
            raise QuizError(f"`{assignment.name}` has been issued anew.", "Start `quiz serve` again.")
        self.links.enrol(assignment)
        revision = stamps[0]
        return Edition(stamps, revision, assignment, load_marks(assignment), functools.partial(self._sheet, revision))

    def _read_sheet(self, revision: object, student: str) -> Sheet:
        return self._assignment.sheet(student)

    def edition(self) -> Edition:
        """Notices a late enrolment, new rules, an amendment and the teacher's marks."""
        if self._edition.stamp != self._stamps():
            with self._lock:
                if self._edition.stamp != (stamps := self._stamps()):
                    self._edition = self._read(stamps)
                    try:
                        self.links.write_files(self._edition.assignment)
                    except (QuizError, OSError) as error:  # A spreadsheet program may have the list locked.
                        log.error("The list of links is out of date; the instructor's page has the new one. %s", error)
        return self._edition

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Keeps the list of links up to date while nobody asks for a page."""

        def watch() -> None:
            while not has_ended.wait(_SECONDS_BETWEEN_LOOKS):
                with suppress(Exception):  # The next request meets the same fault, and reports it.
                    self.edition()

        has_ended = threading.Event()
        threading.Thread(target=watch, daemon=True).start()
        try:
            yield
        finally:
            has_ended.set()

    def warm(self) -> None:
        """Does now the half of marking that is the same whatever a student types."""
        edition = self.edition()
        for student in islice(edition.assignment.students, _SHEETS_IN_MEMORY):
            try:
                with engine_lock:
                    _warm(edition.sheet(student))
            except QuizError:
                continue  # One damaged key is no reason to keep the class out. The instructor's page names it.

    def solutions_open(self, now: float) -> bool:
        return schedule.solutions_open(self.edition().assignment.policy, self.store.extensions, now)

    def withheld_items(self) -> frozenset[str]:
        """Those of every assignment among these keys, but for this one's once its solutions are open."""
        names = set(assignment_names(self._first.keys_root))
        if self.solutions_open(self.clock()):
            names.discard(self._first.name)
        return frozenset().union(*map(self._items_of, names))

    def _items_of(self, name: str) -> frozenset[str]:
        keys = self._first.keys_root
        stamp = _stamp(keys.assignments_path / name / "assignment.json")
        if name not in self._items or self._items[name][0] != stamp:
            with engine_lock:
                self._items[name] = stamp, frozenset(open_assignment(keys, name).pattern().variants)
        return self._items[name][1]


def _warm(sheet: Sheet) -> None:
    sheet.check({})
    for variant in sheet.variants.values():
        for question in variant.questions.values():
            if question.kind.autograded:
                question.test(question.kind.model(question.expected))
                slips_at(question, question.working)
