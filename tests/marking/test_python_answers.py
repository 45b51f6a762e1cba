from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from exactquiz import check, evaluate, load_item
from exactquiz.exact.python_values import typed_text
from kit import mark, one_part, refusal

EXACT = {"tolerance": "exact"}
VECTOR, MATRIX, SET = ({"type": kind, **EXACT} for kind in ("vector", "matrix", "set"))
LETTERS = {"options": "{a: One, b: Two, c: Three}", "shuffle": "false"}


@pytest.mark.parametrize(
    ("value", "answer", "fields"),
    [
        (0.1 + 0.2, "0.3", EXACT),
        (1 - 0.9, "0.1", EXACT),
        (2 / 3, "2/3", EXACT),
        (2 / 3, "2/3", {"form": "decimal"}),
        (2**0.5, "sqrt(2)", {}),
        (1e-20, "1/10**20", EXACT),
        (-0.0, "0", EXACT),
        (np.float32(0.1), "0.1", EXACT),
        (np.float32(2 / 3), "2/3", EXACT),
        (np.longdouble(1) / 3, "1/3", EXACT),
        (np.int64(7), "7", EXACT),
        (np.array(0.25), "1/4", EXACT),
        (np.str_("2/3"), "2/3", EXACT),
        (np.inf, "inf", EXACT),
        (np.nan, "undefined", {}),
        (None, "undefined", {}),
        (Decimal("NaN"), "undefined", {}),
        (Decimal("1E+2"), "100", EXACT),
        (Fraction(2, 3), "2/3", EXACT),
        (evaluate("sqrt(2)"), "sqrt(2)", EXACT),
        (np.array([True, False]), "[1, 0]", VECTOR),
        (np.array([0.1, np.nan], dtype=np.float32), "[0.1, undefined]", VECTOR),
        ([np.float32(0.1), Fraction(1, 3), None], "[0.1, 1/3, undefined]", VECTOR),
        (np.array([[1], [0]]), "[1, 0]", VECTOR),
        ((1, 234), "[1, 234]", VECTOR),
        (range(3), "[0, 1, 2]", VECTOR),
        (np.array(["yes", "no"]), "['yes', 'no']", VECTOR),
        (np.array([[1, 2], [3, 4]]) / 3, "[[1/3, 2/3], [1, 4/3]]", MATRIX),
        ({(0, 0.5), (1, 1)}, "{(0, 1/2), (1, 1)}", SET),
        (np.array([[0, 0.5], [1, 1]]), "{(0, 1/2), (1, 1)}", SET),
        (set(), "set()", SET),
        ({"A", "C"}, "[a, c]", {"type": "select", **LETTERS}),
        (("B", "A", "C"), "[b, a, c]", {"type": "order", **LETTERS}),
    ],
)
def test_values_are_read_as_they_were_meant(value, answer, fields):
    assert mark(value, answer, **fields).status == "correct"


@pytest.mark.parametrize("value", [0.667, 0.66666667, np.float32(0.6667)])
def test_a_value_rounded_on_purpose_is_not_made_exact(value):
    assert mark(value, "2/3", **EXACT).status == "incorrect"


@pytest.mark.parametrize(
    ("value", "answer", "fields", "reason"),
    [
        (2**0.5, "sqrt(2)", EXACT, "the float 1.4142135623730951 is rounded"),
        (0.1 + 0.2 - 0.3, "0", EXACT, "needs an exact value"),
        ({1, 2}, "[2, 1]", VECTOR, "A set has no order"),
        ({"A", "B", "C"}, "[a, b, c]", {"type": "order", **LETTERS}, "A set has no order"),
        ((0, 5), "0.5", {}, "A comma is not expected"),
        (1j, "1", {}, "not part of a number"),
        (b"1", "49", {}, "not part of a number"),
    ],
)
def test_a_value_that_cannot_serve_is_unreadable_and_not_wrong(value, answer, fields, reason):
    result = mark(value, answer, **fields)
    assert (result.status, reason in result.feedback) == ("unreadable", True)


@given(st.fractions(-1000, 1000, max_denominator=999))
def test_a_quotient_of_floats_is_the_fraction(fraction):
    assert Fraction(typed_text(fraction.numerator / fraction.denominator, ["exact"])) == fraction


@given(st.floats(allow_nan=False, allow_infinity=False))
def test_reading_moves_no_float_by_more_than_its_noise(number):
    assert float(Fraction(typed_text(number))) == pytest.approx(number, rel=1e-13, abs=0)


def test_given_values_are_read_alike():
    variant = load_item("threshold-decisions").variant(7, given={"t": np.float32(0.4)})
    assert variant.params["t"] == Fraction(2, 5)


def test_unknown_part_is_still_the_callers_error():
    assert "has no part `y`" in refusal(check, one_part(answer="1"), {"y": 1})


def test_an_iterator_that_is_used_up_is_not_the_empty_set():
    points = zip([0, 1], [0.5, 1], strict=True)
    first, second = (mark(points, "{(0, 1/2), (1, 1)}", **SET) for _ in range(2))
    assert (first.status, second.status, "used up" in second.feedback) == ("correct", "unreadable", True)
