"""How an entry is being read, shown while it is typed. Nothing here looks at the answer."""

import re
from collections.abc import Iterable
from dataclasses import replace

from fastapi import Request
from fastapi.responses import JSONResponse

from exactquiz.answers.grammar.unreadable import Unreadable
from exactquiz.errors import excerpt
from exactquiz.exact.arithmetic import Value
from exactquiz.items.variant import Question, Variant
from exactquiz.render.boxes import field_name

# Marking lets the answer's size and labels settle how a list is read. These stand in for it: first one that
# admits only numbers, then one that admits any word.
_STAND_INS: dict[str, tuple[Value, ...]] = {
    "vector": (None, []),
    "matrix": (None, [[]]),
    "set": (frozenset({0, 1}), frozenset()),
}
_WORDS_IN_A_ROW = re.compile(r"[^\W\d][ -]+\w")


def is_reading(request: Request) -> bool:
    """Every route for readings ends like this, so that the limits on rate can count them apart."""
    return str(request.scope["path"]).endswith("/reading")


def reading(question: Question, typed: str) -> tuple[bool, str]:
    """Whether `typed` is understood, and a sentence that says as what, or why not."""
    # The variant's own words may come from parameters that the question does not show.
    kind = type(question.kind)(replace(question.kind.rules, words=tuple))
    if kind.is_blank(typed) or not kind.autograded:
        return True, ""
    problems: list[str] = []
    for stand_in in _STAND_INS.get(question.part.spec.type, (None,)):
        if problems and _WORDS_IN_A_ROW.search(typed):  # Only the labels could say where each one ends.
            return True, "Read as words. Spell each as the question does."
        try:
            return True, f"Read as {excerpt(kind.show(kind.read(typed, stand_in)), 160)}"
        except Unreadable as refusal:
            problems.append(refusal.explain(typed))
    return False, problems[0]


def readings(variants: Iterable[Variant], fields: Iterable[tuple[str, str]]) -> JSONResponse:
    """The reply to a form's `data-reading` address, which is sent the one field that is being typed in."""
    name, typed = next(iter(fields), ("", ""))
    questions = (question for variant in variants for question in variant.questions.values())
    question = next((one for one in questions if field_name(one) == name), None)
    understood, text = reading(question, typed.replace("\r\n", "\n").strip()) if question else (True, "")
    return JSONResponse({"understood": understood, "text": text})
