"""A variant as a section of a page: to be answered, or with its worked solution."""

from collections.abc import Callable
from fractions import Fraction
from html import escape

from exactquiz.answers.grammar.letters import LETTERS
from exactquiz.exact.containers import leaves
from exactquiz.items.variant import Question, Variant
from exactquiz.render.html import to_html, to_inline_html
from exactquiz.render.marks import with_unit


def item_section(variant: Variant, label: str, weight: Fraction, below: Callable[[Question], str]) -> str:
    """`below` writes what follows each question: `answer_space` or `worked_solution`."""
    parts = "".join(
        f"""<li class="part">
<p class="part-head"><code>{escape(question.name)}</code><span>{with_unit(question.points * weight)}</span></p>
<div class="ask">{to_html(question.text("ask"))}</div>
{below(question)}
</li>
"""
        for question in variant.questions.values()
    )
    return f"""<section class="item">
<h2><span class="number">{escape(label)}</span> {to_inline_html(variant.text("title"))}</h2>
<p class="item-id">In the answer file: <code>[{escape(variant.item.id)}]</code></p>
<div class="prompt">{to_html(variant.text("prompt"))}</div>
<ol class="parts">
{parts}</ol>
</section>
"""


def _options(question: Question, *, revealed: bool) -> str:
    right = leaves(question.expected) if revealed and question.part.spec.type != "order" else []
    entries = []
    for letter, (name, option) in zip(LETTERS, question.options.items(), strict=False):
        words = to_inline_html(question.option_texts[name])
        if revealed and option.feedback and name not in right:
            words += f'<div class="why">{to_inline_html(option.feedback.fill(question.working))}</div>'
        opening = '<li class="right">' if name in right else "<li>"
        entries.append(f'{opening}<span class="letter">{letter}</span><div>{words}</div></li>')
    return f'<ol class="options">{"".join(entries)}</ol>' if entries else ""


def answer_space(question: Question) -> str:
    hint = to_html(question.text("hint"))
    room = "short" if question.options else "long" if not question.kind.autograded else "working"
    return (
        f'{_options(question, revealed=False)}<p class="form">{escape(question.instruction)}</p>'
        + (f'<details class="hint"><summary>Hint</summary>{hint}</details>' if hint else "")
        + f'<div class="room {room}"></div>'
    )


def worked_solution(question: Question) -> str:
    if question.kind.autograded:
        label = "One answer" if question.part.accept else "Answer"
        answer = f'<p class="answer"><b>{label}:</b> {escape(question.kind.reveal(question.expected))}</p>'
    else:
        answer = f'<p class="answer"><b>Model answer</b></p>{to_html(question.text("answer"))}'
    rubric = to_html(question.text("rubric"))
    rubric = rubric and f'<p class="answer"><b>Rubric</b></p>{rubric}'
    working = to_html(question.text("solution"))
    return f'{_options(question, revealed=True)}<div class="solution">{working}{answer}{rubric}</div>'
