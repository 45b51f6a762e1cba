import base64
import io
import re
import subprocess
import sys
from dataclasses import replace
from fractions import Fraction

import pytest
import resvg_py
from pypdf import PdfReader

from exactquiz.items.bank import Bank
from exactquiz.sheets.printing import check_available, handout_pdf, marking_key_pdf, prints_name
from exactquiz.sheets.selection import draw_sheet, select
from exactquiz.sheets.sheet import Owner, Sheet
from kit import item, refusal, write

ITEM = """
title: Shares
prompt: There are 3 slices.
parts:
  share:
    ask: What share are two?
    answer: 2/3
    hint: HINTED
    solution: WORKED
    mistakes:
      upside-down: {answer: 3/2, feedback: FEEDBACK}
      one-slice: {answer: 1/3, credit: 0.25}
  double: {ask: Double it., answer: 2 * share, points: 2}
  triple: {ask: Triple it., answer: 3 * share, carry: false, tolerance: exact}
  pick:
    ask: Pick one.
    type: choice
    shuffle: false
    options: {a: {text: Apple}, b: {text: Pear, correct: true}}
  why: {ask: Explain., type: text, answer: MODELLED, rubric: RUBRIC}
"""
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="40"><text y="20">Drawn</text></svg>'
GIF = base64.b64decode("R0lGODlhAQABAIAAAAAAAP///ywAAAAAAQABAAACAkQBADs=")
# No font has a character that Unicode has not assigned.
UNPRINTABLE = "\U00050000"


@pytest.fixture(scope="module")
def sheet():
    variants = {"sample": item(ITEM).variant(987654)}
    owner = Owner("exam", "00123", "Zoë Иванова")
    return Sheet(
        "Exam", "No **calculators**.", None, variants, {"sample": Fraction(12)}, Fraction(1, 4), owner, "abc123"
    )


def pages(pdf):
    return [" ".join(page.extract_text().replace("\u200e", "").split()) for page in PdfReader(io.BytesIO(pdf)).pages]


def text(pdf):
    return " ".join(pages(pdf))


def drawn(*names):
    return draw_sheet(select(Bank(), names, 1), 1)


def test_a_handout_has_the_questions_and_no_answers(sheet):
    pdf = handout_pdf(sheet)
    printed = text(pdf)
    for expected in (
        "Exam Zoë Иванова (00123) · sheet abc123 · 12 marks",
        "No calculators.",
        "1 Shares 12 marks There are 3 slices.",
        "1.2 double [4 marks] Double it. A number: exact, or to 3 decimal places",
        "A Apple B Pear",
    ):
        assert expected in printed
    reader = PdfReader(io.BytesIO(pdf))
    everything = f"{printed} {reader.metadata} {reader.xmp_metadata.stream.get_data()}"
    assert not re.search("HINTED|WORKED|FEEDBACK|MODELLED|RUBRIC|upside|0.66|4/3|987654|seed", everything)


def test_only_a_sheet_that_names_nobody_has_a_name_line(sheet):
    assert "Student number" not in text(handout_pdf(sheet))
    for owner in (None, Owner("exam", "B", is_version=True)):
        assert "Name Student number" in text(handout_pdf(replace(sheet, owner=owner, seed=None if owner else 1)))


def test_a_key_gives_what_marking_would(sheet):
    printed = text(marking_key_pdf(sheet))
    assert printed.startswith("MARKING KEY")
    for expected in (
        "1.1 share 2/3 ≈ 0.667 Accept 0.66617 to 0.6675. 2 marks",
        "1.5 earns 0 marks (upside-down) 1/3 ≈ 0.333 earns 0.5 marks (one-slice)",
        "Working WORKED",
        "1 mark if it follows from their wrong 1.1. Such as 3 (upside-down in 1.1).",
        "None from a wrong 1.1.",
        "1.4 pick B Pear",
        "Model answer MODELLED Rubric RUBRIC",
    ):
        assert expected in printed
    for typed, score in (("0.66617", 2), ("0.6675", 2), ("1/3", Fraction(1, 2))):
        assert sheet.check({"sample": {"share": typed}})[0].score == score
    assert sheet.check({"sample": {"share": "1.5", "double": "3"}})[0].score == 1


def test_a_voided_part_does_not_count(sheet):
    amended = replace(sheet, voided=frozenset({("sample", "share")}), revision=2)
    key = text(marking_key_pdf(amended))
    assert "10 marks · revision 2" in key
    assert "does not count 1.2 double" in key
    assert "1.1 share [does not count]" in text(handout_pdf(amended))


@pytest.mark.parametrize("write_pdf", [handout_pdf, marking_key_pdf])
def test_the_same_sheet_gives_the_same_bytes(sheet, write_pdf):
    first = write_pdf(sheet)
    assert write_pdf(replace(sheet, title="Another")) != first
    assert write_pdf(replace(sheet)) == first
    assert PdfReader(io.BytesIO(first)).metadata.creation_date.year == 1970


def test_paper_sizes(sheet):
    for paper, size in (("a4", [595, 842]), ("letter", [612, 792])):
        assert [round(side) for side in PdfReader(io.BytesIO(handout_pdf(sheet, paper))).pages[0].mediabox[2:]] == size
    assert "There is no paper size `a5`." in refusal(handout_pdf, sheet, "a5")


def test_titles_and_names_stay_text(sheet):
    odd = '#read("a") $x$ @b // \\ "]'
    assert text(handout_pdf(replace(sheet, title=odd, owner=Owner("exam", "7", odd)))).count(odd) >= 3


def test_a_name_that_no_font_has_gives_way_to_the_id(sheet):
    unnamed = replace(sheet, owner=Owner("exam", "00123", UNPRINTABLE))
    assert prints_name(sheet)
    assert not prints_name(unnamed)
    assert "Student 00123 · sheet abc123 · 12 marks Name" in text(handout_pdf(unnamed))
    assert "Student 00123" in text(marking_key_pdf(unnamed))


def test_other_text_that_no_font_has_is_refused(sheet):
    assert "No font on this computer can print" in refusal(handout_pdf, replace(sheet, title=UNPRINTABLE))


def test_authors_images(here):
    write("a.svg", SVG)
    (here / "a.png").write_bytes(bytes(resvg_py.svg_to_bytes(svg_string=SVG, skip_system_fonts=True)))
    (here / "a.gif").write_bytes(GIF)
    write("shown.yaml", "title: T\nprompt: '![a](a.svg) ![b](a.png) ![c](a.gif)'\nparts: {x: {ask: Q, answer: 1}}")
    pdf = handout_pdf(drawn("shown.yaml"))
    assert "Drawn" in text(pdf)
    assert len(PdfReader(io.BytesIO(pdf)).pages[0]["/Resources"]["/XObject"]) == 2

    write("a.png", "not an image")
    assert "line 2, prompt: The image `a.png` cannot be printed" in refusal(handout_pdf, drawn("shown.yaml"))


def test_a_missing_extra_is_explained(monkeypatch):
    check_available()
    monkeypatch.setitem(sys.modules, "typst", None)
    assert "Writing PDFs needs the `pdf` extra" in refusal(check_available)


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
def test_memory_does_not_grow_with_each_sheet():
    script = """
from exactquiz.items.bank import Bank
from exactquiz.sheets.printing import marking_key_pdf
from exactquiz.sheets.selection import draw_sheet, select
for seed in range(8):
    marking_key_pdf(draw_sheet(select(Bank(), ["decision-lab"], seed), seed))
    print(open("/proc/self/statm").read().split()[1])
"""
    sizes = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout.split()
    assert int(sizes[-1]) < 1.4 * int(sizes[1])


def test_the_whole_bank_prints_and_breaks_its_pages_between_parts():
    whole = drawn(*Bank().topics)
    questions = {
        f"{number}.{position} {name}": question
        for number, variant in enumerate(whole.variants.values(), 1)
        for position, (name, question) in enumerate(variant.questions.items(), 1)
    }
    handout, key = pages(handout_pdf(whole)), text(marking_key_pdf(whole)).replace("\u200b ", "").replace("\u200b", "")
    assert [head for head in questions if head not in key] == []

    for number, page in enumerate(handout, 1):
        assert page.endswith(f"Sheet {whole.id} page {number} of {len(handout)}")
    for head, question in questions.items():
        page = next(page for page in handout if f" {head} [" in f" {page}")
        assert question.instruction[:12] in page.partition(f"{head} [")[2]
    assert not [page for page in handout if re.search(r"\d marks? Sheet \w+ page \d+ of \d+$", page)]
