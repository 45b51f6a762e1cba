from pathlib import PureWindowsPath
from urllib.parse import unquote

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from exactquiz import limits
from exactquiz.course.student import Student
from exactquiz.course.tables.roster import folder_name, read_roster
from kit import refusal, write

pytestmark = pytest.mark.usefixtures("here")


def roster(text, id_column=None):
    return read_roster(write("roster.csv", text), id_column)


def ids(text, id_column=None):
    return [student.id for student in roster(text, id_column).students]


def test_canvas():
    assert roster("""\
        Student,ID,SIS User ID,SIS Login ID,Section,Homework 1 (4711)
        ,,,,,Manual Posting
            Points Possible,,,,,10.00
        "Sample, Ann",1234,S001,asample,Section A,8.50
        "Dummy, Bo",1235,,bdummy,Section A,
        "Student, Test",99,,0a1b2c,Section A,
        """) == (
        [Student("1234", "Sample, Ann", "", ("S001", "asample")), Student("1235", "Dummy, Bo", "", ("bdummy",))],
        "ID",
        ["row 2 (Manual Posting)", "row 3 (Points Possible)", "row 6 (the test student)"],
    )


@pytest.mark.parametrize(
    ("text", "id_column", "student"),
    [
        ("LastName,FirstName,ID,SIS Login ID,Section\nSample,Ann,7,as1,A\nStudent,Test,9,x,A", "ID", ("7", "Ann Sample", "", ("as1",))),
        ('\ufeff"First name","Last name","Email address",Groups\nAnn,Sample,a@example.org,"G1, G2"', "Email address", ("a@example.org", "Ann Sample", "a@example.org", ())),
        ("First name,Last name,ID number,Email address,Course total (Real)\nAnn,Sample,007,a@example.org,-", "Email address", ("a@example.org", "Ann Sample", "a@example.org", ("007",))),
        ("Identifier,Full name,Email address,Grade,Maximum Grade\nParticipant 3,Ann Sample,a@example.org,,10.00", "Email address", ("a@example.org", "Ann Sample", "a@example.org", ("Participant 3",))),
        ("Vorname,Nachname,ID-Nummer,E-Mail-Adresse\nAnn,Sample,,a@example.org", "E-Mail-Adresse", ("a@example.org", "Ann Sample", "a@example.org", ())),
        ("名,姓,メールアドレス\nAnn,Sample,a@example.org", "メールアドレス", ("a@example.org", "", "a@example.org", ())),
        ("Last Name\tFirst Name\tUsername\tStudent ID\tLast Access\tAvailability\nSample\tAnn\tas1\t007\t\tYes\nX_PreviewUser\tY\tx_previewuser\t\t\tYes", "Username", ("as1", "Ann Sample", "", ("007",))),
        ("OrgDefinedId,Username,Last Name,First Name,Email,End-of-Line Indicator\n#007,#as1,Sample,Ann,a@example.org,#", "OrgDefinedId", ("007", "Ann Sample", "a@example.org", ("as1",))),
        ("OrgDefinedId,Username,End-of-Line Indicator\n#,#as1,#", "Username", ("as1", "", "", ())),
        ("No.,Name,STUDENT ID,Course ID,Email\n1,Ann Sample,007,ML1,a@example.org", "STUDENT ID", ("007", "Ann Sample", "a@example.org", ())),
        ("Matrikelnummer;Name;Vorname\n007;Sample;Ann", "Matrikelnummer", ("007", "Ann Sample", "", ())),
        ("student,name,status\n007,'=Ann,graded", "student", ("007", "=Ann", "", ())),
        ("Student,Campus ID\nAnn Sample,007", "Campus ID", ("007", "Ann Sample", "", ())),
        ("Student #,Name\n007,Ann", "Student #", ("007", "Ann", "", ())),
        ("ID,Student ID\n007,007", "ID", ("007", "", "", ())),
    ],
)  # fmt: skip
def test_the_id_column_needs_no_option(text, id_column, student):
    assert roster(text)[:2] == ([student], id_column)


@pytest.mark.parametrize("title", ["Students", "Machine Learning, term 1", "Course:,ML1\nTutor name:,A. Sample\n,"])
def test_titles_empty_rows_and_footers(title):
    found = roster(f"{title}\n\nstudent_id,Name\n00123,Ann\n,\nstudent_id,Name\n 00124 ,Bo\n\nTotal,2\n-----\n")
    assert [student.id for student in found.students] == ["00123", "00124"]
    assert [one.partition(" (")[2] for one in found.skipped] == ["`student_id`)", "`Total`)", "`-----`)"]


def test_students_who_look_like_a_footer_are_kept():
    assert ids("Username\nsum12\ntotal7\ncount3\n") == ["sum12", "total7", "count3"]
    assert ids("Name,ID\n?,1\nSum,2\n") == ["1", "2"]


def test_a_workbook_says_which_sheets_were_left_out(here):
    book = openpyxl.Workbook()
    for sheet in (book.active, book.create_sheet("Section B")):
        sheet.append(["Student ID", "Name"])
        sheet.append([123, "Ann Sample"])
        sheet["A2"].number_format = "00000"
    book.save("roster.xlsx")
    assert read_roster(here / "roster.xlsx") == (
        [Student("00123", "Ann Sample")],
        "Student ID",
        ["sheet `Section B` (only one sheet is read)"],
    )


def test_the_option_settles_doubt():
    text = "ID,Student Number,Name\n1,007,Ann\n"
    assert refusal(roster, text) == (
        "roster.csv: Each of these columns could be the student's id: `ID`, `Student Number`. "
        "Choose one with `--id-column NAME`."
    )
    assert roster(text, "student number")[:2] == ([Student("007", "Ann", "", ("1",))], "Student Number")
    assert ids("A list\nKennung,Rolle\na1,Student\nb2,Student\n", "Kennung") == ["a1", "b2"]
    assert "There is no column `Login`. Give `--id-column` one of: `ID`," in refusal(roster, text, "Login")
    assert "Several columns are called `ID`" in refusal(roster, "ID,ID\n1,2", "ID")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Name,Code\nAnn,1\n", "No column is clearly the student's id. The columns in row 1 are `Name`, `Code`. Choose one with `--id-column NAME`"),
        ("s1,Ann\ns2,Bo\n", "or add a header row"),
        ("a@example.org\nb@example.org\n", "or add a header row"),
        ("ID,Name\ns1,Ann\ns2,Bo\n\nS1,Cy\n", "column `ID`: These ids appear more than once: `s1` (rows 2, 5)."),
        ("ID\nzoë\nzoe\u0308\n", "more than once: `zoë` (rows 2, 3)"),
        ("ID\nstraße\nSTRASSE\n", "more than once"),
        ("ID,Name\n1,Ann\n,Bo\nN/A,Cy\n", "There is no id in row 3 (Bo), row 4 (Cy). Fill it in, or remove the row."),
        ("ID,Email\n1,a@example.org\n,b@example.org\n", "Or choose another column with `--id-column NAME`: `Email`."),
        ("ID\n1.23457E+11\n", "A spreadsheet has rewritten these ids as numbers or errors: `1.23457E+11` (row 2)."),
        ("ID;Name\n1,23E+11;Ann\n", "`1,23E+11` (row 2)"),
        ('ID,Name\n"1,234,567",Ann\n123.0,Bo\n#REF!,Cy\n', "`1,234,567` (row 2), `123.0` (row 3), `#REF!` (row 4)"),
        ("Name,ID\nSample, Ann,1\n", "Row 2 has more cells than the header in row 1."),
        ("ID,Name\n", "There are no students below row 1."),
        ("\n,\n", "The file is empty."),
    ],
)  # fmt: skip
def test_refusals(text, message):
    assert message in refusal(roster, text)


def test_ids_that_only_resemble_numbers_are_kept():
    assert ids("ID\n12E34\n1.5\n2027.041\n") == ["12E34", "1.5", "2027.041"]


def test_a_table_wider_than_any_spreadsheet():
    assert "over the limit of 16,384 columns" in refusal(roster, "ID" + "," * 20_000)


def test_a_long_list_of_faults_is_cut_short():
    assert "row 11 (Ann) and 90 more." in refusal(roster, "ID,Name\n" + ",Ann\n" * 100 + "1,Bo\n")


@pytest.mark.parametrize("count", [4, 100])
def test_the_limit(monkeypatch, count):
    monkeypatch.setattr(limits, "STUDENTS", 3)
    assert "over the limit of 3 students" in refusal(roster, "ID\n" + "\n".join(map(str, range(count))))


@pytest.mark.parametrize("name", ["00123", "s-1_a", "a.o'sample+x@example.org", "Zoë Sample", "学生1", "CONRAD"])
def test_ordinary_ids_are_their_own_folder_names(name):
    assert folder_name(name) == name


@given(st.text(min_size=1, max_size=15) | st.from_regex(r"(?i)\A[./ -]?(con|nul|com1|lpt²|a)[ .]?(txt)?\.?\Z"))
def test_folder_names_are_safe_and_reversible(student_id):
    name = folder_name(student_id)
    assert unquote(name) == student_id
    assert name.isprintable()
    assert not set(name) & set('<>:"/\\|?*')
    assert name[0] not in ".- "
    assert name[-1] not in ". "
    assert not PureWindowsPath(name).stem.strip().upper().startswith(("CON.", "NUL."))
    assert name.partition(".")[0].strip().upper() not in ("CON", "NUL", "COM1", "LPT²")


def test_very_long_ids_stay_apart():
    names = {folder_name("é" * 500 + end) for end in "ab"}
    assert len(names) == 2
    assert all(len(name.encode()) <= 200 for name in names)
