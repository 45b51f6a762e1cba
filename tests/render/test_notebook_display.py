import subprocess
import sys

import pytest

from exactquiz import check, load_item
from exactquiz.render.markdown import parser
from exactquiz.render.notebook import as_markdown
from exactquiz.render.notebook_markdown import to_markdown
from exactquiz.text.template import fixed_text
from kit import item, write


def test_variant_shows_its_questions_and_nothing_that_answers_them():
    shown = as_markdown(
        item(r"""
        title: On $x^2$
        prompt: Let $a = {{ 1/3 }}$.
        parts:
          sum: {ask: Add., answer: 4321, hint: Carry., solution: Secret., mistakes: {m: {answer: 8765, feedback: Secret.}}}
          pick: {ask: Pick., type: choice, shuffle: false, options: {hidden: {text: One, correct: true}, b: {text: Two, feedback: Secret.}}}
          why: {ask: Say., type: text, answer: Secret., rubric: Secret.}
        """).variant(0)
    )
    for piece in ("## On $x^2$", r"\frac{1}{3}", "`sum` (1 mark)", "Carry.", "**A.** One\n\n**B.** Two", "One letter."):
        assert piece in shown
    assert not any(secret in shown for secret in ("4321", "8765", "Secret", "hidden"))


def test_result_shows_marks_and_feedback():
    result = check(load_item("cost-cutoff").variant(1), {})
    assert as_markdown(result).startswith(f"**cost-cutoff: 0/{result.max_score}**\n\n- `")
    variant = item(
        "title: T\nparts: {x: {ask: Q, answer: 1, mistakes: {m: {answer: 2, feedback: 'Not $2^1$.'}}}}"
    ).variant()
    assert as_markdown(check(variant, {"x": 2}).parts["x"]) == "`x`: **incorrect**, 0/1. Read as 2. Not $2^1$."


@pytest.mark.parametrize("words", ["<img src=x>", "*a* _b_ `c`", "[a](b)", "# a", "1. a", "- a", "a | &amp; ~~b~~"])
def test_inserted_words_stay_words(words):
    (_, inline, _) = parser().parse(to_markdown(words))
    assert [(token.type, token.content) for token in inline.children] == [("text", words)]
    assert "<" not in to_markdown(words)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (r"From $5 to \$6.", "From <span>&#36;</span>5 to <span>&#36;</span>6."),
        (r"{{ '\(a\)' }}", "<span>&#92;</span>(a<span>&#92;</span>)"),
        ("A <b>tag</b> and `a < {{ 2 }}`", "A &#60;b>tag&#60;/b> and `a < 2`"),
        ("$a |\n b$", "$a | b$"),
        ("{{ table([['$|a|$', 'b|c']]) }}", "|  |  |\n| :-: | :-: |\n| $\\vert{}a\\vert{}$ | b&#124;c |"),
        ("| h |\n| - |\n| $a|b$ |", "| h |\n| - |\n| $a\\vert{}b$ |"),
    ],
)
def test_markdown_that_notebooks_would_misread(source, expected):
    assert to_markdown(fixed_text(source)) == expected


def test_figures_and_images_travel_as_data(here):
    write("dot.png", "not really")
    source = """\
    title: T
    prompt: "![A dot](dot.png) {{ plot('A line', [series([[0, 0], [1, 1]])], ['x', 0, 1], ['y', 0, 1]) }}"
    parts: {x: {ask: Q, answer: 1}}
    """
    shown = as_markdown(load_item(write("figure.yaml", source)).variant())
    assert '<img src="data:image/png;base64,bm90IHJlYWxseQ==" alt="A dot">' in shown
    assert '<img src="data:image/png;base64,iVBOR' in shown
    assert 'alt="A line" width="360">' in shown


def test_importing_the_package_loads_nothing_else():
    code = "import sys, exactquiz; print([name for name in sys.modules if name.startswith(('exactquiz.', 'IPython'))])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"
