"""The columns of an LMS's gradebook that take marks, and what they are out of."""

import re
from fractions import Fraction
from typing import NamedTuple

from exactquiz.course.tables.class_list import IDENTIFIERS, NAMES, ClassList, Lms, Row, squashed
from exactquiz.course.tables.roster import listed
from exactquiz.errors import Place, QuizError, excerpt

_HEADERS = {
    Lms.CANVAS: r"(?!.*(?:Current|Final|Override) (?:Score|Points|Grade))(?P<title>.+?)(?: \(\d+\))?",
    Lms.MOODLE: r"(?!(?:.* )?total \()(?:[\w ]+: )?(?P<title>.+) \(Real\)",
    Lms.MOODLE_WORKSHEET: r"(?P<title>Grade)",
    Lms.BLACKBOARD: r"(?!.*\[Total Pts: up to)(?P<title>.+?)"
    r"(?: ?\[[^\[\]:]+: (?P<points>[\d.,]+)(?: (?P<display>[^\[\]]+))?\])? ?\|\d+",
    Lms.BRIGHTSPACE: r"(?P<title>.+) Points Grade(?: ?<(?:.*?Max ?Points: ?(?P<points>[\d.,]+))?.*>)?",
    None: r"(?P<title>.+)",
}
_CANVAS_LEAD = [
    "Student",
    "LastName",
    "FirstName",
    "ID",
    "SIS User ID",
    "SIS Login ID",
    "Integration ID",
    "Root Account",
    "Section",
]
_MAXIMUM = re.compile(r"maxim|massim|^max|^outof$|^bestwertung$")
_NOT_POINTS = ("Percentage", "Letter", "Text", "Complete/Incomplete")


class GradeColumn(NamedTuple):
    position: int
    header: str
    title: str
    # As the sheet writes them. Empty if it does not.
    points_text: str


def grade_column(sheet: ClassList, rows: list[Row], wanted: str | None) -> GradeColumn:
    columns = _grade_columns(sheet, rows)
    if not columns:
        remedy = "Create the grade item in the LMS, with points, and export the gradebook again."
        raise QuizError("This sheet has no column that takes points.", remedy, Place(sheet.file))
    # A worksheet is one assignment's, whatever the teacher calls it.
    matches = columns if wanted is None or sheet.lms is Lms.MOODLE_WORKSHEET else _matching(columns, wanted)
    if len(matches) == 1:
        _check_display(sheet, matches[0])
        return matches[0]
    if wanted is None:
        problem = "Several columns take points."
    else:
        problem = (
            f"{'Several columns match' if matches else 'No column that takes points matches'} `{excerpt(wanted)}`."
        )
    choices = listed([f"`{excerpt(one.header, 100)}`" for one in matches or columns], most=30)
    raise QuizError(problem, f"Name one of: {choices}.", Place(sheet.file))


def points_of(sheet: ClassList, column: GradeColumn) -> Fraction | None:
    text = column.points_text
    if not text and sheet.lms is Lms.CANVAS and column.header != column.title:
        problem = f"The Points Possible of `{excerpt(column.header)}` are missing, so the marks cannot be scaled."
        raise QuizError(problem, "Export the gradebook again, and keep that row.", Place(sheet.file))
    if not text:
        return None
    # `1,000` and `1,000.00` have thousands; `10,00` and `1.000,00` a decimal comma.
    if re.fullmatch(r"[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?", text):
        text = text.replace(",", "")
    elif re.fullmatch(r"[1-9]\d{0,2}(?:\.\d{3})+,\d+", text):
        text = text.replace(".", "")
    if not re.fullmatch(r"\d{1,9}(?:[.,]\d{1,15})?", text):
        problem = f"`{excerpt(column.header)}` is out of `{excerpt(text)}`, which is not a number of points."
        raise QuizError(problem, "Grade it by points in the LMS, and export it again.", Place(sheet.file))
    return Fraction(text.replace(",", "."))


def canvas_lead(sheet: ClassList) -> list[int]:
    """The columns that Canvas wants first, in its order."""
    return [column for name in _CANVAS_LEAD if (column := sheet.column(name)) is not None]


def _grade_columns(sheet: ClassList, rows: list[Row]) -> list[GradeColumn]:
    about_students = sheet.columns(*IDENTIFIERS[:-1], *NAMES) + canvas_lead(sheet)
    possible = next((row for row in rows if row.states_points()), None)
    columns = []
    for position, header in enumerate(sheet.header.cells):
        found = re.fullmatch(_HEADERS[sheet.lms], header[:500], re.IGNORECASE)
        if not found or position in about_students:
            continue
        points = found.groupdict().get("points") or (possible.cells[position] if possible else "")
        if "read only" not in points.lower() and (sheet.lms or not _MAXIMUM.search(squashed(header))):
            columns.append(GradeColumn(position, header, found["title"], points or _maximum(sheet, rows, position)))
    return columns


def _maximum(sheet: ClassList, rows: list[Row], position: int) -> str:
    """Moodle's grading worksheet repeats the points down the next column, under a header in the teacher's language."""
    following = "".join(sheet.header.cells[position + 1 : position + 2])
    if sheet.lms in (Lms.MOODLE_WORKSHEET, None) and _MAXIMUM.search(squashed(following)):
        return next(filter(None, (row.cells[position + 1] for row in rows)), "")
    return ""


def _matching(columns: list[GradeColumn], wanted: str) -> list[GradeColumn]:
    """The columns with that header; else with that title; else with those words, so `Quiz 1` is never `Quiz 10`."""
    words = _words(wanted)
    return (
        [one for one in columns if one.header == wanted]
        or [one for one in columns if words in (_words(one.title), _words(one.header))]
        or [one for one in columns if words.strip() and words in _words(_without_points(one))]
    )


def _without_points(column: GradeColumn) -> str:
    return column.header.partition(column.title)[0] + column.title


def _words(text: str) -> str:
    pieces = re.findall(r"\d+(?:\.\d+)*|[^\W\d_]+", text)
    return f" {' '.join(piece if piece[0].isdigit() else squashed(piece) for piece in pieces)} "


def _check_display(sheet: ClassList, column: GradeColumn) -> None:
    if sheet.lms is Lms.MOODLE_WORKSHEET and sheet.column("Scale") is not None:
        remedy = "Set its grade type to Point, and download the worksheet again."
        raise QuizError("This assignment is graded on a scale, not in points.", remedy, Place(sheet.file))
    found = re.fullmatch(_HEADERS[Lms.BLACKBOARD], column.header[:500]) if sheet.lms is Lms.BLACKBOARD else None
    if found and found["display"] in _NOT_POINTS:
        problem = f"`{excerpt(column.title)}` is shown as {found['display']}, so Blackboard could misread points."
        raise QuizError(problem, "Set its primary display to Score, and download it again.", Place(sheet.file))
