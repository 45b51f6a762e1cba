"""The wording and order of an exported question and of its worked solution, as HTML."""

import functools
from collections.abc import Callable, Iterable, Sequence

from exactquiz.answers.grammar.letters import LETTERS
from exactquiz.exact.notation import plain
from exactquiz.lms.markup import Markup
from exactquiz.lms.question import (
    CACHED_PARTS,
    Boxes,
    Choice,
    Essay,
    ExportedQuestion,
    Feedback,
    Option,
    Ordering,
    Part,
    Ticks,
)

SPACED = '<div style="margin-bottom: 1em">'
CHOOSE = "Answer by choosing one of these."
TICK = "Answer by ticking every one that applies. A wrong tick costs marks."


@functools.lru_cache(maxsize=256)
def note(markup: Markup, words: str) -> str:
    return f"<p><em>{markup.inline(words)}</em></p>" if words else ""


def _headed(heading: str, html: str) -> str:
    if not html:
        return ""
    if html.startswith("<p>"):
        return f"<p><strong>{heading}</strong> {html[3:]}"
    return f"<p><strong>{heading}</strong></p>{html}"


def _of_part(part: Part, is_numbered: bool, html: str) -> str:
    return _headed(f"Part {part.number}.", html) if is_numbered else html


def stem(
    question: ExportedQuestion, markup: Markup, how_to_type: str, inputs: Iterable[str], *, hints: bool = True
) -> str:
    """`inputs` holds what the student answers in, for each part."""
    pieces, is_numbered = [markup.block(question.prompt), note(markup, how_to_type)], len(question.parts) > 1
    for part, written in zip(question.parts, inputs, strict=True):
        pieces += _asked(part, markup, is_numbered, hints), written
    return "".join(pieces)


@functools.lru_cache(maxsize=CACHED_PARTS)
def _asked(part: Part, markup: Markup, is_numbered: bool, with_hint: bool) -> str:
    hint = _headed("Hint:", markup.block(part.hint)) if with_hint else ""
    return _of_part(part, is_numbered, markup.block(part.ask)) + hint


def hints(question: ExportedQuestion, markup: Markup) -> str:
    is_numbered = len(question.parts) > 1
    return "".join(
        [_of_part(part, is_numbered, markup.block(part.hint)) for part in question.parts if part.hint.skeleton]
    )


def arranged(part: Boxes, markup: Markup, boxes: Sequence[str]) -> str:
    if part.layout != "matrix":
        return f"<p>{' , '.join(boxes)}</p>"
    rows = (boxes[start : start + part.columns] for start in range(0, len(boxes), part.columns))
    cells = "".join(f"<tr><td>{'</td><td>'.join(row)}</td></tr>" for row in rows)
    return f"{markup.tag('<table>')}<tbody>{cells}</tbody></table>"


def lettered(options: Sequence[Option], markup: Markup) -> str:
    return "".join(
        _headed(f"{letter}.", markup.block(option.text)) for letter, option in zip(LETTERS, options, strict=False)
    )


def feedback(markup: Markup, notes: Feedback) -> str:
    return "".join(map(markup.block, notes))


def solution(question: ExportedQuestion, markup: Markup, below: Callable[[Part], str] = lambda _: "") -> str:
    is_numbered = len(question.parts) > 1
    return "".join([_solved(part, markup, is_numbered) + below(part) for part in question.parts])


@functools.lru_cache(maxsize=CACHED_PARTS)
def _solved(part: Part, markup: Markup, is_numbered: bool) -> str:
    return _of_part(part, is_numbered, markup.block(part.solution) + _answer(part, markup))


def rubric(question: ExportedQuestion, markup: Markup) -> str:
    return "".join(
        _of_part(part, len(question.parts) > 1, _answer(part, markup) + _headed("Rubric:", markup.block(part.rubric)))
        for part in question.parts
        if isinstance(part, Essay)
    )


def _answer(part: Part, markup: Markup) -> str:
    stated = ""
    match part:
        case Essay():
            return _headed("Model answer:", markup.block(part.model))
        case Boxes():
            stated = markup.inline(part.stated)
        case Ordering():
            stated = _named(part.options, part.orders[0], markup)
        case Choice() | Ticks():
            right = [position for position, option in enumerate(part.options) if option.is_right]
            stated = _named(part.options, right, markup)
    return f"{markup.tag(SPACED)}<strong>Answer:</strong> {stated}</div>"


def _named(options: Sequence[Option], positions: Iterable[int], markup: Markup) -> str:
    return " · ".join(markup.inline(options[position].text) for position in positions) or "none"


@functools.lru_cache(maxsize=CACHED_PARTS)
def wrong_answers(part: Part, markup: Markup, *, with_options: bool = True) -> str:
    """The feedback that a target cannot attach to an answer. An earlier part's mistake is listed at that part."""
    options = part.options if isinstance(part, Choice | Ticks | Ordering) else []
    listed: list[tuple[str, Feedback]] = []
    for mistake in (one for one in part.mistakes if not one.is_inherited):
        if mistake.answer is None:
            given = ""
        elif options:
            given = _named(options, mistake.answer, markup)
        else:
            given = markup.inline(", ".join(map(plain, mistake.answer)))
        listed.append((given, mistake.feedback))
    if with_options:
        told = [notes for _, notes in listed]
        listed += [(markup.inline(one.text), one.feedback) for one in options if one.feedback not in [(), *told]]
    items = (f"<li>{given and f'{given} — '}{' '.join(map(markup.inline, notes))}</li>" for given, notes in listed)
    return f"<p>Common mistakes:</p><ul>{''.join(dict.fromkeys(items))}</ul>" if listed else ""
