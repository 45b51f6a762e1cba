from fractions import Fraction

import numpy as np
import pytest

from exactquiz import check
from kit import item, mark, refusal

HALF = Fraction(1, 2)
LAB = item("""
    title: T
    params: {labels: [0, 1, 0, 1, 1], scores: [0.1, 0.4, 0.4, 0.9, 0.4], t: 0.4}
    let: {cm: matrix}
    parts:
      predicted:
        ask: Q
        type: vector
        tolerance: exact
        answer: predict(scores, t)
        mistakes:
          strict: {answer: '[int(s > t) for s in scores]', feedback: 'Use $p \\ge {{ t }}$.'}
      matrix: {ask: Q, type: matrix, tolerance: exact, answer: 'confusion(labels, predicted)'}
      precision:
        ask: Q
        points: 2
        answer: precision(cm)
        mistakes:
          accuracy: {answer: accuracy(cm), credit: 1/4}
      recall: {ask: Q, answer: recall(cm), carry: false}
      good:
        ask: Q
        type: choice
        shuffle: false
        options:
          high: {text: High, correct: precision > 0.7, feedback: Compare again.}
          low: {text: Low, correct: precision <= 0.7, feedback: Compare again.}
      why: {ask: Q, type: text, answer: Because., points: 3}
""").variant(0)


def outcome(variant, name, **answers):
    part = check(variant, answers).parts[name]
    return part.status, part.score, part.mistake


def chain(first, second, **fields):
    extra = "".join(f", {name}: {value}" for name, value in fields.items())
    return item(
        f"title: T\nparts:\n  a: {{ask: Q, answer: '{first}'{extra}}}\n  b: {{ask: Q, answer: '{second}'}}"
    ).variant(0)


def test_key_earns_everything_but_prose():
    result = check(LAB, LAB.key)
    assert (result.score, result.max_score, type(result.score)) == (6, 6, Fraction)
    assert outcome(LAB, "why", why="Because.") == ("ungraded", 0, None)


@pytest.mark.parametrize("typed", ["", "  \n", "\u200b\xa0"])
def test_blank_is_neither_undefined_nor_zero(typed):
    assert [mark(typed, answer).status for answer in ("undefined", "0")] == ["blank", "blank"]


def test_named_mistake_is_diagnosed():
    part = check(LAB, {"predicted": "0 0 0 1 0"}).parts["predicted"]
    assert (part.status, part.mistake) == ("incorrect", "strict")
    assert part.feedback == r"Read as [0, 0, 0, 1, 0]. Use $p \ge {0.4}$."


def test_mistake_with_credit_is_partial():
    assert outcome(LAB, "precision", precision="0.8") == ("partial", HALF, "accuracy")


def test_earlier_mistake_is_named_to_a_student_who_skips_ahead():
    part = check(LAB, {"recall": "1/3"}).parts["recall"]
    assert (part.status, part.mistake) == ("incorrect", "strict")
    assert "a slip in “predicted”" in part.feedback


def test_follow_through_runs_through_let_and_blank_parts():
    assert outcome(LAB, "precision", predicted="1 1 1 0 0", precision="1/3") == ("carried", 1, None)
    assert outcome(LAB, "precision", predicted="1 1 1 0 0", matrix="3 4; 5 1", precision="0.2") == ("carried", 1, None)
    assert outcome(LAB, "good", precision="0.3", good="B") == ("carried", HALF, None)


def test_true_answer_is_correct_whatever_came_before():
    assert outcome(LAB, "precision", matrix="3 4; 5 1", precision="3/4") == ("correct", 2, None)


def test_carry_can_be_withheld_or_reweighted():
    answers = {"matrix": "3 4; 5 1", "precision": "1/5", "recall": "1/6"}
    assert outcome(LAB, "recall", **answers) == ("incorrect", 0, None)
    assert check(LAB, answers, carry_credit=Fraction(1, 4)).parts["precision"].score == HALF


def test_mistake_on_top_of_a_wrong_answer_is_named_without_credit():
    assert outcome(LAB, "precision", matrix="3 4; 5 1", precision="4/13") == ("incorrect", 0, "accuracy")


@pytest.mark.parametrize(
    "earlier",
    [
        {"matrix": "2 2; 2 2"},
        {"matrix": "1 1 0; 0 1 0"},
        {"matrix": "1 1; 0 ?"},
        {"predicted": "2 1 1 0 0"},
        {"matrix": "1 -1; 0 -1"},
    ],
    ids=["filler", "wrong size", "unreadable", "recomputation fails", "negative counts"],
)
def test_nothing_is_carried_from(earlier):
    assert outcome(LAB, "precision", precision="1/2", **earlier)[:2] == ("incorrect", 0)


def test_undefined_is_not_carried():
    assert outcome(LAB, "precision", matrix="2 0; 3 0", precision="undefined")[0] == "incorrect"


@pytest.mark.parametrize("filler", ["0", "0.5", "1"])
def test_filler_is_carried_only_as_a_named_mistake(filler):
    following = f"2 * {filler} + 3"
    assert outcome(chain("7", "2 * a + 3"), "b", a=filler, b=following)[0] == "incorrect"
    named = chain("7", "2 * a + 3", mistakes=f"{{slip: {{answer: {filler}}}}}")
    assert outcome(named, "b", a=filler, b=following)[0] == "carried"


def test_sheet_of_zeros_earns_nothing_even_where_a_mistake_gives_zero():
    assert check(chain("7", "2 * a", mistakes="{slip: {answer: 0}}"), {"a": "0", "b": "0"}).score == 0


def test_nothing_is_carried_where_every_option_becomes_right():
    variant = item("""
        title: T
        parts:
          a: {ask: Q, answer: 7}
          b: {ask: Q, type: choice, shuffle: false, options: {x: {text: X, correct: a >= 3}, y: {text: Y, correct: a <= 3}}}
    """).variant(0)
    assert outcome(variant, "b", a="3", b="B")[0] == "incorrect"
    assert outcome(variant, "b", a="2", b="B")[0] == "carried"


def test_work_from_an_accepted_rounded_answer_is_correct():
    variant = chain("1/3", "300 * a")
    assert outcome(variant, "b", a="0.333", b="99.9")[0] == "correct"
    assert outcome(variant, "b", b="99.9")[0] == "incorrect"
    assert outcome(variant, "b", a="0.33", b="99")[0] == "carried"


def test_accepted_answer_replaces_the_model():
    variant = chain("4", "a * a", accept="response % 2 == 0")
    assert outcome(variant, "b", a="6", b="36")[0] == "correct"
    assert outcome(variant, "b", a="6", b="16")[0] == "incorrect"
    assert outcome(variant, "b", a="3", b="9")[0] == "carried"
    assert [outcome(variant, "a", a=typed)[0] for typed in ("4.0001", "undefined", "inf")] == ["incorrect"] * 3


def test_students_side_of_a_tie_replaces_the_model():
    variant = item("""
        title: T
        parts:
          pick: {ask: Q, type: choice, shuffle: false, options: {x: X, y: Y, z: Z}, answer: [x, y]}
          value: {ask: Q, answer: "{'x': 3, 'y': 4, 'z': 5}[pick]"}
    """).variant(0)
    assert [outcome(variant, "value", pick=pick, value="4")[0] for pick in "ABC"] == [
        "incorrect",
        "correct",
        "incorrect",
    ]
    assert outcome(variant, "value", pick="C", value="5")[0] == "carried"


def test_formula_follows_through_as_a_function():
    variant = chain("3 * p", "a(2)", type="formula", variables="[p]")
    assert outcome(variant, "b", a="p^2 + 1", b="5")[0] == "carried"


@pytest.mark.parametrize(
    ("answer", "typed", "fields", "status"),
    [
        ("2/3", "0.67", {}, "partial"),
        ("2/3", "0.665", {}, "partial"),
        ("2/3", "0.664", {}, "incorrect"),
        ("2/3", "0.66", {}, "incorrect"),
        ("2/3", "0.7", {}, "incorrect"),
        ("0.504", "0.50", {}, "partial"),
        ("0.504", "0.5", {}, "incorrect"),
        ("0.0123", "0.01", {}, "incorrect"),
        ("12345", "12000", {"tolerance": "{sigfigs: 3}"}, "partial"),
        ("2/3", "0.67", {"tolerance": "{abs: 0.001}"}, "incorrect"),
        ("2/3", "0.667", {"tolerance": "exact"}, "incorrect"),
        ("2/3", "0.67", {"mistakes": "{close: {answer: 0.672}}"}, "incorrect"),
        ("2/3", "0.67", {"mistakes": "{harmless: {answer: 2/3, sometimes: true}}"}, "partial"),
        ("[2/3, 5]", "0.67 5", {"type": "vector"}, "partial"),
        ("[2/3, 5]", "0.67 6", {"type": "vector"}, "incorrect"),
    ],
)
def test_near_miss(answer, typed, fields, status):
    part = mark(typed, answer, **fields)
    assert (part.status, part.score) == (status, HALF if status == "partial" else 0)


@pytest.mark.parametrize(
    ("answer", "typed", "kind", "hint"),
    [
        ("3/7", "-0.429", "number", "sign"),
        ("3/7", "0.571", "number", "complement"),
        ("3/7", "7/3", "number", "which way up"),
        ("3/7", "42.9", "number", "% sign"),
        ("[[1, 2], [3, 4]]", "1 3; 2 4", "matrix", "what the rows stand for"),
        ("[[1, 2], [3, 4]]", "1 2; 9 4", "matrix", "row 2 column 1"),
        ("[1, 2, 3]", "1 2", "vector", "3 entries"),
        ("{1, 2, 3}", "1 2 9", "set", "Not in the set: 9. Something is missing."),
    ],
)
def test_hint_does_not_give_the_answer(answer, typed, kind, hint):
    part = mark(typed, answer, type=kind)
    assert part.status == "incorrect"
    assert hint in part.feedback
    assert answer not in part.feedback.partition(". ")[2]


@pytest.mark.parametrize(
    ("typed", "score"),
    [
        ("A B", 1),
        ("A", HALF),
        ("A B C", Fraction(2, 3)),
        ("A C", Fraction(1, 6)),
        ("A C D", 0),
        ("ABCDE", 0),
        ("none", 0),
    ],
)
def test_select_earns_true_share_less_false_share(typed, score):
    part = mark(typed, "[a, b]", type="select", shuffle="false", options="{a: P, b: Q, c: R, d: S, e: T}")
    assert (part.score, part.status) == (score, {0: "incorrect", 1: "correct"}.get(score, "partial"))


def test_select_with_nothing_true():
    fields = {"type": "select", "shuffle": "false", "options": "{a: {text: P, feedback: Not so.}, b: Q}"}
    assert mark("none", "[]", **fields).status == "correct"
    assert mark("A", "[]", **fields).feedback == "Read as A. Not A: Not so."


def test_python_values_are_answers_too():
    answers = {
        "predicted": np.array([0, 1, 1, 1, 1]),
        "matrix": [[1, 1], [0, 3]],
        "precision": 0.75,
        "recall": Fraction(1),
    }
    assert check(LAB, answers).score == 5
    assert mark(None, "undefined").status == "correct"


def test_unknown_part_is_the_callers_error():
    assert "Did you mean `precision`?" in refusal(check, LAB, {"precison": "1"})


def test_fault_of_the_item_is_an_error_and_not_a_zero():
    variant = chain("1", "[5, 6][a]", accept="response > 0")
    assert "parts.b.answer" in refusal(check, variant, {"a": "9", "b": "6"})


TENFOLD = item("""
    title: T
    parts:
      a: {ask: Q, answer: 3/7, mistakes: {complement: {answer: 4/7}}}
      b: {ask: Q, answer: 10 * a}
      c: {ask: Q, answer: b * b}
""").variant(0)


@pytest.mark.parametrize(
    ("a", "b", "c", "status"),
    [
        ("5/7", "7.143", "51.020", "carried"),
        ("5/7", "7.143", "51.022", "carried"),
        ("0.571", "5.714", "32.653", "carried"),
        ("0.571", "5.71", "32.604", "carried"),
        ("0.4286", "4.286", "18.370", "correct"),
    ],
)
def test_student_may_go_on_from_the_digits_typed_or_from_those_kept(a, b, c, status):
    assert [outcome(TENFOLD, name, a=a, b=b, c=c)[0] for name in "bc"] == [status, status]


def test_huge_accepted_answer_costs_only_the_part_that_follows():
    result = check(chain("7", "factorial(a)", accept="response % 2 == 1"), {"a": "1001", "b": "1"})
    assert [part.status for part in result.parts.values()] == ["correct", "unreadable"]


def test_accept_takes_formulas_but_never_undefined():
    assert mark("undefined", "4", accept="response != 3").status == "incorrect"
    fields = {"type": "formula", "variables": "x", "accept": "response(2) == 0"}
    assert [mark(typed, "x - 2", **fields).status for typed in ("x^2 - 4", "x")] == ["correct", "incorrect"]


def test_select_keeps_its_share_when_traced_to_an_earlier_slip():
    variant = item("""
        title: T
        parts:
          a: {ask: Q, answer: 9, mistakes: {low: {answer: 7}}}
          b:
            ask: Q
            type: select
            shuffle: false
            options: "[{'id': k, 'text': k, 'correct': a > k} for k in [2, 4, 6, 8, 10, 12]]"
    """).variant(0)
    assert outcome(variant, "b", b="ABC") == ("partial", Fraction(3, 4), "low")
    assert outcome(variant, "b", a="7", b="ABC") == ("carried", Fraction(3, 4), None)
    assert outcome(variant, "b", a="3", b="A") == ("carried", HALF, None)


def test_set_worked_from_a_rounded_answer_where_the_true_one_is_undefined():
    variant = item("""
        title: T
        parts:
          a: {ask: Q, answer: 1/3}
          b: {ask: Q, type: set, answer: 'undefined if a == 1/3 else {2}'}
          c: {ask: Q, answer: len(b)}
    """).variant(0)
    assert outcome(variant, "b", a="0.333", b="{2}")[0] == "correct"


def test_a_part_that_rests_on_a_missing_choice_says_so():
    variant = item("""
        title: T
        parts:
          point: {ask: Q, answer: 4, accept: response > 3}
          twice: {ask: Q, answer: 2 * point}
        """).variant()
    assert "your own answer to “point”" in check(variant, {"twice": "14"}).parts["twice"].feedback
    assert "your own answer" not in check(variant, {"point": "7", "twice": "15"}).parts["twice"].feedback


def test_a_shortened_label_does_not_tell_what_the_answer_holds():
    verdicts = item("""
        title: T
        params: {n: 'randint(0, 1)'}
        parts:
          x: {ask: Q, type: vector, answer: '["pass" if n else "fail"]'}
        """)
    for n in (0, 1):
        assert check(verdicts.variant(given={"n": n}), {"x": "pas"}).parts["x"].status == "unreadable"
