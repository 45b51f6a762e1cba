"""A variant as a section of a page: to be answered, marked, or with its worked solution."""

import re
from collections.abc import Callable, Collection
from fractions import Fraction
from html import escape
from typing import Literal, NamedTuple

from exactquiz.answers.grammar.letters import LETTERS
from exactquiz.exact.containers import leaves
from exactquiz.items.variant import Question, Variant
from exactquiz.marking.result import PartResult
from exactquiz.render.boxes import answer_box, field_name, is_ticked, typed_text
from exactquiz.render.html import to_html, to_inline_html
from exactquiz.render.marks import with_unit
from exactquiz.render.verdicts import verdict

_EMPTY_HEADER = re.compile(r"<th( [^>]*)?></th>")
_MATHS_HEADER = re.compile(r"(<th(?: [^>]*)?>)(?=<math|<span)")


class PartView(NamedTuple):
    """What a page shows below one question. By default: an empty box and the hint, and nothing of the answer."""

    typed: str = ""
    # A locked box cannot be changed. With none, what was typed is shown as text.
    box: Literal["open", "locked", "none"] = "open"
    result: PartResult | None = None
    # A line of plain text, such as the attempts that are left.
    remark: str = ""
    hint: bool = True
    solution: Literal["withheld", "folded", "shown"] = "withheld"
    # Plain text that must be read before the result, such as that the result is not for what the box holds.
    caveat: str = ""


def item_section(
    variant: Variant,
    label: str,
    weight: Fraction,
    below: Callable[[Question], str],
    *,
    voided: Collection[str] = (),
    anchors: bool = False,
) -> str:
    """`below` writes what follows each question. `anchors` gives elements ids, for an item that a page has once."""

    def part(question: Question) -> str:
        worth = "does not count" if question.name in voided else with_unit(question.points * weight)
        anchor = f' id="{escape(field_name(question))}/ask"' if anchors else ""
        return f"""<li class="part">
<p class="part-head"><code>{escape(question.name)}</code><span>{worth}</span></p>
<div class="ask"{anchor}>{to_html(question.text("ask"))}</div>
{below(question)}
</li>
"""

    section = f"""<section class="item">
<h2><span class="number">{escape(label)}</span> {to_inline_html(variant.text("title"))}</h2>
<p class="item-id">In the answer file: <code>[{escape(variant.item.id)}]</code></p>
<div class="prompt">{to_html(variant.text("prompt"))}</div>
<ol class="parts">
{"".join(map(part, variant.questions.values()))}</ol>
</section>
"""
    return with_spoken_headers(section)


def with_spoken_headers(html: str) -> str:
    """A table's empty corner is no header, and one that is all maths is silent to tools that do not read MathML."""
    return _MATHS_HEADER.sub(r'\1<span class="unseen">Column </span>', _EMPTY_HEADER.sub("<td></td>", html))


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


def _entry(question: Question, view: PartView) -> str:
    if view.box == "none":
        return _options(question, revealed=view.solution == "shown") + typed_text(view.typed)
    box = answer_box(question, view.typed, locked=view.box == "locked")
    return box if is_ticked(question) else _options(question, revealed=False) + box


def _folded(style: str, summary: str, content: str) -> str:
    return content and f'<details class="{style}"><summary>{summary}</summary>{content}</details>'


def _solution(question: Question, view: PartView) -> str:
    if view.solution == "folded":
        return _folded("reveal", "Solution", worked_solution(question))
    return _working(question) if view.solution == "shown" else ""


def outcome_space(question: Question, view: PartView) -> str:
    caveat = view.caveat and f'<p class="caveat">{escape(view.caveat)}</p>'
    outcome = verdict(view.result) if view.result else ""
    remark = view.remark and f'<p class="remark">{escape(view.remark)}</p>'
    return f'<div class="outcome" id="{escape(field_name(question))}/outcome" data-swap>{caveat}{outcome}{remark}</div>'


def answer_space(question: Question, view: PartView = PartView()) -> str:  # noqa: B008 - it cannot be changed
    """All that follows a question, on any page where it is answered or marked."""
    hint = _folded("hint", "Hint", to_html(question.text("hint"))) if view.hint else ""
    return _entry(question, view) + outcome_space(question, view) + hint + _solution(question, view)


def _working(question: Question) -> str:
    if question.kind.autograded:
        label = "One answer" if question.part.accept else "Answer"
        answer = f'<p class="answer"><b>{label}:</b> {escape(question.kind.reveal(question.expected))}</p>'
    else:
        answer = f'<p class="answer"><b>Model answer</b></p>{to_html(question.text("answer"))}'
    rubric = to_html(question.text("rubric"))
    rubric = rubric and f'<p class="answer"><b>Rubric</b></p>{rubric}'
    return f'<div class="solution">{to_html(question.text("solution"))}{answer}{rubric}</div>'


def worked_solution(question: Question) -> str:
    return _options(question, revealed=True) + _working(question)
