"""One student's marks as Gradescope's results, within the quiz's policy. They never hold an answer."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from exactquiz.answers.grammar.unreadable import Unreadable
from exactquiz.course.attempts import Held, Outcome, Step, attempt_limit, attempt_sheet
from exactquiz.course.marked import mark_work
from exactquiz.course.student import Student
from exactquiz.course.work import TypedAnswers, Work
from exactquiz.errors import excerpt
from exactquiz.items.variant import Question
from exactquiz.lms.gradescope.metadata import HIDDEN, Results, Upload
from exactquiz.marking.result import PartResult, Status
from exactquiz.render.plain import one_line
from exactquiz.render.safety import printable
from exactquiz.render.terminal import feedback_text
from exactquiz.render.verdicts import status_words
from exactquiz.sheets.policy import Policy
from exactquiz.sheets.sheet import Sheet

_RECORD_LOST = (
    "Gradescope did not pass on the record of some earlier uploads, so each counts as an attempt at every part. "
    "Beyond its attempts, a part is still marked, but its mark is shown only when grades are published. "
    "Keep all of your answers in the file."
)


class _Part(NamedTuple):
    number: str
    name: str
    question: Question
    step: Step
    result: PartResult
    is_void: bool


def marked_results(policy: Policy, student: Student, sheet: Sheet, upload: Upload, work: Work) -> Results:
    held = {(item, part): Held(typed, (*tried,)) for item, part, typed, tried in upload.record.get("held", ())}
    steps = attempt_sheet(policy, sheet, held, work.answers or {})
    results = mark_work(student, sheet, Work(student.id, _counting(steps)), {}).results
    parts = [
        _Part(
            f"{number}.{place}",
            f"{one_line(variant.text('title'))}: {name}",
            question,
            steps[result.item, name],
            result.parts[name],
            not sheet.worth[result.item, name],
        )
        for number, (variant, result) in enumerate(zip(sheet.variants.values(), results, strict=True), 1)
        for place, (name, question) in enumerate(variant.questions.items(), 1)
    ]
    lines = [*work.notices, *_summary(policy, upload, work, parts)]
    return upload.results(
        float(sum((result.score for result in results), Fraction(0))),
        [printable(line) for line in lines],
        [_test(policy, part, upload.unrecorded) for part in parts],
        sheet=sheet.id,
        held=[[*at, *step.held] for at, step in steps.items() if step.held.typed],
    )


def _counting(steps: dict[tuple[str, str], Step]) -> TypedAnswers:
    answers: TypedAnswers = {}
    for (item, part), step in steps.items():
        if step.held.typed or step.problem:
            answers.setdefault(item, {})[part] = step.held.typed or Unreadable(step.problem)
    return answers


def _summary(policy: Policy, upload: Upload, work: Work, parts: list[_Part]) -> Iterator[str]:
    """What was not taken is said under any policy: it reveals nothing, and the student must know."""
    if work.answers is not None:
        yield f"Received. New answers taken: {sum(part.step.outcome is Outcome.TAKEN for part in parts)}."
    if policy.feedback == "none":
        yield "Marks are shown when your teacher publishes the grades."
    elif upload.unrecorded and (policy.attempts or policy.choice_attempts):
        yield _RECORD_LOST
    if any(not part.question.kind.autograded and not part.is_void for part in parts):
        yield "Written answers are kept for your teacher to mark, and are not in this score."
    for part in parts:
        if part.step.outcome is Outcome.UNREADABLE:
            yield f"{part.number} {part.name} was unreadable, and cost no attempt. {part.step.problem}"
        elif part.step.outcome is Outcome.REFUSED:
            yield f"{part.number} {part.name} has no attempts left, so your earlier answer counts."


def _test(policy: Policy, part: _Part, unrecorded: int) -> Results:
    test: Results = {"name": printable(part.name), "number": part.number}
    typed = part.step.held.typed
    if part.is_void:
        return test | {"output": "This part does not count."}
    if not part.question.kind.autograded:
        kept = ["Kept for your teacher to mark:", *typed.splitlines()] if typed else ["Nothing is kept for this part."]
        return test | {"output": printable("\n".join(kept))}
    limit, used = attempt_limit(policy, part.question), len(part.step.held.tried) + unrecorded
    is_overdrawn = bool(unrecorded and typed and limit and used > limit)
    return test | {
        "score": float(part.result.score),
        "max_score": float(part.result.max_score),
        "output": printable("\n".join(filter(None, _explanation(policy, part, limit, used)))),
        "visibility": HIDDEN if policy.feedback == "none" or is_overdrawn else "visible",
    }


def _explanation(policy: Policy, part: _Part, limit: int | None, used: int) -> Iterator[str]:
    yield f"{status_words(part.result).capitalize()}."
    if part.step.held.typed:
        is_earlier = part.step.outcome not in (Outcome.TAKEN, Outcome.REPEATED)
        yield f"Your {'earlier ' * is_earlier}answer: {excerpt(part.step.held.typed, 200)}"
    if policy.feedback == "full" or part.result.status is Status.UNREADABLE:
        yield feedback_text(part.result)
    if limit and part.result.status is not Status.CORRECT:
        yield f"Attempts left: {max(0, limit - used)} of {limit}."
