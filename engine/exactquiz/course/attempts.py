"""What handing in again does to each part, wherever feedback is instant. The latest answer that was taken counts."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from exactquiz.answers.grammar.unreadable import Unreadable
from exactquiz.exact.storage import encode
from exactquiz.items.variant import Question
from exactquiz.sheets.policy import Policy
from exactquiz.sheets.sheet import Sheet


class Outcome(StrEnum):
    # Only this one changes the answer that counts, and only this one costs an attempt.
    TAKEN = "taken"
    BLANK = "blank"
    UNCHANGED = "unchanged"
    UNREADABLE = "unreadable"
    REFUSED = "refused"


class Held(NamedTuple):
    """A part's answer that counts, and the attempts spent on it."""

    typed: str = ""
    used: int = 0


class Step(NamedTuple):
    outcome: Outcome
    held: Held
    # Why the new answer was unreadable.
    problem: str = ""


def attempt_limit(policy: Policy, question: Question) -> int | None:
    """None is no limit. Prose has none, since handing it in reveals nothing."""
    if not question.kind.autograded:
        return None
    return policy.choice_attempts if question.part.spec.type in ("choice", "select") else policy.attempts


def attempt_part(policy: Policy, question: Question, held: Held, typed: str | Unreadable) -> Step:
    """The outcome never depends on whether `typed` is right, so an answer that is not taken reveals nothing."""
    if isinstance(typed, Unreadable):
        return Step(Outcome.UNREADABLE, held, typed.problem)
    if question.kind.is_blank(typed):
        return Step(Outcome.BLANK, held)
    try:
        response = question.kind.read(typed, question.expected)
    except Unreadable as refusal:
        return Step(Outcome.UNREADABLE, held, refusal.explain(typed))
    if held.typed and _reads_as(question, held.typed, encode(response)):
        return Step(Outcome.UNCHANGED, held)
    limit = attempt_limit(policy, question)
    if limit is not None and held.used >= limit:
        return Step(Outcome.REFUSED, held)
    return Step(Outcome.TAKEN, Held(typed, held.used + 1))


def _reads_as(question: Question, typed: str, encoded: object) -> bool:
    try:
        return bool(encode(question.kind.read(typed, question.expected)) == encoded)
    except Unreadable:  # An amendment has changed what the part takes.
        return False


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
