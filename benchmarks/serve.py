"""200 students hand in whole sheets at once, against an endpoint that only commits the same rows.

    python benchmarks/serve.py                                  SQLite
    bash .ci/with-postgres python benchmarks/serve.py           SQLite and PostgreSQL

Each student has a connection of their own on loopback. As the page's script and `quiz submit` do, they post their
answers, and ask for their feedback the moment that the post is acknowledged. Two times are taken in that one run: when
the last student has their acknowledgement, and when the last has all of their feedback.

The baseline has the same server, guards, form parser and database settings. It is sent the same posts, commits the very
rows that the real server did on receiving them, and answers with nothing.
"""

import argparse
import asyncio
import csv
import gc
import multiprocessing
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

import httpx
from fastapi import APIRouter, FastAPI, Response
from sqlalchemy import delete

from exactquiz.course.assignment import open_assignment
from exactquiz.items.variant import Question
from exactquiz.marking.slips import own_slips
from exactquiz.render.boxes import field_name
from exactquiz.sheets.answer_form import answer_form
from exactquiz.sheets.keys_folder import KeysFolder
from exactquiz.sheets.sheet import Sheet
from exactquiz.web import server
from exactquiz.web.app import create_app
from exactquiz.web.classroom.site import ClassSite
from exactquiz.web.forms import Fields, Uploaded
from exactquiz.web.origins import Origins
from exactquiz.web.storage.schema import submissions
from exactquiz.web.storage.store import Stored
from exactquiz.web.workers import Opener, run_workers

QUIZ = "decision-lab"
# The rows of one round, by token.
Rows = dict[str, tuple[str, Stored, bytes]]
# A request, and what a good reply to it holds.
Exchange = tuple[bytes, bytes]
HEADERS = {"form": {"Accept": "text/html", "X-In-Place": "1"}, "file": {"Accept": "application/json"}}


class Round(NamedTuple):
    # Seconds until the last student's.
    acknowledged: float
    fed_back: float
    errors: int


def typed(question: Question, chance: random.Random) -> str:
    """Seven answers in ten are right. Most of the others are named mistakes."""
    if not question.kind.autograded:
        return "The threshold was chosen on the test data, so the estimate is too good."
    if chance.random() < 0.7:
        return question.key
    slips = own_slips(question, question.working)
    if slips and chance.random() < 0.7:
        return question.kind.write(chance.choice(slips).expected)
    return chance.choice("AB" if question.options else ["0.37", "1.2", "about 3 units"])


def post(channel: str, sheet: Sheet, token: str) -> httpx.Request:
    """What the page's script sends, or what `quiz submit` does."""
    chance, url = random.Random(sheet.owner and sheet.owner.student), f"http://127.0.0.1/s/{token}"
    questions = [question for variant in sheet.variants.values() for question in variant.questions.values()]
    answers = {field_name(question): typed(question, chance) for question in questions}
    if channel == "form":
        return httpx.Request("POST", url, data=answers | {"request": token, "seen": "0"}, headers=HEADERS[channel])
    values = iter(answers.values())
    file = re.sub(r"(?m)^[\w-]+ = $", lambda line: line[0] + next(values), answer_form(sheet)).encode()
    return httpx.Request(
        "POST", url, data={"request": token}, files={"file": ("answers.txt", file)}, headers=HEADERS[channel]
    )


def on_the_wire(request: httpx.Request) -> bytes:
    head = "".join(f"{name}: {value}\r\n" for name, value in request.headers.items())
    return f"{request.method} {request.url.raw_path.decode()} HTTP/1.1\r\n{head}\r\n".encode() + request.read()


def exchanges(channel: str, sheet: Sheet, token: str) -> list[Exchange]:
    handing_in = post(channel, sheet, token)
    asking = httpx.Request("GET", handing_in.url, params={"submission": 1}, headers=HEADERS[channel])
    return [(on_the_wire(handing_in), b"HTTP/1.1 202"), (on_the_wire(asking), b"answers counted")]


async def at_once(port: int, students: list[list[Exchange]]) -> Round:
    """Plain sockets, so that the client takes little of the machine."""

    async def one(steps: list[Exchange]) -> tuple[float, float, bool]:
        times, is_good = [], True
        try:
            async with asyncio.timeout(120):
                reader, writer = await asyncio.open_connection("127.0.0.1", port)
                for message, sign in steps:
                    writer.write(message)
                    head = await reader.readuntil(b"\r\n\r\n")
                    body = await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
                    is_good &= sign in head + body
                    times.append(time.perf_counter() - start)
                writer.close()
        except (OSError, EOFError):
            return 120, 120, False
        return times[0], times[-1], is_good

    start = time.perf_counter()
    acknowledged, fed_back, good = zip(*await asyncio.gather(*map(one, students)), strict=True)
    return Round(max(acknowledged), max(fed_back), good.count(False))


@contextmanager
def baseline(site: ClassSite, rows: Rows) -> Iterator[FastAPI]:
    with site.room() as room:
        router = APIRouter()

        @router.post("/s/{token}")
        def commit(token: str, fields: Fields, upload: Uploaded) -> Response:
            return Response(status_code=202 if room.store.append(*rows[token]) else 409)

        yield create_app([router], site.origins, {})


@contextmanager
def announced(opener: Opener, ready: "multiprocessing.synchronize.Semaphore") -> Iterator[object]:
    with opener() as app:
        ready.release()
        yield app


def measured(opener: Opener, workers: int, students: list[list[Exchange]]) -> Round:
    """On a server that has just started, and has marked nothing yet."""
    context = multiprocessing.get_context("spawn")
    ready = context.Semaphore(0)
    with server.listen("127.0.0.1", 0) as listener:
        process = context.Process(target=serve, args=(partial(announced, opener, ready), listener, workers))
        process.start()
        try:
            if not all(ready.acquire(timeout=300) for _ in range(workers)):
                sys.exit("The server did not start.")
            port = listener.getsockname()[1]
            asyncio.run(at_once(port, [[(b"GET /static/icon.svg HTTP/1.0\r\n\r\n", b"")]] * 20))
            return asyncio.run(at_once(port, students))
        finally:
            process.terminate()
            process.join()


def serve(*arguments: object) -> None:
    gc.set_threshold(100_000)  # As `quiz` does.
    run_workers(*arguments)


def compare(folder: Path, database: str | None, options: argparse.Namespace) -> bool:
    site = ClassSite(folder / "answers_keys", QUIZ, database, "http://127.0.0.1", Origins())
    assignment, is_clean = open_assignment(KeysFolder(site.keys), QUIZ), True
    (assignment.folder / "links.csv").unlink(missing_ok=True)
    with site.room() as room:
        store = room.store
        with room.links.list_path.open(encoding="utf-8") as file:
            tokens = {row["student"]: row["link"].rpartition("/")[2] for row in csv.DictReader(file)}

        def take_rows() -> Rows:
            rows = {
                token: (student, one._replace(outcome=None), store.content(student, one.number))
                for student, token in tokens.items()
                for one in store.history(student)
            }
            with store.engine.connect() as connection:
                connection.execute(delete(submissions).where(submissions.c.assignment == store.assignment))
            return rows

        for channel in HEADERS:
            students = [exchanges(channel, assignment.sheet(student), token) for student, token in tokens.items()]
            real, plain, errors = [], [], 0
            for _ in range(options.rounds):
                real.append(measured(site.running, options.workers, students))
                rows = take_rows()
                plain.append(measured(partial(baseline, site, rows), options.workers, [one[:1] for one in students]))
                errors += real[-1].errors + plain[-1].errors + 2 * len(tokens) - len(rows) - len(take_rows())
            bare = [one.acknowledged for one in plain]
            cells = [store.engine.name, channel, str(errors), f"{len(tokens) / statistics.median(bare):.0f}"]
            for seconds in ([one.acknowledged for one in real], [one.fed_back for one in real]):
                ratios = sorted(theirs / ours for theirs, ours in zip(bare, seconds, strict=True))
                cells.append(f"{len(tokens) / statistics.median(seconds):.0f}")
                cells.append(f"{statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})")
            print(f"| {' | '.join(cells)} |", flush=True)
            is_clean &= not errors
    return is_clean


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--students", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--workers", type=int, default=1, help="for the server and the baseline alike")
    parser.add_argument("--database", default=os.environ.get("TEST_POSTGRES"), help="a scratch PostgreSQL database")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "roster.csv").write_text("id\n" + "".join(f"s{number}\n" for number in range(options.students)))
        quiz = [sys.executable, "-c", "from exactquiz.cli.main import quiz; quiz()"]
        generate = ["generate", QUIZ, "--seed", "7", "--roster", "roster.csv"]
        subprocess.run([*quiz, *generate], cwd=scratch, check=True, stdout=subprocess.DEVNULL)
        print(f"{options.students} students, {options.workers} worker(s), median of {options.rounds} round(s)\n")
        print("| Database | Sent as | Errors | Baseline/s | Acknowledged/s | Ratio | With feedback/s | Ratio |")
        print("| --- " * 8 + "|")
        clean = [compare(Path(scratch), one, options) for one in dict.fromkeys([None, options.database])]
    sys.exit(not all(clean))


if __name__ == "__main__":
    main()
