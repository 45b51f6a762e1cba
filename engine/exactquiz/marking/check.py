"""Marks one variant. A typed answer is tried against each status in turn, and the first match decides."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import partial

from exactquiz.answers.grammar.unreadable import Unreadable
from exactquiz.errors import LimitError, QuizError, suggest
from exactquiz.exact.arithmetic import Value
from exactquiz.exact.notation import as_source
from exactquiz.items.variant import Question, Variant
from exactquiz.items.working import Working
from exactquiz.marking import feedback
from exactquiz.marking.result import Note, PartResult, Result, Status
from exactquiz.marking.slips import Slip, own_slips, slips_at
from exactquiz.marking.trail import Trail, relevant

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
    # Parts are marked in the item's order, since later ones may follow from earlier.
    for name in answers if len(answers) == 1 else filter(answers.__contains__, blank):
        parts[name] = attempt.mark(variant.questions[name], answers[name], blank[name], correct[name])
    return Result(variant.item.id, parts)


def _uniform(variant: Variant, status: Status) -> dict[str, PartResult]:
    """The two results that are the same for every student, and so are made once."""
    results = {}
    for name, question in variant.questions.items():
        worth = question.points if question.kind.autograded else _NOTHING
        results[name] = PartResult(name, status, worth if status is Status.CORRECT else _NOTHING, worth)
    return results


class _Attempt(Trail):
    """One student's way through an item."""

    __slots__ = ("_carry_credit",)

    def __init__(self, carry_credit: Fraction) -> None:
        super().__init__()
        self._carry_credit = carry_credit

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

        self.responses.append(response)
        working = self.own_working(question) if self.chosen else question.working
        try:
            expected = working.expected(name)
        except LimitError:
            return _unscored(blank, Status.UNREADABLE, "Your own earlier answer makes this too large to work out.")
        if self._is_correct(question, response, working):
            if question.is_followed:
                self._note_correct(question, response, expected)
            return correct

        result = self._carried(question, response, working) or self._wrong(question, response, typed, working)
        is_explained = result.mistake or result.status is Status.CARRIED
        if question.is_followed and kind.fits(response, expected) and (is_explained or not kind.is_filler(response)):
            self.mistaken[name] = response
        return result

    def _is_correct(self, question: Question, response: Value, working: Working) -> bool:
        if working.accepts(question.name, response):
            return True
        reworked = self.from_right_answers(question, response, working) if self.accepted else None
        if reworked is not None:
            self._note_unrounded(question, reworked.expected(question.name))
        return reworked is not None

    def _note_correct(self, question: Question, response: Value, expected: Value) -> None:
        if question.part.accept or question.kind.admits_several(expected):
            self.chosen[question.name] = response
        elif not isinstance(response, frozenset) or len(response) == len(expected or ()):
            self.accepted[question.name] = response

    def _note_unrounded(self, question: Question, exact: Value) -> None:
        if not question.options and not question.part.accept:
            self.unrounded[question.name] = exact

    def _carried(self, question: Question, response: Value, working: Working) -> PartResult | None:
        may_carry = self.mistaken and question.part.spec.carry
        reworked = self.from_wrong_answers(question, response, working) if may_carry else None
        if reworked is None:
            return None
        self._note_unrounded(question, reworked.expected(question.name))
        notes = partial(feedback.carried, question, response, relevant(self.mistaken, question))
        score = question.points * max(self._carry_credit, _share(question, response, working))
        return PartResult(question.name, Status.CARRIED, score, question.points, None, notes)

    def _wrong(self, question: Question, response: Value, typed: str, working: Working) -> PartResult:
        kind, expected = question.kind, working.expected(question.name)
        explained = _explained_option(question, response, expected) if question.options else None
        slips, share = slips_at(question, working), _share(question, response, working)
        for slip in slips:
            # One letter of a few matches an earlier slip by chance, so the option's own feedback comes first.
            is_telling = slip.mistake.part == question.name or not (explained and isinstance(response, str))
            if is_telling and slip.test(response):
                kept = _NOTHING if slip.mistake.part == question.name else share
                return self._diagnosed(question, response, slip, max(slip.mistake.spec.credit, kept))
        if share:
            return _scored(question, share, explained, partial(feedback.wrong, question, response, expected))
        if not question.part.accept and kind.is_near(response, typed, expected, (slip.expected for slip in slips)):
            return _scored(question, NEAR_MISS_CREDIT, None, partial(feedback.near_miss, question, response))
        if self.mistaken and (sources := relevant(self.mistaken, question)) and not kind.is_filler(response):
            for slip in own_slips(question, working.replacing(sources)):
                if slip.test(response):
                    return self._diagnosed(question, response, slip, 0)
        parts, given = working.item.parts, (self.chosen, self.mistaken)
        if missing := [
            name for name in question.follows if parts[name].accept and all(name not in one for one in given)
        ]:
            return _scored(
                question, 0, explained, partial(feedback.without_own_choice, question, response, expected, missing)
            )
        return _scored(question, 0, explained, partial(feedback.wrong, question, response, expected))

    def _diagnosed(self, question: Question, response: Value, slip: Slip, share: Fraction | int) -> PartResult:
        self._note_unrounded(question, slip.expected)
        return _scored(question, share, slip.mistake.id, partial(feedback.mistaken, question, response, slip.mistake))


def _share(question: Question, response: Value, working: Working) -> Fraction:
    """What a response that is right in part earns by itself. Tracing it to an earlier part never lowers that."""
    return _NOTHING if question.part.accept else question.kind.share(response, working.expected(question.name))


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
