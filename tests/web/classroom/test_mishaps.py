"""What goes wrong for real students: slow networks, two devices, mangled links and the wrong file."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from exactquiz import limits
from kit import run, write
from serving_kit import DUE, ITEM, answer_file, box, by_part, outcome, variant


def button(page):
    return page.get_by_role("button", name="Hand in", exact=True)


def test_a_correction_is_sent_while_earlier_feedback_is_still_awaited(page, classroom):
    room, waiting = classroom(), []
    page.route(re.compile("submission=[12]"), lambda route: waiting.append(route))
    page.goto(room.address())
    for typed in ("7", "8"):
        box(page, "total").fill(typed)
        with page.expect_request(re.compile("submission="), timeout=10_000):
            button(page).click()
    box(page, "total").fill("7")
    button(page).click()
    expect(page.get_by_role("status")).to_contain_text("1 answer counted.")
    expect(outcome(page, "total")).to_contain_text("Read as 7.")
    expect(outcome(page, "total")).to_contain_text("1 attempt left.")
    for route in waiting:
        route.abort()


def test_a_post_that_hangs_is_not_called_received_and_can_be_sent_again(page, classroom):
    room, waiting = classroom(), []
    page.goto(room.address())
    page.route(room.address(), lambda route: route.continue_() if waiting else waiting.append(route))
    box(page, "total").fill("7")
    button(page).click()
    expect(page.get_by_role("status")).to_have_text("Sending…")
    button(page).click()
    expect(page.get_by_role("status")).to_contain_text("1 answer counted")
    waiting[0].abort()


def test_a_double_click_hands_in_once_however_quick_the_server(page, classroom):
    room = classroom()
    page.goto(room.address())
    box(page, "total").fill("7")
    button(page).click()
    expect(page.get_by_role("status")).to_contain_text("1 answer counted")
    button(page).hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    expect(page.get_by_role("status")).to_contain_text("1 answer counted")
    assert len(room.room.store.history("ann")) == 1


def test_a_forgotten_draft_does_not_replace_what_was_handed_in_since(page, classroom, axe):
    room, right = classroom(), variant().key["total"]
    page.goto(room.address())
    box(page, "total").fill("7")
    room.upload(answer_file(total=right))
    page.reload()
    expect(box(page, "total")).to_have_value(right)
    expect(outcome(page, "total")).to_contain_text("You had also typed this here: 7")
    assert axe(page) == []
    page.get_by_role("button", name="Put it back").click()
    page.reload()
    expect(box(page, "total")).to_have_value("7")


def test_the_page_counts_what_is_not_handed_in(page, classroom):
    room, unsent = classroom(), page.locator("#unsent")
    page.goto(room.address())
    box(page, "total").fill("7")
    box(page, "why").fill("Because.")
    expect(unsent).to_have_text("2 changes not handed in")
    box(page, "why").fill("")
    expect(unsent).to_have_text("1 change not handed in")
    page.route(re.compile("submission=1"), lambda route: route.abort())
    button(page).click()
    expect(page.get_by_role("status")).to_contain_text("Your work was received. Reload")
    page.reload()
    expect(outcome(page, "total")).to_have_class("outcome")
    expect(unsent).to_be_empty()


def test_an_open_page_learns_of_an_amendment(page, classroom):
    room = classroom()
    page.goto(room.address())
    run("amend", write("bank/own/sums.yaml", ITEM.replace("Add them.", "Add both.")), "--yes")
    box(page, "total").fill("7")
    button(page).click()
    expect(page.get_by_role("status")).to_contain_text("Your teacher has corrected the sheet. Reload")


def test_a_fault_in_a_file_is_not_put_in_the_box_as_an_answer(classroom):
    room = classroom()
    room.send(total=7)
    parts = by_part(room.upload(answer_file(total="8\ntotal = 9", double="1\ndouble = 2")))
    assert "give different answers" in parts["total"]["refusal"]
    assert 'value="7"' in room.page()
    assert 'value="(' not in room.page()


def test_answers_that_can_be_gone_back_to_are_listed(classroom):
    room = classroom("attempts: 2")
    room.send(total="1/7")
    assert "Tried before" not in room.page()
    room.send(total=8)
    assert "No attempts left. Tried before, and free to go back to: “1/7”." in room.page()


def test_a_late_answer_asks_to_be_handed_in_again_after_an_extension(classroom):
    room = classroom(DUE)
    room.set_time("2031-03-01 17:01 UTC")
    room.send(total=7)
    assert "Hand it in again" not in room.page()
    room.change("ann", "extend", until="2031-03-02 17:00 UTC")
    assert "handing in had closed. Hand it in again to have it marked." in room.page()


def test_the_untouched_copy_of_a_file_is_pointed_out(classroom):
    room = classroom()
    output = run("submit", Path("out/ann/answers.txt"), "--to", room.address()).output
    assert "\nThis file has no answers in it." in output
    assert room.upload(answer_file(total=7)).json()["notices"] == []


def test_a_file_with_no_real_name_is_still_a_file(classroom):
    assert by_part(classroom().upload(answer_file(total=7), name="."))["total"]["status"] == "incorrect"


def test_a_link_works_with_what_mail_leaves_after_it(classroom):
    room = classroom()
    for tail in ("/", ".", ").", "%20", "%3E"):
        assert room.client.get(room.path() + tail).headers["Location"] == room.path()
    assert room.client.get(room.path() + "0").status_code == 404
    assert room.client.get("/instructor/").headers["Location"] == "/instructor"


@pytest.mark.parametrize("status", [413, 422])
def test_a_refused_file_leads_back_to_the_sheet(classroom, monkeypatch, status):
    room = classroom()
    content = answer_file("bo") + f"\nid = {room.room.store.seat('ann').sheet}\n"
    if status == 413:
        monkeypatch.setattr(limits, "REQUEST_BYTES", 10)
    response = room.upload(content, headers={"Accept": "text/html"})
    assert response.status_code == status
    assert f'href="{room.path()}">Back to your sheet' in response.text


def test_the_instructor_sees_the_mark_of_each_answer_that_counts(classroom):
    room = classroom()
    room.send(total=variant().key["total"], double="<i>")
    page = room.teach("/student", id="ann").text.partition("Answers that count")[2].partition("</section>")[0]
    assert [one in page for one in ("correct", "1 / 1", "&lt;i&gt;", "unreadable", "0 / 4")] == [True] * 5
