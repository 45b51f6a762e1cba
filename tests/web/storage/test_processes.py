"""Real server processes, racing and being killed."""

import itertools
import json
import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx

from exactquiz.web.classroom.settling import settle
from exactquiz.web.classroom.site import ClassSite
from exactquiz.web.origins import Origins
from serving_kit import JSON, Classroom, fields, hand_out, links, password, server_process


def client_of(address):
    return httpx.Client(base_url=address, trust_env=False, timeout=120)


def reopened(database):
    return ClassSite(Path("answers_keys"), "week", database, "http://class.test", Origins()).room()


def test_servers_that_start_together_share_links_and_hold_the_limit(here, database):
    hand_out()
    with ExitStack() as stack, ThreadPoolExecutor(24) as pool:
        starting = [server_process("--database", database) for _ in range(3)]
        servers = list(pool.map(stack.enter_context, starting))
        rooms = [Classroom(stack.enter_context(client_of(address))) for _, address in servers]
        for room in rooms:
            room.page()
        racing = list(pool.map(lambda n: rooms[n % 3].post(total=100 + n).json(), range(24)))
        retried = list(pool.map(lambda n: rooms[n % 3].post("bo", total=7, request="once").json(), range(24)))
        for process, _ in servers:
            process.terminate()
        output = "".join(process.stdout.read() for process, _ in servers)
    assert sorted(reply["submission"] for reply in racing if "1 answer counted" in reply["message"]) == [1, 2, 3]
    assert len({reply["parts"][0]["feedback"] for reply in racing}) <= 3
    assert {reply["submission"] for reply in retried} == {1}
    assert not [token for token in (password(), *links().values()) if token[-32:] in output]
    assert "Traceback" not in output
    with reopened(database) as room:
        assert [len(room.store.history(student)) for student in ("ann", "bo")] == [24, 1]
        assert len(settle(room.store, room.edition(), "ann").ledger.record("sums", "total").attempts) == 3


def test_kill_9_under_load_loses_no_acknowledged_submission(here, database):
    students = [f"s{number}" for number in range(12)]
    hand_out(roster="\n".join(["id", *students]))
    acknowledged, is_busy = [], threading.Event()

    def keep_sending(room, student):
        with suppress(httpx.TransportError):
            for draft in itertools.count():
                response = room.client.post(room.path(student), data=fields(why=f"Draft {draft}"), headers=JSON)
                number = response.json()["submission"]
                acknowledged.append((student, number, f"Draft {draft}"))
                assert draft % 2 or room.feedback(response).status_code == 200
                if len(acknowledged) > 100:
                    is_busy.set()

    with server_process("--database", database, "--workers", "2") as (process, address), client_of(address) as client:
        with ThreadPoolExecutor(len(students)) as pool:
            sending = [pool.submit(keep_sending, Classroom(client), student) for student in students]
            is_busy.wait(120)
            os.killpg(process.pid, signal.SIGKILL)
        assert [one.result() for one in sending] == [None] * len(students)
    assert len(acknowledged) > 100
    with reopened(database) as room:
        for student, number, typed in acknowledged:
            assert json.loads(room.store.content(student, number)) == [["sums/why", typed]]
            assert settle(room.store, room.edition(), student).receipts[number - 1].outcome.entries[0].typed == typed


def test_workers_end_with_their_parent(here):
    hand_out()
    with server_process("--workers", "2") as (process, address), client_of(address) as client:
        Classroom(client).page()
        process.kill()
        # The pipe ends only when every process that holds it has gone.
        assert "Traceback" not in process.stdout.read()
