from pathlib import Path

import pytest

from exactquiz.web.engine import engine_lock
from kit import run
from serving_kit import DUE, JSON, fields, hand_out, variant

AFTER = "2031-03-01 17:00:01 Europe/London"
SECRETS = ("Carry the tens", "Start from the right", "It has more digits")


def open_solutions(room, student="ann"):
    return room.client.post(f"{room.path(student)}/solutions").status_code


def test_the_due_time_is_in_its_zone_and_late_work_is_kept_uncounted(classroom):
    room = classroom("due: 2031-07-01 17:00 America/New_York")
    assert "Tue 1 Jul 2031, 17:00 America/New_York" in room.page()
    room.set_time("2031-07-01 21:00 UTC")
    on_time = room.post(total=7, request="one")
    assert on_time.json()["message"] == "Received Tue 1 Jul 2031, 17:00 America/New_York: 1 answer counted."
    room.set_time("2031-07-01 21:00:01 UTC")
    assert room.post(total=7, request="one").json()["message"] == on_time.json()["message"]
    late = room.post(total=variant().key["total"], why="My late essay.").json()
    assert (late["is_late"], late["score"]) == (True, 0)
    assert "My late essay." in room.page()
    assert "Late work, not counted." in room.teach().text
    assert room.grades()["ann"]["score"] == "0"


def test_only_late_work_is_for_review_and_not_missing(classroom):
    room = classroom(DUE)
    room.set_time(AFTER)
    room.post(total=7)
    assert [room.grades()["ann"][name] for name in ("status", "score", "notes")] == [
        "review",
        "",
        "Late work, not counted.",
    ]


def test_work_is_timed_and_acknowledged_without_waiting_for_the_engine(classroom):
    room = classroom(DUE)
    with engine_lock:
        acknowledgement = room.client.post(room.path(), data=fields(total=7), headers=JSON)
    room.set_time(AFTER)
    assert room.feedback(acknowledgement).json()["message"].endswith("1 answer counted.")


def test_an_extension_is_for_one_student(classroom, database):
    room = classroom(DUE, database)
    room.set_time(AFTER)
    room.send(pick="A")
    for until, problem in (
        ("Friday", "is not a time with its zone"),
        ("9999-12-31 23:00 America/Lima", "is not a time"),
        ("2031-03-01 16:00 UTC", "must end after"),
    ):
        response = room.change("ann", "extend", until=until)
        assert (response.status_code, problem in response.text, until in response.text) == (422, True, True)
    assert room.change("ann", "extend", until="2031-03-03 09:00 +01:00").status_code == 303
    assert "Mon 3 Mar 2031, 09:00 UTC+01:00 (your extension)" in room.page()
    assert room.send(pick="A")["pick"]["status"] == "correct"
    assert room.post("bo", pick="A").json()["is_late"]
    room.change("ann", "withdraw")
    assert room.post(total=7).json()["is_late"]


@pytest.mark.parametrize("settings", ["", DUE, f"{DUE}solutions: 2031-03-09 09:00 UTC"])
def test_nothing_is_given_away_before_solutions_open(classroom, settings):
    room = classroom(settings)
    run("generate", "sums", "--bank", "bank", "--seed", 1, "--keys", "other-keys")
    for moment in ("2031-01-01 09:00 UTC", AFTER):
        room.set_time(moment)
        room.send(total=7)
        assert open_solutions(room) == 403
        for path in ("/practice/sums?seed=1", "/practice/SUMS?seed=1", "/topics/own"):
            assert room.client.get(path).status_code == 404
        for path in ("/practice/sums?seed=1", "/practice/sums/reading?seed=1"):
            assert room.client.post(path, data={"sums/total": "1"}).status_code == 404
        texts = [room.page(), room.client.get(f"{room.path()}/answers.txt").text]
        for file in ("quiz-1/answers.txt", "out/ann/answers.txt"):
            response = room.client.post("/check", files={"file": ("answers.txt", Path(file).read_bytes())})
            assert response.status_code == 422
            texts.append(response.text)
        assert not [secret for secret in (*SECRETS, variant().key["total"]) if secret in "".join(texts)]
    assert room.client.get("/practice/threshold-decisions?seed=1").status_code == 200


def test_solutions_wait_for_every_extension_and_close_again_for_a_new_one(classroom):
    room = classroom(f"{DUE}solutions: after-due")
    room.change("bo", "extend", until="2031-03-02 17:00 UTC")
    room.set_time(AFTER)
    assert open_solutions(room) == 403
    room.set_time("2031-03-02 17:01 UTC")
    assert SECRETS[0] not in room.page() + room.page("bo")  # A link's preview uses nothing up.
    assert open_solutions(room) == 303
    assert all(secret in room.page() for secret in SECRETS)
    assert room.client.get("/practice/sums?seed=1").status_code == 200

    assert room.change("bo", "extend", until="2031-03-05 17:00 UTC").status_code == 303
    assert SECRETS[0] not in room.page()
    assert open_solutions(room, "bo") == 403
    assert room.client.get("/practice/sums?seed=1").status_code == 404


def test_whoever_has_seen_solutions_stays_closed_unless_the_instructor_insists(classroom):
    room = classroom(f"{DUE}solutions: after-due")
    room.set_time(AFTER)
    open_solutions(room)
    hand_out("due: 2031-04-01 17:00 UTC\nsolutions: after-due")
    assert (room.post(total=7).json()["is_late"], room.post("bo", total=7).json()["is_late"]) == (True, False)
    until = "2031-05-01 17:00 UTC"
    assert "has seen their solutions" in room.change("ann", "extend", until=until).text
    room.change("ann", "extend", until=until, despite="on")
    assert not room.post(total=7).json()["is_late"]


def test_the_items_of_other_assignments_are_not_practised_either(classroom):
    room = classroom()
    run("generate", "cost-cutoff", "--roster", "roster.csv", "--out", "exam")
    assert room.client.get("/practice/cost-cutoff?seed=1").status_code == 404
