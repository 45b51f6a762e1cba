"""Reads a roster into students, each with one id."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from exactquiz import limits
from exactquiz.course.student import Student, folder_name, id_key
from exactquiz.course.tables.class_list import (
    IDENTIFIERS,
    ClassList,
    Lms,
    Role,
    Row,
    read_class_list,
    too_many_students,
)
from exactquiz.errors import Place, QuizError, excerpt

__all__ = ["Roster", "folder_name", "listed", "read_roster"]

# An LMS fills these for everyone, so that a late enrolment with no student number cannot change the choice.
_LMS_IDS = {
    Lms.CANVAS: "ID",
    Lms.BLACKBOARD: "Username",
    Lms.MOODLE: "Email address",
    Lms.MOODLE_WORKSHEET: "Email address",
}
_DAMAGED = re.compile(r"\d[.,]\d+[Ee]\+?\d+|\d[Ee]\+\d+|[1-9]\d{0,2}(?:,\d{3})+|\d+[.,]00?|#+|#[A-Z/0]+[!?]|#N/A")
_NO_ID = {"", "-", "–", "—", "?", "n/a", "null"}


class Roster(NamedTuple):
    students: list[Student]
    id_column: str
    # Each row that holds something but no student, and each sheet of a workbook that was not read.
    skipped: list[str]


def read_roster(path: Path, id_column: str | None = None) -> Roster:
    sheet = read_class_list(path, id_column)
    rows, skipped = [], []
    for row in sheet.rows():
        if reason := sheet.not_a_student(row):
            skipped.append(f"row {row.number} ({reason})")
        else:
            rows.append(row)
    skipped += [f"sheet `{excerpt(name)}` (only one sheet is read)" for name in sheet.table.other_sheets]
    if not rows:
        remedy = "A roster has a header row such as `Student ID,Name`, then one row a student."
        raise QuizError(f"There are no students below row {sheet.header.number}.", remedy, Place(sheet.file))
    if len(rows) > limits.STUDENTS:
        raise too_many_students(sheet.file)
    column = _evident_column(sheet, rows) if id_column is None else _named_column(sheet, id_column)
    _check_ids(sheet, rows, column)
    return Roster([_student(sheet, row, column) for row in rows], sheet.header.cells[column], skipped)


def _student(sheet: ClassList, row: Row, id_column: int) -> Student:
    student_id = sheet.identifier(row, id_column)
    others = [sheet.identifier(row, column) for column in sheet.columns(*IDENTIFIERS)]
    email = next((row.cells[column] for column in sheet.columns(Role.EMAIL) if "@" in row.cells[column]), "")
    aliases = (one for one in others if one not in (student_id, email) and _is_usable(one))
    return Student(student_id, sheet.name(row), email, tuple(dict.fromkeys(aliases)))


def listed(things: Sequence[object], most: int = 10) -> str:
    more = f" and {len(things) - most:,} more" if len(things) > most else ""
    return ", ".join(map(str, things[:most])) + more


def _is_usable(identifier: str) -> bool:
    return identifier.lower() not in _NO_ID and not _DAMAGED.fullmatch(identifier)


def _headers(sheet: ClassList, columns: Sequence[int] | None = None) -> str:
    names = sheet.header.cells if columns is None else [sheet.header.cells[column] for column in columns]
    return listed([f"`{excerpt(name)}`" for name in names if name], most=20)


def _named_column(sheet: ClassList, name: str) -> int:
    exact = [column for column, header in enumerate(sheet.header.cells) if header == name]
    if len(exact) > 1:
        raise QuizError(f"Several columns are called `{excerpt(name)}`.", "Rename all but one.", Place(sheet.file))
    column = exact[0] if exact else sheet.column(name)
    if column is None:
        remedy = f"Give `--id-column` one of: {_headers(sheet)}."
        raise QuizError(f"There is no column `{excerpt(name)}`.", remedy, Place(sheet.file))
    return column


def _evident_column(sheet: ClassList, rows: list[Row]) -> int:
    def ids(column: int) -> tuple[str, ...]:
        return tuple(sheet.identifier(row, column) for row in rows)

    own = sheet.column(_LMS_IDS[sheet.lms]) if sheet.lms in _LMS_IDS else None
    if own is not None and any(ids(own)):
        return own
    for role in IDENTIFIERS:
        # Two columns with the same ids leave no doubt.
        columns = sorted({ids(one): one for one in reversed(sheet.columns(role)) if any(ids(one))}.values())
        if len(columns) == 1:
            return columns[0]
        if columns:
            problem = f"Each of these columns could be the student's id: {_headers(sheet, columns)}."
            raise QuizError(problem, "Choose one with `--id-column NAME`.", Place(sheet.file))
    problem = f"No column is clearly the student's id. The columns in row {sheet.header.number} are {_headers(sheet)}."
    remedy = "Choose one with `--id-column NAME`, or add a header row that calls it `Student ID`."
    raise QuizError(problem, remedy, Place(sheet.file))


def _check_ids(sheet: ClassList, rows: list[Row], column: int) -> None:
    if fault := _fault(sheet, rows, column):
        problem, remedy = fault
        if sound := [other for other in sheet.columns(*IDENTIFIERS) if not _fault(sheet, rows, other)]:
            remedy += f" Or choose another column with `--id-column NAME`: {_headers(sheet, sound)}."
        raise QuizError(problem, remedy, Place(sheet.file, field=f"column `{excerpt(sheet.header.cells[column])}`"))


def _fault(sheet: ClassList, rows: list[Row], column: int) -> tuple[str, str] | None:
    """Why the column cannot be the id, and the remedy."""
    missing, damaged = [], []
    by_key: dict[str, list[Row]] = {}
    for row in rows:
        student_id = sheet.identifier(row, column)
        if student_id.lower() in _NO_ID:
            missing.append(f"row {row.number} ({excerpt(sheet.name(row) or next(filter(None, row.cells)))})")
        elif _DAMAGED.fullmatch(student_id):
            damaged.append(f"`{excerpt(student_id)}` (row {row.number})")
        by_key.setdefault(id_key(student_id), []).append(row)
    if damaged:
        remedy = "Download the roster again without saving it in Excel, or format the column as Text and retype them."
        return f"A spreadsheet has rewritten these ids as numbers or errors: {listed(damaged)}.", remedy
    if missing:
        return f"There is no id in {listed(missing)}.", "Fill it in, or remove the row."
    repeated = [
        f"`{excerpt(sheet.identifier(same[0], column))}` (rows {listed([row.number for row in same])})"
        for same in by_key.values()
        if len(same) > 1
    ]
    if repeated:
        remedy = "Keep one row a student. Ids that differ only by case are the same."
        return f"These ids appear more than once: {listed(repeated)}.", remedy
    return None
