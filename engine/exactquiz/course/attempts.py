"""What handing in again does to each part, wherever feedback is instant. The latest answer that was taken counts."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple, Protocol

from exactquiz.answers.grammar.unreadable import Unreadable
from exactquiz.exact.formula import Formula
from exactquiz.items.variant import Question
from exactquiz.render.boxes import is_ticked
from exactquiz.sheets.policy import Policy
from exactquiz.sheets.sheet import Sheet


class Outcome(StrEnum):
    # The only one that costs an attempt.
    TAKEN = "taken"
    # An answer that was tried before, however it is spelt, counts again.
    REPEATED = "repeated"
    BLANK = "blank"
    UNREADABLE = "unreadable"
    REFUSED = "refused"


class Held(NamedTuple):
    """A part's answer that counts, and each answer that cost an attempt."""

    typed: str = ""
    tried: tuple[str, ...] = ()


class Step(NamedTuple):
    outcome: Outcome
    held: Held
    # Why the new answer was unreadable.
    problem: str = ""


class Limits(Protocol):
    @property
    def attempts(self) -> int | None: ...
    @property
    def choice_attempts(self) -> int | None: ...


def attempt_limit(policy: Limits, question: Question) -> int | None:
    """None is no limit. Prose has none, since handing it in reveals nothing."""
    if not question.kind.autograded:
        return None
    return policy.choice_attempts if is_ticked(question) else policy.attempts


def attempt_part(policy: Policy, question: Question, held: Held, typed: str | Unreadable) -> Step:
    """The outcome never depends on whether `typed` is right, so an answer that is not taken reveals nothing."""
    if isinstance(typed, Unreadable):
        return Step(Outcome.UNREADABLE, held, typed.problem)
    if question.kind.is_blank(typed):
        return Step(Outcome.BLANK, held)
    try:
        question.kind.read(typed, question.expected)
    except Unreadable as refusal:
        return Step(Outcome.UNREADABLE, held, refusal.explain(typed))
    limit = attempt_limit(policy, question)
    if limit is None:
        return Step(Outcome.REPEATED if typed == held.typed else Outcome.TAKEN, held._replace(typed=typed))
    if any(is_same_answer(question, one, typed) for one in held.tried):
        return Step(Outcome.REPEATED, held._replace(typed=typed))
    if len(held.tried) >= limit:
        return Step(Outcome.REFUSED, held)
    return Step(Outcome.TAKEN, Held(typed, (*held.tried, typed)))


def is_same_answer(question: Question, first: str, second: str) -> bool:
    """Whether two texts differ only in spelling."""
    kind = question.kind
    try:
        one, other = (kind.read(typed, question.expected) for typed in (first, second))
    except Unreadable:
        return False
    if isinstance(one, Formula):
        return kind.test(one)(other) and kind.test(other)(one)
    return bool(one == other)


def attempt_sheet(
    policy: Policy,
    sheet: Sheet,
    held: Mapping[tuple[str, str], Held],
    answers: Mapping[str, Mapping[str, str | Unreadable]],
) -> dict[tuple[str, str], Step]:
    """A step for every (item, part) of the sheet."""
    return {
        (item, part): attempt_part(
            policy, question, held.get((item, part), Held()), answers.get(item, {}).get(part, "")
        )
        for item, variant in sheet.variants.items()
        for part, question in variant.questions.items()
    }
