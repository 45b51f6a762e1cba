"""Marks one variant. A typed answer is tried against each status in turn, and the first match decides."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import partial

from exactquiz.answers.grammar.unreadable import Unreadable
from exactquiz.answers.numeric import FILLERS
from exactquiz.errors import QuizError, suggest
from exactquiz.exact.arithmetic import Value
from exactquiz.exact.containers import leaves
from exactquiz.exact.notation import as_source
from exactquiz.items.variant import Question, Variant
from exactquiz.items.working import Working
from exactquiz.marking import feedback
from exactquiz.marking.result import Note, PartResult, Result, Status
from exactquiz.marking.slips import RECOMPUTATION_FAILURES, own_slips, slips_at

CARRY_CREDIT = Fraction(1, 2)
NEAR_MISS_CREDIT = Fraction(1, 2)

_NOTHING = Fraction(0)


def check(variant: Variant, answers: Mapping[str, object], *, carry_credit: Fraction = CARRY_CREDIT) -> Result:
    """Mark answers, given by part name as typed text or as Python values. A part left out is blank."""
    if not variant.marks:
        variant.marks = [_uniform(variant, Status.BLANK), _uniform(variant, Status.CORRECT)]
    blank, correct = variant.marks
    if not answers.keys() <= blank.keys():
        name = next(str(name) for name in answers if name not in blank)
        raise QuizError(f"`{variant.item.id}` has no part `{name}`.", suggest(name, blank))
    attempt, parts = _Attempt(carry_credit), blank.copy()
    for name, question in variant.questions.items():
        if name in answers:
            parts[name] = attempt.mark(question, answers[name], blank[name], correct[name])
    return Result(variant.item.id, parts)


def _uniform(variant: Variant, status: Status) -> dict[str, PartResult]:
    """The two results that are the same for every student, and so are made once."""
    results = {}
    for name, question in variant.questions.items():
        worth = question.points if question.kind.autograded else _NOTHING
        results[name] = PartResult(name, status, worth if status is Status.CORRECT else _NOTHING, worth)
    return results


class _Attempt:
    """One student's way through an item, with the earlier answers that later parts are worked from."""

    __slots__ = ("_accepted", "_carry_credit", "_chosen", "_mistaken")

    def __init__(self, carry_credit: Fraction) -> None:
        self._carry_credit = carry_credit
        # Right answers to parts that have several. They replace the model's.
        self._chosen: dict[str, Value] = {}
        # Other right answers, as the student rounded them.
        self._accepted: dict[str, Value] = {}
        # Wrong answers that are worth following.
        self._mistaken: dict[str, Value] = {}

    def mark(self, question: Question, answer: object, blank: PartResult, correct: PartResult) -> PartResult:
        name, kind = question.name, question.kind
        if isinstance(answer, Unreadable):
            return _unscored(blank, Status.UNREADABLE, answer.problem)
        typed = answer if type(answer) is str else as_source(answer)
        if kind.is_blank(typed):
            return blank
        try:
            response = kind.read(typed, question.expected)
        except Unreadable as refusal:
            return _unscored(blank, Status.UNREADABLE, refusal.explain(typed))
        if not kind.autograded:
            return _unscored(blank, Status.UNGRADED, "Kept for your teacher to mark.")

        working = question.working.replacing(_relevant(self._chosen, question)) if self._chosen else question.working
        if working.accepts(name, response) or (
            self._accepted and _follows(question, response, working, self._accepted)
        ):
            if question.is_followed:
                is_open = question.part.accept or kind.admits_several(working.expected(name))
                (self._chosen if is_open else self._accepted)[name] = response
            return correct

        result = self._carried(question, response, working) or self._wrong(question, response, typed, working)
        is_explained = result.mistake or result.status is Status.CARRIED
        if (
            question.is_followed
            and kind.fits(response, working.expected(name))
            and (is_explained or not kind.is_filler(response))
        ):
            self._mistaken[name] = response
        return result

    def _carried(self, question: Question, response: Value, working: Working) -> PartResult | None:
        if not self._mistaken or not question.part.spec.carry or not (sources := _relevant(self._mistaken, question)):
            return None
        if _is_one_filler_throughout(response, [*self._accepted.values(), *self._mistaken.values()]):
            return None
        # A student may have gone on from a right answer as they typed it, or with all its digits.
        as_typed = self._accepted | sources
        if not _follows(question, response, working, as_typed) and not _follows(question, response, working, sources):
            return None
        notes = partial(feedback.carried, question, response, sources)
        return PartResult(
            question.name, Status.CARRIED, question.points * self._carry_credit, question.points, None, notes
        )

    def _wrong(self, question: Question, response: Value, typed: str, working: Working) -> PartResult:
        kind, expected = question.kind, working.expected(question.name)
        explained = _explained_option(question, response, expected) if question.options else None
        slips = slips_at(question, working)
        for mistake, _, test in slips:
            # One letter of a few matches an earlier slip by chance, so the option's own feedback comes first.
            if test(response) and (mistake.part == question.name or not (explained and isinstance(response, str))):
                notes = partial(feedback.mistaken, question, response, mistake)
                return _scored(question, mistake.spec.credit, mistake.id, notes)
        if share := kind.share(response, expected):
            return _scored(question, share, explained, partial(feedback.wrong, question, response, expected))
        if not question.part.accept and kind.is_near(response, typed, expected, (slip.expected for slip in slips)):
            return _scored(question, NEAR_MISS_CREDIT, None, partial(feedback.near_miss, question, response))
        if self._mistaken and (sources := _relevant(self._mistaken, question)):
            for mistake, _, test in own_slips(question, working.replacing(sources)):
                if test(response) and not kind.is_filler(response):
                    return _scored(question, 0, mistake.id, partial(feedback.mistaken, question, response, mistake))
        return _scored(question, 0, explained, partial(feedback.wrong, question, response, expected))


def _explained_option(question: Question, response: Value, expected: Value) -> str | None:
    picked = feedback.wrong_options(question, response, expected)
    return next((option for option in picked if question.options[option].feedback), None)


def _unscored(blank: PartResult, status: Status, note: str) -> PartResult:
    return blank._replace(status=status, notes=lambda: [note])


def _scored(
    question: Question, share: Fraction | int, mistake: str | None, notes: Callable[[], list[Note]]
) -> PartResult:
    if not share:
        return PartResult(question.name, Status.INCORRECT, _NOTHING, question.points, mistake, notes)
    return PartResult(question.name, Status.PARTIAL, question.points * share, question.points, mistake, notes)


def _is_one_filler_throughout(response: Value, earlier: list[Value]) -> bool:
    """A sheet of zeros is not a method, even on a draw where some mistake happens to give 0."""
    first = leaves(response)[:1]
    numbers = (leaf for leaf in leaves([response, earlier]) if not isinstance(leaf, str))
    return bool(first) and first[0] in FILLERS and all(number == first[0] for number in numbers)


def _relevant(responses: Mapping[str, Value], question: Question) -> dict[str, Value]:
    return {name: response for name, response in responses.items() if name in question.follows}


def _follows(question: Question, response: Value, working: Working, earlier: Mapping[str, Value]) -> bool:
    """Whether a response is right when worked from these earlier answers."""
    relevant = _relevant(earlier, question)
    if all(working[name] == value for name, value in relevant.items()):
        return False
    try:
        reworked = working.replacing(relevant)
        return not question.kind.is_vacuous(reworked.expected(question.name)) and reworked.accepts(
            question.name, response
        )
    except RECOMPUTATION_FAILURES:
        return False
