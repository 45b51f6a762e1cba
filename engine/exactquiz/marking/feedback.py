"""The wording of feedback. It explains, and never holds the answer."""

from collections.abc import Iterable

from exactquiz.errors import excerpt
from exactquiz.exact.arithmetic import Value
from exactquiz.exact.containers import leaves
from exactquiz.items.part import Mistake
from exactquiz.items.variant import Question
from exactquiz.marking.result import Note


def _read_as(question: Question, response: Value) -> str:
    return f"Read as {excerpt(question.kind.show(response), 160)}."


def _parts(question: Question, names: Iterable[str]) -> str:
    *others, last = (f"“{name}”" for name in question.working.item.parts if name in names)
    return f"{', '.join(others)} and {last}" if others else last


def wrong_options(question: Question, response: Value, expected: Value) -> list[str]:
    """The ids of the options that were picked and should not have been, in the order shown."""
    picked, right = leaves(response), leaves(expected)
    return [option for option in question.options if option in picked and option not in right]


def carried(question: Question, response: Value, sources: Iterable[str]) -> list[Note]:
    return [
        _read_as(question, response),
        f"Right method: this follows from your answer to {_parts(question, sources)}.",
    ]


def inherited_from(part: str) -> str:
    return f"This is what a slip in {part} leads to."


def unexplained(mistake: Mistake) -> str:
    return f"It matches the mistake “{mistake.id}”."


def mistaken(question: Question, response: Value, mistake: Mistake) -> list[Note]:
    working = question.working
    notes: list[Note] = [_read_as(question, response)]
    if mistake.part != question.name:
        notes.append(inherited_from(f"“{mistake.part}”"))
    if not mistake.spec.feedback:
        return [*notes, unexplained(mistake)]
    return [*notes, working.item.parts[mistake.part].feedback_for(mistake).fill(working)]


def near_miss(question: Question, response: Value) -> list[Note]:
    return [_read_as(question, response), "Close, but not accurate enough.", question.instruction]


def wrong(question: Question, response: Value, expected: Value) -> list[Note]:
    notes: list[Note] = [_read_as(question, response)]
    if question.part.accept:
        return [*notes, "It does not meet the condition in the question."]
    for option in wrong_options(question, response, expected):
        if template := question.options[option].feedback:
            if isinstance(response, frozenset):
                notes.append(f"Not {question.kind.show(frozenset({option}))}:")
            notes.append(template.fill(question.working))
    return [*notes, question.kind.hint(response, expected)]


def without_own_choice(question: Question, response: Value, expected: Value, missing: Iterable[str]) -> list[Note]:
    advice = f"This part is marked from your own answer to {_parts(question, missing)}, so get that right first."
    return [*wrong(question, response, expected), advice]
