import json
import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest

from kit import bad_input, run, write


def findings(source, *options, status=0):
    (found,) = json.loads(
        run("validate", write("mine.yaml", source), "--json", "--seeds", 60, *options, status=status).stdout
    )["items"]
    return found


def test_starter_is_valid_and_points_at_the_schema(here):
    run("new", "my bank/counting/marbles")
    path = Path("my bank/counting/marbles.yaml")
    address = path.read_text(encoding="utf-8").splitlines()[0].removeprefix("# yaml-language-server: $schema=")
    assert (
        json.loads(Path(url2pathname(urlparse(address).path)).read_text(encoding="utf-8"))["title"] == "exactquiz item"
    )
    for selection in ([path], ["--bank", "my bank"], ["my bank/"], ["counting", "--bank", "my bank"]):
        assert "Items: 1. Problems: 0. Warnings: 0." in run("validate", *selection, "--strict", "--seeds", 40).stdout


def test_new_overwrites_and_shadows_nothing(here):
    write("mine.yaml", "my work")
    assert "exists already" in bad_input("new", "mine")
    assert Path("mine.yaml").read_text() == "my work"
    assert "already the name" in bad_input("new", "cost-cutoff")
    assert "cannot be an item's id" in bad_input("new", "two words")


def test_preview_shows_solutions_and_each_mistakes_value(here):
    source = """
        title: T
        params: {x: 6}
        parts:
          a: {ask: Q, answer: x * 7, solution: Times seven., mistakes: {added: {answer: x + 7}, same: {answer: 42, sometimes: true}}}
    """
    shown = run("preview", write("mine.yaml", source)).stdout
    assert [shown.count(text) for text in ("Times seven.", "Answer: 42", "Mistake added: 13", "same: harmless")] == [
        3
    ] * 4
    run("preview", "mine.yaml", "--variants", 2, "--out", "page.html")
    assert Path("page.html").read_text(encoding="utf-8").count("<td>added</td><td>13</td>") == 2
    assert "ends in .html" in bad_input("preview", "mine.yaml", "--out", "mine.yaml")


def test_measurements(here):
    found = findings("""
        title: T
        params: {x: 'randint(1, 4)'}
        require: [x <= 2]
        prompt: '{{ x }}'
        parts:
          a:
            ask: Q
            answer: x
            mistakes:
              squared: {answer: x * x, sometimes: true}
              negated: {answer: -x}
              also-negated: {answer: 0 - x}
              never: {answer: x, sometimes: true}
          b: {ask: Q, type: select, answer: [p], options: {p: P, q: Q}}
    """)
    ones = found["guessing"]["all 1"]
    assert found["distinct_variants"] == 2
    assert 0.4 < found["acceptance_rate"] < 0.6
    assert found["guessing"] == pytest.approx({"the commonest answers": max(ones, 1 - ones), "all 0": 0, "all 1": ones})
    assert found["live_mistakes"] == pytest.approx(
        {"a.squared": 1 - ones, "a.negated": 1, "a.also-negated": 1, "a.never": 0}
    )
    assert found["coinciding_mistakes"] == [["a.negated", "a.also-negated"]]
    assert found["selects_with_few_false_options"] == ["b"]
    assert (len(found["warnings"]), found["problems"]) == (5, [])
    run("validate", "mine.yaml", "--strict", status=1)


def test_part_that_careful_rounding_fails_is_reported(here):
    source = (
        "title: T\nparams: {x: 'randint(2, 999)'}\nlet: {root: sqrt(x)}\nparts: {a: {ask: Q, answer: FACTOR * root}}"
    )
    assert findings(source.replace("FACTOR", "5000"))["rounding_failures"]["a"] > 0.5
    assert findings(source.replace("FACTOR", "0.1"))["warnings"] == []


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ("titel: T", "line 4, titel: Unknown key"),
        ("examples: [{given: {x: 2}, expect: {a: 5}}]", "line 4, examples.1.expect.a: The example expects `5`"),
        ("examples: [{given: {x: '['}, expect: {a: 5}}]", "line 4, examples.1.given"),
        ("examples: [{expect: {b: 5}}]", "There is no part `b`"),
        (r"prompt: $\frak{$", "not valid LaTeX"),
        ("prompt: '{{ range(9)[x] }}'", "line 4, prompt: With seed"),
    ],
)
def test_problem(here, fields, message):
    found = findings(
        f"title: T\nparams: {{x: 'randint(1, 9)'}}\nparts: {{a: {{ask: Q, answer: x}}}}\n{fields}", status=1
    )
    assert message in found["problems"][0]


def test_answer_that_cannot_be_typed_in_its_form_is_a_problem(here):
    found = findings("title: T\nparts: {a: {ask: Q, answer: sqrt(2), form: fraction}}", status=1)
    assert "cannot be written in the form" in found["problems"][0]


def test_one_broken_file_does_not_hide_the_rest(here):
    for name in ("one", "two", "three"):
        run("new", f"bank/own/{name}")
    write("bank/own/two.yaml", "title: [")
    write("bank/quizzes/week.yaml", "title: W\nitems: [gone]")
    report = json.loads(run("validate", "--bank", "bank", "--seeds", 5, "--json", status=1).stdout)
    assert {found["id"]: len(found["problems"]) for found in report["items"]} == {
        "week": 1,
        "one": 0,
        "three": 0,
        "two": 1,
    }
    assert "no quiz, item or topic" in bad_input("validate", "nothing-like-it")


def test_solvers_from_an_installed_package(here):
    write("site/extras.py", "def triple(x):\n    return 3 * x\n\ndef sloppy(x):\n    return x / 7\n")
    write("site/extras-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: extras\nVersion: 1.0\n")
    write(
        "site/extras-1.0.dist-info/entry_points.txt",
        "[exactquiz.solvers]\nthrice = extras:triple\neverything = extras\n",
    )
    write("mine.yaml", "title: T\nparts: {a: {ask: Q, answer: thrice(1/7) + triple(1)}}")

    def quiz(*arguments):
        command = [Path(sys.executable).parent / "quiz", *arguments]
        return subprocess.run(command, env=os.environ | {"PYTHONPATH": "site"}, capture_output=True, encoding="utf-8")

    assert json.loads(quiz("solve", "mine.yaml", "--json").stdout)["answers"] == {"a": "24/7"}
    assert "returned a float" in quiz("eval", "sloppy(1)").stderr
    assert "There is no function" in bad_input("solve", "mine.yaml")
