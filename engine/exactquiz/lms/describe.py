"""Turns a variant into the description that every target writes."""

import itertools
import math
from collections.abc import Callable, Hashable
from fractions import Fraction
from typing import Any, Literal

from exactquiz.exact.arithmetic import Value
from exactquiz.exact.containers import leaves
from exactquiz.exact.memo import Memo, fingerprint
from exactquiz.exact.streams import Stream
from exactquiz.items.variant import Question, Variant, Wording
from exactquiz.lms import stand_ins
from exactquiz.lms.differences import Difference
from exactquiz.lms.intervals import in_decimals
from exactquiz.lms.question import (
    Boxes,
    Choice,
    Essay,
    ExportedQuestion,
    Feedback,
    Mistaken,
    Option,
    Ordering,
    Part,
    Ticks,
    Unfit,
)
from exactquiz.marking.feedback import inherited_from, unexplained
from exactquiz.marking.slips import RECOMPUTATION_FAILURES, Slip, slips_at
from exactquiz.text.content import Text

_MOST_ORDERS = 120
_IN_BOXES = ("number", "vector", "matrix")


def describe(variant: Variant, wording: Wording, weight: Fraction, known: Memo[Part] | None = None) -> ExportedQuestion:
    """Raises Unfit for a variant that fixed answers cannot mark fairly. `known` keeps one pool's parts for reuse."""
    known = Memo(0) if known is None else known
    parts = []
    for number, question in enumerate(variant.questions.values(), 1):
        may_slip = question.kind.autograded and (question.part.mistakes or question.follows)
        slips = slips_at(question, question.working) if may_slip else []
        texts = wording.asks[number - 1], question.text("hint"), question.text("solution")
        key = _boxes_key(question, slips, texts)
        if (part := known.get(key)) is None:
            part = _Describer(variant, question, slips).part(number, texts, weight)
            if key is not None:
                known.keep(key, part)
        parts.append(part)
    return ExportedQuestion(variant.seed, variant.text("title"), wording.prompt, parts)


def _boxes_key(question: Question, slips: list[Slip], texts: tuple[Text, Text, Text]) -> Hashable:
    """All that one variant's boxes can differ in from another's. None for any other part."""
    if question.part.spec.type not in _IN_BOXES or question.part.accept:
        return None
    answers, mistakes = [question.expected], []
    for slip in slips:
        answers.append(slip.expected)
        mistakes.append((slip.mistake.part, slip.mistake.id, _feedback_text(question, slip)))
    values = fingerprint(answers)
    return values and (question.name, texts, values, *mistakes)


def _feedback_text(question: Question, slip: Slip) -> Text:
    working = question.working
    return working.item.parts[slip.mistake.part].feedback_for(slip.mistake).fill(working)


class _Describer:
    def __init__(self, variant: Variant, question: Question, slips: list[Slip]) -> None:
        self._variant = variant
        self._question = question
        self._slips = slips

    def part(self, number: int, texts: tuple[Text, Text, Text], weight: Fraction) -> Part:
        question, (ask, hint, solution) = self._question, texts
        spec = question.part.spec
        common: dict[str, Any] = {
            "name": question.name,
            "number": number,
            "points": question.points if weight == 1 else question.points * weight,
            "ask": ask,
            "hint": hint,
            "solution": solution,
            "differences": [Difference.NO_FOLLOW_THROUGH] if question.follows and question.kind.autograded else [],
        }
        if spec.accept is not None:
            common["differences"].append(Difference.CONDITION_AS_CHOICE)
            return Choice(**common, options=self._stand_ins(stand_ins.condition_options))
        match spec.type:
            case "number" | "vector" | "matrix":
                return self._boxes(spec.type, common)
            case "formula":
                common["differences"].append(Difference.FORMULA_AS_CHOICE)
                return Choice(**common, options=self._stand_ins(stand_ins.formula_options))
            case "set":
                return self._set(common)
            case "choice":
                return self._choice(common)
            case "select":
                return self._select(common)
            case "order":
                return self._order(common)
            case "text":
                return Essay(**common, model=question.text("answer"), rubric=question.text("rubric"))
        raise Unfit(f"a part of type `{spec.type}` cannot be exported")

    def _mistaken(self, slip: Slip, answer: tuple[Value, ...] | None) -> Mistaken:
        mistake, item = slip.mistake, self._variant.item
        is_inherited = mistake.part != self._question.name
        feedback: Feedback = (unexplained(mistake),)
        if mistake.spec.feedback:
            feedback = (_feedback_text(self._question, slip),)
        if is_inherited:
            feedback = (inherited_from(f"part {list(item.parts).index(mistake.part) + 1}"), *feedback)
        return Mistaken(answer, feedback, mistake.spec.credit, is_inherited)

    def _stand_ins(self, make: Callable[[Question, stand_ins.Slips, Stream], list[Option]]) -> list[Option]:
        slips = [(slip.expected, self._mistaken(slip, None)) for slip in self._slips]
        stream = Stream("options", self._variant.item.id, self._variant.seed, self._question.name)
        return make(self._question, slips, stream)

    def _boxes(self, layout: Literal["number", "vector", "matrix"], common: dict[str, Any]) -> Boxes:
        question = self._question
        kind, expected, tolerance = question.kind, question.expected, question.part.spec.tolerance
        if layout != "number" and not expected:
            raise Unfit("a vector or matrix is empty or undefined, which its boxes would give away")
        entries = tuple(leaves(expected))
        part = Boxes(
            **common,
            layout=layout,
            entries=entries,
            columns=len(expected[0]) if layout == "matrix" else len(entries),
            tolerance=tolerance,
            form=question.part.spec.form,
            stated=kind.reveal(expected),
            mistakes=[self._mistaken(slip, self._in_boxes(slip.expected, entries)) for slip in self._slips],
        )
        _check_discriminates(part)
        if any(one.is_inherited and one.answer is None for one in part.mistakes):
            part.differences.append(Difference.NO_SLIP_FEEDBACK)
        if any(in_decimals(tolerance, entry) is not tolerance for entry in entries):
            part.differences.append(Difference.EXACT_ROUNDED)
        if tolerance.rule in ("decimals", "sigfigs") and not all(isinstance(entry, str) for entry in entries):
            part.differences.append(Difference.NO_NEAR_MISS)
        if layout != "number":
            part.differences.append(Difference.SIZE_SHOWN)
        return part

    def _in_boxes(self, mistaken: Value, entries: tuple[Value, ...]) -> tuple[Value, ...] | None:
        """None where it has another size than the answer, or a word where a number belongs."""
        if not self._question.kind.fits(mistaken, self._question.expected):
            return None
        given = tuple(leaves(mistaken))
        is_alike = all(isinstance(one, str) == isinstance(true, str) for one, true in zip(given, entries, strict=True))
        return given if is_alike else None

    def _set(self, common: dict[str, Any]) -> Ticks:
        if self._question.expected is None:
            raise Unfit("a set is undefined")
        common["differences"].append(Difference.SET_AS_TICKS)
        options = self._stand_ins(stand_ins.member_options)
        return Ticks(**common, options=options, mistakes=[self._mistaken(slip, None) for slip in self._slips])

    def _positions(self, ids: list[str]) -> tuple[int, ...]:
        shown = list(self._question.options)
        return tuple(map(shown.index, ids))

    def _options(self, right: Value) -> dict[str, Option]:
        question = self._question
        return {
            name: Option(
                question.option_texts[name],
                name in right,
                (option.feedback.fill(question.working),) if option.feedback and name not in right else (),
            )
            for name, option in question.options.items()
        }

    def _choice(self, common: dict[str, Any]) -> Choice:
        self._check_ties(self._question.expected)
        options = self._options(self._question.expected)
        for name, option in options.items():
            # As in marking, an option's own feedback comes before that of a slip in an earlier part.
            slips = (slip for slip in self._slips if not option.feedback or slip.mistake.part == self._question.name)
            if not option.is_right and (slip := next((one for one in slips if one.test(name)), None)):
                mistake = self._mistaken(slip, None)
                options[name] = option._replace(feedback=mistake.feedback, credit=mistake.credit)
        return Choice(**common, options=list(options.values()))

    def _select(self, common: dict[str, Any]) -> Ticks:
        mistakes = [self._mistaken(slip, tuple(sorted(self._positions([*slip.expected])))) for slip in self._slips]
        return Ticks(**common, options=list(self._options(self._question.expected).values()), mistakes=mistakes)

    def _order(self, common: dict[str, Any]) -> Ordering:
        question = self._question
        orders = _orders(question.expected)
        self._check_ties(orders)
        mistakes = [
            self._mistaken(slip, self._positions(order))
            for slip in self._slips
            for order in _orders(slip.expected)
            if order not in orders
        ]
        options = [Option(text) for text in question.option_texts.values()]
        return Ordering(**common, options=options, orders=list(map(self._positions, orders)), mistakes=mistakes)

    def _check_ties(self, right_responses: list[Value]) -> None:
        """An LMS has one key for each later part, so it must not matter which of several right answers was given."""
        name, working = self._question.name, self._question.working
        if len(right_responses) < 2:
            return
        later = [one for one in self._variant.questions.values() if name in one.follows and one.kind.autograded]
        for response in right_responses if later else ():
            other = working.replacing({name: response})
            try:
                agree = all(
                    one.test(one.kind.model(other.expected(one.name)))
                    and other.accepts(one.name, working[one.name])
                    and (not one.options or other.expected(one.name) == one.expected)
                    for one in later
                )
            except RECOMPUTATION_FAILURES:
                agree = False
            if not agree:
                raise Unfit("later parts depend on how the student breaks a tie")


def _orders(groups: list[list[str]]) -> list[list[str]]:
    if math.prod(math.factorial(len(group)) for group in groups) > _MOST_ORDERS:
        raise Unfit(f"ties allow more than {_MOST_ORDERS} orders")
    return [leaves(one) for one in itertools.product(*map(itertools.permutations, groups))]


def _check_discriminates(part: Boxes) -> None:
    """Drawing checks a part's own mistakes under its own rule. This covers earlier parts' too, and a widened rule."""
    if not part.mistakes and part.tolerance.rule != "exact":
        return
    rules = [in_decimals(part.tolerance, entry) for entry in part.entries]
    tests = [rule.test(entry) for rule, entry in zip(rules, part.entries, strict=True)]
    for rule, test in zip(rules, tests, strict=True):
        if rule is not part.tolerance and test(0):
            raise Unfit("0 would pass for an exact answer that is not 0")
    for answer in (mistake.answer for mistake in part.mistakes if mistake.answer):
        if all(
            test(entry) or test(in_decimals(part.tolerance, entry).rounded(entry))
            for test, entry in zip(tests, answer, strict=True)
        ):
            raise Unfit("a named mistake, once rounded, would be marked right")
