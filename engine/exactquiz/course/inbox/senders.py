"""Who a file's name and place say handed it in."""

import re
from collections.abc import Iterable
from pathlib import PurePosixPath
from typing import NamedTuple

from exactquiz.course.inbox.directory import Directory
from exactquiz.course.inbox.lms_names import Submitter, namings
from exactquiz.course.inbox.submissions import Submission
from exactquiz.course.student import Student

# A folder with more people's sheets than this is the class's, even if it is called `3` and so is a student.
_MOST_SHEETS = 2
# Shorter numbers are everywhere, as in `answers (1).txt`.
_WORDS = (re.compile(r"[^\W_]{3,}"), re.compile(r"[\w.+-]+@[\w.-]+\w"))


class Sender(NamedTuple):
    # Whom it can mean.
    students: list[str]
    # The LMS's word for them, unless a folder of the instructor's overrules it.
    submitter: Submitter | None


class Senders:
    def __init__(self, students: Iterable[Student], sheets: Iterable[tuple[Submission, str | None]]) -> None:
        self._directory = Directory(students)
        self._holders: dict[tuple[str, ...], set[str]] = {}
        for submission, holder in sheets:
            parts = PurePosixPath(submission.source).parts
            for depth in range(1, len(parts)) if holder else ():
                self._holders.setdefault(parts[:depth], set()).add(str(holder))

    def of(self, submission: Submission, holder: str | None) -> Sender:
        """The outermost name decides, since a student chooses only the end of a path."""
        path, submitter = PurePosixPath(submission.source), submission.submitter
        if submitter is None and (found := self._meant_by(submission.folder, loosely=False)):
            return Sender(found, None)
        for depth, folder in enumerate(path.parts[:-1], 1):
            if len(self._holders.get(path.parts[:depth], ())) > _MOST_SHEETS:
                continue
            if submitter and any(one.submitter for one in namings([[folder]])):
                break
            if found := self._meant_by(folder.removesuffix(".zip"), loosely=not submitter):
                return Sender(found, None)
        if submitter is None:
            return Sender(self._meant_by(path.stem, loosely=True), None)
        found = [one.id for one in self._directory.candidates(submitter)]
        namesakes = [one.id for one in self._directory.called(submitter.name)]
        # Moodle numbers people anew for each assignment, so the name and the sheet together outweigh a number.
        return Sender(namesakes if holder in namesakes and set(found).isdisjoint(namesakes) else found, submitter)

    def _meant_by(self, name: str, *, loosely: bool) -> list[str]:
        found = self._directory.named(name) or self._directory.called(name)
        if loosely and not found:
            words = dict.fromkeys(word for pattern in _WORDS for word in pattern.findall(name))
            found = [student for word in words for student in self._directory.named(word)]
        return list(dict.fromkeys(student.id for student in found))
