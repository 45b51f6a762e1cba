"""Answer files as students save them."""

import configparser
import json
import re
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from exactquiz.sheets.keys_folder import KeysFolder
from exactquiz.sheets.line_reader import read_lines
from exactquiz.sheets.lines import split_lines
from exactquiz.sheets.sheet_names import SheetNames
from kit import bad_input, checked, conforming, fill, run, statuses, write

FIRST = """
title: First
parts:
  matrix: {ask: Write the matrix., type: matrix, answer: [[1, 1], [0, 2]]}
  precision: {ask: 'Precision = TP/(TP + FP): find it.', answer: precision(matrix)}
  why: {ask: Why?, type: text, answer: Because.}
  mean_cost: {ask: And the cost?, answer: 1/4}
  shared: {ask: One more., answer: 5}
"""
SECOND = """
title: Second
parts:
  pick: {ask: Which?, type: choice, shuffle: false, answer: b, options: {a: One, b: Two}}
  shared: {ask: The last., answer: 6}
"""
ALL_RIGHT = ["correct", "correct", "ungraded", "correct", "correct", "correct", "correct"]
FILE = Path("quiz-1/answers.txt")


@pytest.fixture
def form(here):
    run("generate", write("first-item.yaml", FIRST), write("second-item.yaml", SECOND), "--seed", 1)
    return FILE.read_text(encoding="utf-8")


@pytest.fixture
def filled(form):
    return fill(
        fill(form, matrix="[1 1; 0 2]", precision="2/3", why="It is so.", mean_cost="0.25", shared="5", pick="B"),
        shared="6",
    )


def marked(text, path=FILE):
    Path(path).write_bytes(text.encode())
    report = checked(path)
    return [part["status"] for part in report["parts"]], [
        (notice["line"], notice["message"]) for notice in report["notices"]
    ]


def line_of(text, start):
    return next(number for number, line in enumerate(text.split("\n"), 1) if line.startswith(start))


def read(text):
    (sheet,) = KeysFolder(Path("answers_keys")).sheets()
    return {typed.part: typed.text for typed in read_lines(split_lines(text), SheetNames(sheet), ())}


def test_generated_file_is_valid_ini_and_all_blank(form):
    parsed = configparser.ConfigParser()
    parsed.read_string(form)
    assert list(parsed["sheet"]) == ["format", "id", "seed", "items"]
    assert dict(parsed["second-item"]) == {"pick": "", "shared": ""}
    assert "#   B. Two\n# One letter.\npick = " in form
    assert marked(form) == (["blank"] * 7, [])


def sections_reversed(text):
    return "\n".join(reversed(re.split(r"\n(?=\[[a-z])", text)))


def lines_reversed(text):
    sections = [part.split("\n") for part in re.split(r"\n(?=\[[a-z])", text)[1:]]
    return "\n".join("\n".join([head, *reversed(rest)]) for head, *rest in sections)


SAVED = {
    "as it is": str,
    "byte order mark": lambda text: "\ufeff" + text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "double spaced": lambda text: text.replace("\n", "\n\n"),
    "upper case": str.upper,
    "title case": str.title,
    "indented": lambda text: text.replace("\n", "\n\t  "),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "zero-width spaces": lambda text: text.replace("\n", "\u200b\n\u200b"),
    "colons": lambda text: text.replace(" = ", ": "),
    "no spaces": lambda text: text.replace(" = ", "="),
    "full-width signs": lambda text: text.replace(" = ", "＝"),
    "other dashes": lambda text: text.replace("mean_cost", "mean cost").replace("[first-item]", "[ first–item ]"),
    "comments deleted": lambda text: re.sub(r"(?m)^#.*\n", "", text),
    "blank lines deleted": lambda text: re.sub(r"\n+", "\n", text),
    "notes added": lambda text: text.replace("2/3", "2/3  # or 0.5?\n# my working").replace(
        "[sheet]", "[sheet] # mine"
    ),
    "sections reversed": sections_reversed,
    "lines reversed": lines_reversed,
    "[sheet] line deleted": lambda text: text.replace("[sheet]\n", ""),
    "id deleted": lambda text: re.sub(r"id = \w+\n", "", text),
    "all but the id deleted": lambda text: re.sub(r"(format|seed|items) = .*\n", "", text),
    "items wrapped": lambda text: text.replace("first-item, ", "first-item,\n"),
    "first heading deleted": lambda text: text.replace("[first-item]\n", ""),
    "second heading deleted": lambda text: text.replace("[second-item]\n", ""),
    "matrix on several lines": lambda text: text.replace("[1 1; 0 2]", "[[1, 1],\n\n # row two\n [0, 2]]"),
    "matrix below its name": lambda text: text.replace("[1 1; 0 2]", "\nans =\n\n  1  1\n  0  2"),
    "matrix from R": lambda text: text.replace("[1 1; 0 2]", "\n     [,1] [,2]\n[1,]    1    1\n[2,]    0    2"),
    "matrix with its dtype": lambda text: text.replace("[1 1; 0 2]", "array([[1, 1],\n  [0, 2]],\n  dtype=int32)"),
    "value on the next line": lambda text: text.replace("= 2/3", "=\n  p = 2/3"),
    "answer repeated": lambda text: text + "pick = b\npick =\n",
    "answer repeated in another form": lambda text: text + "shared = 12/2\n",
    "approximately": lambda text: text.replace("= 2/3", "≈ 0.667"),
    "heading without its bracket": lambda text: text.replace("[second-item]", "[second-item"),
    "code fence and end-of-file mark": lambda text: f"```ini\n{text}```\n\x1a",
    "another item's name in prose": lambda text: text.replace("It is so.", "It is so:\npick = A would not do."),
    "name repeated": lambda text: text.replace("= 2/3", "= precision = 2/3"),
}


@pytest.mark.parametrize("way", SAVED)
def test_same_marks(filled, way):
    assert marked(SAVED[way](filled)) == (ALL_RIGHT, [])


def test_title_and_name_are_reported_and_change_nothing(filled):
    found, notices = marked("Homework 3\nID: 12345\n" + filled + "\nSent from my phone")
    assert (found, [line for line, _ in notices]) == (ALL_RIGHT, [1, 2, filled.count("\n") + 4])


def test_misspelt_part_is_reported_and_spoils_nothing(filled):
    found, notices = marked(filled.replace("precision =", "precison ="))
    assert found == ["correct", "blank", *ALL_RIGHT[2:]]
    assert notices == [
        (line_of(filled, "precision"), "There is no part “precison”, so this was not marked. Did you mean “precision”?")
    ]
    bare = re.sub(r"(?m)^(#.*)?\n", "", filled)
    assert marked(bare.replace("precision =", "precison ="))[0] == found
    assert "Did you mean “mean_cost”?" in marked(bare.replace("mean_cost", "mean_cots"))[1][0][1]


def test_misspelt_item_is_reported(filled):
    found, notices = marked(filled.replace("[second-item]", "[secnod-item]"))
    assert notices == [
        (line_of(filled, "[second"), "This sheet has no item “secnod-item”. Did you mean “second-item”?")
    ]
    assert found == ALL_RIGHT


def test_line_that_lost_its_name_does_not_spoil_the_one_above(filled):
    found, notices = marked(filled.replace("precision = ", ""))
    assert (found[:2], notices[0][0]) == (["correct", "blank"], line_of(filled, "precision"))


def test_line_that_lost_its_sign_does_not_spoil_the_one_above(filled):
    bare = re.sub(r"(?m)^(#.*)?\n", "", filled)
    found, notices = marked(bare.replace("precision = ", "precision "))
    assert (found[:2], notices[0][0]) == (["correct", "blank"], line_of(bare, "precision"))
    assert "needs an =" in notices[0][1]


def test_lost_heading_does_not_move_an_answer_to_the_item_above(form):
    second = (
        fill(form.replace("shared = ", "shared =", 1), shared="6").replace("[second-item]", "").replace("pick = ", "")
    )
    assert marked(second)[0] == ["blank"] * 6 + ["correct"]


def test_unclosed_bracket_spoils_only_its_own_part(filled):
    assert marked(filled.replace("0 2]", "0 2"))[0] == ["unreadable", *ALL_RIGHT[1:]]


def test_two_different_answers_are_unreadable(filled):
    assert marked(filled + "pick = A\n")[0] == [*ALL_RIGHT[:5], "unreadable", "correct"]
    assert f"Lines {line_of(filled, 'pick')} and" in checked(FILE)["parts"][5]["feedback"]


def test_oversized_answer_costs_only_its_own_part(filled):
    assert marked(filled.replace("2/3", "1+" * 1_000_000))[0] == ["correct", "unreadable", *ALL_RIGHT[2:]]
    assert marked(filled.replace("2/3", "1\n" * 15_000))[0] == ["correct", "unreadable", *ALL_RIGHT[2:]]


def test_prose_is_kept_whole(form):
    prose = "Row #3 matters.\n\nPrecision: it falls.\n# of rows = 4\n[citation]\nx = 2"
    assert read(fill(form, why=prose, precision="2/3")) == {
        "matrix": "",
        "precision": "2/3",
        "why": prose,
        "mean_cost": "",
        "shared": "",
        "pick": "",
    }


def test_any_file_is_read_without_an_exception(form):
    lines = st.sampled_from([*form.split("\n"), "why = a", "[1 2", "x: 1", "[x]"]) | st.text()

    @given(st.lists(lines))
    def reads(text):
        assert read("\n".join(text)).keys() <= {"matrix", "precision", "why", "mean_cost", "shared", "pick"}

    reads()


@pytest.mark.parametrize(("name", "dump"), [("a.json", json.dumps), ("a.yaml", yaml.safe_dump)])
def test_programs_may_write_json_or_yaml(form, name, dump):
    sheet = {"format": 1, "id": re.search(r"id = (\w+)", form)[1], "seed": 1, "items": ["first-item", "second-item"]}
    first = {"matrix": [[1, 1], [0, 2]], "precision": "2/3", "why": "It is # so.", "mean_cost": 0.25, "shared": 5}
    answers = conforming("answers", {"sheet": sheet, "first-item": first, "second-item": {"pick": "B", "shared": 6}})
    assert marked(dump(answers), name) == (ALL_RIGHT, [])
    answers["second-item"] = {"pcik": "B", "shared": None}
    found, notices = marked(dump(answers), name)
    assert found[5:] == ["blank", "incorrect"]
    assert "Did you mean “pick”?" in notices[0][1]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda text: b"", "line 1: There is no `[sheet]` section"),
        (lambda text: text.encode("utf-16"), "UTF-16"),
        (lambda text: text.replace("2/3", "½").encode("cp1252"), "not UTF-8"),
        (lambda text: b"PK\x03\x04" + text.encode(), "Word"),
        (lambda text: text.replace("format = 1", "format = 9").encode(), "line 8, format"),
        (lambda text: text.replace("id = ", "id = ../").encode(), "line 9, id"),
        (lambda text: text.replace("seed = 1", "seed = one").encode(), "line 10, seed"),
        (lambda text: (text + "[sheet]\nid = 0123456789ab").encode(), "given twice"),
        (lambda text: text.encode() + b"\n" * 20_000, "limit of 20,000 lines"),
        (lambda text: text.encode() + b" " * 5_000_000, "limit of 5,000,000 bytes"),
    ],
)
def test_file_that_cannot_be_marked(filled, change, message):
    FILE.write_bytes(change(filled))
    error = bad_input("check", FILE)
    assert str(FILE) in error
    assert message in error


def test_students_text_cannot_act_on_the_terminal(form):
    FILE.write_text(
        fill(form, precision="\x1b[2J\x1b]0;x\x07", pick="\x9b31m\u202e") + "\x1b[1mstray = 1", encoding="utf-8"
    )
    assert not re.search("[\x1b\x07\x9b\u202e]", run("check", FILE).stdout)
    assert statuses(checked(FILE))["precision"] == "unreadable"
