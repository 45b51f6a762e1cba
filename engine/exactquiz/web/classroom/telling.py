"""What a student is told about each part. Every channel shows this and nothing more.

The answers that count are graded together, as one file is. So a change to one part can change the mark of a later
part that was worked from it. Showing that would be a free attempt at the later part, so while handing in is open each
part keeps the verdict that its own attempt got. Only a fall is told at once, so that no student is shown more than
they have.
"""

from collections.abc import Mapping
from fractions import Fraction
from itertools import takewhile
from typing import NamedTuple

from exactquiz.course.attempts import attempt_limit
from exactquiz.errors import excerpt
from exactquiz.items.variant import Question
from exactquiz.marking.result import PartResult, Result, Status
from exactquiz.sheets.policy import Policy
from exactquiz.web.classroom.ledger import Entry, Fate, Ledger, PartRecord
from exactquiz.web.classroom.marker import Marker
from exactquiz.web.reading import reading

_UNCLEAR = "Spell any words in full as the question does, and put a comma and a space between entries."
_LONGEST_SHOWN = 200
_WHY_NOT = {
    Fate.EXHAUSTED: "Not counted, as there were no attempts left.",
    Fate.LATE: "Not counted, as handing in had closed.",
    Fate.STALE: "This part had since been changed from elsewhere, so the newer answer was kept.",
}


class Told(NamedTuple):
    # What the box holds: the last thing that was typed, whether or not it counted.
    typed: str
    # None where the quiz withholds it.
    result: PartResult | None
    has_answer: bool
    # None is no limit.
    attempts_left: int | None
    # Why the last thing typed did not count, unless the result says so.
    refusal: str
    # Whether anything could still change it.
    is_open: bool
    # The other answers that have had an attempt, where going back to one could be of use.
    tried: tuple[str, ...] = ()
    # The later parts that earn marks by following from this answer, and would lose them if it changed.
    supports: tuple[str, ...] = ()

    @property
    def has_fallen(self) -> bool:
        return self.result is not None and self.result.notes is _fell

    @property
    def remark(self) -> str:
        """The line below the verdict."""
        left, later = self.attempts_left, ", ".join(f"“{name}”" for name in self.supports)
        tried = ", ".join(f"“{excerpt(one, _LONGEST_SHOWN)}”" for one in self.tried)
        sentences = [
            "Handed in." * (self.has_answer and not self.result),
            "" if left is None else f"{left or 'No'} attempt{'s' * (left != 1)} left.",
            tried and f"Tried before, and free to go back to: {tried}.",
            later and self.is_open and f"If you change this, the marks carried to {later} go unless you rework that.",
        ]
        return " ".join(one for one in sentences if one)


# By item, then by part.
Telling = dict[str, dict[str, Told]]
# The results of the parts that a teacher has marked, by (item, part).
ByTeacher = Mapping[tuple[str, str], PartResult]


def tell(marker: Marker, ledger: Ledger, policy: Policy, is_closed: bool, by_teacher: ByTeacher) -> Telling:
    return {item: _tell_item(marker, ledger, policy, is_closed, item, by_teacher) for item in marker.sheet.variants}


def results_in(telling: Telling) -> list[Result]:
    """For the total."""
    return [
        Result(item, {name: told.result for name, told in parts.items() if told.result})
        for item, parts in telling.items()
    ]


def _tell_item(
    marker: Marker, ledger: Ledger, policy: Policy, is_closed: bool, item: str, by_teacher: ByTeacher
) -> dict[str, Told]:
    answers, questions = ledger.answers.get(item, {}), marker.sheet.variants[item].questions
    now = marker.marks(item, answers) if policy.feedback != "none" else {}
    told: dict[str, Told] = {}
    for name, question in questions.items():
        record, result = ledger.record(item, name), now.get(name)
        refused, refusal = record.refused, _refusal(question, record)
        if result and (item, name) in by_teacher:
            result = by_teacher[item, name]
        elif result and record.attempts and not is_closed:
            result = _as_attempted(marker, question, record.attempts[record.current].beside, answers, now)
        if result and policy.feedback == "marks" and result.notes is not _fell:
            result = result._replace(notes=tuple)
        if result and name in answers and not record.counted and (item, name) not in by_teacher:
            # It cost nothing, and marking's own words about it may depend on the answer.
            notes, refusal = ([refusal], "") if refused and refused.fate is Fate.UNREADABLE else ([], refusal)
            result = PartResult(name, Status.UNREADABLE, Fraction(0), result.max_score, None, notes.copy)
        limit = attempt_limit(policy, question)
        left = None if limit is None or is_closed else max(0, limit - len(record.attempts))
        if refused and refused.fate in (Fate.LATE, Fate.EXHAUSTED) and not (is_closed or left == 0 or refused.problem):
            refusal += " Hand it in again to have it marked."
        is_open = not is_closed and (left != 0 or len(record.attempts) > 1 or refused is not None)
        may_go_back = left is not None and not (result and result.status is Status.CORRECT)
        tried = tuple(one.typed for index, one in enumerate(record.attempts) if may_go_back and index != record.current)
        told[name] = Told(_in_box(record), result, bool(record.counted), left, refusal, is_open, tried)
        if result and result.status is Status.CARRIED:
            for earlier in question.follows:
                if (
                    (source := told[earlier]).result
                    and source.has_answer
                    and source.result.status is not Status.CORRECT
                ):
                    told[earlier] = source._replace(supports=(*source.supports, name))
    return told


def _in_box(record: PartRecord) -> str:
    """What could not be taken from a file has only our words for it, which the next press would hand in."""
    if record.refused and record.refused.fate is not Fate.STALE and not record.refused.problem:
        return record.refused.typed
    return record.counted[-1] if record.counted else ""


def _fell() -> list[str]:
    return ["This mark fell when you changed or respelt an answer. Going back to an earlier answer costs no attempt."]


def _as_attempted(
    marker: Marker, question: Question, beside: dict[str, str], answers: dict[str, str], now: Mapping[str, PartResult]
) -> PartResult:
    item, name = question.working.item, question.name
    if beside == answers or all(beside.get(one) == answers.get(one) for one in (*takewhile(name.__ne__, now), name)):
        return now[name]
    then = marker.marks(item.id, beside)[name]
    return then if then.score <= now[name].score else now[name]._replace(notes=_fell)


def _refusal(question: Question, record: PartRecord) -> str:
    if not record.refused:
        return ""
    why = (
        _WHY_NOT.get(record.refused.fate) or f"Not read, so it cost no attempt. {_why_unread(question, record.refused)}"
    )
    is_overlaid = record.counted and record.refused.fate is not Fate.STALE
    return f"{why} Your answer “{excerpt(record.counted[-1])}” stands." if is_overlaid else why


def _why_unread(question: Question, entry: Entry) -> str:
    """Worded without a look at the answer, since it is free."""
    if entry.problem:
        return entry.problem
    if len(entry.typed) > question.kind.longest:
        return f"The answer is longer than the limit of {question.kind.longest:,} characters."
    understood, why = reading(question, entry.typed)
    return _UNCLEAR if understood else why
