"""A variant as part of a marking key: what a marker needs to give on paper the marks that `check` would."""

import contextlib
import math
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from exactquiz.answers.numeric import NumericAnswer
from exactquiz.answers.tolerance import GUARD_DIGITS, Tolerance
from exactquiz.errors import ExpressionError
from exactquiz.exact.arithmetic import Value
from exactquiz.exact.containers import entries, leaves
from exactquiz.exact.notation import fixed
from exactquiz.exact.real import NUMBERS, Number
from exactquiz.exact.rounding import decimal_places, unit
from exactquiz.items.variant import Question, Variant
from exactquiz.marking.check import check
from exactquiz.marking.slips import Slip, slips_at
from exactquiz.render.marks import with_unit
from exactquiz.render.printing.questions import Worth, item_heading, part_head, part_numbers
from exactquiz.render.printing.source import call, words, wrappable
from exactquiz.render.printing.text import fit, to_typst
from exactquiz.render.svg import with_minus_sign

_MOST_RANGES = 12
_NAME_WIDTH = 15
_GAP = words("\u2003 ")
_FORMS = {"fraction": "Only as a fraction in lowest terms.", "decimal": "Only as a decimal."}


class _Marking(NamedTuple):
    """What one part's marks depend on, besides the part."""

    variant: Variant
    worth: Fraction
    carry_credit: Fraction
    numbers: dict[str, str]


def key_item(variant: Variant, number: int, worth: Worth, carry_credit: Fraction) -> str:
    numbers, parts = part_numbers(variant, number), []
    for name, question in variant.questions.items():
        marks = worth[name]
        rules = "" if marks is None else _entries(_rules(question, _Marking(variant, marks, carry_credit, numbers)))
        working = "" if marks is None else _entries([("Working", to_typst(question.text("solution")))])
        head, answer = part_head(numbers[name], wrappable(name, _NAME_WIDTH), marks), _answer(question)
        parts.append(call("key-part", *head, answer, rules, working, **fit(answer + rules)))
    return "\n".join([item_heading(variant, number, worth, above="1.3em"), *parts])


def _entries(labelled: list[tuple[str, str]]) -> str:
    cells = [cell for label, body in labelled if body for cell in (words(label), body)]
    return call("entries", *cells) if cells else ""


def _answer(question: Question) -> str:
    if not question.kind.autograded:
        return call("emph", words("Prose"))
    answer = call("strong", words(_written(question, question.expected)))
    if question.part.accept:
        return words("For example, ") + answer
    if question.part.spec.type == "choice" and len(question.expected) == 1:
        return answer + _GAP + to_typst(question.option_texts[question.expected[0]])
    return answer + _GAP + words(_accepted(question))


def _written(question: Question, expected: Value) -> str:
    kind = question.kind
    if question.part.spec.type == "choice":
        return " or ".join(map(kind.show, expected))
    text = kind.reveal(expected)
    if isinstance(kind, NumericAnswer) and "/" in text and "≈" not in text and not question.part.spec.form:
        rounded = kind.reveal(kind.rules.tolerance.rounded(expected))
        text += f" ≈ {rounded}" if "/" not in rounded else ""
    return " ≈ ".join(map(with_minus_sign, text.split(" ≈ ")))


def _rules(question: Question, marking: _Marking) -> list[tuple[str, str]]:
    if not question.kind.autograded:
        model, rubric = (to_typst(question.text(field)) for field in ("answer", "rubric"))
        return [("Model answer", model), ("Rubric", rubric)]
    slips = _distinct_slips(question)
    carried = {value: slip for value, slip in slips.items() if _is_carried(question, slip, marking)}
    mistakes = (_mistake(question, value, slip, marking) for value, slip in slips.items() if value not in carried)
    return [
        ("Accept", words("Whatever does as asked: ") + to_typst(question.text("ask")) if question.part.accept else ""),
        *(("" if position else "Mistakes", mistake) for position, mistake in enumerate(mistakes)),
        ("Follow-through", _follow_through(question, carried, marking)),
    ]


def _accepted(question: Question) -> str:
    spec, expected = question.part.spec, question.expected
    if spec.type == "order":
        ties = [question.kind.show(group) for group in expected if len(group) > 1]
        return f"Ties, in any order: {'; '.join(ties)}." if ties else ""
    if spec.type == "formula":
        return "Or any equivalent formula."
    if not isinstance(question.kind, NumericAnswer):
        return ""
    notes = (_ranges(spec.tolerance, expected), _FORMS.get(spec.form or "", ""))
    return " ".join(filter(None, notes))


def _ranges(tolerance: Tolerance, expected: Value) -> str:
    values = leaves(entries(expected) if isinstance(expected, frozenset) else expected)
    numbers = [value for value in values if isinstance(value, NUMBERS)]
    if not numbers:
        return ""
    if tolerance.rule == "exact":
        return "Exactly."
    if len(numbers) > _MOST_RANGES:
        return f"Accept each entry {tolerance.instruction().partition(' (')[0]}."
    return f"Accept {'; '.join(_range(tolerance, number) for number in dict.fromkeys(numbers))}."


def _range(tolerance: Tolerance, true: Number) -> str:
    """The ends are cut inward, so that every value in the printed range is right.

    >>> _range(Tolerance(), Fraction(2, 3))
    '0.66617 to 0.6675'
    """
    place = tolerance.working_place(true)
    if place is None:
        return f"exactly {with_minus_sign(tolerance.as_key(true))}"
    step, (low, high) = unit(place + GUARD_DIGITS), tolerance.interval(true)
    ends = math.ceil(Fraction(low) / step) * step, math.floor(Fraction(high) / step) * step
    return " to ".join(with_minus_sign(fixed(end, decimal_places(end) or 0)) for end in ends)


def _distinct_slips(question: Question) -> dict[str, Slip]:
    """By the answer that each leads to. As in marking, the first to give an answer explains it."""
    slips: dict[str, Slip] = {}
    for slip in slips_at(question, question.working):
        # An answer that cannot be written in the form that the part asks for is on no student's paper.
        with contextlib.suppress(ExpressionError):
            slips.setdefault(_written(question, slip.expected), slip)
    slips.pop("", None)
    return slips


def _credit(question: Question, slip: Slip, marking: _Marking) -> Fraction:
    """The share that the slip's answer earns with nothing written at earlier parts."""
    score = check(marking.variant, {question.name: question.kind.write(slip.expected)}).parts[question.name].score
    return score and score / question.points


def _is_carried(question: Question, slip: Slip, marking: _Marking) -> bool:
    is_inherited = slip.mistake.part != question.name and not question.kind.is_vacuous(slip.expected)
    return bool(
        is_inherited and question.part.spec.carry and marking.carry_credit and not _credit(question, slip, marking)
    )


def _cause(question: Question, slip: Slip, marking: _Marking) -> str:
    where = "" if slip.mistake.part == question.name else f" in {marking.numbers[slip.mistake.part]}"
    return call("small", words(f" ({slip.mistake.id}{where})"))


def _mistake(question: Question, value: str, slip: Slip, marking: _Marking) -> str:
    earned = with_unit(marking.worth * _credit(question, slip, marking))
    return words(f"{value} earns {earned}") + _cause(question, slip, marking)


def _follow_through(question: Question, carried: dict[str, Slip], marking: _Marking) -> str:
    return words(" ").join(_follow_through_sentences(question, carried, marking))


def _follow_through_sentences(question: Question, carried: dict[str, Slip], marking: _Marking) -> Iterator[str]:
    parts = question.working.item.parts
    sources = [name for name in parts if name in question.follows and parts[name].answer_type.autograded]
    if not sources:
        return
    earlier = " or ".join(", ".join(marking.numbers[name] for name in sources).rsplit(", ", 1))
    if question.part.spec.carry and marking.carry_credit:
        yield words(f"{with_unit(marking.worth * marking.carry_credit)} if it follows from their wrong {earlier}.")
    else:
        yield words(f"None from a wrong {earlier}.")
    if carried:
        examples = (words(value) + _cause(question, slip, marking) for value, slip in carried.items())
        yield words("Such as ") + words("; ").join(examples) + words(".")
    working = question.working
    for name in sources:
        if parts[name].accept or working.layout(name).kind.admits_several(working.expected(name)):
            yield words(f"Full marks if it follows from another right answer to {marking.numbers[name]}.")
