"""What newcomers type, and what they are told to type next."""

import importlib.util
import shlex
import sys
from pathlib import Path

import pytest

from class_kit import zipped
from exactquiz.cli.main import COMMANDS
from exactquiz.errors import needs_extra
from kit import bad_input, checked, fill, refusal, run, write

ITEM = "title: T\nparts: {a: {ask: Q, answer: 2}, b: {ask: Q, answer: 3}}"


@pytest.mark.parametrize(
    ("pip", "command"),
    [
        (True, ["/my tools/python", "-m", "pip", "install", "exactquiz[pdf]"]),
        (None, ["uv", "pip", "install", "--python", "/my tools/python", "exactquiz[pdf]"]),
    ],
)
def test_a_missing_extra_is_added_to_the_running_python(monkeypatch, pip, command):
    def print_copy():
        with needs_extra("pdf", "Printing"):
            raise ModuleNotFoundError(name="typst")

    monkeypatch.setattr(sys, "executable", "/my tools/python")
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: pip)
    assert shlex.split(refusal(print_copy).splitlines()[-1]) == command


def test_a_misspelt_command():
    assert "There is no command `chek`. Did you mean `check`?" in bad_input("chek")


def test_every_command_takes_h():
    for command in COMMANDS:
        assert run(command, "-h").stdout == run(command, "--help").stdout
    assert run("eval", "-tanh(0)").stdout == "0\n"


def test_check_takes_the_folder_and_says_where_the_worksheets_answers_go(here):
    run("generate", write("own.yaml", ITEM), "--seed", 1)
    assert "Save answers.txt" in bad_input("check", "quiz-1/worksheet.html")
    assert "No answer is typed in this file" in run("check", "quiz-1").stdout
    write("quiz-1/answers.txt", fill(Path("quiz-1/answers.txt").read_text(encoding="utf-8"), a="2"))
    assert "No answer" not in run("check", "quiz-1").stdout
    assert checked("quiz-1")["score"] == 1


def test_an_export_replaces_an_export_but_never_answers(here):
    run("generate", write("own.yaml", ITEM), "--seed", 1)
    export = ("export", "own.yaml", "--to", "blackboard", "--variants", 1, "--out")
    before = Path("quiz-1/answers.txt").read_bytes()
    assert "This is an answer file" in bad_input(*export, "quiz-1/answers.txt")
    assert Path("quiz-1/answers.txt").read_bytes() == before
    for _ in range(2):
        run(*export, "pool.txt")


def test_paper_is_not_ignored(here):
    assert "Add --pdf" in bad_input("generate", "--paper", "letter")


def test_versions_say_how_to_get_marking_keys(here):
    assert "run this again with --pdf" in run("generate", write("own.yaml", ITEM), "--versions", 1).stdout


def test_a_class_by_its_next_lines_to_an_amendment(here):
    roster = write("roster.csv", "id\n001\n002\n")
    said = run("generate", write("own.yaml", ITEM), "--roster", roster, "--assignment", "week 3", "--out", "out").stdout
    write("out/001/answers.txt", fill(Path("out/001/answers.txt").read_text(encoding="utf-8"), a="2"))
    _, *grade = shlex.split(said.splitlines()[-1].replace("SUBMISSIONS", "out"))
    said = run(*grade, "--marks", write("marks.csv", "student,item,part,score\n002,,,1\n")).stdout
    run(*shlex.split(said.splitlines()[-1].removeprefix("Next: quiz")))

    said = run("amend", "own", "--void", "b").stdout
    assert "2 students: 1 only in the maximum, 1 left with no score." in said
    assert "Give it again on the review sheet" in said
    assert "Nobody's mark changes" in run("amend", write("own.yaml", ITEM.replace("Q", "R"))).stdout


def test_validate_takes_a_banks_folder_unless_the_name_is_taken(here):
    write("mine/sums/own.yaml", ITEM), write("cost-cutoff/other.yaml", ITEM)
    assert run("validate", "mine", "--seeds", 1).stdout.startswith("own\n")
    assert run("validate", "cost-cutoff", "--seeds", 1).stdout.startswith("cost-cutoff\n")


def test_new_writes_only_yaml_items(here):
    assert "The starter item is YAML" in bad_input("new", "own.json")
    assert "is for quiz files" in bad_input("new", "mine/quizzes/week")
    assert not list(Path().iterdir())


@pytest.mark.parametrize("target", ["canvas", "qti21", "gradescope"])
def test_an_export_replaces_an_earlier_one_but_no_other_zip(here, target):
    run("generate", "cost-cutoff", "--roster", write("roster.csv", "id\n001\n"))
    before = Path(zipped("submissions.zip", {"answers.txt": "mine"})).read_bytes()
    assert "so it is not replaced" in bad_input("export", "cost-cutoff", "--to", target, "--out", "submissions.zip")
    assert Path("submissions.zip").read_bytes() == before
    for _ in range(2):
        run("export", "cost-cutoff", "--to", target, "--out", "export.zip")


def test_slips_in_arguments_are_explained(here):
    Path("bank/topic").mkdir(parents=True)
    assert "Moodle takes a .xml file" in bad_input("export", "cost-cutoff", "--to", "moodle", "--out", "pool.zip")
    assert "--bank DIR" in bad_input("generate", "bank/topic")
    assert "Call it as `precision(cm)`" in bad_input("eval", "precision")
