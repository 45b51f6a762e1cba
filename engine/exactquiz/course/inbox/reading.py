"""Reads one handed-in file: whose sheet it carries, and what was typed. No fault in it reaches another file."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from exactquiz.answers.grammar.folding import comparable
from exactquiz.course.assignment import Assignment, assignment_names, issued_name
from exactquiz.course.inbox.submissions import Submission
from exactquiz.course.work import TypedAnswers
from exactquiz.errors import QuizError, excerpt
from exactquiz.sheets.answer_file import AnswerFile, parse_answer_file
from exactquiz.sheets.header import Header
from exactquiz.sheets.keys_folder import KeysFolder
from exactquiz.sheets.lines import without_comment
from exactquiz.sheets.sheet import ID_LENGTH

_SHEET_ID = re.compile(rb"(?<![0-9a-f])[0-9a-f]{%d}(?![0-9a-f])" % ID_LENGTH)
# Copies of the questions, and pictures of working, come beside the answers and never in their place.
_COMPANIONS = (".html", ".htm", ".pdf", ".ipynb", ".png", ".jpg", ".jpeg", ".heic")
_SAMPLE = 200


class Reading(NamedTuple):
    # The student whose sheet it carries, as far as that can be told.
    holder: str | None = None
    answers: TypedAnswers | None = None
    notices: tuple[str, ...] = ()
    # Why there are no answers.
    problem: str = ""
    # Whether it was meant as an answer file, readable or not.
    is_attempt: bool = True


@dataclass(frozen=True)
class Reader:
    assignment: Assignment

    def __call__(self, submission: Submission) -> Reading:
        if submission.ignored:
            return Reading(problem=submission.ignored, is_attempt=False)
        content = b""
        try:
            content = submission.read()
            file = parse_answer_file(content, submission.file_name)
        except QuizError as error:
            return self._unopened(submission.file_name.casefold(), content.replace(b"\0", b""), error)
        holder = None
        try:
            holder = self._holder(file.header)
            self._check_student(file.header, holder)
            return self._answers(file, holder)
        except QuizError as error:
            return Reading(holder or self._named_by(file.header), problem=error.problem)

    def _unopened(self, name: str, content: bytes, error: QuizError) -> Reading:
        holders = (self.assignment.holders.get(found.decode()) for found in _SHEET_ID.findall(content))
        holder = next(filter(None, holders), None)
        looks_like_answers = "answer" in name or name.endswith(".zip") or b"[sheet]" in content or holder is not None
        where = f"Line {error.place.line}: " if error.place and (error.place.line or 0) > 1 else ""
        return Reading(holder, None, (), where + error.problem, looks_like_answers and not name.endswith(_COMPANIONS))

    def _named_by(self, header: Header) -> str | None:
        """The student whom `[sheet]` names."""
        if not header.student:
            return None
        return next((one for one in self.assignment.students if _as_read(one) == _as_read(header.student)), None)

    def _holder(self, header: Header) -> str:
        if header.id in self.assignment.holders:
            return self.assignment.holders[header.id]
        if header.assignment and _as_read(header.assignment) != _as_read(self.assignment.name):
            raise QuizError(f"It is a sheet of the assignment `{excerpt(header.assignment)}`.")
        if header.seed is not None:
            raise QuizError("It is a practice sheet.")
        raise QuizError(f"No sheet {header.id} was issued." if header.id else "`[sheet]` has no id.")

    def _check_student(self, header: Header, holder: str) -> None:
        if header.student and _as_read(header.student) != _as_read(holder):
            raise QuizError(f"It says `student = {excerpt(header.student)}`, but is the sheet of {holder}.")

    def _answers(self, file: AnswerFile, holder: str) -> Reading:
        answers, notices = file.answers(self.assignment.sheet(holder))
        return Reading(holder, answers, tuple(f"Line {line}: {message}" for line, message in notices))


def _as_read(value: str) -> str:
    return comparable(without_comment(value))


def likely_assignment(submissions: Sequence[Submission], keys: KeysFolder) -> str | None:
    """The assignment that most of the files name, where the keys hold several."""
    if len(assignment_names(keys)) < 2:
        return None
    named: Counter[str] = Counter()
    candidates = [one for one in submissions if not one.ignored and not one.file_name.lower().endswith(_COMPANIONS)]
    for submission in candidates[:: len(candidates) // _SAMPLE + 1]:
        try:
            named[parse_answer_file(submission.read(), submission.file_name).header.assignment or ""] += 1
        except QuizError:
            continue
    return next((issued_name(keys, name) for name, count in named.items() if count > named.total() / 2), None)
