import json
import shutil
from pathlib import Path

import openpyxl
import pytest

from class_kit import ROSTER, answers, generate, grade, sheet, standings, table, zipped
from exactquiz.course import parallel
from kit import bad_input, checked, run, write

FULL, LESS, REVIEW, MISSING = ("graded", "3"), ("graded", "2"), ("review", ""), ("missing", "")
ANN, BO = "Ann Example_3_assignsubmission_file", "Bo Sample_4_assignsubmission_file"
FORMAT_1 = Path(__file__).parent / "format-1"


@pytest.fixture(autouse=True)
def issued(here):
    generate()


def outcomes():
    return {row["file"]: (row["student"], row["outcome"]) for row in table("grades-files.csv")}


def test_every_student_gets_a_row_with_the_marks_of_quiz_check():
    write("in/x.txt", answers("001"))
    write("in/deep/y.txt", answers("002", total="1", why="Because."))
    rows = grade("in")
    assert Path("grades.csv").read_text().startswith("student,name,status,score,max_score,sums,")
    assert standings(rows) == {"001": FULL, "002": ("pending", "2"), "003": MISSING}
    report = checked("in/deep/y.txt")
    assert (report["score"], report["max_score"]) == (float(rows["002"]["score"]), float(rows["002"]["max_score"]))
    assert [(row["max_score"], row["sums"], row["submission"]) for row in rows.values()] == [
        ("5", "3", "in/x.txt"),
        ("3", "2", "in/deep/y.txt"),
        ("5", "", ""),
    ]


def test_marking_needs_neither_the_item_nor_the_secret():
    Path("sums.yaml").unlink(), Path("answers_keys/secret").unlink()
    assert standings(grade(write("x.txt", answers("001"))))["001"] == FULL


def test_every_file_is_accounted_for():
    files = {
        f"{ANN}/answers.txt": answers("001"),
        f"{ANN}/copy.txt": answers("001"),
        f"{ANN}/working.jpg": b"\xff\xd8\xff",
        f"{ANN}/worksheet.html": Path("out/001/worksheet.html").read_bytes(),
        f"{BO}/essay.docx": b"PK\x03\x04",
        "__MACOSX/._answers.txt": b"\0",
        "notes.txt": "Remember the milk.",
    }
    said = run("grade", zipped("in.zip", files), "--out", "grades.csv").stdout
    assert [outcomes()[f"in.zip/{name}"] for name in files] == [
        ("001", "marked"),
        ("001", "duplicate"),
        ("001", "not answers"),
        ("001", "not answers"),
        ("002", "review"),
        ("", "ignored"),
        ("", "unmatched"),
    ]
    assert "002: No answer file was handed in. essay.docx: This is a Word" in said
    assert "Files that match no student:\n  in.zip/notes.txt" in said


@pytest.mark.parametrize(
    ("spoil", "note"),
    [
        (lambda text: text.encode("utf-16"), "not UTF-8"),
        (lambda text: b"", "no `[sheet]`"),
        (lambda text: text + "x" * 5_000_000, "over the limit"),
        (lambda text: text.replace(sheet("001").id, "0" * 12), "No sheet 000000000000 was issued"),
        (lambda text: text.replace(f"id = {sheet('001').id}", ""), "has no id"),
        (lambda text: text.replace("student = 001", "student = 003"), "says `student = 003`"),
        (lambda text: Path("out/001/answers.txt").read_text(), "No answer is typed"),
        (lambda text: answers("001", total="lots", share="", pick=""), "1 part unreadable"),
        (lambda text: answers("002"), "carries the sheet of 002"),
    ],
)
def test_a_bad_file_affects_one_student_and_is_never_a_zero(spoil, note):
    rows = grade(zipped("in.zip", {f"{ANN}/answers.txt": spoil(answers("001")), f"{BO}/answers.txt": answers("002")}))
    assert standings(rows) == {"001": REVIEW, "002": FULL, "003": MISSING}
    assert note in rows["001"]["notes"]


def test_an_unreadable_file_with_no_telling_name_is_traced_by_its_sheet():
    Path("x.txt").write_bytes(answers("001").encode("utf-16"))
    assert standings(grade("x.txt"))["001"] == REVIEW


@pytest.mark.parametrize(
    "name",
    [
        f"{BO}/answers.txt",
        "samplebo_77_1001_answers.txt",
        "Sums_002_attempt_2027-01-05-10-00-00_answers.txt",
        "10001-500001 - Bo Sample - Jan 5, 2027 1022 AM/answers.txt",
        "002/answers.txt",
        "Bo Sample/work.txt",
        "002.txt",
        "002_answers.txt",
        "section B/002/hw.txt",
        "Sample, Bo (002)/answers.txt",
        f"{BO}/001/answers.txt",
    ],
)
def test_another_students_sheet_is_for_review_and_earns_its_owner_nothing(name):
    rows = grade(zipped("in.zip", {name: answers("001"), "003/answers.txt": answers("003")}))
    assert standings(rows) == {"001": MISSING, "002": REVIEW, "003": FULL}


def test_folders_given_one_by_one_still_say_whose_they_are():
    write("in/001/answers.txt", answers("001", pick="")), write("in/002/answers.txt", answers("001"))
    assert standings(grade("in/001", "in/002")) == {"001": LESS, "002": REVIEW, "003": MISSING}


def test_a_stranger_neither_takes_nor_spoils_a_students_marks():
    stranger = "Zed Nobody_9_assignsubmission_file/answers.txt"
    assert standings(grade(zipped("a.zip", {stranger: answers("001")})))["001"] == REVIEW
    both = {stranger: answers("001"), f"{ANN}/answers.txt": answers("001", pick="")}
    assert standings(grade(zipped("b.zip", both)))["001"] == LESS


def test_namesakes_are_told_apart_by_their_sheets_unless_they_share_one():
    generate(roster=ROSTER + "004,Ann Example\n")
    other = ANN.replace("_3_", "_5_")
    rows = grade(zipped("a.zip", {f"{ANN}/a.txt": answers("004", pick=""), f"{other}/a.txt": answers("001")}))
    assert (standings(rows)["001"], standings(rows)["004"]) == (FULL, LESS)
    rows = grade(zipped("b.zip", {f"{ANN}/a.txt": answers("001"), f"{other}/a.txt": answers("001")}))
    assert rows["001"]["notes"] == "Several people handed in this sheet."


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("Sums_001_attempt_2027-01-05-09-00-00_z.txt", "Sums_001_attempt_2027-01-05-10-00-00_a.txt"),
        (
            "10001-500001 - Ann Example - Jan 9, 2027 900 AM/a.txt",
            "10001-500001 - Ann Example - Jan 10, 2027 800 AM/a.txt",
        ),
        ("exampleann_77_999_answers.txt", "exampleann_77_1000_answers-1.txt"),
    ],
)
def test_the_latest_attempt_counts_and_is_recorded(earlier, later):
    row = grade(zipped("in.zip", {later: answers("001", pick=""), earlier: answers("001")}))["001"]
    assert (row["score"], row["submission"]) == ("2", f"in.zip/{later}")
    assert outcomes()[f"in.zip/{earlier}"] == ("001", "superseded")
    spoilt = {later: answers("001").encode("utf-16"), earlier: answers("001")}
    assert standings(grade(zipped("in.zip", spoilt)))["001"] == REVIEW


def test_attempts_in_no_known_order_are_for_review_until_a_later_folder_settles_it():
    write("in/001/a.txt", answers("001")), write("in/001/b.txt", answers("001", pick=""))
    assert "nothing says which is the later" in grade("in")["001"]["notes"]
    assert standings(grade("in/001/a.txt", "in/001/b.txt"))["001"] == REVIEW
    write("fixed/001.txt", answers("001", pick=""))
    assert standings(grade("in", "fixed"))["001"] == LESS


def test_the_instructors_folder_overrules_the_lms_name_inside_it():
    first, second = "exampleann_77_500_answers.txt", "exampleann_77_600_answers.txt"
    download = zipped("in.zip", {first: answers("001"), second: answers("001", pick="")})
    write(f"fixed/001/{first}", answers("001"))
    assert standings(grade(download, "fixed"))["001"] == FULL


def test_a_class_folder_that_is_named_like_a_student_is_nobodys():
    for student in ("001", "002", "003"):
        write(f"week/002/file{student[-1]}.txt", answers(student))
    assert set(standings(grade("week")).values()) == {FULL}


def test_a_later_file_that_is_no_answer_file_is_noted():
    files = {"exampleann_77_500_answers.txt": answers("001"), "exampleann_77_600_final.pdf": "%PDF-"}
    assert grade(zipped("in.zip", files))["001"]["notes"] == "final.pdf came later, but is no answer file."


def test_grading_one_late_file_keeps_the_others_pages_and_work():
    grade(write("in/001.txt", answers("001")), "--feedback", "marked")
    grade(write("late.txt", answers("002")), "--feedback", "marked")
    assert sorted(path.name for path in Path("marked").iterdir()) == ["001.html", "002.html"]
    assert "Marks change for 2 students" in run("amend", "sums", "--void", "pick").stdout


def test_an_untouched_form_yields_to_a_filled_one():
    write("out/001/mine.txt", answers("001"))
    assert standings(grade("."))["001"] == FULL
    assert not any("answers_keys" in file for file in outcomes())


def test_lines_that_fit_nowhere_are_noted_for_both():
    row = grade(write("x.txt", answers("001").replace("share =", "shaer =")), "--feedback", "marked")["001"]
    assert "Did you mean “share”?" in row["notes"]
    assert "Did you mean “share”?" in Path("marked/001.html").read_text()
    assert "Did you mean “share”?" in table("grades-review.csv")[0]["rubric"]
    only_prose = answers("001", total="", share="", pick="", why="Because.").replace("total =", "totl = 5")
    assert standings(grade(write("x.txt", only_prose)))["001"] == REVIEW


def test_the_assignment_is_the_one_that_most_files_name():
    mine = {student: answers(student) for student in ("001", "002")}
    generate("--name", "resit", "--out", "resit")
    files = {f"{student}.txt": text for student, text in mine.items()} | {
        "003.txt": Path("resit/003/answers.txt").read_text()
    }
    rows = grade(zipped("in.zip", files))
    assert standings(rows) == {"001": FULL, "002": FULL, "003": REVIEW}
    assert "of the assignment `resit`" in rows["003"]["notes"]
    assert "Name one with --assignment: resit, sums" in bad_input("grade", "roster.csv", "--out", "x.csv")


def test_a_damaged_key_is_not_the_students_zero():
    write("in/001.txt", answers("001")), write("in/002.txt", answers("002"))
    path = Path(f"answers_keys/assignments/sums/keys/{sheet('001').id}.json")
    key = json.loads(path.read_text())
    key["items"][0]["answers"]["total"] = "5"
    path.write_text(json.dumps(key))
    rows = grade("in")
    assert standings(rows) == {"001": REVIEW, "002": FULL, "003": MISSING}
    assert "edited or damaged" in rows["001"]["notes"]


def test_feedback_explains_and_holds_solutions_only_on_request():
    a, b = sheet("001").variants["sums"].params.values()
    write("in/001.txt", answers("001", total=a - b, share="", why="<script>x</script>"))
    grade("in", "--feedback", "marked")
    page = Path("marked/001.html").read_text()
    assert ("You subtracted." in page, str(a + b) in page, "<script>x" in page) == (True, False, False)
    grade("in", "--feedback", "marked", "--solutions")
    assert str(a + b) in Path("marked/001.html").read_text()
    write("in/001.txt", "")
    grade("in", "--feedback", "marked")
    assert list(Path("marked").iterdir()) == []


def test_names_and_answers_stay_text_in_a_spreadsheet():
    generate(roster=ROSTER + '004,"=HYPERLINK(""x"")"\n')
    write("in/@x.txt", answers("004", why="=1+1"))
    assert grade("in")["004"]["name"] == '\'=HYPERLINK("x")'
    assert table("grades-review.csv")[0]["answer"] == "'=1+1"
    run("grade", "in", "--out", "grades.xlsx")
    cells = list(openpyxl.load_workbook("grades.xlsx").active.rows)[4]
    assert [(cell.value, cell.data_type) for cell in cells[:4]] == [
        ("004", "s"),
        ('=HYPERLINK("x")', "s"),
        ("pending", "s"),
        (3, "n"),
    ]


def test_an_lms_column_gets_only_final_marks():
    write("in/001.txt", answers("001")), write("in/002.txt", answers("002", why="Because."))
    header = "Student,ID,SIS User ID,SIS Login ID,Section,Sums (47)\n    Points Possible,,,,,10\n"
    write("canvas.csv", header + '"Example, Ann",7,001,a,A,\n"Sample, Bo",8,002,b,A,\n"Specimen, Cy",9,003,c,A,4\n')
    grade("in", "--fill", "canvas.csv", "--column", "Sums")
    filled = {row["SIS User ID"]: row["Sums (47)"] for row in table("grades-lms.csv")}
    assert (filled["001"], filled.get("002", ""), filled.get("003", "4")) == ("6", "", "4")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["gone", "--out", "g.csv"], "No such file"),
        (["out", "--out", "roster.csv"], "did not write this file"),
        (["out", "--out", "g.csv", "--assignment", "sum"], "Did you mean `sums`?"),
        (["out", "--out", "g.csv", "--keys", "none"], "No assignment has been issued"),
        (["out", "--out", "g.csv", "--solutions"], "needs --feedback"),
        (["out", "--out", "g.csv", "--column", "x"], "needs --fill"),
        (["out", "--out", "."], "End it in .csv or .xlsx"),
        (["empty", "--out", "g.csv"], "There are no files here"),
        (["escape.zip", "--out", "g.csv"], "escape.zip"),
    ],
)
def test_bad_input(arguments, message):
    Path("empty").mkdir()
    zipped("escape.zip", {"../answers.txt": answers("001")})
    assert message in bad_input("grade", *arguments)
    assert (Path("roster.csv").read_text(), Path("g.csv").exists()) == (ROSTER, False)


def test_several_processes_grade_as_one_does(monkeypatch):
    twice = answers("002") + "total = 5\n"
    download = zipped("in.zip", {f"{ANN}/a.txt": answers("001", why="Because."), f"{BO}/a.txt": twice})
    alone = grade(download), table("grades-review.csv")
    monkeypatch.setattr(parallel, "_SECONDS_PER_WORKER", 1e-6)
    monkeypatch.setattr(parallel, "_cores", lambda: 2)
    assert (grade(download), table("grades-review.csv")) == alone


def test_what_format_1_stored_is_marked_alike():
    """These files are never regenerated. Every later version must give these marks for them."""
    shutil.copytree(FORMAT_1, "old")
    expected = json.loads(Path("old/expected.json").read_text())
    for file, marks in expected["check"].items():
        parts = checked(f"old/{file}", "--keys", "old/keys")["parts"]
        assert [
            f"{one['item']}.{one['part']} {one['status']} {one['score']:g} {one['mistake']}" for one in parts
        ] == marks
    run("report", "--keys", "old/keys")
    rows = grade("old/handed-in", "--keys", "old/keys")
    assert [[row[name] for name in ("student", "status", "score", "max_score")] for row in rows.values()] == expected[
        "grade"
    ]
