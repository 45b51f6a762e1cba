"""A small class to test with: an item, a roster, and its students' files."""

import csv
import json
import zipfile
from pathlib import Path

from exactquiz.course.assignment import open_assignment
from exactquiz.sheets.keys_folder import KeysFolder
from kit import fill, run, write

ITEM = """\
title: Sums
params:
  a: randint(10_000_000, 99_999_999)
  b: randint(100, 999)
prompt: Take {{ a }} and {{ b }}.
parts:
  total:
    ask: Add them.
    answer: a + b
    mistakes:
      subtracted: {answer: a - b, feedback: You subtracted.}
    solution: Carry the tens.
  share:
    ask: Divide the sum by 7.
    answer: total / 7
  pick:
    ask: Which is larger?
    type: choice
    options:
      first: {text: The first, correct: true}
      second: The second
      neither: Neither
  why:
    ask: Explain.
    type: text
    points: 2
    answer: It has more digits.
    rubric: [Counts the digits]
"""
ROSTER = "Student ID,Name\n001,Ann Example\n002,Bo Sample\n003,Cy Specimen\n"


def generate(*options, roster=ROSTER, status=0):
    if not Path("sums.yaml").exists():
        write("sums.yaml", ITEM)
    write("roster.csv", roster)
    return run(
        "generate", "sums.yaml", "--seed", 987654, "--roster", "roster.csv", "--out", "out", *options, status=status
    )


def sheet(student, name="sums"):
    return open_assignment(KeysFolder(Path("answers_keys")), name).sheet(student)


def answers(student, **changes):
    """The student's file with every automatic part right, but for `changes`."""
    key = sheet(student).variants["sums"].key | {"why": ""}
    return fill(Path("out", student, "answers.txt").read_text(encoding="utf-8"), **key | changes)


def zipped(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def table(path):
    with Path(path).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def grade(*arguments):
    """The gradebook's rows, by student."""
    run("grade", *arguments, "--out", "grades.csv")
    return {row["student"]: row for row in table("grades.csv")}


def standings(rows):
    return {student: (row["status"], row["score"]) for student, row in rows.items()}


def snapshot(*folders):
    return {path: path.read_bytes() for folder in folders for path in Path(folder).rglob("*") if path.is_file()}


def key_files(name="sums"):
    return [json.loads(path.read_bytes()) for path in Path("answers_keys/assignments", name, "keys").glob("*.json")]
