"""An issued assignment: who holds which sheet. It is `assignments/NAME/assignment.json` among the keys."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from pydantic import Field

from exactquiz.course.records import read_record, write_record
from exactquiz.course.student import Student
from exactquiz.errors import Place, QuizError, excerpt, suggest
from exactquiz.items.fields import Format, Spec
from exactquiz.sheets.keys_folder import KeysFolder
from exactquiz.sheets.policy import Policy
from exactquiz.sheets.sheet import ID_LENGTH, Sheet

_FILE = "assignment.json"
_NAME = re.compile(r"\w([\w .+-]{0,78}\w)?")


class EnrolmentSpec(Spec):
    id: str = Field(description="The student's id, or the version's letter.")
    name: str = ""
    email: str = ""
    aliases: tuple[str, ...] = Field((), description="The roster's other identifiers.")
    sheet: str = Field(pattern=f"^[0-9a-f]{{{ID_LENGTH}}}$", description="The id of their sheet.")


class AssignmentSpec(Spec):
    """Who holds which sheet of an assignment."""

    format: Format = Field(description="The version of the file format.")
    seed: int = Field(ge=0, description="The seed that was given. It draws nothing without the secret.")
    secret: str = Field(description="A fingerprint of the secret.")
    is_versions: bool = Field(False, description="Whether the sheets are lettered versions, and not students'.")
    paper: str = Field("a4", description="The size of its print copies.")
    policy: Policy = Field(description="The quiz's rules for handing in.")
    students: list[EnrolmentSpec] = Field(min_length=1)


@dataclass(frozen=True)
class Assignment:
    name: str
    keys_root: KeysFolder
    seed: int
    secret_fingerprint: str
    is_versions: bool
    policy: Policy
    # Both by student id, in the order of enrolment.
    students: dict[str, Student]
    sheet_ids: dict[str, str]
    paper: str = "a4"

    @property
    def keys(self) -> KeysFolder:
        return self.keys_root.of_assignment(self.name)

    @property
    def folder(self) -> Path:
        """Where everything about this assignment is kept."""
        return self.keys.path.parent

    @property
    def revision(self) -> int:
        """Rises with each `quiz amend`, so whoever keeps sheets in memory can tell that they are stale."""
        return len(self.keys.revisions())

    @cached_property
    def holders(self) -> dict[str, str]:
        """The student who holds each sheet, by the sheet's id."""
        return {sheet: student for student, sheet in self.sheet_ids.items()}

    def sheet(self, student: str) -> Sheet:
        """The newest revision, read from its key."""
        revision, sheet = self.revision, self.keys.find(self.sheet_ids[student])
        if sheet is None or sheet.revision < revision:
            place = Place(str(self.keys.at_revision(revision).key_path(self.sheet_ids[student])))
            remedy = f"Restore it from a backup{', or run `quiz generate` again as before' * (revision == 1)}."
            raise QuizError(f"The key of {student} is missing.", remedy, place)
        return sheet

    def pattern(self) -> Sheet:
        """Any one sheet. All have the same items, parts and marks."""
        failure = None
        for student in self.students:
            try:
                return self.sheet(student)
            except QuizError as error:
                failure = failure or error
        assert failure
        raise failure

    def save(self) -> None:
        students = [student._asdict() | {"sheet": self.sheet_ids[student.id]} for student in self.students.values()]
        stored = {
            "seed": self.seed,
            "secret": self.secret_fingerprint,
            "is_versions": self.is_versions,
            "paper": self.paper,
            "policy": self.policy.model_dump(mode="json"),
            "students": students,
        }
        write_record(self.folder / _FILE, stored)


def check_name(name: str) -> str:
    if not _NAME.fullmatch(name):
        remedy = "Give --name up to 80 letters, digits, spaces and hyphens."
        raise QuizError(f"`{excerpt(name)}` cannot be an assignment's name.", remedy)
    return name


def assignment_names(keys: KeysFolder) -> list[str]:
    return sorted(path.parent.name for path in keys.assignments_path.glob(f"*/{_FILE}"))


def open_assignment(keys: KeysFolder, name: str | None) -> Assignment:
    """Without a name, the only one that there is."""
    names = assignment_names(keys)
    if not names:
        remedy = "Hand one out with `quiz generate --roster`, or name the right folder with --keys."
        raise QuizError("No assignment has been issued with these keys.", remedy, Place(str(keys.path)))
    if name is None and len(names) > 1:
        raise QuizError("There are several assignments.", f"Name one with --assignment: {', '.join(names)}.")
    found = names[0] if name is None else issued_name(keys, name)
    if found is None:
        raise QuizError(f"There is no assignment `{excerpt(str(name))}`.", suggest(str(name), names))
    spec = read_record(AssignmentSpec, keys.assignments_path / found / _FILE)
    students = {one.id: Student(one.id, one.name, one.email, one.aliases) for one in spec.students}
    sheet_ids = {one.id: one.sheet for one in spec.students}
    return Assignment(
        found, keys, spec.seed, spec.secret, spec.is_versions, spec.policy, students, sheet_ids, spec.paper
    )


def issued_name(keys: KeysFolder, name: str) -> str | None:
    """Case is ignored, as some file systems ignore it."""
    return next((one for one in assignment_names(keys) if one.casefold() == name.casefold()), None)
