"""The controls in which a part is answered, and the way back from a posted form to what was typed."""

import functools
from collections.abc import Iterable
from html import escape
from importlib.resources import files

from exactquiz.answers.grammar.letters import LETTERS
from exactquiz.answers.grammar.unreadable import Unreadable
from exactquiz.exact.containers import leaves
from exactquiz.items.variant import Question, Variant
from exactquiz.render.html import to_inline_html

_CONTROLS = {"choice": "radio", "select": "checkbox"}
_ROWS = {"matrix": 3, "text": 5}
# A phone must not "mend" maths, and a shared computer must not offer the last student's answers.
_AS_TYPED = 'autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"'


@functools.cache
def script(name: str) -> str:
    """One of the scripts that work the boxes."""
    return (files("exactquiz.render") / "assets" / f"{name}.js").read_text(encoding="utf-8")


def field_name(question: Question) -> str:
    """The name of a part's form field, and the stem of its elements' ids. No item's id has a slash."""
    return f"{question.working.item.id}/{question.name}"


def posted_answers(variants: Iterable[Variant], fields: Iterable[tuple[str, str]]) -> dict[str, dict[str, str]]:
    """What a form holds, by item and then by part. Blank parts, and fields that are no part's, are left out."""
    given: dict[str, list[str]] = {}
    for name, value in fields:
        if value.strip():
            given.setdefault(name, []).append(value.replace("\r\n", "\n").replace("\0", "\ufffd").strip())
    return {
        variant.item.id: {
            name: ", ".join(given[field_name(question)])
            for name, question in variant.questions.items()
            if field_name(question) in given
        }
        for variant in variants
    }


def is_ticked(question: Question) -> bool:
    """Whether the part is answered by ticking options, which its box then shows."""
    return question.part.spec.type in _CONTROLS


def answer_box(question: Question, typed: str = "", *, locked: bool = False) -> str:
    return _tick_boxes(question, typed, locked) if is_ticked(question) else _text_box(question, typed, locked)


def held_answer(question: Question, typed: str, *, locked: bool) -> str:
    """Only the state of `answer_box`, for a script to copy into the box that its page already has."""
    if is_ticked(question):
        picked = _picked(question, typed)
        is_choice = question.part.spec.type == "choice"
        typed = "" if picked is None else question.kind.show(picked[0] if is_choice else frozenset(picked))
    lock = (" disabled" if is_ticked(question) else " readonly") * locked
    return (
        f'<div class="entry"><textarea name="{escape(field_name(question))}"{lock}>\n{_lines(typed)}</textarea></div>'
    )


def typed_text(typed: str) -> str:
    """An answer that can no longer be changed."""
    return f'<p class="typed"><b>Your answer</b> <span>{_lines(typed)}</span></p>' if typed.strip() else ""


def _lines(typed: str) -> str:
    """A file may have kinds of line break that a browser does not show as one."""
    return escape("\n".join(typed.splitlines()))


def _caption(question: Question) -> str:
    return f'<span class="unseen">Answer to {escape(question.name)}. </span>{escape(question.instruction)}'


def _text_box(question: Question, typed: str, locked: bool) -> str:
    name, is_prose = escape(field_name(question)), not question.kind.autograded
    attributes = f'id="{name}" name="{name}" aria-describedby="{name}/ask {name}/outcome"{" readonly" * locked} ' + (
        'class="box prose" autocomplete="off"' if is_prose else f'class="box" {_AS_TYPED}'
    )
    # An answer from a file may have line breaks, which a one-line box would drop.
    rows = _ROWS.get(question.part.spec.type, 3 if "\n" in _lines(typed) else 0)
    control = (
        f'<textarea {attributes} rows="{rows}">\n{_lines(typed)}</textarea>'
        if rows
        else f'<input type="text" {attributes} value="{escape(typed)}">'
    )
    reading = "" if is_prose else f'<p class="reading" id="{name}/reading" aria-live="polite"></p>'
    return f'<div class="entry"><label class="form" for="{name}">{_caption(question)}</label>{control}{reading}</div>'


def _picked(question: Question, typed: str) -> list[str] | None:
    """The ids of the options that `typed` names; None if it is blank or unreadable."""
    try:
        return leaves(question.kind.read(typed, question.expected)) if typed.strip() else None
    except Unreadable:
        return None


def _tick_boxes(question: Question, typed: str, locked: bool) -> str:
    name, control = escape(field_name(question)), _CONTROLS[question.part.spec.type]
    picked = _picked(question, typed)

    def row(style: str, value: str, checked: bool, words: str) -> str:
        state = " checked" * checked + " disabled" * locked
        box = f'<input type="{control}" name="{name}" value="{escape(value)}" autocomplete="off"{state}>'
        return f'<label class="{style}">{box}{words}</label>'

    rows = [
        row(
            "option",
            question.kind.show(option if control == "radio" else frozenset({option})),
            option in (picked or ()),
            f'<span class="letter">{letter}</span> <span class="words">{to_inline_html(words)}</span>',
        )
        for letter, (option, words) in zip(LETTERS, question.option_texts.items(), strict=False)
    ]
    if control == "radio":
        rows.append(row("option unset", "", False, "Leave blank"))
    else:
        rows.append(row("option none", question.kind.show(frozenset()), picked == [], "None of these applies"))
    return (
        f'<fieldset class="entry" aria-describedby="{name}/ask {name}/outcome">'
        f'<legend class="form">{_caption(question)}</legend>{"".join(rows)}</fieldset>'
        + (typed_text(typed) if picked is None else "")
    )
