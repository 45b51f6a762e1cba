"""Fills one column of the teacher's own LMS gradebook, in a copy that the LMS will import."""

import re
from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple, TypeVar

from exactquiz.course.inbox.directory import Directory
from exactquiz.course.inbox.lms_names import Submitter
from exactquiz.course.student import Student
from exactquiz.course.tables.class_list import IDENTIFIERS, NAMES, ClassList, Lms, Row, read_class_list
from exactquiz.course.tables.grade_columns import GradeColumn, canvas_lead, grade_column, points_of
from exactquiz.course.tables.roster import listed
from exactquiz.course.tables.spreadsheet import guarded, laid_out, unguarded
from exactquiz.delimited import Layout
from exactquiz.errors import Place, QuizError, excerpt
from exactquiz.exact.notation import for_reading
from exactquiz.files import write_atomically
from exactquiz.render.marks import marks as written

_Rival = TypeVar("_Rival")

_MOODLES = (Lms.MOODLE, Lms.MOODLE_WORKSHEET)
_EXCUSED = ("ex", "excused", "exempt", "n/a")
_PLACES = 2
_BRIGHTSPACE_IMPORTS = re.compile(
    r"(?i)org ?defined ?id|username|.+ (?:Points Grade|Grade Symbol|Text Grade)(?: ?<.*>)?|Adjusted Final Grade .*"
)


class Filled(NamedTuple):
    # Lines for the teacher.
    notes: list[str]


def fill_column(
    sheet: Path, column: str | None, marks: Mapping[Student, Fraction | None], out_of: Fraction, out: Path
) -> Filled:
    """Writes `sheet` to `out` with the marks in one column. A student whose mark is None keeps what they have."""
    book = read_class_list(sheet)
    _check_out(sheet, out)
    rows = list(book.rows())
    target = grade_column(book, rows, column)
    points = points_of(book, target)
    scale = points / out_of if points and out_of else Fraction(1)
    people = [row for row in rows if not book.not_a_student(row)]
    students, by_name = _students_of(book, people, list(marks))
    point = _decimal_mark(book, people, target)

    grades: dict[int, str] = {}
    excused = []
    for row in people:
        mark = marks[students[row.number]] if row.number in students else None
        if row.cells[target.position].lower() in _EXCUSED:
            excused.append(row)
        elif mark is not None:
            grades[row.number] = written(mark * scale, _PLACES).replace(".", point)

    kept = [row for row in rows if row.number in grades or _stays(book, row, target)]
    _write(book, [book.header, *kept], target, grades, out)

    found = set(students.values())
    unscored = [student for student in students.values() if marks[student] is None]
    changed = [row for row in people if _differs(row.cells[target.position], grades.get(row.number))]
    left_out = len(people) - len({row.number for row in people} & {row.number for row in kept})
    lists = {
        "Replaced an earlier grade": [_label(book, row) for row in changed],
        "Excused or not assigned, and left so": [_label(book, row) for row in excused],
        "No score, so their grades stay as they are": [student.id for student in unscored],
        "In this class, but matched to no row of the sheet": [one.id for one in marks if one not in found],
        "In the sheet, but matched to no student": [_label(book, row) for row in people if row.number not in students],
    }
    notes = [
        f"{book.lms or 'A sheet of no known LMS'}: filled `{target.header}` for {len(grades):,} of {len(people):,} "
        "students.",
        _scaling(points, out_of),
        "The two lists share no id or email, so students were matched by name." if by_name else "",
        *(f"{what} ({len(who):,}): {listed(who)}." for what, who in lists.items() if who),
        f"Rows with no new mark are left out ({left_out:,}), since a blank erases a grade in Moodle."
        if left_out
        else "",
    ]
    return Filled([note for note in notes if note])


def _check_out(sheet: Path, out: Path) -> None:
    if out.exists() and out.samefile(sheet):
        raise QuizError("The filled copy would replace your own sheet.", "Give it another name.", Place(str(out)))
    if out.suffix.lower() in (".xlsx", ".ods"):
        raise QuizError("An LMS imports grades from text, not a workbook.", "End the name in `.csv`.", Place(str(out)))


def _students_of(book: ClassList, rows: list[Row], everyone: list[Student]) -> tuple[dict[int, Student], bool]:
    """Each row's student, by row number, where neither has an equal rival; and whether names had to decide."""
    directory = Directory(everyone)
    evidence = {row.number: _evidence(book, row, directory) for row in rows}
    by_name = not any(evidence.values())
    if by_name:
        evidence = {row.number: Counter(directory.called(book.name(row))) for row in rows}
    claims: dict[Student, Counter[int]] = {}
    for number, weights in evidence.items():
        if (student := _clear_first(weights)) is not None:
            claims.setdefault(student, Counter())[number] = weights[student]
    students = {best: student for student, weights in claims.items() if (best := _clear_first(weights))}
    if not students:
        remedy = "Check that it is this class's gradebook, and that it shares an id, login or email with the roster."
        raise QuizError("No row of this sheet matches a student.", remedy, Place(book.file))
    return students, by_name


def _evidence(book: ClassList, row: Row, directory: Directory) -> Counter[Student]:
    weights: Counter[Student] = Counter()
    namesakes = directory.called(book.name(row))
    for column in book.columns(*IDENTIFIERS):
        # Canvas's own number may equal someone else's student number by chance.
        is_internal = book.lms is Lms.CANVAS and book.header.cells[column].upper() == "ID"
        for student in directory.candidates(Submitter("", ids=(book.identifier(row, column),))):
            if not is_internal:
                weights[student] += 4
            elif student in namesakes or not student.name:
                weights[student] += 2
    weights.update(student for student in namesakes if student in weights)
    return weights


def _clear_first(weights: Counter[_Rival]) -> _Rival | None:
    top = weights.most_common(2)
    return top[0][0] if len(top) == 1 or (top and top[0][1] > top[1][1]) else None


def _decimal_mark(book: ClassList, rows: list[Row], target: GradeColumn) -> str:
    """The sheet's own. Moodle reads a point in every language, and a comma only in some."""
    numbers = (target.points_text, *(row.cells[target.position] for row in rows))
    has_comma = any(re.fullmatch(r"[\d.]+,\d\d?", number) for number in numbers)
    return "," if has_comma and book.lms not in _MOODLES else "."


def _stays(book: ClassList, row: Row, target: GradeColumn) -> bool:
    """Whether a row that gets no mark belongs in the copy."""
    if book.lms is None:
        # It may be Moodle's, in another language.
        return row.cells[target.position] not in ("", "-")
    return book.lms not in _MOODLES and not book.is_decoration(row)


def _write(book: ClassList, rows: list[Row], target: GradeColumn, grades: dict[int, str], out: Path) -> None:
    columns = _imported_columns(book, rows)
    # Students write these, and no LMS imports them. Elsewhere a guard on `- good` would be imported with it.
    students_own = {*book.columns(*NAMES), book.column("Online text")}

    def as_text(cell: str, column: int) -> str:
        return guarded(unguarded(cell)) if column in students_own or cell.lstrip().startswith("=") else cell

    lines = []
    for row in rows:
        cells = [*book.table.rows[row.number - 1], *[""] * len(row.cells)]
        cells[target.position] = grades.get(row.number, cells[target.position])
        line = [as_text(cells[column], column) for column in columns]
        if book.lms is Lms.BRIGHTSPACE:
            line.append("End-of-Line Indicator" if row is book.header else "#")
        if book.lms in _MOODLES:
            # Moodle takes a backslash before a quotation mark for an escape, and so misreads the rest of the row.
            line = [re.sub(r'\\(?="|\Z)', r"\\ ", cell) for cell in line]
        lines.append(line)
    layout = _importable(book, out)
    write_atomically(out, laid_out(lines, layout).encode(layout.encoding))


def _imported_columns(book: ClassList, rows: list[Row]) -> list[int]:
    headers = book.header.cells
    if book.lms is Lms.BRIGHTSPACE:
        return [column for column, header in enumerate(headers) if _BRIGHTSPACE_IMPORTS.fullmatch(header)]
    lead = canvas_lead(book) if book.lms is Lms.CANVAS else []
    if lead and book.column("Section") is None:
        remedy = "Export the gradebook again, and keep that column."
        raise QuizError("Canvas imports no sheet without a `Section` column.", remedy, Place(book.file))
    rest = [column for column in range(len(headers)) if column not in lead]
    return lead + [column for column in rest if any(row.cells[column] for row in rows)]


def _importable(book: ClassList, out: Path) -> Layout:
    """The sheet's own layout, where the LMS reads that by default. A spreadsheet may have saved it in another."""
    own = book.table.layout
    if book.lms is None or (book.lms is Lms.BLACKBOARD and own.separator == "\t" and out.suffix.lower() != ".csv"):
        return own._replace(encoding=own.encoding.replace("cp1252", "utf_8_sig"))
    separator = ";" if book.lms is Lms.CANVAS and own.separator == ";" else ","
    return own._replace(separator=separator, encoding="utf_8" if own.encoding == "utf_8" else "utf_8_sig")


def _differs(old: str, new: str | None) -> bool:
    if new is None or not re.fullmatch(r"\d{1,9}(?:[.,]\d{1,20})?", old):
        return False
    return Fraction(old.replace(",", ".")) != Fraction(new.replace(",", "."))


def _scaling(points: Fraction | None, out_of: Fraction) -> str:
    if points is None:
        return f"The sheet does not state the column's points. Set them to {for_reading(out_of)} before you import it."
    if not points:
        return f"The column is out of 0 points, so the marks are left out of {for_reading(out_of)}."
    return "" if points == out_of else f"Scaled from {for_reading(out_of)} points to {for_reading(points)}."


def _label(book: ClassList, row: Row) -> str:
    return f"{excerpt(book.name(row) or next(filter(None, row.cells)))} (row {row.number})"
