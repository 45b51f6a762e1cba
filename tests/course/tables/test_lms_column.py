from fractions import Fraction
from pathlib import Path
from textwrap import dedent

import pytest

from exactquiz.course.student import Student
from exactquiz.course.tables.lms_column import fill_column
from exactquiz.course.tables.spreadsheet import table_bytes
from kit import refusal

pytestmark = pytest.mark.usefixtures("here")

ANN = Student("007", "Zoë Sample", "zoe@example.org")
BO = Student("008", "Bo Dummy", "bo@example.org")
CY = Student("009", "Cy Mock", "cy@example.org")
MARKS = {ANN: Fraction(10, 3), BO: None, CY: Fraction(0)}

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Homework 1 (4711),Homework 10 (4712),Homework Current Score,Current Score
,,,,,Manual Posting,,,
    Points Possible,,,,,10.00,5.00,(read only),(read only)
"Sample, Zoë",1,007,zoe,A,8.50,EX,85.00,85.00
"Dummy, Bo",2,008,bo,A,4.50,,,
"Mock, Cy",3,009,cy,A,,N/A,,
"Student, Test",99,,0a1b,A,,,,
"""
MOODLE = """\
First name,Last name,ID number,Email address,Assignment: Homework 1 (Real),Assignment: Homework 1 (Percentage),Assignment: Homework 1 (Feedback),Course total (Real)
Zoë,Sample,,ZOE@example.org,-,-,- see me,-
Bo,Dummy,,bo@example.org,4.50,45.00 %,,4.50
Cy,Mock,,cy@example.org,-,-,,-
Di,Other,,di@example.org,-,-,,-
"""
BLACKBOARD = """\
"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Total [Total Pts: up to 10 Score] |1"\t"Homework 1 [Total Pts: 10 Score] |123"
"Sample"\t"Zoë"\t"zoe"\t""\t""\t"Needs Grading"
"Dummy"\t"Bo"\t"bo"\t"008"\t""\t"Needs Grading"
"""


def fill(text, column="Homework 1", marks=MARKS, encoding="utf-8", out="out.csv"):
    Path("sheet.csv").write_bytes(dedent(text).encode(encoding))
    return fill_column(Path("sheet.csv"), column, marks, Fraction(5), Path(out)).notes


def written(encoding="utf-8", out="out.csv"):
    return Path(out).read_bytes().decode(encoding)


def test_canvas():
    assert fill(CANVAS, marks={**MARKS, Student("010"): Fraction(1)}) == [
        "Canvas gradebook: filled `Homework 1 (4711)` for 2 of 3 students.",
        "Scaled from 5 points to 10.",
        "Replaced an earlier grade (1): Sample, Zoë (row 4).",
        "No score, so their grades stay as they are (1): 008.",
        "In this class, but matched to no row of the sheet (1): 010.",
    ]
    assert written() == CANVAS.replace("A,8.50", "A,6.67").replace("cy,A,", "cy,A,0")


def test_excused_and_unassigned_students_stay_so():
    notes = fill(CANVAS, "homework 10")
    assert "Excused or not assigned, and left so (2): Sample, Zoë (row 4), Mock, Cy (row 6)." in notes
    assert written() == CANVAS


def test_canvas_with_semicolons_and_decimal_commas():
    sheet = "Student;ID;SIS User ID;Section;HW (1)\r\n    Points Possible;;;;1.000,00\r\nZoë Sample;1;007;A;{}\r\n"
    fill(sheet.format(""), None, encoding="utf-8-sig")
    assert written() == "\ufeff" + sheet.format('"666,67"').replace("1.000,00", '"1.000,00"')


def test_what_a_spreadsheet_did_to_a_sheet_is_undone():
    fill(
        "My class\n\nHW (1)\tSection\tSIS User ID\tID\tStudent\t\n10\t\t\t\tPoints Possible\n\tA\t007\t1\t=Zoë\t\n\nTotal: 1\n",
        None,
        encoding="cp1252",
    )
    assert written("utf-8-sig") == "Student,ID,SIS User ID,Section,HW (1)\nPoints Possible,,,,10\n'=Zoë,1,007,A,6.67\n"


def test_moodle_leaves_out_rows_that_would_erase_a_grade():
    assert fill(MOODLE.replace(",", ";"))[1:] == [
        "The sheet does not state the column's points. Set them to 5 before you import it.",
        "No score, so their grades stay as they are (1): 008.",
        "In the sheet, but matched to no student (1): Di Other (row 5).",
        "Rows with no new mark are left out (2), since a blank erases a grade in Moodle.",
    ]
    assert written().splitlines() == [
        MOODLE.splitlines()[0],
        "Zoë,Sample,,ZOE@example.org,3.33,-,- see me,-",
        "Cy,Mock,,cy@example.org,0,-,,-",
    ]


def test_moodle_worksheet():
    header = "Identifier,Full name,Email address,Grade,Maximum Grade,Online text,Feedback comments\n"
    notes = fill(header + 'Participant 3,Zoë Sample,zoe@example.org,,"100,00",-2+2,"Good, but \\"\n')
    assert notes[0] == "Moodle grading worksheet: filled `Grade` for 1 of 1 students."
    assert written() == header + 'Participant 3,Zoë Sample,zoe@example.org,66.67,"100,00",\'-2+2,"Good, but \\ "\n'


def test_a_worksheet_in_another_language_is_scaled_too():
    header = "ID,E-Mail-Adresse,Bewertung,Bestwertung\n"
    fill(header + "Teilnehmer/in3,zoe@example.org,,15\nTeilnehmer/in4,bo@example.org,,15\n", "Bewertung")
    assert written() == header + "Teilnehmer/in3,zoe@example.org,10,15\n"


def test_blackboard_keeps_its_tabs_and_encoding():
    fill(BLACKBOARD, None, encoding="utf-16", out="out.xls")
    expected = BLACKBOARD.replace("Needs Grading", "6.67", 1)
    assert written("utf-16", "out.xls") == expected
    fill(BLACKBOARD, None, encoding="utf-16")
    assert written("utf-8-sig") == expected.replace("\t", ",")


def test_brightspace_drops_what_it_will_not_import():
    grade = "Homework 1 Points Grade <Numeric MaxPoints:7.5 Weight:10>"
    fill(
        f"OrgDefinedId,Last Name,First Name,Email,{grade},Labs Subtotal Numerator\n#007,Sample,Zoë,,,1\n#008,Dummy,Bo,,2,1\n"
    )
    assert written() == f"OrgDefinedId,{grade},End-of-Line Indicator\n#007,5,#\n#008,2,#\n"


def test_a_workbook_becomes_csv():
    Path("sheet.xlsx").write_bytes(table_bytes(Path("sheet.xlsx"), [line.split(",") for line in MOODLE.splitlines()]))
    fill_column(Path("sheet.xlsx"), None, MARKS, Fraction(5), Path("out.csv"))
    assert written().splitlines()[2] == "Cy,Mock,,cy@example.org,0,-,,-"


def test_a_column_of_no_points_is_not_scaled_to_zero():
    assert "The column is out of 0 points, so the marks are left out of 5." in fill(CANVAS.replace("10.00", "0.00"))
    assert "zoe,A,3.33," in written()


def test_canvas_numbers_that_equal_student_numbers_by_chance():
    fill(CANVAS.replace(",2,008,bo,", ",009,,x,").replace(",3,009,cy,", ",3,,y,"))
    assert written().splitlines()[4:6] == ['"Dummy, Bo",009,,x,A,4.50,,,', '"Mock, Cy",3,,y,A,,N/A,,']


def test_names_decide_only_where_the_lists_share_no_id_and_never_between_namesakes():
    marks = {
        Student("a", "Zoë Sample"): Fraction(5),
        Student("b", "Cy Mock"): Fraction(1),
        Student("c", "Cy Mock"): None,
    }
    assert "The two lists share no id or email, so students were matched by name." in fill(CANVAS, marks=marks)
    assert written() == CANVAS.replace("A,8.50", "A,10")
    fill(CANVAS, marks={**marks, BO: Fraction(1)})
    assert written() == CANVAS.replace("A,4.50", "A,2")


@pytest.mark.parametrize("column", ["Homework 1", "homework-1", "HOMEWORK1", "Homework 1 (4711)", "1"])
def test_the_column_is_matched_loosely(column):
    assert "filled `Homework 1 (4711)`" in fill(CANVAS, column)[0]


@pytest.mark.parametrize(
    ("text", "column", "message"),
    [
        (CANVAS, None, "Several columns take points. Name one of: `Homework 1 (4711)`, `Homework 10 (4712)`."),
        (CANVAS, "Homework", "Several columns match `Homework`. Name one of: `Homework 1 (4711)`, `Homework 10 (4712)`."),
        (CANVAS, "Current Score", "No column that takes points matches `Current Score`. Name one of: `Homework 1"),
        (CANVAS.replace("10.00", "ten"), "Homework 1", "is out of `ten`, which is not a number of points"),
        (CANVAS.replace("10.00", ""), "Homework 1", "The Points Possible of `Homework 1 (4711)` are missing"),
        (CANVAS.replace("Section", "Room"), "Homework 1", "Canvas imports no sheet without a `Section` column."),
        (MOODLE.replace("1 (Real)", "1 (Letter)"), None, "This sheet has no column that takes points."),
        (BLACKBOARD.replace(" |123", ""), None, "This sheet has no column that takes points."),
        (BLACKBOARD.replace("10 Score] |123", "10 Percentage] |123"), None, "Set its primary display to Score"),
        ("Identifier,Email address,Grade,Scale,Grade can be changed\n", None, "graded on a scale"),
        ("Email address,Homework 1\ndi@example.org,\n", None, "No row of this sheet matches a student."),
    ],
    ids=range(11),
)  # fmt: skip
def test_refusals(text, column, message):
    assert message in refusal(fill, text, column)
    assert not Path("out.csv").exists()


def test_the_teachers_own_sheet_is_never_replaced():
    Path("link.csv").symlink_to("sheet.csv")
    for out in ("sheet.csv", "link.csv"):
        assert "The filled copy would replace your own sheet." in refusal(fill, CANVAS, out=out)
    assert written(out="sheet.csv") == CANVAS
    assert "End the name in `.csv`." in refusal(fill, CANVAS, out="out.xlsx")
