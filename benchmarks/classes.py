"""Takes classes of the given sizes through the decision lab: `classes.py [STUDENTS…]`. Needs the `bench` extra."""

import contextlib
import os
import random
import re
import shutil
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import psutil
from timing import QUIZ, scratch_folder

from exactquiz.course.assignment import open_assignment
from exactquiz.items.variant import Question
from exactquiz.marking.slips import own_slips
from exactquiz.sheets.answer_form import answer_form
from exactquiz.sheets.keys_folder import KeysFolder

PRINTED = 30


def measure(students: int, command: str) -> None:
    """Memory is the greatest sum over the command and its workers, sampled five times a second."""
    start, before, peak = time.perf_counter(), os.times(), 0
    process = psutil.Popen([QUIZ, *command.split()], stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with contextlib.suppress(psutil.NoSuchProcess):
            peak = max(peak, sum(one.memory_info().rss for one in (process, *process.children(recursive=True))))
        time.sleep(0.2)
    if process.returncode:
        raise SystemExit(f"quiz {command} failed")
    after = os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    figures = f"{time.perf_counter() - start:.0f} s | {cpu * 1000 / students:.0f} ms | {peak / 2**20:.0f} MB"
    print(f"| `quiz {command}` | {students:,} | {figures} |", flush=True)


def typed(question: Question, chance: random.Random) -> str:
    """Right three times in four, and otherwise a named mistake where there is one."""
    if chance.random() < 0.75:
        return question.key
    slips = own_slips(question, question.working)
    return question.kind.write(chance.choice(slips).expected) if slips else "A" if question.options else "0.37"


def hand_in() -> None:
    assignment, chance = open_assignment(KeysFolder(Path("answers_keys")), "decision-lab"), random.Random(1)
    with zipfile.ZipFile("submissions.zip", "w", zipfile.ZIP_DEFLATED) as download:
        for student in assignment.students:
            sheet = assignment.sheet(student)
            lines = re.split(r"(?m)(?<= = )$", answer_form(sheet))
            answers = [typed(one, chance) for variant in sheet.variants.values() for one in variant.questions.values()]
            text = "".join(map(str.__add__, lines, [*answers, ""]))
            download.writestr(f"Lab_{student}_attempt_2027-01-05-10-00-00_answers.txt", text)


def write_roster(students: int) -> None:
    rows = "".join(f"s{number:06},Student {number}\n" for number in range(students))
    Path("roster.csv").write_text(f"id,name\n{rows}", encoding="utf-8")


def take_through(students: int) -> None:
    write_roster(students)
    measure(students, "generate --seed 41 --roster roster.csv")
    size = sum(path.stat().st_size for path in Path().rglob("*") if path.is_file())
    print(f"| Handouts, keys and solutions on disk | {students:,} | | | {size / 2**20:,.0f} MB |")
    shutil.rmtree("quiz-41")
    hand_in()
    measure(students, "grade submissions.zip --out grades.csv")
    measure(students, "grade submissions.zip --out grades.csv --feedback marked")
    measure(students, "report")
    measure(students, "amend threshold-decisions --void recall --yes")


if __name__ == "__main__":
    print("| Work | Students | Elapsed | CPU a student | Peak memory |\n| --- | --- | --- | --- | --- |")
    for size in map(int, sys.argv[1:] or (100, 1_000)):
        with scratch_folder():
            take_through(size)
    with scratch_folder():
        write_roster(PRINTED)
        measure(PRINTED, "generate --seed 41 --roster roster.csv --pdf")
