"""The review sheet, and the marks that come back from it."""

import csv
from pathlib import Path

import pytest

from class_kit import answers, generate, grade, standings, table
from kit import bad_input, run, write

HEADER = "student,item,part,score,comment\n"


@pytest.fixture(autouse=True)
def graded(here):
    generate()
    write("in/001.txt", answers("001", why="It has\nmore digits."))
    write("in/002.txt", answers("002", share="12 apples", why="No idea."))
    grade("in")


def type_in(scores, *, path="grades-review.csv", delimiter=",", encoding="utf-8", student=str):
    rows = table("grades-review.csv")
    with Path(path).open("w", newline="", encoding=encoding, errors="replace") as file:
        writer = csv.DictWriter(file, rows[0], delimiter=delimiter)
        writer.writeheader()
        for row in rows:
            writer.writerow(row | scores.get((row["student"], row["part"]), {}) | {"student": student(row["student"])})
    return path


def test_prose_and_unreadable_parts_are_listed_by_question_with_the_rubric():
    rows = table("grades-review.csv")
    assert [(row["student"], row["part"], row["answer"]) for row in rows] == [
        ("002", "share", "12 apples"),
        ("001", "why", "It has\nmore digits."),
        ("002", "why", "No idea."),
    ]
    assert "Counts the digits" in rows[1]["rubric"]
    assert (rows[1]["model_answer"], rows[1]["max_score"]) == ("It has more digits.", "2")


def test_marks_come_back_and_survive_regrading():
    marks = type_in({("001", "why"): {"score": "1.5", "comment": "Say <how> many."}, ("002", "share"): {"score": "1"}})
    typed = Path(marks).read_bytes()
    expected = {"001": ("graded", "4.5"), "002": ("pending", "3"), "003": ("missing", "")}
    assert standings(grade("in", "--marks", marks)) == expected
    assert standings(grade("in", "--feedback", "marked")) == expected
    assert "Say &lt;how&gt; many." in Path("marked/001.html").read_text()
    assert Path(marks).read_bytes() == typed
    assert [(row["student"], row["part"]) for row in table("grades-review-2.csv")] == [("002", "why")]


def test_a_sheet_as_a_continental_excel_saves_it():
    marks = type_in({("001", "why"): {"score": "1,5"}}, delimiter=";", encoding="cp1252", student=int)
    assert standings(grade("in", "--marks", marks))["001"] == ("graded", "4.5")


def test_marks_that_were_typed_but_not_read_are_kept_and_mentioned():
    typed = Path(type_in({("001", "why"): {"score": "2"}})).read_bytes()
    assert "Add --marks grades-review.csv" in run("grade", "in", "--out", "grades.csv").stdout
    assert Path("grades-review.csv").read_bytes() == typed
    grade("in", "--marks", "grades-review.csv")
    assert "not been read" not in run("grade", "in", "--out", "grades.csv").stdout
    type_in({("001", "why"): {"score": "1"}})
    assert "not been read" in run("grade", "in", "--out", "grades.csv").stdout
    assert "001 sums.why: 2 -> 1" in run("grade", "in", "--out", "grades.csv", "--marks", "grades-review.csv").stdout


def test_nothing_that_a_teacher_typed_anywhere_is_overwritten():
    review = Path(type_in({("001", "why"): {"max_score": "1"}})).read_bytes()
    edited = write("grades.csv", Path("grades.csv").read_text() + "Ask about 003\n").read_bytes()
    said = run("grade", "in", "--out", "grades.csv", "--marks", "grades-review.csv").stdout
    assert ("0 rows read" in said, "It is now grades-kept.csv" in said) == (True, True)
    assert (Path("grades-review.csv").read_bytes(), Path("grades-kept.csv").read_bytes()) == (review, edited)


def test_another_assignments_review_sheet_is_neither_suggested_nor_read():
    type_in({("001", "why"): {"score": "2"}})
    generate("--name", "resit", "--out", "resit")
    assert "not been read" not in run("grade", "resit", "--out", "grades.csv").stdout
    assert "for another assignment than `resit`" in bad_input(
        "grade", "resit", "--out", "grades.csv", "--marks", "grades-review.csv"
    )


def test_a_comment_alone_keeps_the_score():
    grade("in", "--marks", write("m.csv", HEADER + "001,sums,why,2,\n"))
    assert standings(grade("in", "--marks", write("m.csv", HEADER + "001,sums,why,,Nice\n")))["001"] == ("graded", "5")


def test_reading_an_override_again_does_not_attach_it_to_a_new_answer():
    marks = write("m.csv", HEADER + "001,sums,total,0,\n")
    grade("in", "--marks", marks)
    write("in/001.txt", answers("001").replace("total = ", "total = +"))
    assert standings(grade("in", "--marks", marks))["001"] == ("graded", "3")
    assert ("001", "total") in [(row["student"], row["part"]) for row in table("grades-review.csv")]


def test_a_total_is_questioned_when_the_maximum_changes():
    grade("in", "--marks", write("m.csv", HEADER + "003,,,5,\n"))
    run("amend", "sums", "--void", "why", "--yes")
    assert standings(grade("in"))["003"] == ("review", "")


def test_a_mark_does_not_pass_to_another_answer():
    marks = type_in({("001", "why"): {"score": "2"}})
    grade("in", "--marks", marks)
    write("in/001.txt", answers("001", why="It  has more digits.").replace("\n", "\r\n"))
    assert standings(grade("in"))["001"] == ("graded", "5")
    write("in/001.txt", answers("001", why="Something else."))
    for row in (grade("in")["001"], grade("in", "--marks", marks)["001"]):
        assert (row["status"], "Your mark for sums.why was for another answer" in row["notes"]) == ("pending", True)


def test_any_part_or_the_total_can_be_overridden_and_withdrawn():
    marks = write("m.csv", HEADER + "001,sums,total,1/2,\n1,Sums,why,0,\n003,,,4,On paper\n")
    assert standings(grade("in", "--marks", marks)) == {
        "001": ("graded", "2.5"),
        "002": ("pending", "2"),
        "003": ("graded", "4"),
    }
    rows = grade("in", "--marks", write("m.csv", HEADER + "001,sums,total,auto,\n003,,,AUTO,\n"))
    assert (standings(rows)["001"], standings(rows)["003"]) == (("graded", "3"), ("missing", ""))


def test_a_total_given_for_nothing_is_questioned_when_work_arrives():
    grade("in", "--marks", write("m.csv", HEADER + "003,,,0,\n"))
    assert standings(grade("in", write("late.txt", answers("003"))))["003"] == ("review", "")


def test_a_sheet_marked_wholly_on_paper_counts_only_once_every_part_has_a_mark():
    some = HEADER + "003,sums,total,1,\n003,sums,share,1,\n003,sums,pick,0,\n"
    assert standings(grade("in", "--marks", write("m.csv", some)))["003"] == ("missing", "")
    assert standings(grade("in", "--marks", write("m.csv", HEADER + "003,sums,why,2,\n")))["003"] == ("graded", "4")


def test_a_student_for_review_has_a_row_for_their_total():
    write("in/003.txt", "nonsense")
    grade("in")
    assert standings(grade("in", "--marks", type_in({("003", ""): {"score": "2"}})))["003"] == ("graded", "2")


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("001,sums,why,3,", "row 2: 3 is more than this is worth. Give a number from 0 to 2"),
        ("001,sums,why,-1,", "`-1` is not a score"),
        ("001,sums,why,2-Jan,", "`2-Jan` is not a score"),
        ("009,sums,why,1,", "`009` is no student here"),
        ("001,sums,wyh,1,", "Did you mean `sums.why`?"),
        ("001,sums,,1,", "There is no part `sums.`"),
        ("001,sums,why,1,\n001,sums,why,2,", "row 3: An earlier row gives 001 another mark"),
    ],
)
def test_bad_marks_change_nothing(rows, message):
    before = Path("grades.csv").read_bytes()
    assert message in bad_input("grade", "in", "--out", "grades.csv", "--marks", write("m.csv", HEADER + rows))
    assert Path("grades.csv").read_bytes() == before
    assert "not a sheet of marks" in bad_input("grade", "in", "--out", "grades.csv", "--marks", "grades.csv")
