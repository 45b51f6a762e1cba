"""Decides whose each file is, and which of a student's files counts. Whatever is doubtful goes to a person."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from exactquiz.course.assignment import Assignment
from exactquiz.course.inbox.reading import Reading
from exactquiz.course.inbox.senders import Sender, Senders
from exactquiz.course.inbox.submissions import Submission
from exactquiz.course.work import Work
from exactquiz.render.marks import counted


@dataclass(eq=False)
class HandedIn:
    """One file, and what became of it."""

    submission: Submission
    reading: Reading
    # Which of the given folders and zips it is in, from 1. A file that was given by itself has 0.
    batch: int
    # Whose work it is or may be.
    students: list[str] = field(default_factory=list)
    # The LMS's word for who handed it in.
    sender_key: str | None = None
    # Why it cannot be marked as theirs.
    problem: str = ""
    # Whether something other than its own contents says whose it is.
    is_vouched_for: bool = False
    # Whether it may be somebody else's, and so yields to any file that is surely theirs.
    is_uncertain: bool = False
    outcome: str = "unmatched"


class Attributed(NamedTuple):
    works: list[Work]
    files: list[HandedIn]


def attribute(assignment: Assignment, files: list[HandedIn]) -> Attributed:
    senders = Senders(assignment.students.values(), ((file.submission, file.reading.holder) for file in files))
    by_student: dict[str, list[HandedIn]] = {student: [] for student in assignment.students}
    for file in files:
        file.problem = file.reading.problem
        if file.submission.ignored:
            file.outcome = "ignored"
            continue
        _place(file, senders.of(file.submission, file.reading.holder), assignment)
        for student in file.students:
            by_student[student].append(file)
    return Attributed([chosen_work(student, own) for student, own in by_student.items()], files)


def _place(file: HandedIn, sender: Sender, assignment: Assignment) -> None:
    holder, (senders, submitter) = file.reading.holder, sender
    file.sender_key = submitter and submitter.key
    if holder in senders:
        file.students, file.is_vouched_for = [holder], True
    elif senders:
        file.students, file.is_vouched_for, file.is_uncertain = senders, True, len(senders) > 1
        if holder and file.reading.is_attempt:
            file.problem = f"It carries the sheet of {holder}."
    elif holder:
        file.students = [holder]
        if submitter and submitter.name and assignment.students[holder].name:
            file.problem = f"It came from “{submitter.name}”, which is no name on the roster."
            file.is_uncertain = True
    elif submitter:
        file.problem += f" It came from “{submitter.name or submitter.key}”, who matches nobody on the roster."


def _is_later(file: HandedIn, other: HandedIn) -> bool:
    one, two = file.submission, other.submission
    if one.order and two.order and file.sender_key and file.sender_key == other.sender_key:
        return one.order > two.order
    return file.is_vouched_for and file.batch > other.batch > 0


def chosen_work(student: str, files: Sequence[HandedIn]) -> Work:
    if not files:
        return Work(student)
    attempts = [file for file in files if file.reading.is_attempt]
    attempts = [file for file in attempts if not file.is_uncertain] or attempts
    latest = [file for file in attempts if not any(_is_later(other, file) for other in attempts)] or attempts
    # An untouched copy of the form says nothing against a filled one.
    latest = [file for file in latest if file.problem or file.reading.answers] or latest
    for file in files:
        if file.outcome != "review":
            is_earlier = file in attempts and file not in latest
            file.outcome = "superseded" if is_earlier else "unmatched" if file.reading.is_attempt else "not answers"

    if doubt := _doubt(latest, files):
        for file in latest or files:
            file.outcome, file.problem = "review", file.problem or doubt
        return Work(student, None, "; ".join(file.submission.source for file in latest or files), (doubt,), True)
    used, *copies = latest
    used.outcome = "marked"
    for copy in copies:
        copy.outcome = "duplicate"
    notes = ["Late."] * used.submission.late
    if earlier := len(attempts) - len(latest):
        notes.append(f"Used in place of {counted(earlier, 'earlier or empty file')}.")
    for file in files:
        if not file.reading.is_attempt and _is_later(file, used):
            notes.append(f"{file.submission.file_name} came later, but is no answer file.")
    return Work(student, used.reading.answers, used.submission.source, tuple(notes), False, used.reading.notices)


def _doubt(latest: Sequence[HandedIn], files: Sequence[HandedIn]) -> str:
    if not latest:
        return f"No answer file was handed in. {files[0].submission.file_name}: {files[0].problem}"
    if faulty := next((file for file in latest if file.problem), None):
        return f"{faulty.submission.file_name}: {faulty.problem}" if len(latest) > 1 else faulty.problem
    if len({file.sender_key for file in latest if file.sender_key}) > 1:
        return "Several people handed in this sheet."
    if not latest[0].reading.answers:
        return "No answer is typed in the file."
    typed = [_typed(file) for file in latest]
    return "The files differ, and nothing says which is the later." if any(one != typed[0] for one in typed) else ""


def _typed(file: HandedIn) -> dict[tuple[str, str], str]:
    answers = file.reading.answers or {}
    return {(item, part): str(answer) for item, parts in answers.items() for part, answer in parts.items()}
