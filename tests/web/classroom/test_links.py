import re
import shutil
import sqlite3
import threading
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import pytest

from exactquiz.web.classroom import links as links_module
from exactquiz.web.classroom.site import ClassSite
from exactquiz.web.origins import Origins
from kit import bad_input, refusal, run
from serving_kit import FOLDER, ROSTER, answer_file, hand_out, links, password, rows, variant

INSTRUCTORS = (
    "/report",
    "/gradebook.csv",
    "/answers.zip",
    "/links.csv",
    "/student?id=bo",
    "/submission?id=bo&number=1",
)


def start(database=None, base="http://class.test"):
    with ClassSite(Path("answers_keys"), "week", database, base, Origins()).room() as room:
        return room.store.assignment


def test_links_are_listed_privately_and_stored_only_hashed(classroom):
    classroom().send(total=1)
    listed = rows((FOLDER / "links.csv").read_text(encoding="utf-8"))
    assert list(listed["ann"].values())[:3] == ["ann", "Ann Example", "ann@example.org"]
    assert listed["bo"]["name"] == "'=Bo <b>Sample</b>"
    tokens = {re.fullmatch(r"http://class\.test/s/([0-9a-f]{32})", link)[1] for link in links().values()} | {password()}
    assert len(tokens) == 4
    with closing(sqlite3.connect(FOLDER / "submissions.sqlite")) as connection:
        dump = "\n".join(connection.iterdump())
    assert not [token for token in tokens if token in dump]
    for name in ("links.csv", "instructor-password.txt", "submissions.sqlite", "submissions.sqlite-wal"):
        assert (FOLDER / name).stat().st_mode & 0o777 == 0o600


def test_a_restart_keeps_the_links_even_if_their_files_were_never_written(here, monkeypatch, database):
    hand_out()
    with monkeypatch.context() as crash, pytest.raises(KeyboardInterrupt):
        crash.setattr(links_module, "write_atomically", Mock(side_effect=KeyboardInterrupt))
        start(database)
    start(database)
    first = links(), password()
    (FOLDER / "links.csv").unlink()
    (FOLDER / "instructor-password.txt").unlink()
    start(database)
    assert (links(), password()) == first
    start(database, "https://quiz.example.edu")
    assert links()["ann"] == first[0]["ann"].replace("http://class.test", "https://quiz.example.edu")


def test_a_late_enrolment_gets_a_link_without_a_restart(classroom):
    room = classroom()
    before = links()
    hand_out(roster=ROSTER + "di,Di Instance,\n")
    assert "Di Instance" in room.teach().text
    assert links() == before | {"di": links()["di"]}
    assert room.send("di", pick="A")["pick"]["status"] == "correct"


def test_a_late_enrolment_is_listed_before_anyone_opens_a_page(classroom, monkeypatch):
    room, listed = classroom().room, threading.Event()
    write_files = room.links.write_files
    monkeypatch.setattr("exactquiz.web.classroom.room._SECONDS_BETWEEN_LOOKS", 0.01)
    monkeypatch.setattr(room.links, "write_files", lambda assignment: (write_files(assignment), listed.set()))
    hand_out(roster=ROSTER + "di,Di Instance,\n")
    with room.watching():
        assert listed.wait(60)
    assert "di" in links()


def test_a_list_that_cannot_be_written_keeps_nobody_out(classroom, monkeypatch, caplog):
    room = classroom()
    hand_out(roster=ROSTER + "di,Di Instance,\n")
    monkeypatch.setattr(links_module, "write_atomically", Mock(side_effect=PermissionError))
    assert room.send(pick="A")["pick"]["status"] == "correct"
    assert "The list of links is out of date" in caplog.text
    assert rows(room.teach("/links.csv").text)["di"]["link"]


def test_revoking_and_reissuing_reach_every_server_at_once(classroom, database):
    one, other = classroom(database=database), classroom(database=database)
    old = one.path()
    other.send(pick="A")
    one.change("ann", "revoke")
    response = other.client.get(old)
    assert (response.status_code, links()["ann"]) == (404, "")
    assert old[3:] not in response.text
    start(database)
    assert links()["ann"] == ""
    one.change("ann", "reissue")
    assert other.client.post(old, data={"sums/total": "1"}).status_code == 404
    assert other.send(total=1)["pick"]["status"] == "correct"


def test_a_student_reaches_no_other_work_and_no_key(classroom):
    room = classroom()
    room.send("bo", why="The words of Bo.")
    sheet, token = room.room.store.seat("bo").sheet, room.path()[3:]
    refused = room.upload(answer_file("bo", total="1"))
    assert (refused.status_code, f"It is for sheet {sheet}, and yours is" in refused.text) == (422, True)
    room.client.post(room.path() + "?student=bo&id=bo", data={"sums/total": "1", "student": "bo", "id": "bo"})
    assert [len(room.room.store.history(student)) for student in ("ann", "bo")] == [1, 1]
    page = room.client.get(room.path() + "?student=bo&id=bo")
    assert "Ann Example" in page.text
    assert not [one for one in ("The words of Bo", sheet, variant().key["total"]) if one in page.text]
    assert page.headers["Referrer-Policy"] in ("no-referrer", "strict-origin")
    assert page.headers["Cache-Control"] == "no-store"

    key = f"answers_keys/assignments/week/keys/{sheet}.json"
    hashed = room.room.store.seat("bo").token_hash
    for path in (
        f"/{key}",
        f"/static/..%2F{key}",
        f"/s/{token}/{sheet}.json",
        "/s/bo",
        f"/s/{sheet}",
        f"/s/{hashed}",
        f"/s/{password()}",
    ):
        assert room.client.get(path).status_code == 404
    assert room.client.post("/instructor", data={"password": token}).status_code == 403
    for cookie in ("", token, room.room.store.password().hash):
        headers = {"Cookie": f"instructor-{room.room.store.assignment}={cookie}"}
        assert "Ann Example" not in room.client.get("/instructor", headers=headers).text
        for path in INSTRUCTORS:
            assert room.client.get(f"/instructor{path}", headers=headers).status_code == 403
        assert (
            room.client.post("/instructor/student?id=bo", data={"action": "revoke"}, headers=headers).status_code == 403
        )


def test_another_site_cannot_post_and_a_preview_costs_nothing(classroom):
    room = classroom()
    foreign = {"Sec-Fetch-Site": "cross-site"}
    assert room.client.post(room.path(), data={"sums/total": "1"}, headers=foreign).status_code == 403
    assert (
        room.client.get(room.path() + "?sums/total=1").status_code == room.client.head(room.path()).status_code == 200
    )
    assert room.room.store.history("ann") == []
    cookie = room.client.post("/instructor", data={"password": password()}).headers["Set-Cookie"]
    assert {"HttpOnly", "Path=/instructor", "SameSite=strict"} <= set(cookie.split("; "))
    assert room.client.post("/instructor/student?id=bo", data={"action": "revoke"}, headers=foreign).status_code == 403
    assert links()["bo"]


def test_one_database_keeps_namesakes_apart_and_refuses_other_sheets(here, database, monkeypatch):
    hand_out()
    first = start(database)
    key = (FOLDER / "link-key").read_bytes()
    shutil.rmtree(FOLDER)
    shutil.rmtree("out")
    hand_out(items="sums, cost-cutoff")
    (FOLDER / "link-key").write_bytes(key)
    assert "The database holds `week` with another sheet for" in refusal(start, database)
    (here / "next-year").mkdir()
    monkeypatch.chdir("next-year")
    hand_out()
    assert start(database) != first


def test_forgetting_the_database_does_not_replace_the_links(here):
    hand_out()
    start("sqlite:///elsewhere.sqlite")
    before = links()
    assert "issued from another database" in bad_input("serve", "--assignment", "week", "--port", 0)
    assert links() == before


def test_what_cannot_be_served_is_explained(here):
    hand_out()
    run("generate", "cost-cutoff", "--versions", 2, "--out", "versions")
    assert "has lettered versions" in bad_input("serve", "--assignment", "cost-cutoff", "--port", 0)
    assert "Did you mean `week`?" in bad_input("serve", "--assignment", "weak", "--port", 0)
    assert "--workers is for serving a class" in bad_input("serve", "--workers", 2)


def test_serving_needs_the_key_of_its_links_but_not_the_secret(here):
    hand_out()
    Path("answers_keys/secret").unlink()
    start()
    before = links()
    (FOLDER / "link-key").unlink()
    assert "made with a key that is not here" in bad_input("serve", "--assignment", "week", "--port", 0)
    assert links() == before
