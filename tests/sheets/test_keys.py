"""What was handed out is what is marked."""

import json
import os
import re
import shutil
import stat
from pathlib import Path

import pytest

from exactquiz.items.bank import Bank
from exactquiz.sheets.selection import select
from kit import ROOT, bad_input, checked, conforming, fill, run, write

ITEM = """
title: Mine
data: {rows: {file: rows.csv}}
params: {n: 'randint(2, 99)'}
prompt: 'Look: ![A dot](dot.svg)'
parts:
  total: {ask: Add them up., answer: "n + sum(column(rows, 'x'))"}
  root: {ask: Its root?, answer: sqrt(total + 1/7), solution: 'Worked with {{ total }}.'}
  line: {ask: A line?, type: formula, variables: {t: [0, 1]}, answer: total * (1 - t)}
  pick: {ask: Which?, type: choice, answer: b, options: {a: One, b: Two, c: Three}}
  why: {ask: Why?, type: text, answer: 'Because of {{ n }}.', rubric: [Says so]}
"""
FILE = Path("quiz-3/answers.txt")


def generate(*selection, status=0):
    return run("generate", *(selection or ["mine"]), "--seed", 3, "--bank", "bank", status=status)


def key_path():
    return Path("answers_keys", re.search(r"id = (\w+)", FILE.read_text(encoding="utf-8"))[1] + ".json")


def edit(old, new):
    write("bank/own/mine.yaml", ITEM.replace(old, new))


@pytest.fixture
def issued(here):
    write("bank/own/rows.csv", "x\n1\n2\n")
    write("bank/own/dot.svg", '<svg xmlns="http://www.w3.org/2000/svg"><circle r="4"/></svg>')
    edit("", "")
    generate()
    key = json.loads(run("solve", "mine", "--seed", 3, "--bank", "bank", "--json").stdout)["key"]
    write(FILE, fill(FILE.read_text(encoding="utf-8"), **key))
    return key


def test_key_needs_no_bank(issued):
    shutil.rmtree("bank")
    stored = conforming("key", json.loads(key_path().read_text(encoding="utf-8")))
    assert stored["format"] == 1
    assert stored["items"][0]["answers"]["total"] == issued["total"]
    report = checked(FILE, "--solutions")
    assert (report["score"], report["max_score"]) == (4, 4)
    assert report["parts"][1]["solution"] == f"Worked with {issued['total']}."
    assert stored["items"][0]["images"]["dot.svg"] in Path("quiz-3/worksheet.html").read_text(encoding="utf-8")


def test_marking_compares_with_the_stored_answers(issued):
    write(key_path(), key_path().read_text(encoding="utf-8").replace("n + sum", "n - sum"))
    assert checked(FILE)["score"] == 4


def test_sheet_is_rebuilt_without_its_key(issued):
    shutil.rmtree("answers_keys")
    edit("Add them up.", "Reworded.")
    assert checked(FILE, "--bank", "bank")["score"] == 4
    assert "no item `mine`" in bad_input("check", FILE)
    edit("n + sum", "n - sum")
    assert "cannot be rebuilt" in bad_input("check", FILE, "--bank", "bank")


@pytest.mark.parametrize(
    "change",
    [
        ("n + sum", "n - sum"),
        ("Its root?,", "Its root?, points: 2,"),
        ("Its root?,", "Its root?, tolerance: exact,"),
        ("c: Three", "d: Three"),
    ],
)
def test_id_follows_what_decides_marks(issued, change):
    before = key_path().stem
    edit(*change)
    assert before not in generate("mine", "--out", "elsewhere").stdout


def test_generating_again_keeps_answers_and_key(issued):
    typed, key = FILE.read_bytes(), key_path().read_bytes()
    edit("Add them up.", "Reworded.")
    assert "already there, and kept" in generate().stdout
    assert (FILE.read_bytes(), key_path().read_bytes()) == (typed, key)
    assert "Reworded." in Path("quiz-3/worksheet.html").read_text(encoding="utf-8")


def test_another_sheet_never_replaces_typed_answers(issued):
    before = {path: path.read_bytes() for folder in ("quiz-3", "answers_keys") for path in Path(folder).iterdir()}
    assert "nothing was written" in generate("cost-cutoff", status=2).stderr
    assert {
        path: path.read_bytes() for folder in ("quiz-3", "answers_keys") for path in Path(folder).iterdir()
    } == before


def test_another_sheet_replaces_only_an_untouched_form(issued):
    FILE.unlink()
    generate()
    generate("cost-cutoff")
    assert "[cost-cutoff]" in FILE.read_text(encoding="utf-8")
    write(FILE, FILE.read_text(encoding="utf-8") + "# my working\n")
    generate(status=2)


def test_failed_write_leaves_the_old_file(issued, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    page = Path("quiz-3/worksheet.html").read_bytes()
    monkeypatch.setattr(os, "fsync", full_disk)
    assert "No space left" in generate(status=2).stderr
    assert Path("quiz-3/worksheet.html").read_bytes() == page
    assert not list(Path().rglob("*.tmp"))


def test_keys_are_private(issued):
    assert [stat.S_IMODE(path.stat().st_mode) for path in (Path("answers_keys"), key_path())] == [0o700, 0o600]
    assert Path("answers_keys/.gitignore").read_text() == "*\n"


def test_students_folder_holds_no_answer(issued):
    FILE.unlink()
    generate()
    handed_out = "".join(path.read_text(encoding="utf-8") for path in Path("quiz-3").iterdir())
    assert sorted(path.name for path in Path("quiz-3").iterdir()) == ["answers.txt", "worksheet.html"]
    assert not any(
        secret in handed_out for secret in (issued["root"], "Worked with", "Because of", "Says so", '<li class="right"')
    )
    assert not re.search(r"""(src|href)=["']?(?!data:)\w|url\((?!data:)""", handed_out)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"format": 1', '"format": 2', "line 2, format"),
        ('"items": [', '"items": ', "not valid JSON"),
        ('"seed": 3', '"seed": "x"', "line 5, seed"),
        ('"total": "', '"total": "1', "no longer give its id"),
        ('"total": "', '"total": "x', "answers.total: This is not a stored value"),
        ('"n": "', '"m": "', "params do not match"),
        ('"c"', '"z"', "does not have"),
        ('"term": "*"', '"term": "eval"', "not a stored value"),
    ],
)
def test_damaged_key_is_an_error_and_not_a_mark(issued, old, new, message):
    text = key_path().read_text(encoding="utf-8")
    assert old in text
    write(key_path(), text.replace(old, new, 1))
    error = bad_input("check", FILE)
    assert f"{key_path()}, line " in error
    assert message in error


QUIZ = "title: Week\ncarry_credit: 1/4\nitems:\n  - {item: mine, points: 10}\n  - {pick: 2, topic: classifiers}\n  - cost-cutoff\n"


def test_quiz_settings_survive_a_rebuild(issued):
    FILE.unlink()
    generate(write("week.yaml", QUIZ))
    write(FILE, fill(FILE.read_text(encoding="utf-8"), total="200", root="sqrt(200 + 1/7)"))
    with_key = checked(FILE)
    assert [(part["score"], part["max_score"]) for part in with_key["parts"][:2]] == [(0, 2), (0.5, 2)]
    shutil.rmtree("answers_keys")
    assert checked(FILE, "--bank", "bank") == with_key


def test_picks_are_stable_as_the_bank_grows(issued):
    def picks():
        bank = Bank([Path("bank")])
        return [list(select(bank, [str(write("week.yaml", QUIZ))], seed).entries) for seed in range(40)]

    before = picks()
    assert all(len(sheet) == 4 and sheet[-1] == "cost-cutoff" for sheet in before)
    write("bank/classifiers/newcomer.yaml", ITEM)
    changed = [after for old, after in zip(before, picks(), strict=True) if old != after]
    assert 0 < len(changed) < 20
    assert all("newcomer" in sheet for sheet in changed)


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("cost-cutof", "Did you mean `cost-cutoff`?"),
        ("mine", "listed twice"),
        ("{pick: 99, topic: classifiers}", "Cannot pick 99"),
        ("{pick: 1, topic: classifer}", "Did you mean `classifiers`?"),
        ("{pick: 1, topic: classifiers, tag: rok}", "Did you mean `roc`?"),
        ("{pick: 1}", "one item, or a pick"),
        ("gone.yaml", "no file `gone.yaml`"),
    ],
)
def test_broken_quiz(issued, entry, message):
    error = generate(write("week.yaml", f"title: W\nitems:\n  - mine\n  - {entry}\n"), status=2).stderr
    assert "week.yaml, line 4" in error
    assert message in error


@pytest.mark.parametrize(
    "path", sorted((ROOT / "answers_keys" / "reference").glob("*.json")), ids=lambda path: path.stem
)
def test_reference_key_pins_its_seed(here, path):
    """Fails when a seed draws something else. If that is meant, run `make reference-keys`."""
    pinned = conforming("key", json.loads(path.read_text(encoding="utf-8")))
    run("generate", *(issued["id"] for issued in pinned["items"]), "--seed", pinned["seed"])
    (fresh,) = (json.loads(key.read_text(encoding="utf-8")) for key in Path("answers_keys").glob("*.json"))
    for section in ("params", "options", "answers"):
        assert {one["id"]: one[section] for one in fresh["items"]} == {
            one["id"]: one[section] for one in pinned["items"]
        }
    assert fresh["id"] == pinned["id"]
    assert checked(next(Path().glob("quiz-*/answers.txt")), "--keys", path.parent)["score"] == 0


def test_id_follows_what_accept_rests_on(here):
    source = "title: T\nlet: {limit: 10}\nparts: {a: {ask: Q, answer: 100, accept: response > limit}}"
    for limit in ("10", "5"):
        run("generate", write("open.yaml", source.replace("10}", limit + "}")), "--seed", 1, "--out", limit)
    assert len(list(Path("answers_keys").glob("*.json"))) == 2


def test_keys_never_go_in_the_students_folder(here):
    assert "go out with the worksheet" in bad_input("generate", "cost-cutoff", "--out", "x", "--keys", "x")
