import json
import re
from pathlib import Path

import pytest

from exactquiz import limits
from exactquiz.web.classroom import settling
from kit import run, write
from serving_kit import DUE, FOLDER, JSON, answer_file, by_part, fields, hand_out, rows, variant


def told(part):
    return part["status"], part["attempts_left"]


def test_only_a_new_answer_costs_an_attempt(classroom):
    room = classroom()
    assert told(room.send(total="12.5")["total"]) == ("incorrect", 2)
    for free in ("12.5", " 25/2 ", "12.50"):
        assert told(room.send(total=free)["total"]) == ("incorrect", 2)
    assert told(room.send(total="", why="So.")["total"]) == ("incorrect", 2)
    unread = room.send(total="12 +")["total"]
    assert told(unread) == ("incorrect", 2)
    assert unread["refusal"].startswith("Not read, so it cost no attempt.")
    assert unread["refusal"].endswith("Your answer “12.50” stands.")
    assert told(room.send(total=variant().key["total"])["total"]) == ("correct", 1)
    assert told(room.send(total="12.5")["total"]) == ("incorrect", 1)
    assert told(room.send(square="x*(x + 2)")["square"]) == ("incorrect", 2)
    assert told(room.send(square="2x + x^2")["square"]) == ("incorrect", 2)


def test_blank_and_unreadable_never_erase_an_answer(classroom):
    room = classroom()
    room.send(total=variant().key["total"], why="My reasons.")
    room.send(total="(", why="x" * (limits.PROSE_CHARACTERS + 1))
    twice = by_part(room.upload(answer_file(total="1\ntotal = 2")))["total"]
    assert told(twice) == ("correct", 2)
    assert "give different answers. Keep one." in twice["refusal"]
    room.upload(answer_file())
    assert (room.grades()["ann"]["status"], room.grades()["ann"]["score"]) == ("pending", "1")


def test_an_answer_past_the_limit_is_kept_but_has_no_effect(classroom):
    room = classroom("attempts: 1")
    right = variant().key["total"]
    room.send(total=7, pick="B")
    parts = room.send(total=41, double=82, pick="A")
    assert told(parts["double"]) == ("incorrect", 0)  # It would be carried from 41.
    assert told(parts["pick"]) == ("incorrect", 0)
    assert parts["pick"]["refusal"] == "Not counted, as there were no attempts left. Your answer “B” stands."
    replies = [room.send(total=typed)["total"] for typed in (right, "99", "((")]
    assert replies[0] == replies[1] == replies[2]
    assert room.grades()["ann"]["score"] == "0"
    assert 'value="(("' in room.page()


def test_more_attempts_do_not_revive_what_was_refused(classroom):
    room = classroom("attempts: 1")
    room.send(total=7)
    room.send(total=variant().key["total"])
    hand_out("attempts: 2")
    assert room.grades()["ann"]["score"] == "0"
    assert told(room.send(total=variant().key["total"])["total"]) == ("correct", 0)


def test_an_unchanged_part_is_not_marked_again_for_free(classroom):
    room = classroom("due: 2031-03-01 17:00 UTC")
    before = room.send(total=7, double=82)["double"]
    assert room.send(total=41, double=82)["double"] == before
    assert room.send(double="2 * 41")["double"] == before
    assert room.post(total=41).json()["score"] == 0
    assert "Carried" not in room.page()
    assert room.grades()["ann"]["score"] == "2"
    room.set_time("2031-03-01 17:01 UTC")
    assert "Carried forward" in room.page()


def test_a_mark_that_falls_is_told_at_once_and_can_be_had_back(classroom):
    room = classroom("attempts: 2")
    assert room.send(total=41, double=82)["double"]["score"] == 2
    assert "If you change this, the marks carried to “double” go" in room.page()
    response = room.post(total=variant().key["total"])
    assert response.json()["message"].endswith("Check “double”, where a mark has fallen.")
    fallen = by_part(response)["double"]
    assert (fallen["score"], fallen["attempts_left"]) == (0, 1)
    assert fallen["feedback"].startswith("This mark fell when you changed")
    assert room.grades()["ann"]["score"] == "1"
    assert room.send(total=41)["double"]["status"] == "carried"
    assert room.grades()["ann"]["score"] == "2"


def test_an_unreadable_answer_says_nothing_of_the_right_one(classroom):
    room = classroom()
    # Marking's own message would say whether some right label starts this way.
    near, far = (room.send(trend=f"[{start}, @")["trend"] for start in ("ris", "fal"))
    assert told(near) == told(far) == ("unreadable", 3)
    assert json.dumps(near).replace("ris", "fal") == json.dumps(far)


def test_the_live_reading_says_nothing_of_the_answer_and_stores_nothing(classroom):
    room = classroom()
    right = int(variant().key["total"])
    for typed in (right, right + 1):
        reply = room.client.post(f"{room.path()}/reading", data=fields(total=typed)).json()
        assert reply == {"understood": True, "text": f"Read as {typed}"}
    assert room.room.store.history("ann") == []


def test_prose_can_be_rewritten_without_limit(classroom):
    room = classroom("attempts: 1")
    for draft in range(4):
        assert told(room.send(why=f"Draft {draft}.")["why"]) == ("ungraded", None)
    assert "Draft 3." in room.page()


def test_an_old_tab_does_not_undo_newer_answers(classroom):
    room = classroom()
    right = variant().key["total"]
    room.send(total=7, why="First.")
    room.send(total=right, why="Second.", seen=1)
    parts = room.send(total=7, why="First.", pick="A", seen=1)
    assert (parts["total"]["status"], parts["pick"]["status"]) == ("correct", "correct")
    assert "the newer answer was kept" in parts["why"]["refusal"]
    assert f'value="{right}"' in room.page()
    assert "Second." in room.page()
    assert room.send(total=7, seen=3)["total"]["status"] == "incorrect"


def _channels(room, student, **answers):
    """All that comes back from the form, an upload, `quiz submit` and the page."""
    file = write("mine.txt", answer_file(student, **answers))
    pages = [
        room.feedback(room.client.post(room.path(student), data=fields(**answers))).text,
        room.feedback(room.client.post(room.path(student), data=fields(**answers), headers={"X-In-Place": "1"})).text,
        room.upload(file.read_bytes(), student, headers={}).text,
        room.page(student),
    ]
    printed = [run("submit", file, "--to", room.address(student), *extra).stdout for extra in ([], ["--json"])]
    return [re.sub(r'class="[^"]*"', "", page.partition("<main")[2]) for page in pages] + printed


def test_feedback_marks_gives_no_explanation(classroom):
    room = classroom("feedback: marks")
    wrong = variant().params["a"] - variant().params["b"]
    for text in _channels(room, "ann", total=wrong, double=2 * wrong, pick="B"):
        assert "incorrect" in text.lower()
        assert not re.search("subtracted|Count the digits|Read as|Right method", text)


def test_feedback_none_is_the_same_for_right_and_wrong(classroom):
    room = classroom("feedback: none")
    for text in _channels(room, "ann", total=variant().key["total"], double=1, pick="B"):
        assert not re.search(
            r"(?i)\b(in)?correct\b(?! the earlier|=)|total:|score|count the digits|\d ?/ ?[148]\b", text
        )
    right, wrong = room.send("bo", pick="A"), room.send("2027/cy", pick="B")
    assert right == wrong
    assert told(right["pick"]) == ("received", 0)


def test_part_by_part_gives_the_row_that_quiz_grade_gives_the_file(classroom):
    room = classroom()
    for student in ("ann", "bo"):
        final = {"total": "41", "double": "82", "pick": "A", "square": "x^", "why": "Since\nit is."}
        write(f"files/{student}/answers.txt", answer_file(student, **final))
    room.send(double=5, why="Hm.")
    for part, typed in reversed(final.items()):
        room.send(**{part: typed})
    room.upload(Path("files/bo/answers.txt").read_bytes(), "bo")
    run("grade", "files", "--out", "grades.csv")
    graded, served = rows(Path("grades.csv").read_text(encoding="utf-8")), room.grades()
    assert [row | {"submission": ""} for row in served.values()] == [
        row | {"submission": ""} for row in graded.values()
    ]
    assert (served["ann"]["score"], served["ann"]["notes"]) == ("3", "1 part unreadable.")


@pytest.mark.parametrize("typed", [b"1%00", b"%ED%A0%80", b"%FF%FE", b"%1B[2J%E2%80%AE"])
def test_odd_characters_cause_no_fault(classroom, database, typed):
    room = classroom(database=database)
    body = b"&".join(name + b"=" + typed for name in (b"sums/total", b"sums/why", b"sums/pick", b"request", b"seen"))
    for accept in ("text/html", "application/json"):
        headers = {"Content-Type": "application/x-www-form-urlencoded", "Accept": accept}
        assert room.feedback(room.client.post(room.path(), content=body, headers=headers)).status_code == 200
    sheet = room.room.store.seat("ann").sheet
    for text in ("\0", "\ud800", "\udc80"):
        content = json.dumps({"sheet": {"id": sheet}, "sums": {"why": text, text: "1"}})
        assert room.upload(content, name="a\1.json").status_code in (200, 422)
    assert room.client.get("/s/%00").status_code == room.teach("/student", id="\0").status_code == 404
    for path in ("", "/report", "/answers.zip", "/gradebook.csv", "/student"):
        assert room.teach(path, id="ann").status_code == 200


def test_work_waits_for_a_missing_key_and_counts_as_of_when_it_arrived(classroom, caplog):
    room = classroom(DUE)
    key = FOLDER / "keys" / f"{room.room.store.seat('ann').sheet}.json"
    key.rename("aside")
    response = room.post(pick="A")
    assert (response.status_code, "answers_keys" in response.text) == (500, False)
    assert "The key of ann is missing" in caplog.text
    assert room.grades()["ann"]["status"] == "review"
    assert "It is still to be marked." in room.teach("/student", id="ann").text
    room.set_time("2031-04-01 09:00 UTC")
    Path("aside").rename(key)
    assert room.grades()["ann"]["score"] == "1"


def test_work_whose_feedback_was_never_fetched_counts_under_the_rules_that_it_met(classroom):
    room = classroom("attempts: 1")
    for typed in (variant().key["total"], 7):
        assert room.client.post(room.path(), data=fields(total=typed), headers=JSON).status_code == 202
    hand_out("attempts: 2")
    assert room.grades()["ann"]["score"] == "1"


def test_a_fault_in_marking_costs_no_attempt_and_holds_nothing_up(classroom, monkeypatch):
    room = classroom()
    with monkeypatch.context() as broken:
        broken.setattr(settling, "judge", lambda *_: 1 / 0)
        assert room.post(total=7).json()["error"] == "Your work could not be marked"
    assert told(room.send(total=7)["total"]) == ("incorrect", 2)
    assert "A submission could not be marked." in room.teach().text


def test_a_file_that_only_mentions_the_right_sheet_is_refused(classroom):
    room = classroom()
    disguised = answer_file("bo", pick="A") + f"\nid = {room.room.store.seat('ann').sheet}\n"
    assert "and yours is" in room.upload(disguised).json()["message"]
    assert "not UTF-8" in room.upload(answer_file(why="Café").encode("cp1252", "replace")).json()["message"]
    assert room.grades()["ann"]["status"] == "missing"


def test_limits_refuse_clearly_and_give_the_typing_back(classroom, monkeypatch):
    monkeypatch.setattr(limits, "SUBMISSIONS_BY_LINK", 1)
    monkeypatch.setattr(limits, "REQUESTS_BY_LINK", 3)
    room = classroom()
    room.send(total=1)
    for status, words in ((413, "The limit is 1 submissions"), (429, "3 requests a minute from one link")):
        response = room.client.post(room.path(), data=fields(why="<i>An essay</i>"))
        assert (response.status_code, words in response.text) == (status, True)
        assert 'name="sums/why" value="&lt;i&gt;An essay&lt;/i&gt;"' in response.text
    assert "Retry-After" in response.headers
    assert room.client.post(room.path("bo"), data=fields(total=1), headers=JSON).status_code == 202
