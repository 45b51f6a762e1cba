from pathlib import Path

from playwright.sync_api import expect

from exactquiz import limits
from kit import write
from serving_kit import DUE, answer_file, box, links, outcome, password, rows, tab_to, variant

AFTER = "2031-03-01 17:01 UTC"


def press(page, name):
    tab_to(page, page.get_by_role("button", name=name, exact=True))
    page.keyboard.press("Enter")


def hand_in(page, news):
    press(page, "Hand in")
    expect(page.get_by_role("status")).to_contain_text(news)


def test_a_student_hands_in_by_keyboard_alone(page, classroom, axe):
    room, requests = classroom(f"{DUE}solutions: after-due"), []
    page.on("request", lambda request: requests.append(request))
    page.goto(room.address())
    assert axe(page) == []
    tab_to(page, box(page, "total"))
    page.keyboard.type("82/2")
    expect(page.get_by_text("Read as 41")).to_be_visible()
    page.keyboard.press("Enter")
    tab_to(page, page.get_by_role("radio", name="The first"))
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    tab_to(page, box(page, "square"))
    page.keyboard.type("x^")
    assert room.room.store.history("ann") == []
    hand_in(page, "2 answers counted, 1 unreadable.")
    expect(outcome(page, "total")).to_contain_text("2 attempts left.")
    expect(outcome(page, "pick")).to_contain_text("Count the digits.")
    expect(page.get_by_role("radio", name="The first")).to_be_disabled()
    assert axe(page) == []

    box(page, "total").fill(variant().key["total"])
    expect(outcome(page, "total")).to_have_class("outcome stale")
    hand_in(page, "Total: 1 / 8")
    expect(outcome(page, "total")).to_have_class("outcome")

    room.set_time(AFTER)
    page.reload()
    expect(box(page, "total")).not_to_be_editable()
    assert axe(page) == []
    with page.expect_navigation():
        press(page, "Show the solutions")
    tab_to(page, page.get_by_text("Solution", exact=True).first)
    page.keyboard.press("Enter")
    expect(page.get_by_text("Carry the tens.")).to_be_visible()
    assert axe(page) == []
    assert all(one.url.startswith(str(room.client.base_url)) for one in requests)
    assert not any("/s/" in one.headers.get("referer", "") for one in requests)


def test_typing_survives_a_closed_tab_an_old_tab_and_the_deadline(page, classroom):
    room = classroom(DUE)
    page.goto(room.address())
    box(page, "total").fill("7")
    hand_in(page, "1 answer counted")
    with page.context.new_page() as other:
        other.goto(room.address())
        box(other, "why").fill("Not yet sent.")
    page.reload()
    expect(box(page, "why")).to_have_value("Not yet sent.")
    expect(outcome(page, "why")).to_have_class("outcome stale")

    right = variant().key["total"]
    room.send(total=right)
    hand_in(page, "1 answer counted, 1 out of date")
    expect(box(page, "total")).to_have_value(right)
    hand_in(page, "Total: 1 / 8")

    box(page, "why").fill("Too late.")
    room.set_time(AFTER)
    hand_in(page, "after handing in had closed")
    expect(page.locator(".news")).to_have_class("news failure")
    expect(box(page, "why")).to_have_value("Too late.")
    room.change("ann", "extend", until="2031-03-02 17:00 UTC")
    page.reload()
    hand_in(page, "1 answer counted")
    assert "Too late." in room.teach("/student", id="ann").text

    box(page, "why").fill("After revoking.")
    room.change("ann", "reissue")
    hand_in(page, "This link does not work")
    page.goto(room.address())
    expect(box(page, "why")).to_have_value("After revoking.")


def test_without_javascript_a_refused_form_can_be_sent_again(browser, classroom, monkeypatch):
    room = classroom()
    with browser.new_context(java_script_enabled=False) as context, monkeypatch.context() as full:
        page = context.new_page()
        page.goto(room.address())
        box(page, "why").fill("Two\nlines.")
        page.get_by_role("radio", name="The first").check()
        full.setattr(limits, "BYTES_BY_LINK", 1)
        page.get_by_role("button", name="Hand in", exact=True).click()
        expect(page.get_by_role("heading", name="What you typed")).to_be_visible()
        full.undo()
        page.get_by_role("button", name="Send it again").click()
        expect(page.get_by_role("status")).to_contain_text("2 answers counted")
        expect(box(page, "why")).to_have_value("Two\nlines.")


def test_a_file_is_handed_in_from_the_page(page, classroom, axe):
    room = classroom()
    for student, news in (("bo", "This file was not handed in"), ("ann", "1 answer counted")):
        page.goto(room.address())
        page.get_by_text("Hand in a file instead").click()
        page.get_by_label("Choose your answer file").set_input_files(
            write("a.txt", answer_file(student, pick="A\nx = 1"))
        )
        assert axe(page) == []
        press(page, "Hand in the file")
        expect(page.get_by_text(news).first).to_be_visible()
        assert axe(page) == []
    expect(page.get_by_text("There is no part “x”")).to_be_visible()


def test_the_instructor_works_by_keyboard_alone(page, classroom, axe):
    room = classroom(DUE)
    room.send(total=7, pick="A", why="So.")
    before = links()["ann"]
    page.goto(str(room.client.base_url.join("/instructor")))
    for typed in ("a guess", password()):
        assert axe(page) == []
        tab_to(page, page.get_by_label("Password"))
        page.keyboard.type(typed)
        with page.expect_navigation():
            page.keyboard.press("Enter")
    assert axe(page) == []
    tab_to(page, page.get_by_role("link", name="Download the gradebook"))
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    assert rows(Path(download.value.path()).read_text(encoding="utf-8"))["ann"]["score"] == "1"

    for link, heading in (("Class report", "Class report: Week one"), ("Ann Example", "History")):
        page.goto(str(room.client.base_url.join("/instructor")))
        tab_to(page, page.get_by_role("link", name=link))
        page.keyboard.press("Enter")
        expect(page.get_by_role("heading", name=heading)).to_be_visible()
        assert axe(page) == []
    tab_to(page, page.get_by_label("Due for this student"))
    page.keyboard.type("2031-03-04 12:00 Asia/Tokyo")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Tue 4 Mar 2031, 12:00 Asia/Tokyo (extension)")).to_be_visible()
    with page.expect_navigation():
        press(page, "Issue a new link")
    assert links()["ann"] not in ("", before)
    page.get_by_role("link", name="All students").click()
    press(page, "Sign out")
    expect(page.get_by_label("Password")).to_be_visible()
