import json
from pathlib import Path

import pypdf
import pytest
from click.testing import CliRunner

from class_kit import ITEM, ROSTER, answers, generate, grade, sheet, snapshot, standings
from exactquiz.cli.main import quiz
from exactquiz.course import parallel
from kit import bad_input, checked, conforming, fill, run, write

KEYS = Path("answers_keys/assignments/sums/keys")
WRONG = ITEM.replace("answer: a + b", "answer: a + 2 * b")


def truly(student):
    total = sum(sheet(student).variants["sums"].params.values())
    return {"total": total, "share": f"{total}/7"}


@pytest.fixture(autouse=True)
def mistaken(here):
    """The item went out with a wrong formula. 001 added rightly, and 002 happens to match the key."""
    write("sums.yaml", WRONG)
    generate()
    write("in/001.txt", answers("001", **truly("001")))
    write("in/002.txt", answers("002"))
    grade("in")
    write("sums.yaml", ITEM)


@pytest.mark.parametrize("reply", ["n\n", ""])
def test_it_shows_whose_marks_would_change_and_writes_nothing_unasked(reply):
    before = snapshot("answers_keys", "out")
    said = " ".join(CliRunner().invoke(quiz, ["amend", "sums.yaml"], input=reply).output.split())
    assert "The answer to `total` changes on 3 sheets. The answer to `share` changes on 3 sheets." in said
    assert "2 students: 1 up, 1 down. 001 1.5/5 -> 3/5 Ann Example 002 3/5 -> 1.5/5 Bo Sample" in said
    assert "Nothing was written" in said
    assert snapshot("answers_keys", "out") == before


def test_the_new_revision_lies_beside_the_old_and_is_what_marks():
    before, issued = snapshot("answers_keys", "out"), sheet("001")
    assert "Wrote 3 keys" in CliRunner().invoke(quiz, ["amend", "sums.yaml"], input="y\n").output
    assert before.items() <= snapshot("answers_keys", "out").items()
    assert conforming("key", json.loads((KEYS / "revision-2" / f"{issued.id}.json").read_text()))["revision"] == 2
    old, new = issued.variants["sums"], sheet("001").variants["sums"]
    assert (new.params, list(new.questions["pick"].options)) == (old.params, list(old.questions["pick"].options))
    assert standings(grade("in")) == {"001": ("graded", "3"), "002": ("graded", "1.5"), "003": ("missing", "")}
    assert checked("in/001.txt")["score"] == 3
    assert "nothing to amend" in run("amend", "sums.yaml", "--yes").stdout
    assert not (KEYS / "revision-3").exists()


def test_a_late_enrolment_gets_the_amended_item():
    run("amend", "sums.yaml", "--yes"), run("amend", "sums", "--void", "pick", "--yes")
    assert "Changed since" not in generate(roster=ROSTER + "004,Di Latecomer\n").stdout
    row = grade(write("late.txt", answers("004", **truly("004"))))["004"]
    assert (row["score"], row["max_score"]) == ("2", "4")


def test_voiding_takes_a_part_out_of_score_and_total_until_it_is_restored():
    Path("sums.yaml").unlink()
    write("in/002.txt", answers("002", why="Because."))
    run("amend", "sums", "--void", "total", "--void", "why", "--yes")
    assert [(row["status"], row["score"], row["max_score"]) for row in grade("in").values()] == [
        ("graded", "1.5", "2"),
        ("graded", "2", "2"),
        ("missing", "", "2"),
    ]
    run("amend", "sums", "--restore", "total", "--yes")
    assert grade("in")["002"]["score"] == "3"


def test_a_file_applies_its_edits_as_well_as_a_void():
    run("amend", "sums.yaml", "--void", "pick", "--yes")
    assert (checked("in/001.txt")["score"], checked("in/001.txt")["max_score"]) == (2, 2)


def test_other_work_can_be_previewed():
    write("other/003.txt", answers("003", **truly("003")))
    assert "1 student: 1 up" in run("amend", "sums.yaml", "--submissions", "other").stdout


def test_a_change_of_wording_is_pointed_out():
    write("sums.yaml", ITEM.replace("Add them", "Sum them"))
    assert "The wording differs from the handout on 3 sheets" in run("amend", "sums.yaml").stdout


def test_marking_keys_are_printed_anew():
    generate("--pdf")
    run("amend", "sums.yaml", "--yes")
    printed = pypdf.PdfReader(KEYS / "revision-2/001-marking-key.pdf").pages[0].extract_text()
    assert str(truly("001")["total"]) in printed


def test_only_the_named_assignment_is_amended_and_seeded_sheets_otherwise():
    write("sums.yaml", WRONG)
    run("generate", "sums.yaml", "--seed", 1)
    write("sums.yaml", ITEM)
    total = json.loads(run("solve", "sums.yaml", "--seed", 1, "--json").stdout)["params"].values()
    mine = write("mine.txt", fill(Path("quiz-1/answers.txt").read_text(), total=sum(total)))
    run("amend", "sums.yaml", "--assignment", "sums", "--yes")
    assert checked(mine)["score"] == 0
    assert "Seeded sheets: 1 key would be revised" in run("amend", "sums.yaml", "--yes").stdout
    assert checked(mine)["score"] == 1


def test_a_lost_revision_never_falls_back_to_the_old_key():
    run("amend", "sums.yaml", "--yes")
    (KEYS / "revision-2" / f"{sheet('001').id}.json").unlink()
    assert standings(grade("in"))["001"] == ("review", "")


def test_several_processes_amend_as_one_does(monkeypatch):
    monkeypatch.setattr(parallel, "_SECONDS_PER_WORKER", 1e-6)
    monkeypatch.setattr(parallel, "_cores", lambda: 2)
    assert "1 up, 1 down" in run("amend", "sums.yaml", "--yes").stdout
    assert checked("in/001.txt")["score"] == 3


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("params:", "params:\n  c: randint(1, 2)", "`c` was added to `params` after hand-out"),
        ("  share:", "  portion:", "`portion` was added to `parts`"),
        ("      neither: Neither\n", "", "The option 'neither' was handed out"),
        ("correct: true", "correct: a < b", "No answer to `pick` would be right"),
        ("answer: a + b", "answer: '[a][1]'", "On sheet"),
    ],
)
def test_edits_that_cannot_be_applied(old, new, message):
    write("sums.yaml", ITEM.replace(old, new))
    assert message in bad_input("amend", "sums.yaml", "--yes")
    assert [path for path in KEYS.iterdir() if path.is_dir()] == []


def test_unknown_names():
    assert "Did you mean `share`?" in bad_input("amend", "sums", "--void", "shar")
    assert "No issued key holds an item `sum`" in bad_input("amend", "sum", "--void", "share")
