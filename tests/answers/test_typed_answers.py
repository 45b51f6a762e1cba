"""What students really type. The cases of typed-answers.json are model-labelled, as are those below."""

import json
from pathlib import Path

import pytest

from kit import mark

CASES = json.loads((Path(__file__).parent / "typed-answers.json").read_text(encoding="utf-8"))


def verdict(typed, answer, **fields):
    part = mark(typed, answer, **fields)
    status = part.status
    assert part.feedback or status == "correct"
    return "wrong" if status in ("incorrect", "partial") else status


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["typed"])
def test_labelled_case(case):
    tolerance = json.dumps(case.get("tolerance", {"decimals": 3}))
    assert verdict(case["typed"], case["answer"], type=case["type"], tolerance=tolerance) == case["status"], case["why"]


def each(table):
    return [(answer, typed) for answer, spellings in table.items() for typed in spellings]


NUMBERS = {
    "2/3": [
        *["+0.667", "0.667.", "0.667;", " 0.667\n", "(2/3)", "[0.667]", "2 / 3", "2÷3", "2⁄3", "²⁄₃", "⅔", "6.67e-1"],
        *['"2/3"', "“0.667”", "‘2/3’", "`0.667`", "'p = 0.667'", "66.7 %", "66,7%", "66 2/3%", "66⅔%", r"66.7\%"],
        *["= 0.667", "~0.667", "about 0.667", r"\approx 0.667", "p ≈ 0.667", "p̂ = 2/3", "P(A|B) = 2/3", "F1: 2/3"],
        *["P(X=1) = 2/3", "mean cost = 2/3", "precision = TP/(TP+FP) = 2/3", r"$\hat{p} = \frac23$", "x <- 2/3"],
        *[
            "2/3 = 0.667",
            "2/3 ≈ 0.67",
            "0.67 = 2/3",
            "2/(2+1) = 2/3 = 66.7%",
            r"\(\tfrac{2}{3}\)",
            r"\boxed{\frac{2}{3}}",
        ],
        *["[1] 0.6666667", "ans =\n\n    0.6667", "tensor(0.6667, grad_fn=<DivBackward0>)", "array([0.667])"],
        *["Fraction(2, 3)", "Decimal('0.667')", "0{,}667", "\u200b0.\u200d667\ufeff", "\u202a0.667\u202c", "٠٫٦٦٧"],
        *["０．６６７", "1 − ⅓", "2\xa0/\xa03", r"\left(\frac{2}{3}\right)", "tensor(0.6667, device='cuda:0')"],
    ],
    "-1.1": ["-£1.10", "£-1.10", "-$1.10", "−1,10 €"],
    "9": [
        "3²",
        "3^2",
        "3^{2}",
        "(-3)^2",
        "(−3)²",
        "3(3)",
        "(3)(3)",
        "3 × 3",
        "3 x 3",
        r"3 \cdot 3",
        "3 · 3",
        "|-9|",
        "9.",
    ],
    "-7/2": ["-3 1/2", "-3½", "−3 ½", r"-3\frac{1}{2}", "- 3.5", "—3,5", "-(7/2)", "7/-2", "1+-4.5"],
    "ln(3)/2": [
        "0.5 ln(3)",
        "½ ln 3",
        "(1/2)ln3",
        r"\frac12 \ln 3",
        "ln(√3)",
        "np.log(3)/2",
        "0.5*log(3, e)",
        r"\ln{3}/2",
    ],
    "log2(3)": ["log₂3", "log₂(3)", r"\log_2 3", r"\log_{2}(3)", "log_2(3)", "ln 3 / ln 2", "LOG2(3)", "math.log2(3)"],
    "2*pi": ["2pi", "2π", r"2\pi", "2 pi", "2*PI", "2*np.pi"],
    "2": [r"\sqrt[3]{8}", "8^(1/3)", "√4", "sqrt 4", r"\sqrt4", "log10(100)", "√2·√2", "e^ln(2)", "2\u2062(1)"],
    "1234567.5": ["1,234,567.5", "1234567,5", "1.2345675×10⁶", "1.2345675x10^6", "1,2345675e6"],
    "inf": ["inf", "+Inf", "∞", r"\infty", "infinity", "np.inf", "float('inf')"],
    "undefined": [
        "Undefined.",
        "not defined",
        "0/0",
        "NA",
        "np.nan",
        "#DIV/0!",
        r"\text{undefined}",
        '"undefined"',
        "p = nan",
    ],
}


@pytest.mark.parametrize(("answer", "typed"), each(NUMBERS))
def test_number_is_read(answer, typed):
    part = mark(typed, answer)
    assert part.status == "correct", part.feedback


@pytest.mark.parametrize(
    "typed",
    [
        *[
            "not 0.667",
            "0.5 or 0.667",
            "not p = 0.667",
            "p != 0.667",
            "p ≠ 0.667",
            "p >= 0.667",
            "p < 0.667",
            r"p \neq 0.667",
        ],
        *[
            "0.5 = 0.667",
            "0.667 = 0.5",
            "x = 0.5 or y = 0.667",
            "0.667?",
            "0.667 0.5",
            "0.667, 0.5",
            "0.667\n0.5",
            "±0.667",
        ],
        *[
            "0.667 ± 0.1",
            "0.667 +- 0.1",
            "0.667 +/- 0.1",
            "0.667 (2/3)",
            "0.666...",
            "0.666…",
            "0.(6)",
            "2:3",
            "2//3",
            "2/",
        ],
        *[
            "0.667 bits",
            "precision([[1,1],[0,2]])",
            "mean([2/3])",
            "sigmoid(0.6931)",
            "__import__('os')",
            "(0,667)",
            "0, 667",
        ],
        *[
            "2 3",
            "1,2,3",
            "①/②",
            "10%3",
            "-",
            ".",
            "=",
            "()",
            r"\frac{2}",
            "$",
            "0x10",
            "2/3)",
            "--2/3",
            "0.6̅",
            "1 000",
        ],
    ],
)
def test_number_is_unreadable(typed):
    part = mark(typed, "2/3")
    assert (part.status, part.score) == ("unreadable", 0), part.feedback


@pytest.mark.parametrize(
    ("typed", "first", "second"),
    [
        ("1,234", "1234", "1.234"),
        ("log(8)", "ln", "log10"),
        (r"\log 8", "ln", "log10"),
        ("1/2pi", "(1/2)*pi", "1/(2*pi)"),
        ("1/2 ln(3)", "(1/2)*ln(3)", "1/(2*ln(3))"),
        ("6/2(1+2)", "(6/2)*(1+2)", "6/(2*(1+2))"),
        ("ln 2/3", "ln(2)/3", "ln(2/3)"),
        ("√2π", "√(2)*π", "√(2*π)"),
        ("e^2pi", "(e^2)*pi", "e^(2*pi)"),
        ("200/3%", "(200/3)%", "200/(3%)"),
        ("0·5", "0.5", "0*5"),
        ("2.19 e-5", "2.19e-5", "2.19*e-5"),
        ("2 3/2", "(2 + 3/2)", "2*(3/2)"),
        (r"2\frac{1}{4}\ln 3", "(2 + 1/4)", "2*(1/4)"),
    ],
)
def test_ambiguous_number_names_both_readings(typed, first, second):
    part = mark(typed, "2/3")
    assert part.status == "unreadable"
    assert f"could mean {first}" in part.feedback
    assert f"or {second}" in part.feedback


def test_message_points_at_the_place_in_what_was_typed():
    assert "character 5: “foo”" in mark("½ + foo", "1").feedback
    assert "character 4 of your answer's line 2: “x]”" in mark("[1 1\n 0 x]", "[[1,1],[0,2]]", type="matrix").feedback


def test_wrong_answer_shows_how_it_was_read():
    assert mark("-3^2", "5").feedback == "Read as -9."
    assert mark("1 1/3", "5").feedback == "Read as 4/3 (about 1.333)."
    assert mark("1 -2", "[1, 2]", type="vector").feedback == "Read as [1, -2]. Check entry 2."


ARRAYS = {
    ("vector", "[1/2, -1/4, 3]"): [
        *[
            "1/2 -1/4 3",
            "0.5,-0.25,3",
            "0.5\t-0.25\t3",
            "0.5\n-0.25\n3",
            "0.5; -0.25; 3",
            "(0.5 -0.25 3)",
            "{0.5, -0.25, 3}",
        ],
        *[
            "c(0.5, -0.25, 3)",
            "[1]  0.50 -0.25\n[3]  3.00",
            "[[0.5, -0.25, 3]]",
            "[[0.5], [-0.25], [3]]",
            "[0.5, -0.25, 3]ᵀ",
        ],
        *["[0.5 -0.25 3]'", "(0.5, -0.25, 3)^T", "[(1/2), -(1/4), (1+2)]", "[(1+1)/4 -1/4 3]", "[1 - 1/2  -1/4  3]"],
        *["[np.float64(0.5), np.float64(-0.25), np.int64(3)]", "array([ 0.5 , -0.25,\n        3.  ])", "[2 -1 12]/4"],
        *[
            "tensor([ 0.5000, -0.2500,  3.0000], dtype=torch.float64, requires_grad=True)",
            '["1/2", "-1/4", "3"]',
            "“0.5, −0.25, 3”",
        ],
        *[
            r"\begin{pmatrix} \frac{1}{2} \\ -\frac14 \\ 3 \end{pmatrix}",
            "1/4 * [2, -1, 12]",
            "[50%, -25%, 3,]",
            "⟨½, −¼, 3⟩",
        ],
        *[
            "ans =\n   1.0e+01 *\n    0.0500   -0.0250    0.3000",
            "[Fraction(1, 2), Fraction(-1, 4), 3]",
            "［０．５，－０．２５，３］",
        ],
        *[
            "  Columns 1 through 2\n  0.5 -0.25\n  Column 3\n  3",
            "np.array([0.5, -0.25, 3])",
            r"\left[0.5,\ -0.25,\; 3\right]",
        ],
    ],
    ("vector", "[201, 69, 4]"): ["201 and 69 and 4", "201, 69 and 4", "201, 69, and 4"],
    ("vector", "['black and white', 'red']"): ["black and white, red", "black and white and red"],
    ("vector", "[3/2, 2]"): ["1 1/2, 2", "[1½ 2]", "[1 ½, 2]"],
    ("vector", "[0, 1, 1]"): ["array([False,  True,  True])", "[1] FALSE TRUE TRUE", "0,1,1"],
    ("vector", "[0, undefined, inf]"): ["0 nan inf", "[0, None, ∞]", "0, N/A, inf", "0, not defined, inf"],
    ("vector", "['yes', 'light rain', 'e']"): [
        "YES, Light  Rain, e",
        "yes light rain e",
        "['yes' 'light rain' 'e']",
        "“yes”, “light rain”, “e”",
    ],
    ("vector", "['C++', 'x-1', '010']"): ["C++, x-1, 010", '["C++", "x-1", "010"]'],
    ("vector", "undefined"): ["undefined", "NaN"],
    ("matrix", "[[1, -1], [0, 1/2]]"): [
        *[
            "1 -1\n0 0.5",
            "1\t-1\r\n0\t0.5\r\n",
            "1,-1\n0,0.5",
            "1 -1; 0 1/2",
            "[1 -1] [0 1/2]",
            "(1, -1), (0, 1/2)",
            "((1,-1),(0,.5))",
        ],
        *[
            "[1, -1],\n[0, 0.5]",
            "[\n  [1, -1],\n  [0, 0.5],\n]",
            "[1 -1;\n 0 0.5]",
            "[1 0; -1 0.5]'",
            "{{1, -1}, {0, 1/2}}",
            "1 -1, 0 0.5",
        ],
        *[
            "matrix(c(1, 0, -1, 0.5), nrow = 2)",
            "matrix(c(1,-1,0,.5), ncol=2, byrow=TRUE)",
            "rbind(c(1,-1), c(0,.5))",
            "Matrix([[1, -1], [0, 1/2]])",
        ],
        *[
            "tensor([[ 1.0000, -1.0000],\n        [ 0.0000,  0.5000]], grad_fn=<MmBackward0>)",
            "A =\n\n    1.0000   -1.0000\n         0    0.5000",
        ],
        *[
            r"\left(\begin{array}{rr} 1 & -1 \\ 0 & \frac{1}{2} \\ \end{array}\right)",
            r"\frac{1}{2}\begin{bmatrix}2&-2\\0&1\end{bmatrix}",
        ],
    ],
    ("set", "{(0, 0), (0, 1/2), (1, 1)}"): [
        *[
            "(0,0), (0,1/2), (1,1)",
            "(1,1) (0,0) (0,0.5)",
            "(0,0)(0,½)(1,1)",
            "{(0, 0); (0, .5); (1, 1)}",
            "[[0,0],[0,0.5],[1,1]]",
        ],
        *["0 0\n0 0.5\n1 1", "(0,0),\n(0,1/2),\n(1,1), (1,1)", "(FPR, TPR) = (0,0), (0,1/2), (1,1)"],
    ],
    ("set", "{(0, 1)}"): ["(0, 1)", "{(0,1)}"],
    ("set", "{2, 5, 7}"): ["7 2 5", "2; 5; 7", "2\n5\n7", "set([2, 5, 7])", "{2, 2, 5, 7}", "[2 5\n 7]", "S = {7,5,2}"],
    ("set", "{3}"): ["3", "{3}", "[3]"],
    ("set", "{'Wind', 'Outlook'}"): ["outlook, WIND", "{'Wind', 'Outlook'}"],
    ("set", "set()"): ["none", "empty", "set()", "[]", r"\emptyset", r"\{\}", "S = ∅", "{ }"],
}


@pytest.mark.parametrize(("case", "typed"), each(ARRAYS))
def test_array_is_read(case, typed):
    part = mark(typed, case[1], type=case[0])
    assert part.status == "correct", part.feedback


@pytest.mark.parametrize(
    ("kind", "answer", "typed", "expected"),
    [
        *[
            ("vector", "[1/2, 1/4]", typed, "unreadable")
            for typed in ("0,5 0,25", "0,5; 0,25", "0,5\n0,25", "[0,5, 0,25]", "0,5\t0,25")
        ],
        *[
            ("vector", "[1, -2, 3]", typed, "unreadable")
            for typed in ("1 -2, 3", "[1, -2, 3] or [1, 2, 3]", "not [1, -2, 3]", "1, -2, x", ",1,-2,3")
        ],
        *[
            ("vector", "[1, -2, 3]", typed, "wrong")
            for typed in ("[1, -2]", "[1, -2, 3, 0]", "[1 - 2 3]", "undefined", "[]", "[[1, -2], 3]")
        ],
        ("vector", "[0, 1, 1]", "011", "unreadable"),
        ("vector", "[1234, 2]", "[1,234, 2]", "unreadable"),
        ("vector", "[24, 1]", "c = 1, t = 24", "unreadable"),
        ("vector", "['pass', 'fail']", "P, F", "unreadable"),
        ("vector", "['Outlook', 'Wind']", "outlok, wind", "unreadable"),
        ("vector", "[1, 1, 0, 2]", "[1 1; 0 2]", "wrong"),
        ("vector", "['yes', 'yes']", "yes no", "wrong"),
        ("vector", "undefined", "[0, 0]", "wrong"),
        ("matrix", "[[1, 1], [0, 2]]", "1 1 0 2", "wrong"),
        ("matrix", "[[1, 1], [0, 2]]", "[[1, 1], [0, 2]]^T", "wrong"),
        ("matrix", "[[1, 1], [0, 2]]", "matrix(c(1, 1, 0, 2), nrow = 2)", "wrong"),
        ("matrix", "[[1/2, 1], [0, 2]]", "0,5\t1\n0\t2", "unreadable"),
        ("matrix", "[[1/2, 1/4], [3/2, 5/2]]", "0,5;0,25\n1,5;2,5", "unreadable"),
        ("set", "{1/2, 3/2}", "{0,5; 1,5}", "unreadable"),
        ("set", "{(0, 1), (2, 3)}", "0, 1, 2, 3", "wrong"),
        ("set", "{0, 1, 2, 3}", "(0, 1), (2, 3)", "wrong"),
        ("set", "set()", "{Wind}", "wrong"),
        ("set", "set()", "not empty", "wrong"),
        ("set", "{1}", "none", "wrong"),
        ("set", "{(0, 1), (2, 3)}", "2 pi", "wrong"),
    ],
)
def test_array_earns_nothing(kind, answer, typed, expected):
    assert verdict(typed, answer, type=kind) == expected


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        *[
            (typed, "correct")
            for typed in (
                "2(1-p)",
                "2 - 2p",
                "2*(1 − P)",
                "(1-p)2",
                "2 (1 - p)",
                "C(p) = 2(1-p)",
                r"$2\left(1-p\right)$",
            )
        ],
        *[
            (typed, "correct")
            for typed in ("2(1-p²)/(1+p)", "(1-p)/0,5", "2-p-p", r"\frac{4-4p}{2}", "2|1-p|", "2sqrt((1-p)^2)")
        ],
        *[(typed, "wrong") for typed in ("2p", "2(p-1)", "2.001(1-p)", "2", "2(1-p)^2", "undefined")],
        *[
            (typed, "unreadable")
            for typed in ("2(1-q)", "1/2p", "2(1-p", "2(1-p) or 8p", "p^p^p^99999^9999", "2-2p = 8p")
        ],
    ],
)
def test_formula(typed, expected):
    assert verdict(typed, "2 * (1 - p)", type="formula", variables="{p: [0, 1]}") == expected


@pytest.mark.parametrize(
    ("answer", "variables", "typed", "expected"),
    [
        ("x * y + ln(x)", "[x, y]", "yx + ln x", "correct"),
        ("x * ln(x)", "[x]", "xln(x)", "correct"),
        ("x", "[x]", "abs(x)", "wrong"),
        ("x * y", "[x, y]", "|xy|", "wrong"),
        ("alpha * w_1", "[alpha, w_1]", "α w₁", "correct"),
        ("alpha * w_1", "[alpha, w_1]", r"\alpha \cdot w_{1}", "correct"),
        ("exp(-x) / 3", "[x]", "e^(-x)/3", "correct"),
        ("2 * e * x", "[x]", "2ex", "correct"),
        ("ln((1 - e) / e) / 2", "{e: [0, 1]}", "0.5 ln((1-e)/e)", "correct"),
    ],
)
def test_formula_variables(answer, variables, typed, expected):
    assert verdict(typed, answer, type="formula", variables=variables) == expected


OPTIONS = r"{no: 'No: the rule sees only the score.', order: 'Yes, if $p \ge \frac{1}{2}$', fine: 'Yes, with *more* places', cab: Never}"


def lettered(kind, answer, typed):
    return verdict(typed, answer, type=kind, options=OPTIONS, shuffle="false")


@pytest.mark.parametrize(
    "typed",
    [
        "B",
        "b",
        "(b)",
        "b)",
        "B.",
        "[B]",
        "“b”",
        "Ｂ",
        "option B",
        "answer: b",
        "**B**",
        "yes, if p ≥ 1/2",
        "B. Yes, if p >= 1/2.",
    ],
)
def test_choice_is_read(typed):
    assert lettered("choice", "order", typed) == "correct"


@pytest.mark.parametrize("typed", ["A or B", "B, C", "not B", "E", "2", "yes", "B. Never", "order", "BB", "B?"])
def test_choice_is_unreadable(typed):
    assert lettered("choice", "order", typed) == "unreadable"


def test_choice_in_its_own_words():
    assert lettered("choice", "no", "no: the rule sees  only the score") == "correct"
    assert lettered("choice", "no", "No") == "correct"
    assert lettered("choice", "no", "yes, with more places") == "wrong"


def test_letter_that_is_also_another_options_words():
    fields = {"type": "choice", "options": "{first: B, second: A}", "shuffle": "false"}
    assert "could mean option (A) or the option that says “A”" in mark("A", "first", **fields).feedback
    assert mark("(A)", "first", **fields).status == "correct"


@pytest.mark.parametrize(
    "typed",
    ["A, C", "ca", "a c", "A and C", "{A, C}", "(a), (c)", "['A', 'C']", "A;C", "No\nYes, with more places", "a & c"],
)
def test_select_is_read(typed):
    assert lettered("select", "[no, fine]", typed) == "correct"


@pytest.mark.parametrize("typed", ["A or C", "A-C", "all but B", "none, A", "A, C, E", ",", "()"])
def test_select_is_unreadable(typed):
    assert lettered("select", "[no, fine]", typed) == "unreadable"


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        *[
            (typed, "correct")
            for typed in (
                "D, B, C, A",
                "dcba",
                "D → B → C → A",
                "D < B < C < A",
                "d -> c -> b -> a",
                "D then B then C then A",
            )
        ],
        *[(typed, "wrong") for typed in ("A B C D", "D B C", "B D C A")],
        *[(typed, "unreadable") for typed in ("D B B A", "D = B = C = A", "D < B > C < A", "1 2 3 4")],
    ],
)
def test_order(typed, expected):
    assert lettered("order", "[cab, [order, fine], no]", typed) == expected


@pytest.mark.parametrize(
    ("form", "typed", "expected"),
    [
        *[
            ("decimal", typed, "correct")
            for typed in ("0.75", ".75", "0,75", "p = 0.75", "7.5e-1", "7.5×10⁻¹", "3/4 = 0.75")
        ],
        *[("decimal", typed, "unreadable") for typed in ("3/4", "75%", "1-0.25", "0.75*1", "(1.5)(0.5)", "1/7")],
        *[("fraction", typed, "correct") for typed in ("3/4", "¾", r"\frac{3}{4}", r"\frac34", "(3/4)", "6/8 = 3/4")],
        *[("fraction", typed, "unreadable") for typed in ("6/8", "0.75", "1.5/2", "1 - 1/4", "3/2/2", "2/14")],
        ("decimal", "0.5", "wrong"),
        ("fraction", "1/7", "wrong"),
        ("fraction", "2", "wrong"),
        ("fraction", "undefined", "wrong"),
    ],
)
def test_required_form(form, typed, expected):
    assert verdict(typed, "3/4", form=form) == expected


def test_required_form_applies_to_each_entry():
    assert verdict("[1/2, 2]", "[1/2, 2]", type="vector", form="fraction") == "correct"
    assert verdict("[1/2, 4/2]", "[1/2, 2]", type="vector", form="fraction") == "unreadable"
    assert verdict("[1 4]/2", "[1/2, 2]", type="vector", form="decimal") == "unreadable"


@pytest.mark.parametrize("kind", ["number", "vector", "matrix", "set"])
@pytest.mark.parametrize(
    "typed",
    [
        "9^9^9^9",
        "1e999999999",
        "1e-999999999",
        "(" * 5000 + "1" + ")" * 5000,
        "[" * 4000,
        "9" * 5000,
        "1+" * 6000 + "1",
        "√" * 3000 + "2",
        "exp(10^9)",
        "2^" * 2000 + "2",
        "1e" + "9" * 5000,
    ],
    ids=lambda typed: typed[:12],
)
def test_oversized_answer_is_unreadable(kind, typed):
    answer = {"number": "1", "matrix": "[[1]]"}.get(kind, "[1]")
    assert mark(typed, answer, type=kind).status == "unreadable"


@pytest.mark.parametrize("typed", ["exp(2300)", "exp(-2300)", "1e1000", "1e-1000", "8^-(971)", "inf", "0." + "3" * 900])
def test_extreme_value_within_the_limits_is_simply_wrong(typed):
    assert verdict(typed, "ln(3)") == verdict(f"[{typed}]", "[2/3]", type="vector") == "wrong"


@pytest.mark.parametrize(
    ("options", "typed"),
    [
        *[("{a: 0.5, b: 5}", typed) for typed in (".5", "0.50", "1/2")],
        ("{a: n!, b: n}", "n!"),
        ("{a: Aa, b: AA}", "Aa"),
        ("{a: None of these, b: Some}", "none of these"),
    ],
)
@pytest.mark.parametrize("kind", ["choice", "select"])
def test_options_that_differ_by_little(kind, options, typed):
    assert [verdict(typed, right, type=kind, options=options) for right in "ab"] == ["correct", "wrong"]


@pytest.mark.parametrize(
    ("answer", "variables", "typed", "expected"),
    [
        ("min(19 * (1 - p), p)", "{p: [0, 1]}", "p", "wrong"),
        ("min(100 * p, 3)", "{p: [0, 1]}", "3", "wrong"),
        ("max(0, x - 10)", "[x]", "0", "wrong"),
        ("sigmoid(-4 * x)", "[x]", "1 - 1/(1 + e^(-4x))", "correct"),
        ("x / 3", "[x]", "0.33333333333333333333333333333x", "wrong"),
    ],
)
def test_formula_is_sampled_to_the_ends_of_its_range(answer, variables, typed, expected):
    assert verdict(typed, answer, type="formula", variables=variables) == expected


def test_other_separators_are_never_read_as_arithmetic():
    assert verdict("1 | -2 | 3", "[1, 2, 3]", type="vector") == "unreadable"
    assert verdict("<1, -2, 3>", "[1, -2, 3]", type="vector") == "correct"
    for typed in ("1 2 / 3 4", "1,2,\n3,4", "1;2\n3;4"):
        assert verdict(typed, "[[1, 2], [3, 4]]", type="matrix") == "correct"
    assert verdict("p = 4/6\n  = 2/3", "2/3") == "correct"
