"""Changes issued keys, by a new revision beside the old. A revision appears whole or not at all."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from exactquiz.course import key_files
from exactquiz.course.amendment import Amendment
from exactquiz.course.assignment import Assignment, assignment_names, open_assignment
from exactquiz.course.marked import Row, mark_work
from exactquiz.course.parallel import Progress, each
from exactquiz.course.teacher_marks import TeacherMarks, load_marks
from exactquiz.course.work import Work
from exactquiz.errors import QuizError
from exactquiz.exact.storage import encode
from exactquiz.items.variant import Wording
from exactquiz.sheets.issuing import store_marking_key
from exactquiz.sheets.keys_folder import KeysFolder
from exactquiz.sheets.sheet import Sheet


class Issue(NamedTuple):
    """The keys that hold an item: an assignment's, or the seeded sheets'."""

    keys: KeysFolder
    sheet_ids: list[str]
    assignment: Assignment | None


class Effect(NamedTuple):
    """What an amendment does to one sheet."""

    sheet_id: str
    # The parts whose answers change.
    answers: list[str]
    # Whether the question would no longer read as it was handed out.
    rewords: bool
    # The student's row before and after, where their work is known.
    rows: tuple[Row, Row] | None


def issues_of(item: str, keys: KeysFolder, names: Sequence[str]) -> list[Issue]:
    """Among the named assignments; without names, among all of them and the seeded sheets."""
    assignments = [open_assignment(keys, name) for name in dict.fromkeys(names or assignment_names(keys))]
    found = [Issue(one.keys, list(one.holders), one) for one in assignments if item in one.pattern().variants]
    seeded = [] if names else [sheet.id for sheet in keys.sheets() if item in sheet.variants]
    return found + [Issue(keys, seeded, None)] * bool(seeded)


def preview(issue: Issue, amendment: Amendment, works: Sequence[Work] | None, progress: Progress) -> list[Effect]:
    """The effect on each sheet whose key would change. Nothing is written."""
    assignment = issue.assignment
    known = {assignment.sheet_ids[work.student]: work for work in works or ()} if assignment else {}
    reviser = _Reviser(issue, amendment, load_marks(assignment) if assignment else {})
    tasks = [(sheet_id, known.get(sheet_id)) for sheet_id in issue.sheet_ids]
    return list(filter(None, each(reviser.effect, tasks, 0.015, "Recomputing", progress)))


def write_revision(issue: Issue, amendment: Amendment, effects: Sequence[Effect], progress: Progress) -> KeysFolder:
    reviser = _Reviser(issue, amendment, {})
    revision = issue.keys.at_revision(reviser.number)
    shutil.rmtree(reviser.draft.path, ignore_errors=True)
    try:
        reviser.draft.path.mkdir(mode=0o700)
        list(each(reviser.write, [effect.sheet_id for effect in effects], 0.02, "Writing keys", progress))
        reviser.draft.path.rename(revision.path)
    finally:
        shutil.rmtree(reviser.draft.path, ignore_errors=True)
    return revision


@dataclass(frozen=True)
class _Reviser:
    issue: Issue
    amendment: Amendment
    marks: TeacherMarks

    @property
    def draft(self) -> KeysFolder:
        return KeysFolder(self.issue.keys.path / ".next-revision")

    @cached_property
    def number(self) -> int:
        return len(self.issue.keys.revisions()) + 1

    def _sheets(self, sheet_id: str) -> tuple[Sheet, Sheet]:
        keys, _, assignment = self.issue
        old = assignment.sheet(assignment.holders[sheet_id]) if assignment else keys.find(sheet_id)
        assert old
        try:
            return old, self.amendment.applied_to(old)
        except QuizError as error:
            whose = f" ({old.owner.student}, in {old.owner.assignment})" if old.owner else ""
            error.problem = f"On sheet {sheet_id}{whose}: {error.problem}"
            raise

    def effect(self, task: tuple[str, Work | None]) -> Effect | None:
        sheet_id, work = task
        old, new = self._sheets(sheet_id)
        if new is old:
            return None
        before, after = (sheet.variants[self.amendment.item] for sheet in (old, new))
        answers = [
            name
            for name, question in after.questions.items()
            if question.kind.autograded and encode(question.expected) != encode(before.questions[name].expected)
        ]
        rows = None
        if work and self.issue.assignment:
            student, marks = self.issue.assignment.students[work.student], self.marks.get(work.student, {})
            first, second = (mark_work(student, sheet, work, marks).row._replace(parts=()) for sheet in (old, new))
            rows = first, second
        return Effect(sheet_id, answers, Wording.of(before) != Wording.of(after), rows)

    def write(self, sheet_id: str) -> None:
        new = replace(self._sheets(sheet_id)[1], revision=self.number)
        key_files.store(new, self.draft)
        stem = key_files.stem(new)
        if any(keys.marking_key_path(stem).exists() for keys in self.issue.keys.revisions()):
            store_marking_key(
                new, self.draft.marking_key_path(stem), self.issue.assignment.paper if self.issue.assignment else "a4"
            )
