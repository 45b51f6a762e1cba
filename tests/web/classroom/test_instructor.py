import re
from pathlib import Path

from exactquiz.web import server
from kit import run, write
from serving_kit import ITEM, answer_file, password, variant

AWKWARD = 'One # two\n[sums]\ntotal = 3\n\ttab \\ "quoted" \x85 \xa0 \u2028 \x7f 🙂 \\ud83d\\ude42 null'


def without_sources(gradebook):
    return re.sub(r"submission \d+|[^,\n]*answers\.json", "", gradebook)


def graded_download(room, *options):
    Path("answers.zip").write_bytes(room.teach("/answers.zip").content)
    run("grade", "answers.zip", "--out", "grades.csv", *options)
    return without_sources(Path("grades.csv").read_bytes().decode())


def test_prose_is_marked_through_quiz_grade_and_applies_on_the_server(classroom):
    room = classroom()
    room.send(total=variant().key["total"], double="null", square="x # y", why=AWKWARD)
    room.upload(answer_file("bo", total="1\ntotal = 2"), "bo")
    room.send("2027/cy", pick="A", why="x " * 40_000)
    assert graded_download(room) == without_sources(room.teach("/gradebook.csv").text)
    assert [row["status"] for row in room.grades().values()] == ["pending", "review", "pending"]

    review = Path("grades-review.csv").read_bytes().decode()
    Path("grades-review.csv").write_bytes(review.replace(' null",,,', ' null",1.5,Well put.,').encode())
    assert graded_download(room, "--marks", "grades-review.csv") == without_sources(room.teach("/gradebook.csv").text)
    assert (room.grades()["ann"]["status"], room.grades()["ann"]["score"]) == ("graded", "2.5")
    assert "Well put." in room.page()
    room.send(why="Something else.")
    assert room.grades()["ann"]["status"] == "pending"
    assert "Well put." not in room.page()


def test_amended_keys_take_effect_without_a_restart(classroom):
    room = classroom()
    thrice = 3 * int(variant().key["total"])
    assert room.send(double=thrice)["double"]["status"] == "incorrect"
    assert room.grades()["ann"]["score"] == "0"
    write("bank/own/sums.yaml", ITEM.replace("2 * total", "3 * total"))
    run("amend", "sums", "--bank", "bank", "--yes")
    assert room.grades()["ann"]["score"] == "4"
    part = room.send(double=thrice)["double"]
    assert (part["status"], part["attempts_left"]) == ("correct", 2)


def test_progress_history_and_report_show_typed_text_as_text(classroom):
    room = classroom()
    assert "There are no marked parts" in room.teach("/report").text
    markup, content = "<script>alert(1)</script>", answer_file("bo", total="41").replace("\n", "\r\n").encode()
    room.send("bo", total=markup, why=markup, pick="A")
    room.upload(content, "bo", name="<img src=x>.html")
    progress, history, report = room.teach(), room.teach("/student", id="bo"), room.teach("/report")
    assert "1 of\n3 students handed in" in progress.text
    assert history.text.count("&lt;script&gt;alert(1)") == 3
    assert "Unreadable, so free" in history.text
    assert "Class report: Week one" in report.text
    assert "default-src 'none'" in report.headers["Content-Security-Policy"]
    for text in (progress.text, history.text, report.text, room.page("bo")):
        assert not re.search("<script>alert|<b>Sample|<img src=x", text)
    original = room.teach("/submission", id="bo", number=2)
    assert (original.content, original.headers["Content-Disposition"]) == (
        content,
        'attachment; filename="submission-2.txt"',
    )
    assert room.teach("/submission", id="bo", number=3).status_code == 404


def test_a_new_password_signs_everyone_out(classroom, monkeypatch):
    room, old = classroom(), password()
    room.client.post("/instructor", data={"password": old})
    assert room.client.get("/instructor/links.csv").status_code == 200
    monkeypatch.setattr(server, "run", lambda app, listener: None)
    printed = run("serve", "--assignment", "week", "--port", 0, "--new-password").stdout
    assert password() != old
    assert not re.search("[0-9a-f]{32}", printed)
    assert room.client.get("/instructor/links.csv").status_code == 403
    assert room.teach("/links.csv").status_code == 200
