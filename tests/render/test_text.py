"""From an author's text to a page and to a terminal."""

from xml.etree.ElementTree import fromstring

import pytest

from exactquiz.render.html import to_html
from exactquiz.render.plain import to_plain
from exactquiz.render.plain_maths import plain_maths
from exactquiz.text.template import fixed_text
from kit import item, refusal


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("${{ -3 }}^2$", "(−3)²"),
        ("${{ 2/3 }}^2$", "(2/3)²"),
        ("$5 - {{ -3 }} + {{ 4 }}$", "5 − (−3) + 4"),
        (r"$5 \times {{ -0.5 }}$", "5 × (−0.5)"),
        ("$x = {{ -3 }}$", "x = −3"),
        ("$x{{ -3 }}$", "x(−3)"),
        ("$2{{ 1/3 }}$", "2(1/3)"),
        ("${{ 2 }}{{ 3 }}$", "2(3)"),
        ("$1/{{ 2/3 }}$", "1/(2/3)"),
        (r"$\frac{{ -1 }}{{ 12 }}$", "(−1)/12"),
        (r"$\frac{{{ 1 }}}{{{ 12 }}}$", "1/12"),
        ("$2^{{ -10 }}$", "2⁻¹⁰"),
        ("${{ sigfigs(0.0000219, 3) }}^2$", "(2.19 × 10⁻⁵)²"),
        ("${{ [[1, 1/3], [0, -2]] }}$", "[1, 1/3; 0, −2]"),
        ("${{ {(1, 2), (0, inf)} }}$", "{(0, ∞), (1, 2)}"),
        ("${{ joined([1, -2, 1/3], ' + ') }}$", "1 + (−2) + 1/3"),
        (r"{{ maths('#1 - #2^2', 1, -2) }}", "1 − (−2)²"),
        ("5 - {{ -3 }} and {{ 1/3 }}/{{ 2/3 }}", "5 - (-3) and (1/3)/(2/3)"),
        ("- {{ -3 }}\n- b", "• -3\n• b"),
        ("{{ 1/0 }}, {{ 0.40 }}, {{ 2/3 }}, {{ sqrt(2) }}", "undefined, 0.4, 2/3, 1.41421"),
        ("{{ rounded([1/2, 2/3], 2) }} {{ percent(2/3, 1) }} {{ fraction(0.25) }}", "[0.50, 0.67] 66.7% 1/4"),
        ("{{ joined(['a', 'b', 'c'], ', ', ' and ') }}", "a, b and c"),
        ("It costs $5, or ${{ 6 }} and ${{ 7 }}.", "It costs $5, or $6 and $7."),
        ("$a*b*c$ and *d* and {{ '*e* $f$' }}", "a∗b∗c and d and *e* $f$"),
        ("{{ markdown('*e* ${{ 1 + 1 }}$') }}", "e 2"),
        ("`$x$` stays", "$x$ stays"),
        ("{{ table([[1, '$x^2$']], ['A', 'Long']) }}", "  A   Long\n  1   x²"),
        ("| a | b |\n|---|---|\n| $|x|$ | 2 |", "  a     b\n  |x|   2"),
    ],
)
def test_values_keep_their_meaning(source, shown):
    assert to_plain(fixed_text(source)) == shown


@pytest.mark.parametrize(
    ("latex", "shown"),
    [
        (r"\frac{a + b}{2c}", "(a + b)/(2c)"),
        (r"\frac{1}{ab}", "1/(ab)"),
        (r"\frac{1}{2}x", "(1/2)x"),
        (r"\frac{1}{2}\ln x", "(1/2) ln x"),
        (r"\frac{\frac12}{3}", "(1/2)/3"),
        (r"\frac{(a)(b)}{(c + d)^2}", "((a)(b))/((c + d)²)"),
        (r"e^{-x + 1}", "e^(−x + 1)"),
        (r"\sqrt{x + 1}\sqrt[3]{y}", "√(x + 1)y^(1/3)"),
        (r"\log_2 8 = \hat p_i", "log₂ 8 = p̂ᵢ"),
        (r"\binom{n}{k}", "(n choose k)"),
        (r"\sum_{i=1}^{n} x_i", "∑_(i = 1)ⁿ xᵢ"),
        (r"\begin{aligned} a &= b \\ &= c \end{aligned}", "a = b = c"),
        (r"c_\text{FP} \times 2", "c_FP × 2"),
    ],
)
def test_terminal_maths(latex, shown):
    assert plain_maths(latex) == shown


@pytest.mark.parametrize(
    ("answer", "shown"),
    [
        ("3 * (1 - p)", "3(1 − p)"),
        ("p * -2 + -1", "−2p − 1"),
        ("(p + 1) ** 2 / (2 * p)", "((p + 1)²)/(2p)"),
        ("1 - (p - ln(p))", "1 − (p − ln(p))"),
    ],
)
def test_formula_is_typeset(answer, shown):
    variant = item(
        f"title: T\nprompt: ${{{{ a }}}}$\nparts:\n  a:\n    ask: Q\n    type: formula\n    variables: p\n    answer: {answer}"
    ).variant(0)
    assert to_plain(variant.text("prompt")) == shown


ATTACK = '<script>alert(1)</script>" onload="x'


@pytest.mark.parametrize(
    "source",
    [
        ATTACK,
        f"{{{{ '{ATTACK}' }}}}",
        f"${{{{ '{ATTACK} \\\\ ^ ~ % }} &' }}}}$",
        r"$\text{<script>alert(1)</script>} <script>$",
        f"{{{{ table([['{ATTACK}']], ['{ATTACK}']) }}}}",
        f"{{{{ tree('{ATTACK}', {{'split': '{ATTACK}', 'branches': [['{ATTACK}', 1]]}}) }}}}",
        f"[a](javascript:alert(1)) [b](x \"{{{{ '{ATTACK}' }}}} $x$\")",
        f"```{{{{'{ATTACK}'}}}}\ncode\n```",
    ],
)
def test_text_stays_text_in_a_page(source):
    elements = list(fromstring(f"<div>{to_html(fixed_text(source)).replace('<wbr>', '')}</div>").iter())
    assert "script" not in {element.tag for element in elements}
    assert not any(
        "onload" in element.attrib or element.get("href", "").startswith("javascript") for element in elements
    )


@pytest.mark.parametrize(
    "latex",
    [r"\frac{1}", r"\nosuchcommand", "{" + " {" * 3000 + "x", r"\sqrt" * 3000 + " x"],
    ids=lambda latex: latex[:12],
)
def test_bad_latex_names_its_line(latex):
    text = item(f"title: T\nprompt: ${latex}$\nparts: {{a: {{ask: Q, answer: 1}}}}").variant(0).text("prompt")
    assert refusal(to_html, text).startswith("sample.yaml, line 2, prompt: The maths")


def test_joined_maths_keeps_its_separators():
    assert "</math> and <math>" in to_html(fixed_text("{{ joined([maths('x'), maths('y')], ' and ') }}"))


def test_long_formula_can_wrap():
    assert to_html(fixed_text(r"$1111 + 2222 + 3333 = \left(4444 + 2222\right) = 6666$")).count("<math") == 3


@pytest.mark.parametrize(
    ("source", "shapes"),
    [
        (
            "plot('Alt', [series([[0, 0], [1, 1]], 'marked', 'Up')], ['x', 0, 1], ['y', 0, 1])",
            {"polyline": 2, "circle": 4},
        ),
        (
            "tree('Alt', {'decision': 'D', 'branches': [['go', {'chance': '', 'branches': [['a', 1/2, 1], ['b', 1/2, 2]]}], ['stay', 0]]})",
            {"circle": 1, "rect": 4, "path": 4},
        ),
        ("dartboards('Alt', {'One': [[0, 0], [0.5, 0]]})", {"circle": 6}),
    ],
)
def test_figures_have_alt_text(source, shapes):
    text = fixed_text(f"{{{{ {source} }}}}")
    svg = fromstring(to_html(text)).find("svg")
    assert (svg.get("aria-label"), to_plain(text)) == ("Alt", "[Figure: Alt]")
    assert {tag: len(svg.findall(tag)) for tag in shapes} == shapes
    assert "needs alt text" in refusal(fixed_text, f"{{{{ {source.replace('Alt', '')} }}}}")


@pytest.mark.parametrize(
    "source",
    [
        "{{ joined(range(9999), 'x' * 99999) }}",
        "{{ plot('a', [series([[k, k] for k in range(999)])] * 999, ['x', 0, 1], ['y', 0, 1]) }}",
        "{{ table([[joined(range(9999))]] * 999) }}",
        "![a" * 200_000,
    ],
    ids=lambda source: source[:12],
)
def test_runaway_text_is_refused(source):
    assert "limit" in refusal(fixed_text, source)
