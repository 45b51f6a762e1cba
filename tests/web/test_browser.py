from pathlib import Path

import pytest
from playwright.sync_api import expect

from kit import fill, run, write
from serving_kit import tab_to

ITEM = "/practice/every-type?seed=1"


def visit(page, client, path):
    page.goto(str(client.base_url.join(path)))


def box(page, part):
    return page.get_by_role("textbox", name=f"Answer to {part}.")


def below(page, part, what):
    return page.locator(f'[id="every-type/{part}/{what}"]')


def test_practice_by_keyboard_alone(page, practice):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    visit(page, practice, "/")
    for link in ("Samples", "Every type of part"):
        tab_to(page, page.get_by_role("link", name=link))
        with page.expect_navigation():
            page.keyboard.press("Enter")
    address = page.url

    tab_to(page, page.get_by_text("Hint", exact=True))
    page.keyboard.press("Enter")
    expect(page.get_by_text("Divide by seven.")).to_be_visible()
    expect(page.get_by_text("The working is here.")).to_be_hidden()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_text("The working is here.")).to_be_visible()
    tab_to(page, page.get_by_role("radio", name="First"))
    page.keyboard.press("ArrowDown")
    tab_to(page, page.get_by_role("checkbox", name="Aye"))
    page.keyboard.press("Space")
    tab_to(page, box(page, "last"))
    page.keyboard.type("10/2")
    expect(below(page, "last", "reading")).to_have_text("Read as 5")
    page.keyboard.press("Enter")

    expect(page.get_by_role("status")).to_contain_text("Total: 2.5 / 10")
    expect(below(page, "ticks", "outcome")).to_contain_text("You left out at least one")
    expect(box(page, "last")).to_be_focused()
    expect(page.get_by_text("Divide by seven.")).to_be_visible()
    assert page.url == address
    page.keyboard.type("0")
    expect(below(page, "last", "outcome")).to_have_class("outcome stale")

    page.reload()
    expect(box(page, "last")).to_have_value("10/20")
    tab_to(page, page.get_by_role("link", name="Fresh variant"))
    with page.expect_navigation():
        page.keyboard.press("Enter")
    assert page.url != address
    assert all(url.startswith(str(practice.base_url)) for url in requested)


def test_practice_without_javascript(browser, practice):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        visit(page, practice, ITEM)
        box(page, "grid").fill("1 2\n3 4")
        page.get_by_role("radio", name="Second").check()
        page.get_by_role("button", name="Check answers").click()
        expect(page.get_by_role("status")).to_contain_text("Total: 2 / 10")
        expect(box(page, "grid")).to_have_value("1 2\n3 4")
        page.get_by_role("radio", name="Leave blank").check()
        page.get_by_role("button", name="Check answers").click()
        expect(below(page, "pick", "outcome")).to_contain_text("Blank")


def test_a_failed_post_says_so_and_loses_nothing(page, practice):
    visit(page, practice, ITEM)
    box(page, "last").fill("5")
    refusal = practice.post(ITEM, headers={"Origin": "null"})
    for fail, message in [
        (lambda route: route.abort(), "The server did not answer."),
        (lambda route: route.fulfill(status=403, body=refusal.text), "This form came from another site."),
        (lambda route: route.continue_(), "Total: 1 / 10"),
    ]:
        page.route("**/every-type?seed=1", fail)
        page.get_by_role("button", name="Check answers").click()
        expect(page.get_by_role("status")).to_contain_text(message)


def test_a_dropped_file_is_marked(page, practice, here):
    run("generate", "threshold-decisions", "--seed", 1)
    text = fill(Path("quiz-1/answers.txt").read_text(encoding="utf-8"), precision="7")
    visit(page, practice, "/check")
    files = page.evaluate_handle(
        "text => { const held = new DataTransfer(); held.items.add(new File([text], 'mine.txt')); return held; }", text
    )
    page.dispatch_event("h1", "drop", {"dataTransfer": files})
    expect(page.get_by_role("heading", level=1)).to_have_text("Marks for mine.txt")
    expect(page.locator(".total")).to_contain_text("1 incorrect")


@pytest.mark.parametrize("width", [360, 1100])
def test_every_kind_of_page_is_accessible_and_fits(page, practice, axe, here, width):
    def is_sound():
        page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        assert axe(page) == [], page.url
        assert page.evaluate("document.documentElement.scrollWidth") <= width, page.url

    page.set_viewport_size({"width": width, "height": 800})
    # These have a table's empty corner, maths for a header, and a solution that is wider than a phone.
    awkward = [f"/practice/{item}?seed=1" for item in ("three-decision-rules", "local-limits", "source-entropy")]
    for path in ("/", "/topics/samples", "/nowhere", *(awkward if width < 500 else ()), ITEM):
        visit(page, practice, path)
        page.evaluate("document.querySelectorAll('.reveal').forEach((one) => (one.open = true))")
        is_sound()
    for part, typed in {"third": "?", "counts": "1 2 4", "why": "So.", "last": "5"}.items():
        box(page, part).fill(typed)
    page.get_by_role("checkbox", name="Aye").check()
    page.get_by_role("button", name="Check answers").click()
    expect(page.locator(".total")).to_be_visible()
    page.evaluate("document.querySelectorAll('details').forEach((one) => (one.open = true)); scrollTo(0, 1e6)")
    is_sound()

    run("generate", "threshold-decisions", "--seed", 1)
    stray = write("stray.txt", Path("quiz-1/answers.txt").read_text(encoding="utf-8") + "recal = 1\n")
    visit(page, practice, "/check")
    for file in (write("empty.txt", ""), stray):
        page.get_by_label("Choose your answer file").set_input_files(file)
        with page.expect_navigation():
            page.get_by_role("button", name="Mark the file").click()
        expect(page.locator(".warning")).to_be_visible()
        is_sound()
