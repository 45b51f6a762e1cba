"""`generate`, `grade` and `amend` are stopped at each of their writes in turn, and then run again."""

import errno
import json
import os
import shutil
import signal
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest
from click.testing import CliRunner

from class_kit import ITEM, answers, generate, snapshot
from exactquiz.cli.main import quiz
from kit import run, write

# Dies with half of a file written.
KILLER = """
import itertools, os, signal, sys
from exactquiz.cli.main import quiz
writes = itertools.count()
def fsync(file):
    if next(writes) == int(sys.argv[1]):
        os.ftruncate(file, os.fstat(file).st_size // 2)
        os.kill(os.getpid(), signal.SIGKILL)
os.fsync = fsync
quiz(sys.argv[2:])
"""
COMMANDS = {
    "generate": "generate sums.yaml --seed 987654 --roster late.csv --out out",
    "generate anew": "generate sums.yaml --seed 1 --roster late.csv --name resit --out resit",
    "grade": "grade in --out grades.csv --marks marks.csv --feedback marked",
    "amend": "amend sums.yaml --yes",
}


def killed(arguments, write_number, monkeypatch):
    done = subprocess.run([sys.executable, "-c", KILLER, str(write_number), *arguments], capture_output=True)
    assert done.returncode in (0, -signal.SIGKILL), done.stderr
    return bool(done.returncode)


def disk_filled(arguments, write_number, monkeypatch):
    writes = count()

    def fsync(file):
        if next(writes) >= write_number:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fsync)
        result = CliRunner().invoke(quiz, arguments, catch_exceptions=False)
    if result.exit_code:
        assert (result.exit_code, "No space left" in result.stderr) == (2, True)
        assert [path for path in snapshot(".") if path.suffix == ".tmp"] == []
    return bool(result.exit_code)


@pytest.mark.parametrize("stop", [killed, disk_filled])
@pytest.mark.parametrize("command", COMMANDS)
def test_nothing_is_lost_or_half_written_and_running_again_finishes(here, monkeypatch, command, stop):
    def start_in(name):
        monkeypatch.chdir(shutil.copytree(here / "start", here / name))

    (here / "start").mkdir()
    monkeypatch.chdir("start")
    generate(roster="id\n001\n002\n")
    write("late.csv", "id\n004\n"), write("marks.csv", "student,item,part,score\n001,sums,pick,0\n")
    write("in/001.txt", answers("001", why="Because."))
    write("sums.yaml", ITEM.replace("total / 7", "total / 9"))
    before, arguments = snapshot("."), COMMANDS[command].split()
    start_in("undisturbed")
    run(*arguments)
    finished = snapshot(".")

    for write_number in count():
        start_in(f"stopped-{write_number}")
        if not stop(arguments, write_number, monkeypatch):
            break
        now = snapshot(".")
        assert before.keys() <= now.keys()
        for path, content in now.items():
            is_hidden = any(part.startswith(".") for part in path.parts)
            # That record grows with each table.
            is_whole = path.name == "tables.json" and json.loads(content)
            assert is_hidden or is_whole or content in (before.get(path), finished.get(path)), path
        for handout in Path().glob("*/*/answers.txt"):
            run("check", handout)
        run(*arguments)
        assert snapshot(".") == finished
    assert write_number >= 4
