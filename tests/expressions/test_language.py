from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from exactquiz import QuizError, evaluate
from exactquiz.text.template import item_library
from kit import item, refusal


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("[x * y for x in range(3) for y in [1, 2] if x]", [1, 2, 2, 4]),
        ("[x for x in {3, 1/2, 2}]", [Fraction(1, 2), 2, 3]),
        ("list({'b', 'a', 'C'})", ["C", "a", "b"]),
        ("{k: v for k, v in zip('ab', [1, 2])}['b']", 2),
        ("(1, 2) == [1, 2] and [1, 2] in {(1, 2)}", True),
        ("sorted([3, -5, 1], key=lambda x: -abs(x))", [-5, 3, 1]),
        ("max([1, -3], key=abs)", -3),
        ("(lambda x: lambda y: x - y)(5)(2)", 3),
        ("1 < 2 <= 2 != 3", True),
        ("[1, 2, 3][::-1][:2] + [*[4], 5] * 2", [3, 2, 4, 5, 4, 5]),
        ("({1, 2} | {3}) - ({1, 5} & {1})", frozenset({2, 3})),
        ("zip(*[[1, 2], [3, 4]])", [[1, 3], [2, 4]]),
        ("ranked({'a': 2, 'b': 1, 'c': 2})", [["b"], ["a", "c"]]),
        ("1 if true else 1/0 > 2", 1),
        ("010 + 1_000 + 1.5e1", 1025),
        ("2 × 3 − 1 ≥ 5", True),
        (r"'\times \\ é'", "\\times \\ é"),
        ("1 +\n  2  # a comment", 3),
        ("+".join(["1"] * 500), 500),
        ("count([1, 1/0], undefined)", 1),
        ("defined([1, 1/0])", False),
    ],
    ids=lambda value: str(value)[:40],
)
def test_value(source, value):
    assert evaluate(source) == value


@pytest.mark.parametrize(
    "source",
    [
        "sum([1, 1/0])",
        "max(1, 1/0)",
        "1/0 < 1",
        "[x for x in 1/0]",
        "abs(1/0)",
        "(1/0)[0]",
        "roc_auc([0, 1], [1/0, 1])",
    ],
)
def test_undefined_propagates(source):
    assert evaluate(source) is None


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("1 if 1/0 > 0 else 2", "A condition is undefined"),
        ("not 1/0", "A condition is undefined"),
        ("(1).real", "no attribute access"),
        ("().__class__.__bases__", "no attribute access"),
        ("__import__('os')", "no function `__import__`"),
        ("open('x')", "no function `open`"),
        ("f'{1}'", "is not allowed"),
        ("(x := 1)", "is not allowed"),
        ("1j", "is not allowed"),
        ("2 ^ 3", "Write a power as `**`"),
        ("'%s' % 1", "Arithmetic needs numbers"),
        ("[1, 2] / 2", "write a comprehension"),
        ("precison([[1, 1], [0, 2]])", "Did you mean `precision`?"),
        ("confusion([0, 1], [0])", "labels has 2 and predicted has 1"),
        ("ece([0, 1], [0.1, 0.2])", "It is called as `ece(labels, scores, bins)`"),
        ("mean_cost([[0, 10**9], [0, 0]], [1], 1)", "fp_cost must be a number"),
        ("trapezoid_area([[0, [1]], [10**9, [1]]])", "points must be a list of rows of numbers"),
        ("randint(1, 6)", "only in an item's `params`"),
        ("[1][1]", "Indexes start at 0"),
        ("2(3)", "To multiply, write `*`"),
        ("1 +", "not a valid expression"),
        ("1) + (2", "not a valid expression"),
        ("“a”", "curly quote"),
        ("", "is empty"),
    ],
)
def test_error(source, message):
    assert message in refusal(evaluate, source)


@pytest.mark.parametrize(
    "source",
    [
        "9 ** 9 ** 9 ** 9",
        "1e999999999",
        "exp(10**6)",
        "factorial(10**6)",
        "comb(10**9, 10**8)",
        "round(1/3, 10**9)",
        "range(10**30)",
        "[0] * 10**9",
        "str([[10**999] * 999] * 99)",
        "'a' * 10**9",
        "[[0] * 10**4] * 10**4",
        "sum(1 for a in range(10**4) for b in range(10**4))",
        "sum(1 / k for k in range(1, 10**4))",
        "combinations(range(60), 30)",
        "ece([0], [0], 10**9)",
        "(lambda f: f(f))(lambda f: f(f))",
        "(lambda d: d(d(d(d(d(d(d(d(d(d([1])))))))))))(lambda x: [x] * 9)",
        "(" * 5000 + "1" + ")" * 5000,
        "-" * 5000 + "1",
        "1+" * 20000 + "1",
    ],
    ids=lambda source: source[:30],
)
def test_runaway_is_refused(source):
    message = refusal(evaluate, source)
    assert "limit" in message or "too deeply" in message


def test_functions_and_values_have_separate_names():
    variant = item("""
        title: T
        params: {mean: 4}
        let: {variance: 'lambda x: -x'}
        parts: {a: {ask: Q, answer: 'mean([mean, 2]) + variance(1)'}}
    """).variant(0)
    assert variant.answers == {"a": 2}


def test_every_function_is_documented():
    assert [name for name, function in item_library().items() if not function.implementation.__doc__] == []


ATOMS = [
    "0",
    "1",
    "-2",
    "1/3",
    "pi",
    "inf",
    "undefined",
    "true",
    "'a'",
    "[]",
    "[0, 1]",
    "[[1, 1], [0, 2]]",
    "{1, 'a'}",
    "{'a': 1}",
    "abs",
]
CALLABLE = [
    name for name, function in item_library().items() if function.subject not in ("chance", "display", "figures")
]


def _compound(inner):
    operators = st.sampled_from(["+", "-", "*", "/", "//", "%", "**", "<", "==", "in", "and", "|"])
    calls = st.builds(
        lambda name, arguments: f"{name}({', '.join(arguments)})",
        st.sampled_from(CALLABLE),
        st.lists(inner, max_size=3),
    )
    return st.builds("({} {} {})".format, inner, operators, inner) | st.builds("{}[{}]".format, inner, inner) | calls


@given(st.recursive(st.sampled_from(ATOMS), _compound, max_leaves=6) | st.text())
def test_any_expression_gives_an_exact_value_or_a_message(source):
    try:
        value = evaluate(source)
    except QuizError as error:
        assert error.problem
    else:
        assert not isinstance(value, float) or abs(value) == float("inf")
