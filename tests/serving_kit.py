"""A small class behind a server: its quiz, and what its students and instructor do."""

import csv
import io
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from exactquiz.course.assignment import open_assignment
from exactquiz.sheets.keys_folder import KeysFolder
from exactquiz.sheets.policy import parse_moment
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
    hint: Start from the right.
    mistakes:
      subtracted: {answer: a - b, feedback: You subtracted.}
    solution: Carry the tens.
  double: {ask: Double the sum., answer: 2 * total, points: 4}
  pick:
    ask: Which is larger?
    type: choice
    shuffle: false
    options:
      first: {text: The first, correct: true}
      second: {text: The second, feedback: Count the digits.}
      neither: Neither
  square: {ask: Square $x + 1$., type: formula, variables: [x], answer: (x + 1) ** 2}
  trend: {ask: Name the trend., type: vector, answer: '["rising", "flat"]'}
  why: {ask: Explain., type: text, points: 2, answer: It has more digits.}
"""
ROSTER = "id,name,email\nann,Ann Example,ann@example.org\nbo,=Bo <b>Sample</b>,\n2027/cy,Cy Specimen,\n"
FOLDER = Path("answers_keys/assignments/week")
DUE = "due: 2031-03-01 17:00 Europe/London\n"
JSON = {"Accept": "application/json"}


def hand_out(settings="", roster=ROSTER, items="sums"):
    if not Path("bank").exists():
        write("bank/own/sums.yaml", ITEM)
    write("week.yaml", f"title: Week one\nitems: [{items}]\n{settings}")
    write("roster.csv", roster)
    run("generate", "week.yaml", "--bank", "bank", "--seed", 5, "--roster", "roster.csv", "--out", "out")


def rows(text):
    return {row["student"]: row for row in csv.DictReader(io.StringIO(text, newline=""))}


def links():
    return {student: row["link"] for student, row in rows((FOLDER / "links.csv").read_text(encoding="utf-8")).items()}


def password():
    return (FOLDER / "instructor-password.txt").read_text(encoding="utf-8").strip()


def variant(student="ann"):
    return open_assignment(KeysFolder(Path("answers_keys")), "week").sheet(student).variants["sums"]


def answer_file(student="ann", **answers):
    return fill(Path("out", student, "answers.txt").read_text(encoding="utf-8"), **answers)


def fields(**answers):
    return {name if name in ("request", "seen") else f"sums/{name}": str(typed) for name, typed in answers.items()}


def by_part(response):
    assert response.status_code == 200, response.text
    return {part["part"]: part for part in response.json()["parts"]}


def box(page, part):
    return page.get_by_role("textbox", name=f"Answer to {part}.")


def outcome(page, part):
    return page.locator(f'[id="sums/{part}/outcome"]')


def tab_to(page, target):
    for _ in range(80):
        if target.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail("Tab never gets there.")


class Classroom:
    def __init__(self, client, room=None):
        self.client, self.room = client, room

    def path(self, student="ann"):
        return re.search("/s/.*", links()[student])[0]

    def address(self, student="ann"):
        return str(self.client.base_url.join(self.path(student)))

    def set_time(self, moment):
        self.room.clock = parse_moment(moment).timestamp

    def page(self, student="ann"):
        response = self.client.get(self.path(student))
        assert response.status_code == 200
        return response.text

    def feedback(self, response):
        """What an acknowledgement leads to."""
        if "Location" not in response.headers:
            return response
        asked = {name: value for name, value in response.request.headers.items() if name in ("accept", "x-in-place")}
        return self.client.get(response.headers["Location"], headers=asked)

    def post(self, student="ann", **answers):
        return self.feedback(self.client.post(self.path(student), data=fields(**answers), headers=JSON))

    def send(self, student="ann", **answers):
        return by_part(self.post(student, **answers))

    def upload(self, content, student="ann", name="answers.txt", headers=JSON):
        return self.feedback(self.client.post(self.path(student), files={"file": (name, content)}, headers=headers))

    def teach(self, path="", data=None, **query):
        """A request as the instructor. The client is left signed out."""
        self.client.post("/instructor", data={"password": password()})
        try:
            return self.client.request("POST" if data else "GET", f"/instructor{path}", data=data, params=query)
        finally:
            self.client.cookies.clear()

    def change(self, student, action, **more):
        return self.teach("/student", {"action": action, **more}, id=student)

    def grades(self):
        return rows(self.teach("/gradebook.csv").text)


@contextmanager
def server_process(*options):
    """`quiz serve --assignment week` in a process group of its own. Gives the process and its address."""
    start = "from exactquiz.cli.main import quiz; quiz()"
    arguments = [sys.executable, "-c", start, "serve", "--assignment", "week", "--port", "0", *options]
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(arguments, start_new_session=True, **output) as process:
        try:
            first = process.stdout.readline()
            assert first.startswith("Serving"), first + process.stdout.read()
            yield process, re.search(r"http://127\.0\.0\.1:\d+", first)[0]
        finally:
            process.terminate()
