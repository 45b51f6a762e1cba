"""How the benchmarks measure. All times are CPU time. Needs a Unix."""

import compileall
import contextlib
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

QUIZ = Path(sys.executable).with_name("quiz")
IMPORTS = (sys.executable, "-c", "import click, yaml; from pydantic import BaseModel")


class Usage(NamedTuple):
    seconds: float
    # The peak memory of a whole process.
    megabytes: float = 0


def whole_process(*command: object) -> Usage:
    process = subprocess.Popen([*map(str, command)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    return Usage(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def in_process(work: Callable[[], object]) -> Usage:
    start = time.process_time()
    work()
    return Usage(time.process_time() - start)


def best(*rivals: Callable[[], Usage], runs: int = 5) -> list[Usage]:
    """Each one's quickest run. They take turns, so that a busy spell slows all alike."""
    rounds = [[measure() for measure in rivals] for _ in range(runs)]
    return [min(usages) for usages in zip(*rounds, strict=True)]


@contextlib.contextmanager
def scratch_folder() -> Iterator[None]:
    compileall.compile_dir(Path(__file__).parent.parent / "engine", quiet=1)  # As installing a wheel does.
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        yield


def lab_answers() -> Path:
    """A decision-lab answer file with 0.3 in every part. Its key is in the usual place."""
    whole_process(QUIZ, "generate", "--seed", 11, "--out", "lab")
    answers = Path("lab/answers.txt")
    answers.write_text(answers.read_text(encoding="utf-8").replace("= \n", "= 0.3\n"), encoding="utf-8")
    return answers
