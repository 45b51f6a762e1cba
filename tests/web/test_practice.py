import json
import os
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from html import unescape
from pathlib import Path

import pytest

import exactquiz
from exactquiz.items.bank import Bank
from exactquiz.web.app import create_app
from exactquiz.web.origins import Origins
from exactquiz.web.practice import MENU, practice_router
from exactquiz.web.reading import reading
from exactquiz.web.shelf import Shelf
from kit import checked, fill, one_part, run, write

ITEM = "/practice/every-type?seed=1"


def verdicts(response):
    return dict(re.findall(r'/([\w-]+)/outcome" data-swap><div class="verdict (\w+)"', response.text))


def post(client, **answers):
    return client.post(ITEM, data={f"every-type/{name}": typed for name, typed in answers.items()})


def upload(client, content, name="answers.txt"):
    return client.post("/check", files={"file": (name, content)})


def test_every_shipped_item_is_reached_by_links_and_marks_its_own_key(practice):
    topics = re.findall(r'href="(/topics/[^"]+)"', practice.get("/").text)
    items = {item for topic in topics for item in re.findall(r'href="/practice/([^"]+)"', practice.get(topic).text)}
    assert items == {*Bank().items, "every-type", "not-yaml", "never-drawn"}
    for item in Bank().items:
        key = exactquiz.load_item(item).variant(3).key
        found = verdicts(practice.post(f"/practice/{item}?seed=3", data={f"{item}/{part}": key[part] for part in key}))
        assert list(found) == list(key)
        assert set(found.values()) <= {"correct", "ungraded"}


def test_the_address_holds_the_seed(practice):
    assert re.fullmatch(r"/practice/every-type\?seed=\d+", practice.get("/practice/every-type").headers["location"])
    assert practice.get(ITEM).text == practice.get(ITEM).text != practice.get(f"{ITEM}2").text
    assert verdicts(practice.get(ITEM)) == {}


@pytest.mark.parametrize("seed", ["", "-1", "x", "1.5", "²", "9" * 5000], ids=lambda seed: seed[:4])
def test_a_bad_seed_is_explained(practice, seed):
    response = practice.get("/practice/every-type", params={"seed": seed})
    assert (response.status_code, "A seed is a whole number" in response.text) == (400, True)


def test_a_posted_form_comes_back_marked_and_filled_in(practice):
    response = post(practice, counts="1 2 4", grid="1 2\r\n3 4", pick="B", ticks=["A", "C"], why="Because.", last="?")
    marked = {name: status for name, status in verdicts(response).items() if status != "blank"}
    assert marked == {
        "counts": "incorrect",
        "grid": "correct",
        "pick": "correct",
        "ticks": "correct",
        "why": "ungraded",
        "last": "unreadable",
    }
    assert "Check entry 3." in response.text
    assert "Total: 3 / 10" in response.text
    assert re.findall(r'name="every-type/(\w+)" value="(\w)"[^>]* checked', response.text) == [
        ("pick", "B"),
        ("ticks", "A"),
        ("ticks", "C"),
    ]
    assert "\n1 2\n3 4</textarea>" in response.text


def test_none_is_not_blank_and_cannot_go_with_a_tick(practice):
    statuses = [verdicts(post(practice, ticks=ticks))["ticks"] for ticks in ([], ["none"], ["A", "none"])]
    assert statuses == ["blank", "incorrect", "unreadable"]


def test_typed_text_stays_text(practice):
    typed = '"></textarea><script>alert(1)</script>'
    page = post(practice, third=typed, pick=typed, why=typed).text
    assert "<script>alert" not in page
    assert unescape(page).count(typed) >= 3
    assert "&lt;b&gt;Never" in practice.get("/topics/samples").text


def test_a_broken_item_spoils_only_its_own_page(practice, own_bank):
    for item in ("not-yaml", "never-drawn"):
        response = practice.get(f"/practice/{item}?seed=1")
        assert (response.status_code, "This item has a fault" in response.text) == (500, True)
        assert f"{item}.yaml" in response.text
        assert str(own_bank) not in response.text
    assert [practice.get(path).status_code for path in ("/", "/topics/samples", ITEM)] == [200] * 3


def test_an_edited_item_is_read_again(serve, tmp_path):
    path = write(tmp_path / "mine.yaml", "title: Draft {{ 1 + 1 }}\nparts: {a: {ask: Q, answer: 1}}")
    client = serve(create_app([practice_router(Shelf(Bank([tmp_path])))], Origins(), MENU))
    assert "Draft 2" in client.get("/").text
    os.utime(write(path, "title: Final\nparts: {a: {ask: Q, answer: 1}}"), (1, 1))
    assert "<h1>Final</h1>" in client.get("/practice/mine?seed=0").text


def test_names_are_never_paths(practice, here):
    path = write(here / "private.yaml", "title: Private\nparts: {a: {ask: Q, answer: 1}}")
    for name in ("private.yaml", str(path).replace("/", "%2F"), "decision-lab"):
        assert practice.get(f"/practice/{name}?seed=1").status_code == 404
    assert practice.get("/static/..%2Fapp.py").status_code == 404
    response = upload(practice, f"[sheet]\nid = {'0' * 12}\nseed = 1\nitems = private.yaml\n")
    assert (response.status_code, "no item <code>private.yaml</code>" in response.text) == (422, True)


def test_a_file_is_marked_as_quiz_check_marks_it(practice, here):
    run("generate", "threshold-decisions", "--seed", 1)
    key = exactquiz.load_item("threshold-decisions").variant(1).key
    text = fill(Path("quiz-1/answers.txt").read_text(encoding="utf-8"), matrix=key["matrix"], precision="7")
    report = checked(write("answers.txt", text + "\nrecal = 1\n"))
    for content in (Path("answers.txt").read_bytes(), Path("answers.txt").read_text().replace("\n", "\r\n").encode()):
        response = upload(practice, content, "C:\\mine\\answers.txt")
        assert verdicts(response) == {part["part"]: part["status"] for part in report["parts"]}
        assert report["notices"][0]["message"] in response.text
        assert "Marks for answers.txt" in response.text
    header = {"id": report["sheet"], "seed": 1, "items": ["threshold-decisions"]}
    as_json = json.dumps({"sheet": header, "threshold-decisions": key})
    assert set(verdicts(upload(practice, as_json, "a.json")).values()) == {"correct"}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (f"[sheet]\nid = {'0' * 12}\nstudent = s1\nseed = 1\nitems = every-type", "practice never marks one"),
        (f"[sheet]\nid = {'0' * 12}\nseed = 1\nitems = every-type", "cannot be rebuilt"),
        (b"%PDF-1.7", "This is a PDF"),
        ("", "There is no <code>[sheet]</code> section"),
    ],
)
def test_a_file_that_cannot_be_marked_is_explained(practice, content, message):
    response = upload(practice, content)
    assert (response.status_code, message in response.text, verdicts(response)) == (422, True, {})
    assert "--keys" not in response.text


def test_a_post_without_a_file_is_explained(practice):
    assert "No file was chosen." in practice.post("/check", data={"file": "answers.txt"}).text


def test_a_closed_item_is_nowhere_until_it_opens(serve, here):
    run("generate", "cost-cutoff", "--seed", 1)
    closed = {"cost-cutoff", *Bank().topics["trees"]}
    client = serve(create_app([practice_router(Shelf(Bank(), lambda item: item not in closed))], Origins(), MENU))

    def statuses():
        responses = [
            client.get("/topics/trees"),
            client.get("/practice/cost-cutoff?seed=1"),
            client.post("/practice/cost-cutoff?seed=1"),
            client.post("/practice/cost-cutoff/reading?seed=1"),
            upload(client, Path("quiz-1/answers.txt").read_bytes()),
        ]
        return [response.status_code for response in responses]

    assert statuses() == [404, 404, 404, 404, 422]
    assert "cost-cutoff" not in client.get("/topics/classifiers").text
    assert "/topics/trees" not in client.get("/").text
    closed.clear()
    assert statuses() == [200] * 5


def test_concurrent_requests_get_the_marks_that_they_would_alone(practice):
    item = exactquiz.load_item("threshold-decisions")
    work = [
        (seed, {**item.variant(seed).key, "matrix": f"[{n} 1; 2 3]"}) for seed in range(100, 104) for n in range(12)
    ]

    def marked(job):
        data = {f"{item.id}/{part}": typed for part, typed in job[1].items()}
        return verdicts(practice.post(f"/practice/{item.id}?seed={job[0]}", data=data))

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(12) as pool:
            found = list(pool.map(marked, work))
    finally:
        sys.setswitchinterval(interval)
    alone = [exactquiz.check(item.variant(seed), answers).parts for seed, answers in work]
    assert found == [{name: part.status for name, part in parts.items()} for parts in alone]


@pytest.mark.parametrize(
    ("part", "typed", "understood", "text"),
    [
        ("third", "1/3", True, "Read as 1/3 (about 0.3333)"),
        ("third", " ", True, ""),
        ("third", "2 apples", False, "no words or units"),
        ("grid", "1 2\r\n3 4", True, "Read as [[1, 2], [3, 4]]"),
        ("counts", "red, green", True, "Read as [red, green]"),
        ("colours", "red, dark blue", True, "Read as words."),
        ("rank", "b a", True, "Read as B, A"),
        ("nothing", "1", True, ""),
    ],
)
def test_live_reading(practice, part, typed, understood, text):
    reply = practice.post("/practice/every-type/reading?seed=1", data={f"every-type/{part}": typed}).json()
    assert (reply["understood"], text in reply["text"], bool(reply["text"])) == (understood, True, bool(text))


@pytest.mark.parametrize(
    ("kind", "answers"),
    [
        ("number", ["1/3", "1/0", "12"]),
        ("vector", ["[1, 2]", "[0.5]", "1/0", "[1/0]", '["red", "dark blue"]', "[1, 2, 3]"]),
        ("matrix", ["[[1, 2], [3, 4]]", "[[1], [2]]", "1/0", '[["red", "green"]]']),
        ("set", ["set()", "{1, 2}", "{(1, 2)}", '{"none"}', "1/0", '{"red"}']),
    ],
)
def test_a_reading_is_the_same_whatever_the_answer(kind, answers):
    questions = [one_part(type=kind, answer=json.dumps(answer)).questions["x"] for answer in answers]
    for typed in (
        "12",
        "1 2",
        "0,5",
        "undefined",
        "none",
        "re",
        "RED",
        "dark blue",
        "(1, 2)",
        "1 2 / 3 4",
        "1,2,\n3,4",
    ):
        assert len({reading(question, typed) for question in questions}) == 1, typed
