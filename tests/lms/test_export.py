"""`quiz export` on items written to meet one trap each."""

import json
import re
from fractions import Fraction
from html import unescape
from pathlib import Path

import pytest
from lxml import etree

from exactquiz.lms.targets import NAMES
from kit import bad_input, run, write
from lms.graders import CanvasItem, QtiItem, canvas_quiz, cloze_fields, moodle_questions, unzipped

pytestmark = [
    pytest.mark.usefixtures("here"),
    pytest.mark.filterwarnings("ignore:.* is deprecated, use:DeprecationWarning"),
]

RATIO = """
    title: Ratio
    params:
      n: randint(0, 3)
    parts:
      x:
        ask: Give 2/{{ n + 0 }} as a decimal or a fraction, or write `undefined`.
        answer: 2 / n
        hint: Divide.
        solution: It is ${{ x }}$.
        mistakes:
          added: {answer: 7 + n, feedback: 'Do not add $\\frac{1}{2}$.', credit: 1/4}
"""
TICKS = "{ask: Q, type: select, options: {a: {text: one, correct: true}, b: {text: two, feedback: Not two.}, c: three}, shuffle: false}"


def export(source, target, variants=1):
    write("item.yaml", source)
    return json.loads(
        run("export", "item.yaml", "--to", target, "--variants", variants, "--seed", 1, "--out", "out", "--json").stdout
    )


def with_parts(**parts):
    return "title: T\nparts:\n" + "".join(f"  {name}: {part}\n" for name, part in parts.items())


def differences(report):
    return {one["id"]: one["parts"] for one in report["differences"]}


def cloze_texts():
    return [one.findtext("questiontext/text") for one in moodle_questions("out")]


def canvas_items():
    return [CanvasItem(one) for one in canvas_quiz(unzipped("out")).iter("{*}item")]


def qti_items():
    return [content for name, content in unzipped("out").items() if re.fullmatch(r"q\w+_\d+\.xml", name)]


def blackboard_rows():
    return [line.split("\t") for line in Path("out").read_bytes().decode().split("\r\n")]


@pytest.mark.parametrize("target", NAMES)
def test_the_same_arguments_give_the_same_bytes(target):
    def exported(seed):
        run("export", "cost-cutoff", "fit-diagnosis", "--to", target, "--variants", 2, "--seed", seed, "--out", "out")
        return Path("out").read_bytes()

    assert exported(1) == exported(1) != exported(2)


def test_a_short_pool_holds_each_variant_once_and_says_so():
    write("item.yaml", RATIO)
    said = run("export", "item.yaml", "--to", "moodle", "--variants", 9, "--seed", 1, "--out", "out").stdout
    assert "item: only 4 distinct variants were found, not 9." in said
    assert "Fractions: a box takes only a decimal" in said
    assert len(cloze_texts()) == len(set(cloze_texts())) == 4


def test_nothing_in_moodle_reveals_undefined():
    export(RATIO, "moodle", 4)
    fields = [cloze_fields(text)[0] for text in cloze_texts()]
    assert len({(field.kind, field.width) for field in fields}) == 1
    assert len({re.sub(r"2/\d|\{1:NM:.*", "", text, flags=re.S) for text in cloze_texts()}) == 1
    assert sorted(field.grade("-999")[0] for field in fields) == [0, 0, 0, 1]


def test_moodle_asks_for_a_decimal_and_keeps_hint_solution_and_mistake():
    export(RATIO.replace("randint(0, 3)", "3"), "moodle")
    (question,) = moodle_questions("out")
    assert "as a decimal, or write <code>-999</code>" in cloze_texts()[0]
    assert cloze_fields(cloze_texts()[0])[0].grade("10") == (Fraction(1, 4), "Do not add 1/2.")
    assert "Divide." in question.findtext("hint/text")
    assert r"\frac{2}{3}" in question.findtext("generalfeedback/text")


def test_mistakes_that_share_an_entry_are_all_offered():
    mistakes = "{a: {answer: '[5, 2]', feedback: First.}, b: {answer: '[5, 6]', feedback: Second.}}"
    export(with_parts(x=f"{{ask: Q, type: vector, answer: '[1, 2]', mistakes: {mistakes}}}"), "moodle")
    assert cloze_fields(cloze_texts()[0])[0].grade("5") == (0, "One possible cause: First. Or: Second.")


def test_a_sole_number_in_canvas_is_one_range_without_its_mistake():
    report = export(RATIO.replace("randint(0, 3)", "32"), "canvas")
    (item,) = canvas_items()
    assert item.kind == "numerical"
    assert [*map(item.number_is_right, ["0.0619", "0.062", "0.0635", "0.0636", "39"])] == [
        False,
        True,
        True,
        False,
        False,
    ]
    assert {"mistakes_in_solution", "no_mistake_credit"} <= differences(report).keys()


def test_a_number_too_fine_for_canvas_is_a_blank():
    export(with_parts(x="{ask: Q, answer: 1/30000, tolerance: {decimals: 6}}"), "canvas")
    assert canvas_items()[0].blank_is_right("p1b1", "0.000033")
    assert not canvas_items()[0].blank_is_right("p1b1", "0")


def test_canvas_lists_reasonable_spellings():
    export(with_parts(x="{ask: Q, answer: -2/3}", y="{ask: Q, answer: 1/16}", z="{ask: Q, answer: 1/0}"), "canvas")
    (item,) = canvas_items()
    right = {
        "p1b1": ["-2/3", "-4/6", "−0.667", "-.667", "-0,667", "-0.66667"],
        "p2b1": ["0.062", "0.063", "0.0625"],
        "p3b1": ["Undefined"],
    }
    assert all(item.blank_is_right(name, one) for name, spellings in right.items() for one in spellings)
    assert not any(item.blank_is_right("p1b1", one) for one in ("0.667", "-0.67", "-0.666"))


@pytest.mark.parametrize(
    ("part", "kind"), [(TICKS, "multiple_answers"), (TICKS.replace("select", "choice"), "multiple_choice")]
)
def test_a_sole_choice_has_its_own_type(part, kind):
    export(with_parts(x=part), "canvas")
    assert [(item.kind, item.right_options()) for item in canvas_items()] == [(kind, ["one"])]
    export(with_parts(x=part), "blackboard")
    assert blackboard_rows()[0][2:6] == ["one", "correct", "two", "incorrect"]


def test_an_exact_answer_is_never_widened_to_admit_a_mistake():
    source = "title: T\nparams: {gap: 'choice([0.00001, 1])'}\nparts:\n  x: {ask: 'Q {{ gap }}', answer: 1/3, tolerance: exact, mistakes: {near: {answer: 1/3 + gap, feedback: F}}}"
    report = export(source, "moodle", 2)
    assert report["pools"][0]["passed_over"] == {"a named mistake, once rounded, would be marked right": 1}
    assert differences(report)["exact_rounded"] == ["item.x"]
    assert len(cloze_texts()) == 1


def test_a_tie_that_later_parts_depend_on_is_not_exported():
    options = "{a: {text: A, correct: true}, b: {text: B, correct: true}, c: C}"
    write(
        "item.yaml",
        with_parts(x=f"{{ask: Q, type: choice, options: {options}}}", y="{ask: Q, answer: \"2 if x == 'a' else 3\"}"),
    )
    write("out", "earlier")
    assert "how the student breaks a tie" in bad_input("export", "item.yaml", "--to", "moodle", "--out", "out")
    assert Path("out").read_text() == "earlier"
    assert sorted(path.name for path in Path().iterdir()) == ["item.yaml", "out"]
    assert (
        "item is left out"
        in run("export", "item.yaml", "cost-cutoff", "--to", "moodle", "--variants", 1, "--out", "out").stdout
    )


def test_infinity_can_be_typed():
    export(with_parts(x="{ask: Q, answer: inf}"), "moodle")
    assert "For infinity, type 999999" in cloze_texts()[0]
    assert cloze_fields(cloze_texts()[0])[0].grade("999999")[0] == 1


@pytest.mark.parametrize("target", NAMES)
def test_prose_is_exported_or_reported(target):
    essay = "{ask: Explain why., type: text, answer: Because., rubric: [Gives a reason]}"
    assert export(with_parts(why=essay), target)["pools"][0]["seeds"]
    report = export(with_parts(x="{ask: Q, answer: 2}", why=essay), target)
    assert differences(report).get("essay_left_out") == (None if target == "qti21" else ["item.why"])


def test_a_quiz_sets_the_points():
    write("item.yaml", with_parts(x="{ask: Q, answer: 2, points: 3}", y="{ask: Q, answer: 5}"))
    write("week.yaml", "title: Week\nitems: [{item: item.yaml, points: 10}]")
    run("export", "week.yaml", "--to", "qti21", "--out", "out")
    assert QtiItem(qti_items()[0]).grade({"P1_1": 2.0})[0] == 7.5
    run("export", "week.yaml", "--to", "canvas", "--out", "out")
    assert canvas_quiz(unzipped("out")).findtext(".//{*}points_per_item") == "10"


AWKWARD = r"<b>x</b> & {1:SA:=a} [p1b1] ]]> f(n) ~ # \(a\) @@PLUGINFILE@@"


@pytest.mark.parametrize("target", NAMES)
def test_text_stays_text(target):
    source = f"""
        title: '{AWKWARD}'
        data: {{words: '{AWKWARD}'}}
        prompt: '{{{{ words }}}} and $\\{{ a < b \\}}$'
        parts:
          x: {{ask: Q, answer: 2}}
          y: {{ask: Q, type: choice, shuffle: false, options: {{a: {{text: '{{{{ words }}}}', correct: true}}, b: other}}}}
    """
    export(source, target)
    if target == "moodle":
        (stem,) = cloze_texts()
        number, choice = cloze_fields(stem)
        assert (number.kind, [unescape(text).replace("\u2060", "") for _, text, _ in choice.answers]) == (
            "NM",
            [AWKWARD, "other"],
        )
        assert r"\lbrace" in stem and "(n)" not in stem and "@@" not in stem
    elif target == "qti21":
        stem = etree.tostring(etree.fromstring(qti_items()[0]).find("{*}itemBody"), encoding="unicode")
    else:
        stem = canvas_items()[0].stem if target == "canvas" else blackboard_rows()[0][1]
        assert re.findall(r"\[(\w+)\]", stem) == ["p1b1", "p2b1"]
    assert "<b>" not in stem
    assert AWKWARD in unescape(stem).replace("\u2060", "")


def test_blackboard_has_a_line_a_question_within_ten_blanks():
    report = export(
        with_parts(x="{ask: Q, answer: 2}", y=TICKS, z="{ask: Q, type: vector, answer: 'list(range(9))'}"), "blackboard"
    )
    ((kind, stem, *fields),) = blackboard_rows()
    assert (kind, fields[:2], fields[-3:]) == ("FIB_PLUS", ["p1b1", "2"], ["", "p2b1", "A"])
    assert "Part 3" not in stem
    assert differences(report)["no_room"] == ["item.z"]
    export(with_parts(x="{ask: Q, answer: 1/4}"), "blackboard")
    assert [blackboard_rows()[0][field] for field in (0, 2, 3)] == ["NUM", "0.25", "0.0005"]


def test_a_figure_is_a_png_in_canvas_and_reported_in_blackboard():
    source = "prompt: \"{{ tree('A stump.', {'split': 'x', 'branches': [['no', 0], ['yes', 1]]}) }}\"\n" + with_parts(
        x="{ask: Q, answer: 2}"
    )
    export(source, "canvas")
    assert [content[:4] for name, content in unzipped("out").items() if name.startswith("images/")] == [b"\x89PNG"]
    assert "figure_as_words" in differences(export(source, "blackboard"))
    assert "A stump." in blackboard_rows()[0][1]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("no-such-item --to moodle --out out", "no-such-item"),
        ("cost-cutoff --to moodle --out .", "This is a folder."),
        ("cost-cutoff --to moodle --out item.yaml", "End the name in .xml."),
        ("cost-cutoff --to moodle --out out --variants 0", "--variants"),
        ("cost-cutoff --to word --out out", "moodle"),
        ("cost-cutoff --to blackboard --out out --variants 251", "takes 250 questions"),
    ],
)
def test_bad_input_writes_nothing(arguments, message):
    assert message in bad_input("export", *arguments.split())
    assert not list(Path().iterdir())


def test_qti21_ticks_keep_their_share_when_traced_to_an_earlier_slip(here):
    source = """
        title: T
        parts:
          a: {ask: Q, answer: 9, mistakes: {low: {answer: 7, feedback: Too low.}}}
          b:
            ask: Q
            type: select
            shuffle: false
            options: "[{'id': k, 'text': k, 'correct': a > k} for k in [2, 4, 6, 8, 10, 12]]"
    """
    run("export", write("ticks.yaml", source), "--to", "qti21", "--variants", 1, "--seed", 1, "--out", "ticks.zip")
    (content,) = (text for text in unzipped(here / "ticks.zip").values() if b"<itemBody" in text)
    assert QtiItem(content).grade({"P2": ["P2_1", "P2_2", "P2_3"]})[0] == 0.75
