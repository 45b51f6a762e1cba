"""Whatever is written reads back as itself, anything at all gets a status, and each tolerance is what it says."""

from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from exactquiz import Status, check
from exactquiz.answers.base import Rules
from exactquiz.answers.registry import ANSWER_TYPES
from exactquiz.answers.tolerance import Tolerance
from kit import one_part

WIDE = Context(prec=200, rounding=ROUND_HALF_UP)
RAISED = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}

fractions = st.fractions(-1000, 1000, max_denominator=999)
decimals = st.decimals(-1000, 1000, places=4)


def read(kind, typed, value):
    answer = ANSWER_TYPES[kind](Rules())
    return answer.read(typed, answer.expect(value))


def mixed(value):
    whole, rest = divmod(abs(value), 1)
    return f"{'-' * (value < 0)}{whole} {rest}" if whole and rest else str(value)


def times_ten(value):
    mantissa, exponent = f"{value:e}".split("e")
    return f"{mantissa}×10{str(int(exponent)).translate(RAISED)}"


def latex(value):
    return rf"{'-' * (value < 0)}\frac{{{abs(value.numerator)}}}{{{value.denominator}}}"


def written(values, *styles):
    return st.tuples(values, st.sampled_from(styles)).map(lambda drawn: (Fraction(drawn[0]), drawn[1](drawn[0])))


tight = written(fractions, str, latex, lambda value: f"({value})") | written(
    decimals, "{:f}".format, "{:e}".format, "{:E}".format, times_ten, lambda value: f"{value * 100:f}%"
)
alone = tight | written(fractions, mixed) | written(decimals, lambda value: f"{value:f}".replace(".", ","))
DRESSINGS = [
    str,
    "p = {}".format,
    "≈ {}".format,
    "“{}”".format,
    "${}$".format,
    "\ufeff {}\u200b\xa0".format,
    lambda text: text.replace("-", "−"),
    lambda text: text.translate(FULL_WIDTH),
]


@given(alone, st.sampled_from(DRESSINGS))
def test_number_reads_back(number, dress):
    value, typed = number
    assert read("number", dress(typed), value) == value


@given(
    st.lists(tight, min_size=1, max_size=6),
    st.sampled_from([", ", " ", "\t", "; ", "\n", " , "]),
    st.sampled_from(["{}", "[{}]", "({})", "array([{}])", "c({})", r"\left[{}\right]"]),
    st.sampled_from(DRESSINGS),
)
def test_vector_and_set_read_back(entries, separator, brackets, dress):
    values = [value for value, _ in entries]
    typed = dress(brackets.format(separator.join(text for _, text in entries)))
    assert read("vector", typed, values) == values
    assert read("set", typed, values) == set(values)


grids = st.integers(2, 4).flatmap(
    lambda width: st.lists(st.lists(tight, min_size=width, max_size=width), min_size=1, max_size=4)
)
LAYOUTS = [
    ("[[", ", ", "], [", "]]"),
    ("[", " ", "; ", "]"),
    ("", "\t", "\n", ""),
    (r"\begin{pmatrix}", " & ", r" \\ ", r"\end{pmatrix}"),
    ("(", ", ", "), (", ")"),
]


@given(grids, st.sampled_from(LAYOUTS), st.sampled_from(DRESSINGS))
def test_matrix_reads_back(rows, layout, dress):
    opening, between_entries, between_rows, closing = layout
    values = [[value for value, _ in row] for row in rows]
    typed = opening + between_rows.join(between_entries.join(text for _, text in row) for row in rows) + closing
    assert read("matrix", dress(typed), values) == values


@given(st.lists(st.integers(-999, 999), min_size=2, max_size=60), st.sampled_from([str, repr]))
def test_numpy_output_reads_back(eighths, show):
    values = [Fraction(count, 8) for count in eighths]
    assert read("vector", show(np.array(eighths) / 8), values) == values


OPTIONS = "{a: One, b: Two, c: Three}"
PARTS = {
    "number": {"answer": "2/3"},
    "vector": {"answer": "\"['yes', 1/2]\""},
    "matrix": {"answer": "[[1, 2], [3, 4]]"},
    "set": {"answer": "'{(0, 1), (1/2, 1)}'"},
    "formula": {"answer": "ln(x) * y", "variables": "[x, y]"},
    "choice": {"answer": "a", "options": OPTIONS},
    "select": {"answer": "[a, b]", "options": OPTIONS},
    "order": {"answer": "[a, b, c]", "options": OPTIONS},
    "text": {"answer": "Because."},
}
PIECES = [
    *"0123456789.,;+-*/^%()[]{}|=\"' \n\txyeABc½²√",
    r"\frac",
    r"\sqrt",
    "log",
    "ln",
    "inf",
    "nan",
    "array",
    "yes",
    "dtype",
    r"\begin{bmatrix}",
]


def test_every_type_is_tried():
    assert PARTS.keys() == ANSWER_TYPES.keys()


@pytest.mark.parametrize("kind", PARTS)
@given(typed=st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_gets_a_status(kind, typed):
    part = check(one_part(type=kind, **PARTS[kind]), {"x": typed}).parts["x"]
    assert part.status in Status
    assert 0 <= part.score <= part.max_score
    assert part.feedback or part.status in ("blank", "correct")


def stated_rule(rule, amount, true, typed):
    """The table of docs/marking.md again, on the decimal module."""
    if rule in ("abs", "rel", "exact"):
        return abs(typed - true) <= {"abs": amount, "rel": amount * abs(true), "exact": 0}[rule]
    digits = WIDE.divide(true.numerator, true.denominator)
    if rule == "sigfigs" and true == 0:
        return typed == 0
    unit = Decimal(1).scaleb(-amount if rule == "decimals" else digits.adjusted() - amount + 1)
    rounded = Fraction(digits.quantize(unit, context=WIDE))
    return min(abs(typed - true), abs(typed - rounded)) <= Fraction(unit) / 2


rules = st.one_of(
    st.tuples(st.just("decimals"), st.integers(0, 5)),
    st.tuples(st.just("sigfigs"), st.integers(1, 5)),
    st.tuples(st.sampled_from(["abs", "rel"]), st.fractions(0, 2, max_denominator=1000)),
    st.just(("exact", 0)),
)
# Halves and powers of ten are where the rules differ from their look-alikes.
awkward = st.builds(
    lambda digits, shift: digits * Fraction(10) ** shift,
    st.sampled_from([0, 1, -1, 5, 25, -625, 9995, 9996, 2675]),
    st.integers(-6, 2),
)


@given(rules, fractions | awkward, st.fractions(-1, 2))
def test_interval_is_the_stated_rule(rule, true, along):
    tolerance = Tolerance(*rule)
    low, high = tolerance.interval(true)
    hair = Fraction(1, 10**30)
    assert [stated_rule(*rule, true, end) for end in (low - hair, low, high, high + hair)] == [False, True, True, False]
    for typed in (low - hair, low, high, high + hair, low + along * (high - low)):
        assert tolerance.test(true)(typed) == stated_rule(*rule, true, typed)
