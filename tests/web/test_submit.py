import json
import re
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from exactquiz.cli import submit_client
from kit import bad_input, run, write
from serving_kit import DUE, answer_file, variant

TOKEN = "0123456789abcdef" * 2


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(submit_client, "_PAUSES", (0, 0))


@contextmanager
def stand_in(answer):
    """A server whose `answer(request, body)` gives a status, headers and a body, or None to hang up."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            if reply := answer(self, self.rfile.read(int(self.headers.get("Content-Length", 0)))):
                self.send_response(reply[0])
                for header in reply[1].items():
                    self.send_header(*header)
                self.end_headers()
                self.wfile.write(reply[2])

        do_GET = do_POST

        def log_message(self, *arguments):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/s/{TOKEN}"
        finally:
            server.shutdown()


def test_it_prints_what_quiz_check_does_with_the_attempts_left(classroom):
    room = classroom()
    wrong = variant().params["a"] - variant().params["b"]
    file = write("réponses.txt", answer_file(total=wrong, double=2 * wrong, pick="A\nstray = 1", why="Since."))
    printed = run("submit", file, "--to", f" <{room.address()}/>.").stdout
    *feedback, receipt = re.sub(r"  \(\d attempts? left\)", "", printed).splitlines()
    assert feedback == run("check", file).stdout.splitlines()
    assert "incorrect   0/1  (2 attempts left)" in printed
    assert receipt.endswith("UTC: 4 answers counted.")
    assert json.loads(run("submit", file, "--to", f"{room.address()}?submission=1#outcome", "--json").stdout)[
        "message"
    ].endswith("nothing new counted.")


def test_it_needs_no_web_extra(classroom):
    room = classroom()
    absent = "fastapi starlette uvicorn jinja2 sqlalchemy alembic psycopg httpx"
    start = f"import sys; sys.modules.update(dict.fromkeys({absent!r}.split())); from exactquiz.cli.main import quiz; quiz()"
    arguments = ["submit", write("a.txt", answer_file(pick="A")), "--to", room.address()]
    assert (
        "Total: 1/8" in subprocess.run([sys.executable, "-c", start, *arguments], capture_output=True, text=True).stdout
    )


def test_a_lost_receipt_is_retried_and_counts_once(classroom):
    room, tries = classroom(), []

    def flaky(request, body):
        headers = {name: request.headers.get(name, "") for name in ("Content-Type", "Accept")}
        path = request.path.replace(f"/s/{TOKEN}", room.path())
        tries.append(room.client.request(request.command, path, content=body, headers=headers))
        return {1: None, 2: (502, {}, b"Bad gateway")}.get(len(tries), (200, {}, tries[-1].content))

    with stand_in(flaky) as link:
        assert "1 answer counted" in run("submit", write("a.txt", answer_file(total="7")), "--to", link).stdout
    assert (len(tries), len(room.room.store.history("ann"))) == (4, 1)


def test_refusals_are_errors(classroom):
    room = classroom(DUE)
    file, link = write("a.txt", answer_file(total="7")), room.address()
    assert "and yours is" in bad_input("submit", file, "--to", room.address("bo"))
    assert "This link does not work" in bad_input("submit", file, "--to", link[:-32] + TOKEN)
    assert "--to is not a student's link" in bad_input("submit", file, "--to", link[:-1])
    assert "Cannot read this file" in bad_input("submit", "gone.txt", "--to", link)
    assert "no `[sheet]` section" in bad_input("submit", write("b.txt", "total = 7"), "--to", link)
    assert link[-32:] not in bad_input("submit", link, "--to", link)
    room.set_time("2031-03-02 09:00 UTC")
    assert "after handing in had closed" in bad_input("submit", file, "--to", link)


@pytest.mark.parametrize("status", [301, 302, 303, 307, 308])
def test_no_redirect_is_followed(here, status):
    reached = []
    with (
        stand_in(lambda *_: reached.append(1)) as elsewhere,
        stand_in(lambda *_: (status, {"Location": elsewhere}, b"")) as link,
    ):
        message = bad_input("submit", write("a.txt", "x"), "--to", link)
    assert ("redirects to another address" in message, TOKEN in message, reached) == (True, False, [])


@pytest.mark.parametrize(
    ("reply", "problem"),
    [
        ((200, {}, b"<html>Sign in to the network</html>"), "is not a receipt"),
        ((200, {}, b"[1]"), "is not a receipt"),
        ((503, {}, b""), "answered with error 503"),
        ((400, {}, json.dumps({"error": "\x1b[2JNo", "message": TOKEN}).encode()), "[2JNo"),
        (None, "There is no answer from"),
    ],
)
def test_other_replies_are_explained_without_the_token(here, reply, problem):
    with stand_in(lambda *_: reply) as link:
        message = bad_input("submit", write("a.txt", "x"), "--to", link)
    assert (problem in message, TOKEN in message, "\x1b" in message) == (True, False, False)


def test_lost_feedback_is_not_taken_for_lost_work(here):
    with stand_in(lambda request, body: body and (202, {}, b'{"submission": 1}')) as link:
        assert "The file was received, but its feedback was not." in bad_input(
            "submit", write("a.txt", "x"), "--to", link
        )


def test_a_server_that_is_down_is_explained(here):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        message = bad_input(
            "submit", write("a.txt", "x"), "--to", f"http://127.0.0.1:{unused.getsockname()[1]}/s/{TOKEN}"
        )
    assert "Connection refused. Run this again" in message
