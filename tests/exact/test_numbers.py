import json
import math
from fractions import Fraction

import mpmath
import pytest
from hypothesis import given
from hypothesis import strategies as st

from exactquiz import Real, evaluate
from exactquiz.exact.notation import significant
from exactquiz.exact.storage import decode, encode
from exactquiz.exact.streams import Stream


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("0.1 + 0.2", Fraction(3, 10)),
        ("4 / 2", 2),
        ("log2(8)", 3),
        ("log(1/81, 3)", -4),
        ("log2(6) - log2(3)", 1),
        ("sqrt(9/4)", Fraction(3, 2)),
        ("sqrt(10**60)", 10**30),
        ("sqrt(2) * sqrt(8) / 7", Fraction(4, 7)),
        ("8 ** (2/3)", 4),
        ("(-8) ** (1/3)", -2),
        ("exp(ln(5/3))", Fraction(5, 3)),
        ("sigmoid(0)", Fraction(1, 2)),
        ("sigmoid(10**9) + tanh(-10**9)", 0),
        ("1 / inf", 0),
        ("(-1) ** (10**20 + 1)", -1),
        ("round(2.675, 2)", Fraction(268, 100)),
        ("round(-2.5)", -3),
        ("-7 // 2 + 7.5 % 2", Fraction(-5, 2)),
    ],
)
def test_rational_results_stay_rational(source, value):
    result = evaluate(source)
    assert (result, type(result)) == (value, type(value))


@pytest.mark.parametrize(
    "source",
    ["1/0", "0/0 + 1", "ln(0)", "sqrt(-1)", "inf - inf", "0 * inf", "0 ** -1", "(-4) ** 0.5", "1 % 0", "log(2, 1)"],
)
def test_undefined(source):
    assert evaluate(source) is None


@pytest.mark.parametrize(
    ("source", "reference"),
    [
        ("pi", lambda mp: +mp.pi),
        ("log2(3)", lambda mp: mp.log(3, 2)),
        ("tanh(0.03)", lambda mp: mp.tanh(mp.mpf(3) / 100)),
        ("exp(-150)", lambda mp: mp.exp(-150)),
        ("2 ** pi", lambda mp: 2**mp.pi),
    ],
)
def test_irrationals_carry_fifty_digits(source, reference):
    mp = mpmath.MPContext()
    mp.dps = 80
    value = evaluate(source)
    assert isinstance(value, Real)
    assert abs(mp.mpf(str(value.digits)) / reference(mp) - 1) < mp.mpf(10) ** -50
    assert math.isclose(float(value), float(reference(mp)))


def test_irrationals_are_equal_when_forty_digits_agree():
    assert evaluate("ln(6) == ln(2) + ln(3)")
    assert evaluate("len({ln(6), ln(2) + ln(3)})") == 1
    assert evaluate("pi == pi + 1e-45 and not pi < pi + 1e-45")
    assert evaluate("pi != pi + 1e-35 and pi < pi + 1e-35 < inf")


def test_significant_figures_across_a_power_of_ten():
    assert significant(Fraction(9996, 10**9), 3) == "1.00e-5"
    assert significant(Fraction(-219, 10**7), 2) == "-2.2e-5"
    assert significant(12345, 3) == "12300"


scalars = st.one_of(
    st.none(), st.booleans(), st.fractions(), st.text(), st.sampled_from([math.inf, evaluate("-ln(7)")])
)


@given(
    st.recursive(scalars, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner) | st.frozensets(scalars))
)
def test_stored_values_come_back_whole(value):
    assert decode(json.loads(json.dumps(encode(value)))) == value


def test_streams_are_pinned():
    stream = Stream("pinned", 7)
    assert [stream.below(100) for _ in range(4)] == [14, 71, 20, 33]
    assert stream.shuffled("abcde") == ["a", "b", "e", "c", "d"]
    assert stream.below(10**30) == 59169705279083670406502528317


def test_shuffles_are_uniform():
    stream = Stream("uniform")
    shuffles = ["".join(stream.shuffled("abc")) for _ in range(6000)]
    assert all(900 < shuffles.count(order) < 1100 for order in ("abc", "acb", "bac", "bca", "cab", "cba"))
