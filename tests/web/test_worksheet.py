"""The pages of a sheet that need no server."""

import re
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest
from playwright.sync_api import expect

import exactquiz
from exactquiz.answers.grammar.unreadable import Unreadable
from exactquiz.render.boxes import posted_answers
from exactquiz.render.questions import PartView
from exactquiz.sheets.answer_file import parse_answer_file
from exactquiz.sheets.pages import marked_page, sheet_sections, solutions_page, worksheet_page
from exactquiz.sheets.sheet import Owner, Sheet
from kit import checked, run, statuses, write

AWKWARD = [
    "5 # or 6",
    "#N/A",
    "1 2\n3 4",
    "1,2,\n3,4",
    "ans =\n\n  1 2\n  3 4",
    "[1]\n[undefined]",
    "1 2\n3 4\n\nthat is all",
    "[1 2\nlast = 5",
    "1 2\nlast 5",
    "1 2\n```\n3 4",
    "First.\nlast = 7\n[cost-cutoff]\n[sheet]\nseed = 9",
    "First.\n\ncost-cutoff]\nThen $& and $1.",
    "One paragraph # with a sign.\n\n# And a heading",
    "So\nlsat = 3\nPick: this",
]


@pytest.fixture(scope="module")
def sheet(own_bank):
    variants = {name: exactquiz.load_item(name, [own_bank]).variant(1) for name in ("every-type", "cost-cutoff")}
    return Sheet("Week <3>", "", 1, variants, {}, Fraction(1, 2))


def show(page, html):
    page.goto(write("page.html", html).resolve().as_uri())


def saved(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Save answers.txt").press("Enter")
    assert download.value.suggested_filename == "answers.txt"
    return Path(download.value.path()).read_bytes()


def box(page, part):
    return page.get_by_role("textbox", name=f"Answer to {part}.")


def test_a_worksheet_is_filled_in_by_keyboard_and_checked(page, here, own_bank):
    run("generate", "every-type", "--bank", own_bank, "--seed", 1)
    page.goto(Path("quiz-1/worksheet.html").resolve().as_uri())
    key = exactquiz.load_item("every-type", [own_bank]).variant(1).key
    # A tab follows each step. The second passes the hint; those among the ticks pass an option.
    steps = [key["third"] + "\n", "", "1 2 3", "1 2\n3 4", "1\nundefined", key["colours"], "x^2", "ArrowDown"]
    page.keyboard.press("Tab")
    for step in [*steps, " ", "", " ", "", "b a", "Because\nit is.", "5"]:
        (page.keyboard.press if step == "ArrowDown" else page.keyboard.type)(step)
        page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Save answers.txt")).to_be_focused()
    expect(page.get_by_role("status")).to_have_text("11 of 11 parts answered.")
    Path("answers.txt").write_bytes(saved(page))
    assert statuses(checked("answers.txt")) == dict.fromkeys(key, "correct") | {"why": "ungraded"}


def test_the_saved_file_is_marked_as_the_posted_form_is(page, here, sheet):
    def marks(answers):
        return [(part.status, part.score) for result in sheet.check(answers) for part in result.parts.values()]

    show(page, worksheet_page(sheet))
    page.get_by_role("checkbox", name="None of these").first.check()
    for typed in AWKWARD:
        for part in ("third", "grid", "gaps", "why"):
            box(page, part).fill(typed)
        fields = page.evaluate("[...new FormData(document.forms[0])]")
        posted = posted_answers(sheet.variants.values(), fields)
        content = page.evaluate("answerFile()").encode()  # Chromium drops downloads that come this fast.
        from_file, notices = parse_answer_file(content, "answers.txt").answers(sheet)
        assert (marks(from_file), notices) == (marks(posted), []), typed
        assert from_file["every-type"]["why"].splitlines() == typed.splitlines()
        assert from_file["every-type"]["ticks"] == "none"


def test_work_outlives_its_tab_until_it_is_cleared(page, here, sheet):
    show(page, worksheet_page(sheet))
    box(page, "why").fill("Two\nlines")
    page.get_by_role("radio", name="Second").check()
    for name in ("Nay", "None of these", "Aye", "Yea"):
        page.get_by_role("checkbox", name=name).first.check()
    before = saved(page)
    assert b"ticks = A, C\n" in before

    other = page.context.new_page()
    other.goto(page.url)
    assert saved(other) == before
    box(other, "last").fill("5")
    expect(box(page, "last")).to_have_value("5")
    other.close()

    page.once("dialog", lambda dialog: dialog.dismiss())
    page.get_by_role("button", name="Clear my answers").click()
    expect(box(page, "why")).to_have_value("Two\nlines")
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Clear my answers").click()
    page.reload()
    expect(page.get_by_role("status")).to_contain_text("0 of ")
    assert page.evaluate("localStorage.length") == 0


def test_a_browser_that_keeps_nothing_says_so_and_still_saves(page, here, sheet):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    show(page, worksheet_page(sheet))
    box(page, "last").fill("5")
    expect(page.get_by_role("status")).to_contain_text("This browser is not keeping them")
    assert b"last = 5\n" in saved(page)


def test_the_pages_are_accessible(page, here, sheet, axe):
    answers = {"every-type": {"third": "?", "pick": "B", "ticks": "A", "why": "So.", "last": "6"}}
    page.set_viewport_size({"width": 360, "height": 800})
    marked = marked_page(sheet, answers, sheet.check(answers), summary=["Late."], solutions=True)
    for html in (worksheet_page(sheet), marked, solutions_page(sheet)):
        show(page, html)
        assert axe(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_worksheet_holds_no_answer(sheet):
    html = worksheet_page(sheet)
    for secret in ("The working is here", "The model prose", "dark blue", 'class="right"', " checked"):
        assert secret not in html.partition("<main>")[2].partition("</main>")[0]


def test_a_class_sheet_is_to_be_handed_in_and_has_no_hints(sheet):
    html = worksheet_page(replace(sheet, seed=None, owner=Owner("week-3", "s1"), issued_id="0" * 12))
    assert ("hand that file in" in html, "quiz check" in html, "Divide by seven" in html) == (True, False, False)
    assert "run <code>quiz check" in worksheet_page(sheet)


def test_a_marked_page_shows_work_marks_and_a_teachers_comment(sheet):
    slip = f"7/{sheet.variants['every-type'].params['n']} + 10"
    answers = {"every-type": {"third": slip, "counts": Unreadable("Keep one."), "why": "<i>So</i>", "last": "5"}}
    results = sheet.check(answers)
    prose = results[0].parts["why"]
    results[0].parts["why"] = prose._replace(score=Fraction(1, 2), max_score=Fraction(1), notes=lambda: ["Why <so>?"])
    html = marked_page(sheet, answers, results, summary=["Late & <short>"])
    for shown in ("Late &amp; &lt;short&gt;", "&lt;i&gt;So", "Keep one.", "Why &lt;so&gt;?", "Total: 1.5 / "):
        assert shown in html
    assert 'Marked by a teacher</b> <span class="score">0.5 / 1' in html
    assert re.search(r"It is <span[^>]*><math><mfrac>", html)
    assert "The working is here" not in html
    assert "The working is here" in marked_page(sheet, answers, results, solutions=True)


def test_parts_can_be_locked_and_feedback_withheld(sheet):
    answers = {"every-type": {"counts": "1 2 4", "pick": "second"}}
    parts = sheet.check(answers)[0].parts

    def view(item, part):
        typed = answers["every-type"].get(part, "")
        return PartView(
            typed,
            "locked",
            parts.get(part) and parts[part]._replace(notes=tuple),
            remark="No attempts <left>",
            hint=False,
        )

    html = sheet_sections(replace(sheet, voided=frozenset({("every-type", "last")})), view)
    assert all(re.search(" (readonly|disabled)", tag) for tag in re.findall("<(?:input|textarea)[^>]*>", html))
    assert re.findall(r'value="(\w)"[^>]* checked', html) == ["B"]
    assert [text in html for text in ("Incorrect", "No attempts &lt;left&gt;", "does not count")] == [True] * 3
    assert [text in html for text in ("Check entry", "Divide by seven", "The working is here")] == [False] * 3
