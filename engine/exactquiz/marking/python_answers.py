"""`exactquiz.check`: answers as Python and NumPy values, each read in the light of what its part asks for."""

from collections.abc import Mapping
from fractions import Fraction

from exactquiz.answers.grammar.unreadable import Unreadable
from exactquiz.exact.notation import as_source
from exactquiz.items.variant import Question, Variant
from exactquiz.marking import check as typed
from exactquiz.marking.result import Result


def check(variant: Variant, answers: Mapping[str, object], *, carry_credit: Fraction = typed.CARRY_CREDIT) -> Result:
    """Mark answers, given by part name as typed text or as Python values. A part left out is blank."""
    for answer in answers.values():
        if type(answer) is not str:
            answers = {name: _as_typed(variant.questions.get(name), one) for name, one in answers.items()}
            break
    return typed.check(variant, answers, carry_credit=carry_credit)


def needs_of(question: Question) -> list[str]:
    """What a value must have to serve as this part's answer, in the words of `typed_text`."""
    spec = question.part.spec
    needs = {
        "exact": spec.tolerance.rule == "exact" and spec.accept is None,
        "decimal": spec.form == "decimal",
        "order": spec.type in ("vector", "matrix", "order"),
    }
    return [need for need, applies in needs.items() if applies]


def _as_typed(question: Question | None, answer: object) -> object:
    if question is None or isinstance(answer, Unreadable):
        return answer
    try:
        return as_source(answer, needs_of(question))
    except ValueError as error:
        return Unreadable(str(error))
