"""A table that lists a class: where its header is, which LMS wrote it, and which columns and rows say who is who."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from pathlib import Path
from statistics import median_high
from typing import NamedTuple

from exactquiz import limits
from exactquiz.course.tables.spreadsheet import Table, read_table, tidy
from exactquiz.errors import Place, QuizError, excerpt


class Lms(StrEnum):
    CANVAS = "Canvas gradebook"
    MOODLE = "Moodle gradebook"
    MOODLE_WORKSHEET = "Moodle grading worksheet"
    BLACKBOARD = "Blackboard gradebook"
    BRIGHTSPACE = "Brightspace gradebook"


class Role(Enum):
    NUMBER = auto()
    LOGIN = auto()
    EMAIL = auto()
    OTHER_ID = auto()
    NAME = auto()
    FIRST_NAME = auto()
    LAST_NAME = auto()


# In the order in which they are preferred as the id.
IDENTIFIERS = (Role.NUMBER, Role.LOGIN, Role.EMAIL, Role.OTHER_ID)
NAMES = (Role.NAME, Role.FIRST_NAME, Role.LAST_NAME)

# Matched against `squashed` headers.
_HEADERS = {
    Role.NUMBER: r"(?:student|candidate|learner|matric\w*|registration|reg|roll|enroll?ment|university)"
    r"(?:id|number|no|nr|num|code)(?:number|no)?|s?id|uid|id(?:number|no|nummer)|identifier|(?:sis)?userid|sisid"
    r"|orgdefinedid|matri[ck]ula|matricule|matricola|matrikel(?:nummer|nr)?|studentnummer"
    r"|n(?:umero|o)?d?e?(?:etudiant|identification|id)",
    Role.LOGIN: r"username|(?:sis)?login(?:id|name)?|netid|anmeldename|benutzername|nomdutilisateur|nombredeusuario",
    Role.EMAIL: r"(?:student|university|school)?e?mail(?:add?resse?)?|courriel|adresse(?:decourriel|e?mail)"
    r"|(?:direccionde)?correo(?:electronico)?",
    Role.NAME: r"(?:student|full|display|sortable)?name|students?|vollstandigername|nomcomplet|nombrecompleto|naam",
    Role.FIRST_NAME: r"(?:first|given|fore)names?|first|vorname|prenom|nombre|nome|voornaam",
    Role.LAST_NAME: r"(?:last|family|sur)name|last|nachname|nom(?:defamille)?|apellidos?|cognome|sobrenome|achternaam",
}
_OTHER_ID = re.compile(r"(?i)(?!.*(?:course|section|group|class|team|term|room|seat|tutor)).+[ _-]id")
_EMAIL = re.compile(r"[^@\s]+@[^@\s]+\.\w+")
_TEST_STUDENTS = {"studenttest", "teststudent", "demostudent", "studentdemo", "zzdemozzstudent", "zzstudentzzdemo"}
_SUMMARY = re.compile(
    r"(?i)(?:grand |class )?(?:totals?|count|average)(?: students)?(?:[ :=]+[\d.,]*)?(?: students)?"
    r"|\d+ students|(?:exported|generated|printed|downloaded|source|notes?)[ :].*|\W+"
)
_HEADER_WITHIN = 50


class Row(NamedTuple):
    number: int
    # Tidied, and as many as there are headers.
    cells: list[str]

    def states_points(self) -> bool:
        return "points possible" in map(str.lower, self.cells)


@dataclass(frozen=True)
class ClassList:
    file: str
    table: Table
    header: Row
    roles: list[Role | None]
    lms: Lms | None

    def columns(self, *roles: Role) -> list[int]:
        return [column for role in roles for column, own in enumerate(self.roles) if own is role]

    def column(self, header: str) -> int | None:
        wanted = squashed(header)
        return next((column for column, own in enumerate(self.header.cells) if wanted == squashed(own) != ""), None)

    def rows(self) -> Iterator[Row]:
        """The rows below the header that hold anything."""
        width = len(self.header.cells)
        for number, raw in enumerate(self.table.rows[self.header.number :], self.header.number + 1):
            cells = [*map(tidy, raw), *[""] * (width - len(raw))] if any(raw) else []
            if any(cells[width:]):
                problem = f"Row {number} has more cells than the header in row {self.header.number}."
                remedy = "Name every column, and put quotes around any cell that holds the separator."
                raise QuizError(problem, remedy, Place(self.file))
            if any(cells):
                yield Row(number, cells[:width])

    def name(self, row: Row) -> str:
        whole, first, last = (next((row.cells[one] for one in self.columns(role)), "") for role in NAMES)
        if whole and bool(first) != bool(last) and (first or last) not in whole:
            # Beside `Surname` or `Vorname`, `Name` is the other half.
            return f"{first or whole} {last or whole}"
        return whole or f"{first} {last}".strip()

    def identifier(self, row: Row, column: int) -> str:
        cell = row.cells[column]
        return cell.removeprefix("#") if self.lms is Lms.BRIGHTSPACE else cell

    def not_a_student(self, row: Row) -> str:
        """What the row is, if it is not a student's."""
        filled = [cell for cell in row.cells if cell]
        if row.states_points():
            return "Points Possible"
        if self.lms is Lms.CANVAS and not any(row.cells[one] for one in self.columns(*NAMES, *IDENTIFIERS)):
            return excerpt(filled[0])
        if squashed(self.name(row)) in _TEST_STUDENTS or any(cell.endswith("_previewuser") for cell in filled):
            return "the test student"
        return f"`{excerpt(filled[0])}`" if self.is_decoration(row) else ""

    def is_decoration(self, row: Row) -> bool:
        """Whether it is the header again, a total or a footnote."""
        first, *others = filter(None, row.cells)
        # `Total,30` is a count, and `?,00123` a student.
        is_kept = str.isalpha if squashed(first) else str.isalnum
        is_summary = _SUMMARY.fullmatch(first) and not any(map(is_kept, "".join(others)))
        return bool(is_summary) or row.cells == self.header.cells


def squashed(text: str) -> str:
    """Only the letters and digits, without case or accents."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKD", text).casefold())


def read_class_list(path: Path, known_header: str | None = None) -> ClassList:
    table = read_table(path)
    filled = [number for number, row in enumerate(table.rows, 1) if any(map(str.strip, row))]
    if not filled:
        raise QuizError("The file is empty.", "Give it a header row, then one row a student.", Place(str(path)))
    if len(filled) > limits.STUDENTS + _HEADER_WITHIN:
        raise too_many_students(str(path))
    if max(map(len, table.rows)) > limits.TABLE_COLUMNS:
        problem = f"The table is over the limit of {limits.TABLE_COLUMNS:,} columns."
        raise QuizError(problem, "Copy just the columns that you need into a new file.", Place(str(path)))
    top = [Row(number, [*map(tidy, table.rows[number - 1])]) for number in filled[:_HEADER_WITHIN]]
    width = median_high(sum(map(bool, row.cells)) for row in top)
    header = max(top, key=lambda row: _as_header(row.cells, known_header, width))
    below = [row.cells for row in top if row.number > header.number]
    lms = _lms(header.cells)
    roles = [
        _role(name, [cells[column] for cells in below if cells[column:] and cells[column]], lms)
        for column, name in enumerate(header.cells)
    ]
    return ClassList(str(path), table, header, roles, lms)


def too_many_students(file: str) -> QuizError:
    return QuizError(f"The list is over the limit of {limits.STUDENTS:,} students.", "Split it.", Place(file))


def _as_header(cells: list[str], known_header: str | None, usual_width: int) -> tuple[bool, int, int]:
    """A title may stand above the header, so the header is the row that names the most columns we know."""
    names = [name for name in cells if name]
    is_title = len(names) == 1 < usual_width
    is_data = any(_EMAIL.fullmatch(name[:300]) for name in names) or (names[:1] and names[0].isdigit())
    known = set() if is_title or is_data else {role for role in map(_role_by_name, names) if role}
    has_known_header = bool(known_header and not is_title and squashed(known_header) in map(squashed, names))
    return has_known_header, len(known), min(len(names), usual_width)


def _role_by_name(header: str) -> Role | None:
    name = squashed(header[:100].replace(" #", " number"))
    return next((role for role, pattern in _HEADERS.items() if re.fullmatch(pattern, name)), None)


def _role(header: str, sample: list[str], lms: Lms | None) -> Role | None:
    if sample and all(_EMAIL.fullmatch(cell[:300]) for cell in sample) and not _role_by_name(header):
        # Moodle's headers follow the teacher's language. A tutor's address repeats, and a student's does not.
        return Role.EMAIL if len(set(sample)) == len(sample) and header and "@" not in header else None
    if not lms and squashed(header) in ("student", "students") and not any(" " in cell for cell in sample):
        return Role.NUMBER
    return _role_by_name(header) or (Role.OTHER_ID if _OTHER_ID.fullmatch(header[:100]) else None)


def _lms(header: list[str]) -> Lms | None:
    names = set(map(squashed, header))
    if names & {"endoflineindicator", "orgdefinedid"}:
        return Lms.BRIGHTSPACE
    if names >= {"id", "sisloginid"} or names >= {"id", "section", "student"}:
        return Lms.CANVAS
    if names >= {"id", "section"} and header[:2] == ["LastName", "FirstName"]:
        return Lms.CANVAS
    if names >= {"identifier", "grade"} and names & {"maximumgrade", "gradecanbechanged"}:
        return Lms.MOODLE_WORKSHEET
    has_column_ids = any(re.search(r"\|\d+$", name) for name in header)
    if "username" in names and (has_column_ids or names >= {"lastaccess", "availability"}):
        return Lms.BLACKBOARD
    is_participants = names >= {"firstname", "emailaddress", "groups"} and "studentid" not in names
    if is_participants or "lastdownloadedfromthiscourse" in names or any(name.endswith("(Real)") for name in header):
        return Lms.MOODLE
    return None
