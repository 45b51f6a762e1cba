from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from exactquiz import evaluate
from exactquiz.exact import arithmetic
from exactquiz.exact.budget import steps_used
from exactquiz.exact.memo import Memo, fingerprint
from exactquiz.exact.ordering import sorted_by
from exactquiz.items.drawing import draw_many
from kit import item, refusal

RATIONALS = st.integers() | st.fractions() | st.fractions(-2, 2, max_denominator=6)
VALUES = st.recursive(st.none() | st.booleans() | st.integers(0, 2) | st.just(Fraction(1, 2)) | st.just("1"), st.lists)


@given(RATIONALS, RATIONALS)
def test_arithmetic_agrees_with_fractions(left, right):
    exact = Fraction(left)
    found = [
        operate(left, right)
        for operate in (arithmetic.add, arithmetic.subtract, arithmetic.multiply, arithmetic.divide)
    ]
    assert found == [exact + right, exact - right, exact * right, exact / right if right else None]
    assert not any(type(one) is Fraction and one.denominator == 1 for one in found)


@given(st.lists(RATIONALS), st.booleans())
def test_sorting_agrees_with_fractions(ranks, reverse):
    positions = range(len(ranks))
    assert sorted_by(positions, ranks, reverse=reverse) == sorted(positions, key=ranks.__getitem__, reverse=reverse)


@pytest.mark.parametrize("bits", [63, 64, 65, 200])
def test_the_closest_neighbours_do_not_tie(bits):
    low, high = Fraction(1, 2**bits - 1), Fraction(1, 2**bits - 2)
    assert sorted_by([high, low], [high, low]) == [low, high]


@given(VALUES, VALUES)
def test_a_fingerprint_tells_values_apart(first, second):
    if (key := fingerprint([first])) is not None:
        assert (key == fingerprint([second])) == (repr(first) == repr(second))


def test_a_memo_stays_within_its_room():
    memo = Memo(10)
    for number in range(100):
        memo.keep(number, number, 3)
    memo.keep("huge", 0, 11)
    assert len(memo) <= 3 and "huge" not in memo


def test_changing_a_result_does_not_change_the_next():
    for _ in range(3):
        matrix = evaluate("confusion([0, 1, 1], [0, 1, 0])")
        assert matrix == [[1, 0], [1, 1]]
        matrix[0][0] = 99


def test_a_remembered_result_still_costs_steps():
    assert "limit of 300,000 steps" in refusal(evaluate, "[entropy([3, 4, 5]) for _ in range(2000)]")


DRAWN = """
    title: T
    params: {a: 'randint(1, 4)', b: 'randint(1, 4)'}
    require: ['entropy([a, b, 977]) > 0', a != b]
    parts:
      f: {ask: Q, type: formula, variables: {x: [1, 977]}, answer: a * x + sigmoid(b)}
      c: {ask: Q, type: choice, options: {one: {text: '{{ a }}', correct: true}, two: '${{ [b, 977] }}$'}}
"""


def test_steps_are_the_same_whatever_is_remembered():
    drawn, counts = item(DRAWN), []
    for _ in range(2):
        before = steps_used()
        drawn.variant(5)
        counts.append(steps_used() - before)
    assert counts[0] == counts[1] > 0


def test_seeds_draw_the_same_together_as_alone():
    def shown(variant):
        return variant.params, variant.key, list(variant.questions["c"].options)

    drawn = item(DRAWN)
    assert list(map(shown, draw_many(drawn, range(30)))) == [shown(drawn.variant(seed)) for seed in range(30)]
