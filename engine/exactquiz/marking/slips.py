"""The answers that named mistakes lead to at a part: its own mistakes, then those of earlier parts."""

from collections.abc import Iterator
from typing import NamedTuple

from exactquiz.answers.base import Test
from exactquiz.errors import ExpressionError
from exactquiz.exact.arithmetic import Value
from exactquiz.items.options import Rejection
from exactquiz.items.part import Mistake
from exactquiz.items.variant import Question
from exactquiz.items.working import Working

# What can go wrong when an item's formulas are run on values that its author never meant them to see.
RECOMPUTATION_FAILURES = (ExpressionError, Rejection)


class Slip(NamedTuple):
    mistake: Mistake
    expected: Value
    test: Test


def own_slips(question: Question, working: Working) -> list[Slip]:
    slips = []
    for mistake in question.part.mistakes:
        try:
            if mistake.when.holds(working):
                expected = working.mistaken(mistake)
                slips.append(Slip(mistake, expected, question.kind.test(expected)))
        except RECOMPUTATION_FAILURES:
            if working is question.working:
                raise
    return slips


def inherited_slips(question: Question, working: Working) -> Iterator[Slip]:
    """Someone who makes a mistake tends to make it wherever it can be made, so namesakes are tried together too."""
    namesakes: dict[str, list[Mistake]] = {}
    for name, part in working.item.parts.items():
        for mistake in part.mistakes if name in question.follows else ():
            namesakes.setdefault(mistake.id, []).append(mistake)
    for mistakes in namesakes.values():
        for made in [mistakes, *([one] for one in mistakes if len(mistakes) > 1)]:
            try:
                astray = _making(made, working)
                expected = astray.expected(question.name)
            except RECOMPUTATION_FAILURES:
                continue
            # A choice that lets everything pass is no sign of anything, but `undefined` can be.
            if astray is not working and (expected is None or not question.kind.is_vacuous(expected)):
                yield Slip(made[0], expected, question.kind.test(expected))


def _making(mistakes: list[Mistake], working: Working) -> Working:
    for mistake in mistakes:
        if mistake.when.holds(working):
            kind = working.layout(mistake.part).kind
            working = working.replacing({mistake.part: kind.model(working.mistaken(mistake))})
    return working


def slips_at(question: Question, working: Working) -> list[Slip]:
    """Those that give a wrong answer, in the order in which they are tried."""
    if question.name not in working.slips:
        found = own_slips(question, working)
        if question.follows:
            found += inherited_slips(question, working)
        model = question.kind.model
        working.slips[question.name] = found and [
            one for one in found if not working.accepts(question.name, model(one.expected))
        ]
    slips: list[Slip] = working.slips[question.name]
    return slips
