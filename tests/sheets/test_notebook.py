import ast
import json
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import nbformat
import numpy as np
import pytest
from nbclient import NotebookClient

from exactquiz.items.bank import Bank
from exactquiz.sheets.answer_file import read_answer_file
from exactquiz.sheets.answer_form import answer_form
from exactquiz.sheets.issuing import issue
from exactquiz.sheets.keys_folder import KeysFolder
from exactquiz.sheets.notebook import notebook_text
from exactquiz.sheets.selection import draw_sheet, select
from exactquiz.sheets.sheet import Owner, Sheet
from kit import checked, fill, item, statuses

ITEMS = {
    "first": "title: A\nparts: {x: {ask: Q, answer: 2/3, tolerance: exact}, why: {ask: Q, type: text, answer: Secret}, m: {ask: Q, type: matrix, answer: '[[1, 2], [3, 4]]'}}",
    "second": "title: B\nparts: {x: {ask: Q, answer: 98765}}",
}
SHEET = Sheet("T", "", 1, {name: item(source, name).variant(1) for name, source in ITEMS.items()}, {}, Fraction(1, 2))
ANSWERS = Path("answers.txt")


def code_cells(sheet):
    return ["".join(cell["source"]) for cell in json.loads(notebook_text(sheet))["cells"] if "outputs" in cell]


def save(sheet=SHEET, **variables):
    exec(code_cells(sheet)[-1], variables)


def saved(sheet=SHEET):
    answers, notices = read_answer_file(ANSWERS).answers(sheet)
    assert notices == []
    return answers


def test_a_kernel_runs_it_and_the_saved_file_is_marked(here, monkeypatch):
    for name in ("IPYTHONDIR", "JUPYTER_RUNTIME_DIR"):
        monkeypatch.setenv(name, str(here / name))
    sheet = draw_sheet(select(Bank(), ["decision-lab"], 7), 7)
    issue(sheet, here, KeysFolder(Path("answers_keys")))
    notebook = nbformat.reads(notebook_text(sheet), 4)
    nbformat.validate(notebook)
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    for cell, variant in zip(cells[:-1], sheet.variants.values(), strict=True):
        for name, key in variant.key.items():
            cell.source = cell.source.replace(f'"{name}": ""', f'"{name}": {key!r}')
    values = sheet.variants["threshold-decisions"].answers
    cells[0].source += f"""
import numpy as np
answers_1["matrix"] = np.array({values["matrix"]})
answers_1["precision"] = np.float32({values["precision"]})
sum = str = Path = None
"""
    display = "import exactquiz\nvariant = exactquiz.load_item('cost-cutoff').variant(1)\ndisplay(variant, exactquiz.check(variant, variant.key))"
    notebook.cells.append(nbformat.v4.new_code_cell(display))
    NotebookClient(notebook, timeout=120).execute()

    report = checked(ANSWERS)
    assert (set(statuses(report).values()) - {"ungraded"}, report["notices"]) == ({"correct"}, [])
    assert cells[-1].outputs[0].text.startswith(f"Saved {len(report['parts'])} of {len(report['parts'])} answers")
    variant, result = (output.data["text/markdown"] for output in notebook.cells[-1].outputs)
    assert (variant.startswith("## "), "$p$" in variant, "**correct**" in result) == (True, True, True)


def test_it_holds_no_answer_and_needs_only_the_standard_library():
    assert not any(secret in notebook_text(SHEET) for secret in ("98765", "Secret"))
    nodes = [node for cell in code_cells(SHEET) for node in ast.walk(ast.parse(cell, feature_version=(3, 9)))]
    imported = {
        getattr(node, "module", None) or node.names[0].name
        for node in nodes
        if isinstance(node, ast.Import | ast.ImportFrom)
    }
    assert imported == {"collections.abc", "fractions", "math", "numbers", "pathlib", "re", "typing", "zlib"}


@pytest.mark.parametrize("owner", [None, Owner("Week 1", "s01", 'O\'Neil """ \\')])
def test_without_the_answer_file_it_makes_one(here, owner):
    sheet = replace(SHEET, seed=None, owner=owner, issued_id="0123456789ab") if owner else SHEET
    save(sheet, answers_1={"x": 2 / 3, "why": "", "m": "1 2\n3 4"}, answers_2={"x": None})
    assert saved(sheet) == {"first": {"x": "2/3", "m": "1 2\n3 4"}, "second": {"x": "undefined"}}
    Path("form.txt").write_text(answer_form(sheet), encoding="utf-8")
    assert read_answer_file(ANSWERS).header == read_answer_file(Path("form.txt")).header


def test_saving_again_replaces_its_own_answers_and_erases_none(here):
    ANSWERS.write_text(answer_form(SHEET), encoding="utf-8")
    save(answers_1={"x": 1, "why": "# 1\nx = 5\n[second]\n2. So.", "m": "1 1\n1 1"})
    assert saved() == {"first": {"x": "1", "why": "# 1\nx = 5\n[second]\n2. So.", "m": "1 1\n1 1"}}
    save(answers_1={"x": "", "why": "Better.", "m": np.eye(2)})
    assert saved() == {"first": {"x": "1", "why": "Better.", "m": "[[1, 0], [0, 1]]"}}
    assert ANSWERS.read_text(encoding="utf-8").count("Saved by the notebook") == 3


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_answers_typed_by_hand_are_kept(here, capsys, newline):
    typed = fill(answer_form(SHEET), why="Café\n\nand more.", m="\n1 2\n3 4").replace("\nm =", "\n  M:")
    ANSWERS.write_text(typed, encoding="utf-8-sig", newline=newline)
    save(answers_1={"x": 1, "why": "Other.", "m": [[0, 0], [0, 0]]}, answers_2={"x": 7})
    assert saved() == {"first": {"x": "1", "why": "Café\n\nand more.", "m": "1 2\n3 4"}, "second": {"x": "7"}}
    assert capsys.readouterr().out.count("has an answer typed by hand") == 2

    ANSWERS.write_text(ANSWERS.read_text(encoding="utf-8").replace("x = 7", "x = 8"), encoding="utf-8")
    save(answers_2={"x": 7})
    assert saved()["second"] == {"x": "8"}


def test_a_deleted_line_is_written_again(here):
    ANSWERS.write_text(answer_form(SHEET).replace("m = \n", ""), encoding="utf-8")
    for matrix in ("1 1; 1 1", "1 2; 3 4"):
        save(answers_1={"m": matrix})
        assert saved() == {"first": {"m": matrix}}


@pytest.mark.parametrize("content", [b"[sheet]\nid = 0123456789ab\n", answer_form(SHEET).encode("utf-16")])
def test_a_file_that_it_cannot_recognise_is_left_alone(here, content):
    ANSWERS.write_bytes(content)
    with pytest.raises(ValueError, match="nothing was saved"):
        save(answers_2={"x": 7})
    assert ANSWERS.read_bytes() == content


def test_it_says_what_it_could_not_save(here, capsys):
    save(answers_1={"x": 2**0.5, "y": 1, "why": "Fine."})
    said = capsys.readouterr().out
    assert "Not saved: x of question 1. This part needs an exact value" in said
    assert "Not saved: y of question 1. Its parts are: x, why, m." in said
    assert "Not saved: question 2. Run the cell that sets answers_2" in said
    assert "Saved 1 of 4 answers" in said


def test_saving_twice_keeps_an_answer_given_as_an_iterator(here, capsys):
    answers = {"m": zip([1, 3], [2, 4], strict=True)}
    save(answers_1=answers)
    save(answers_1=answers)
    assert saved() == {"first": {"m": "[[1, 2], [3, 4]]"}}
    assert "Not saved: m of question 1. This zip is empty or used up. Put list(…) around it." in capsys.readouterr().out


@pytest.mark.parametrize(
    "matrix", ["1 2\nsqrt(9) 4", "1 2\r\n\t3 4", "1 2\n\n−(−3) 4", "[1 2]\n[3 4]", "1 2 # top\n3 4"]
)
def test_a_row_stays_a_row_however_it_starts(here, matrix):
    save(answers_1={"m": "0 0\nnan 0"})
    save(answers_1={"m": matrix})
    assert SHEET.check(saved())[0].parts["m"].status == "correct"


@pytest.mark.parametrize("line", ["- x = 5", "-x = 5", "- [second]", "1. x = 5"])
def test_a_list_in_prose_spoils_no_other_answer(here, line):
    answers = {"x": "2/3", "why": f"Because:\n{line}", "m": "1 2; 3 4"}
    save(answers_1=answers)
    assert saved() == {"first": answers}


@pytest.mark.parametrize("text", ["\frac{2}{3}", "2\times 1/3", "\begin{bmatrix}"])
def test_latex_that_python_has_garbled_is_named(here, capsys, text):
    save(answers_1={"x": r"\frac{2}{3}"})
    save(answers_1={"x": text})
    assert saved() == {"first": {"x": r"\frac{2}{3}"}}
    assert "Not saved: x of question 1. Python took a backslash as an escape." in capsys.readouterr().out


class Sparse:
    """Like SciPy's matrices, whose rows are matrices too."""

    def __iter__(self):
        yield self


@pytest.mark.parametrize("value", [Sparse(), np.ndarray], ids=["sparse", "class"])
def test_an_odd_value_does_not_stop_the_rest_being_saved(here, capsys, value):
    save(answers_1={"m": value, "x": 1})
    assert saved() == {"first": {"x": "1"}}
    assert "Not saved: m of question 1." in capsys.readouterr().out


def test_only_a_practice_notebook_has_hints():
    variant = item("title: T\nparts: {x: {ask: Q, answer: 1, hint: Nudge}}").variant(1)
    practice = replace(SHEET, variants={"sample": variant})
    assert "Nudge" in notebook_text(practice)
    assert "Nudge" not in notebook_text(replace(practice, seed=None, owner=Owner("week", "001")))
