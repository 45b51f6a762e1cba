import io
import unicodedata
from xml.etree.ElementTree import fromstring

import pytest
from pypdf import PdfReader
from typst import TypstError

from exactquiz.render.mathml import to_mathml
from exactquiz.render.printing import maths as typst_maths
from exactquiz.render.printing.compiler import to_pdf
from exactquiz.render.printing.text import to_typst
from exactquiz.text.content import Maths, Table
from exactquiz.text.template import fixed_text
from kit import refusal

RIGHT_MARGIN = 595.3 - 56.6


def pages(insert):
    return PdfReader(io.BytesIO(to_pdf(f"#show: sheet\n{to_typst(insert)}"))).pages


def printed(insert):
    return " ".join(" ".join(page.extract_text() for page in pages(insert)).replace("\u200b", "").split())


def positions(insert):
    """Where each run of text starts, as (text, x, y)."""
    found = []

    def note(text, matrix, inner, *_):
        x, y = inner[4:]
        found.append(
            (unicodedata.normalize("NFKC", text.strip()), x * matrix[0] + matrix[4], y * matrix[3] + matrix[5])
        )

    pages(insert)[0].extract_text(visitor_text=note)
    return [one for one in found if one[0] and not one[0].startswith("page")]


@pytest.mark.parametrize(
    "latex",
    [
        r"\frac{a}{b} + \tfrac12 \dfrac{3}{4} \binom{n}{k} {p \atop q}",
        r"\begin{bmatrix} 1 & -2 \\ 3 & 4 \end{bmatrix}^\top \begin{vmatrix} a & \\ c \end{vmatrix}",
        r"f(x) = \begin{cases} 1 & \text{if } x > 0 \\ 0 & \text{otherwise} \end{cases}",
        r"\begin{aligned} a &= b \\ &= c \end{aligned} \begin{gathered} d \\ e \end{gathered}",
        r"\begin{array}{|l||c:r|} \hline a & b & c \\ \hdashline 1 & 2 & 3 \\ \hline \end{array}",
        r"\hat y \bar x \overline{AB} \underline{u} \vec v \tilde w \dot a \ddot b \widehat{cd} \overrightarrow{PQ}",
        r"\underbrace{a + b}_{n} \overbrace{c}^{m} \overset{d}{=} \xrightarrow[e]{f}",
        r"\sum_{i=1}^n \int_0^1 \lim_{x \to 0} \operatorname*{arg\,max}_k \log_2 p \prod\limits_j",
        r"\mathbb{R} \mathbf{x} \mathrm{d} \mathcal{L} \boldsymbol\theta \textbf{bold \textit{both}} \texttt{mono}",
        r"\left( \frac{1}{2} \middle| x \right. \big( y \Big] \lVert z \rVert \left. w \right|_0^3",
        r"a \, b \; c \! d \quad e \ f ~ g \hspace{1cm} 1{,}000 \pmod n \ldots",
        r"\sqrt{x} \sqrt[3]{y} f'' {}^{a}_{b} X \prescript{c}{d}{Y} \not\perp \not{z}",
        r"\textcolor{red}{x} \boxed{y} \cancel{z} \xcancel{w} \mathstrut \scriptstyle s",
        r"\frac{a, b; c}{d: e} \text{\#read(a) // \$} \sqrt{} x^{} \left( \right)",
        r"\begin{cases} a & " * 8 + "b" + r"\end{cases}" * 8,
    ],
)
@pytest.mark.parametrize("display", [False, True])
def test_every_letter_and_digit_of_a_formula_is_printed(latex, display):
    def characters(text):
        return sorted(one for one in unicodedata.normalize("NFKD", text) if one.isalnum() and one not in "ˆˇ")

    written = "".join(fromstring(to_mathml(latex, display)).itertext())
    assert characters(printed(Maths(latex, display)).removesuffix("page 1 of 1")) == characters(written)


def test_layout_that_carries_meaning_is_kept():
    at = {text: (x, y) for text, x, y in positions(Maths(r"\frac{1}{2} \quad 3^4_5", display=True))}
    assert at["1"][0] == pytest.approx(at["2"][0])
    assert at["1"][1] > at["3"][1] > at["2"][1]
    assert at["4"][1] > at["3"][1] > at["5"][1]


def test_unknown_mathml_is_refused(monkeypatch):
    monkeypatch.setattr(typst_maths, "to_mathml", lambda *_: "<math><maction/></math>")
    assert "cannot be printed, because of its `maction`" in refusal(typst_maths.typst_maths, "novel")


@pytest.mark.parametrize(
    "wide",
    [
        Maths(" + ".join(f"{n}.5" for n in range(60)), display=True),
        Maths(rf"\begin{{bmatrix}} {' & '.join(f'{n}.25' for n in range(30))} \end{{bmatrix}}"),
        Maths(rf"\begin{{bmatrix}} {' & '.join(f'{n}.25' for n in range(30))} \end{{bmatrix}}", display=True),
        Table((), (tuple(f"{n}.125" for n in range(30)),)),
    ],
)
def test_wide_things_fit_the_page(wide):
    starts = [x for _, x, _ in positions(wide)]
    assert 56 < min(starts) <= max(starts) < RIGHT_MARGIN
    assert "29." in printed(wide)


def test_a_long_table_goes_on_under_its_header():
    table = Table(("Heading",), tuple((f"row{n}",) for n in range(100)))
    assert [page.extract_text().split()[0] for page in pages(table)] == ["Heading"] * 3
    assert "row99" in printed(table)


def test_tables_within_tables():
    nested = Table((), (("outer", Table((), (("inner",),))),))
    assert printed(nested).startswith("outer inner")
    assert "Tables more than 2 deep cannot be printed." in refusal(to_typst, Table((), ((nested,),)))


def test_markdown():
    source = (
        "# Head\n\n**bold** *soft* `a#b` [link](https://example.org/a)\n\n- one\n  - two\n\n3. three\n4. four\n\n"
        "> quoted\n\n---\n\n```\ncode $x\n```\n\n| h | i |\n|---|---|\n| j | k |"
    )
    expected = "Head bold soft a#b link (https://example.org/a) • one ‣ two 3. three 4. four quoted code $x h i j k"
    assert printed(fixed_text(source)) == f"{expected} page 1 of 1"


@pytest.mark.parametrize(
    "text", ['#read("a") #import "@preview/a:1"', '"]; $x$ // y /* \\ \\u{41} <a> @b ~ -- *c* = _d_']
)
def test_text_is_never_typst(text):
    assert printed(text) == f"{text} page 1 of 1"


def test_typst_can_read_no_file(here):
    (here / "notes.txt").write_text("private")
    for path in ("notes.txt", (here / "notes.txt").as_posix(), "page.css"):
        with pytest.raises(TypstError, match=r"failed to load|not found"):
            to_pdf(f'#read("{path}")')
