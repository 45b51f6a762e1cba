import subprocess
import sys
from fractions import Fraction

import pytest

from exactquiz import load_item
from exactquiz.items.bank import Bank
from kit import item, refusal, write

SEEDS = range(60)
BASE = """
title: T
params: {x: 'randint(1, 6)', y: 'randint(1, 6)'}
parts:
  a: {ask: Q, answer: x * y, mistakes: {added: {answer: x + y}}}
  b: {ask: Q, type: choice, answer: p, options: {p: P, q: Q, r: R, s: S}}
"""


def drawn(source):
    loaded = item(source)
    return [loaded.variant(seed) for seed in SEEDS]


def layouts(variants, part="b"):
    return [(variant.params, list(variant.questions[part].options)) for variant in variants]


def test_wording_and_other_parts_do_not_affect_a_draw():
    reworded = BASE.replace("Q", "Why?").replace("title: T", "title: U\nprompt: Hello {{ x }}")
    extra = BASE.replace("  b:", "  c: {ask: Q, type: choice, answer: u, options: {u: U, v: V}}\n  b:")
    assert layouts(drawn(BASE)) == layouts(drawn(reworded)) == layouts(drawn(extra))


def test_the_id_does_affect_it():
    assert layouts(drawn(BASE)) != layouts([item(BASE, "other").variant(seed) for seed in SEEDS])


def test_hash_seed_does_not_affect_it(monkeypatch):
    code = (
        "import exactquiz; print([exactquiz.load_item(n).variant(5).key for n in ('test-leakage', 'ranking-metrics')])"
    )
    outputs = set()
    for hash_seed in "12":
        monkeypatch.setenv("PYTHONHASHSEED", hash_seed)
        outputs.add(subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout)
    assert len(outputs) == 1


def test_draw_on_which_a_mistake_is_right_is_rejected():
    small = BASE.replace("1, 6", "1, 2")
    assert {"x": 2, "y": 2} not in [variant.params for variant in drawn(small)]
    assert {"x": 2, "y": 2} in [variant.params for variant in drawn(small.replace("x + y}", "x + y, sometimes: true}"))]


def test_so_is_one_on_which_the_mistake_is_right_once_rounded():
    source = "title: T\nparams: {m: 'choice([0.0617, 0.05])'}\nparts: {a: {ask: Q, answer: 1/16, mistakes: {m: {answer: m}}}}"
    assert {variant.params["m"] for variant in drawn(source)} == {Fraction(1, 20)}


def test_zero_never_passes_for_another_number():
    source = "title: T\nparams: {x: 'choice([0, 0.0004, 0.2])'}\nparts: {a: {ask: Q, answer: x}}"
    assert {variant.params["x"] for variant in drawn(source)} == {0, Fraction(1, 5)}


def test_options_never_coincide():
    variants = drawn(BASE.replace("p: P, q: Q", "p: '{{ x }}', q: '{{ y }}'"))
    assert all(variant.params["x"] != variant.params["y"] for variant in variants)


def test_requirement_may_use_parts_and_does_not_hold_when_undefined():
    variants = drawn(BASE + "require:\n  - a > 20\n  - 1 / (x - 5) != 0 and 1 / (x - 5) > -9")
    assert {(variant.params["x"], variant.params["y"]) for variant in variants} == {(4, 6), (6, 4), (6, 5), (6, 6)}


def test_error_names_the_condition_that_rejected_most():
    error = refusal(item(BASE + "require:\n  - y > 1\n  - y > 9").variant, 4)
    assert error.startswith("sample.yaml, line 9, require.2: Seed 4")
    assert "`y > 9` did not hold" in error


def test_failure_while_drawing_names_the_seed():
    assert "With seed 3" in refusal(item(BASE.replace("x * y", "'[1][x]'")).variant, 3)


def test_given_values_are_never_redrawn():
    strict = item(BASE + "require: [x != 2]")
    assert strict.variant(given={"x": "2", "y": 2}).answers["a"] == 4
    assert {strict.variant(seed, {"x": "1 + 1"}).params["y"] for seed in SEEDS} == {1, 3, 4, 5, 6}
    assert strict.variant(given={"x": 0.1}).params["x"] == Fraction(1, 10)
    assert "has no parameter `z`" in refusal(strict.variant, given={"z": "1"})


@pytest.mark.parametrize("seed", [-1, 1.5, "7", True])
def test_seed_is_a_non_negative_integer(seed):
    assert "whole number" in refusal(item(BASE).variant, seed)


def test_options_are_sampled_and_conditional():
    variants = drawn("""
        title: T
        params: {n: 'randint(1, 9)'}
        parts:
          a:
            ask: Q
            type: select
            show: {correct: 1, wrong: 2}
            options: "[{'id': k, 'text': 'Over $' + str(k) + '$', 'correct': n > k, 'when': k != 4} for k in range(9)]"
          b: {ask: Q, answer: len(a)}
    """)
    assert {(len(variant.questions["a"].options), variant.answers["b"]) for variant in variants} == {(3, 1)}
    assert {option for _, options in layouts(variants, "a") for option in options} == set("01235678")


@pytest.mark.parametrize(
    ("part", "message"),
    [
        ("answer: [1, 2]", "a list where a number is needed"),
        ("answer: 1, type: vector", "where a list is needed"),
        ("answer: [[1], [1, 2]], type: matrix", "rows of the same length"),
        ("answer: 1, accept: response > 1", "does not meet `accept`"),
        ("answer: \"'qq'\", type: choice, options: {p: P, q: Q}", "Did you mean `q`?"),
        ("answer: [p], type: order, options: {p: P, q: Q}", "every option in order"),
        ("answer: 1 if x > 0 else 2, type: formula, variables: x", "cannot compare its variables"),
        ("answer: ln(x - 99), type: formula, variables: x", "Give each variable a range"),
    ],
)
def test_answer_that_does_not_suit_its_type(part, message):
    assert message in refusal(item(f"title: T\nparts:\n  a: {{ask: Q, {part}}}").variant, 0)


def test_names_are_shared_across_banks(tmp_path):
    write(tmp_path / "mine" / "classifiers" / "extra.yaml", BASE)
    assert Bank([tmp_path / "mine", tmp_path / "mine"]).topics["classifiers"][-1] == "extra"
    assert load_item("extra", banks=[tmp_path / "mine"]).title == "T"
    for clash in ("t/cost-cutoff.yaml", "t/classifiers.json", "decision-lab/x.yaml", "t/sheet.yaml"):
        folder = tmp_path / clash.replace("/", "-")
        write(folder / clash, BASE)
        assert "is already taken by" in refusal(Bank, [folder])


def test_only_the_named_item_is_read(tmp_path):
    write(tmp_path / "t" / "broken.yaml", "title: [")
    assert load_item("cost-cutoff", banks=[tmp_path]).id == "cost-cutoff"
    assert "Did you mean `cost-cutoff`?" in refusal(load_item, "cost-cutof")


def test_members_of_a_set_never_round_alike():
    source = "title: T\nparams: {x: 'choice([0.1234, 0.2])'}\nparts: {a: {ask: Q, type: set, answer: '{0.1231, x}'}}"
    assert {variant.params["x"] for variant in drawn(source)} == {Fraction(1, 5)}


def test_an_option_that_is_a_letter_is_shown_at_that_letter():
    lettered = item("""
        title: T
        parts:
          x: {ask: Q, type: choice, answer: second, options: {first: a, second: b, both: Both, none: Neither}}
        """)
    orders = {tuple(lettered.variant(seed).questions["x"].options) for seed in range(20)}
    assert orders == {("first", "second", "both", "none"), ("first", "second", "none", "both")}
