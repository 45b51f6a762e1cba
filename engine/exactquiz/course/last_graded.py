"""The work that `quiz grade` last marked. It is kept with the keys, for `quiz amend` and `quiz report`."""

from collections.abc import Iterable

from exactquiz.answers.grammar.unreadable import Unreadable
from exactquiz.course.assignment import Assignment
from exactquiz.course.records import read_record, write_record
from exactquiz.course.work import TypedAnswers, Work
from exactquiz.items.fields import Format, Spec
from exactquiz.sheets.keys_folder import KeysFolder

_FILE = "graded.json"
# An answer that could not be taken from its file is a list, holding the reason.
_Stored = dict[str, dict[str, str | tuple[str]]]


class WorkSpec(Spec):
    student: str
    answers: _Stored | None = None
    source: str = ""
    notes: tuple[str, ...] = ()
    in_doubt: bool = False
    notices: tuple[str, ...] = ()


class GradedSpec(Spec):
    format: Format
    works: list[WorkSpec]


def _stored(answers: TypedAnswers | None) -> _Stored | None:
    if answers is None:
        return None
    return {
        item: {part: one if isinstance(one, str) else (one.problem,) for part, one in parts.items()}
        for item, parts in answers.items()
    }


def _typed(answers: _Stored | None) -> TypedAnswers | None:
    if answers is None:
        return None
    return {
        item: {part: one if isinstance(one, str) else Unreadable(one[0]) for part, one in parts.items()}
        for item, parts in answers.items()
    }


def save_works(assignment: Assignment, works: Iterable[Work]) -> None:
    """Whoever is absent from this run keeps their earlier work, so that grading one late file loses nothing."""
    earlier = {work.student: work for work in load_works(assignment) or ()}
    works = (work if work.answers is not None or work.in_doubt else earlier.get(work.student, work) for work in works)
    stored = [work._asdict() | {"answers": _stored(work.answers)} for work in works]
    write_record(assignment.folder / _FILE, {"works": stored}, indent=None)


def load_works(assignment: Assignment) -> list[Work] | None:
    """Every student's, or None if the assignment has not been graded."""
    if not (assignment.folder / _FILE).exists():
        return None
    found = {
        one.student: Work(one.student, _typed(one.answers), one.source, one.notes, one.in_doubt, one.notices)
        for one in read_record(GradedSpec, assignment.folder / _FILE).works
    }
    return [found.get(student) or Work(student) for student in assignment.students]


def last_graded(keys: KeysFolder) -> str | None:
    """The name of the assignment that was graded most recently."""
    newest = max(keys.assignments_path.glob(f"*/{_FILE}"), key=lambda path: path.stat().st_mtime_ns, default=None)
    return newest.parent.name if newest else None
