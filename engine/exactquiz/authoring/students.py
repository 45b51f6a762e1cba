"""Simulated students, for finding out how an item treats them."""

from typing import Any

from exactquiz.answers.numeric import NumericAnswer
from exactquiz.answers.tolerance import GUARD_DIGITS, Tolerance
from exactquiz.exact.arithmetic import Value
from exactquiz.exact.real import NUMBERS
from exactquiz.exact.rounding import round_to
from exactquiz.items.variant import Question, Variant
from exactquiz.items.working import Working
from exactquiz.marking.slips import RECOMPUTATION_FAILURES


def is_numeric(question: Question) -> bool:
    return not question.options and question.kind.autograded


def filler_sheet(variant: Variant, filler: str) -> dict[str, str]:
    """The same number in every box, as many times as each part needs."""

    def shaped(expected: Value) -> str:
        return f"[{', '.join(map(shaped, expected))}]" if isinstance(expected, list) else filler

    return {name: shaped(question.expected) for name, question in variant.questions.items() if is_numeric(question)}


def _kept(value: Value, tolerance: Tolerance) -> Value:
    """A value as someone holds it who keeps the extra digits that this tolerance asks for."""
    if isinstance(value, list | tuple | frozenset):
        return type(value)(_kept(entry, tolerance) for entry in value)
    if not isinstance(value, NUMBERS) or isinstance(value, bool) or (place := tolerance.working_place(value)) is None:
        return value
    return round_to(value, place + GUARD_DIGITS)


class _RoundedWorking(Working):
    """Rounds each `let` value as it is worked out."""

    tolerance: Tolerance

    def __missing__(self, name: str) -> Value:
        self[name] = _kept(super().__missing__(name), self.tolerance)
        return self[name]


def careful_sheet(variant: Variant) -> dict[str, Any]:
    """The answers of someone who makes no mistake, and rounds their working just as each part tells them to."""
    issued = variant.working
    held: dict[str, Value] = {}
    typed = {}
    for name, question in variant.questions.items():
        tolerance = question.part.spec.tolerance
        if not isinstance(question.kind, NumericAnswer) or question.part.accept or tolerance.rule == "exact":
            held[name] = issued[name]
            continue
        working = _RoundedWorking(
            variant.item,
            {**variant.item.data, **variant.params, **held},
            lambda part, _: list(issued.layout(part.name).options),
        )
        working.tolerance = tolerance
        try:
            found = working.expected(name)
        except RECOMPUTATION_FAILURES:
            found = question.expected  # Such as rounded probabilities that a solver refuses; nobody would be stuck.
        held[name] = _kept(found, tolerance)
        typed[name] = question.kind.write(tolerance.rounded(found))
    return typed
