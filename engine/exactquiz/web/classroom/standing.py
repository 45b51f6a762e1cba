"""Everything that one student may be shown at one moment, for a page or for `quiz submit`."""

from collections import Counter
from typing import NamedTuple

from exactquiz.course.marked import mark_work
from exactquiz.course.teacher_marks import WHOLE_SHEET
from exactquiz.course.work import Work
from exactquiz.render.marks import marks
from exactquiz.render.plain import one_line
from exactquiz.render.terminal import feedback_text
from exactquiz.sheets.policy import Policy
from exactquiz.sheets.sheet import Sheet
from exactquiz.web.classroom.ledger import Fate
from exactquiz.web.classroom.marker import Marker
from exactquiz.web.classroom.room import Edition
from exactquiz.web.classroom.schedule import is_closed, spoken_arrival
from exactquiz.web.classroom.settling import Account, Receipt
from exactquiz.web.classroom.telling import Telling, Told, results_in, tell
from exactquiz.web.storage.store import Seat


class Standing(NamedTuple):
    sheet: Sheet
    telling: Telling
    is_closed: bool
    # What the teacher has said of the whole sheet.
    from_teacher: list[str]


def standing_of(edition: Edition, seat: Seat, account: Account, now: float) -> Standing:
    """Call it under `engine_lock`."""
    policy, marker = edition.assignment.policy, account.marker or Marker(edition.sheet(seat.student))
    by_teacher, lines = {}, []
    if policy.feedback != "none" and (given := edition.marks.get(seat.student)):
        work = Work(seat.student, account.ledger.graded())
        marked = mark_work(edition.assignment.students[seat.student], marker.sheet, work, given)
        parts = {(result.item, name): part for result in marked.results for name, part in result.parts.items()}
        by_teacher = {place: part for place, part in parts.items() if place in marked.given}
        if whole := marked.given.get(WHOLE_SHEET):
            lines += [f"Your teacher has set your total to {marks(whole.score)}."] if whole.score is not None else []
            lines += [whole.comment] if whole.comment and policy.feedback == "full" else []
    closed = is_closed(policy, seat, now)
    return Standing(marker.sheet, tell(marker, account.ledger, policy, closed, by_teacher), closed, lines)


def acknowledgement(policy: Policy, standing: Standing, receipt: Receipt) -> str:
    fates = Counter(entry.fate for entry in receipt.outcome.entries)
    when, counted = spoken_arrival(policy, receipt.submission.arrived), sum(fates[one] for one in Fate if one.counts)
    if receipt.outcome.is_late:
        return f"Received {when}, after handing in had closed. It is stored for your teacher, but does not count."
    tally = [
        f"{counted} answer{'s' * (counted != 1)} counted" if counted else "nothing new counted",
        fates[Fate.UNREADABLE] and f"{fates[Fate.UNREADABLE]} unreadable",
        fates[Fate.EXHAUSTED] and f"{fates[Fate.EXHAUSTED]} with no attempts left",
        fates[Fate.STALE] and f"{fates[Fate.STALE]} out of date",
    ]
    fallen = [f"“{name}”" for parts in standing.telling.values() for name, told in parts.items() if told.has_fallen]
    warning = f" Check {', '.join(fallen)}, where a mark has fallen." if fallen else ""
    return f"Received {when}: {', '.join(one for one in tally if one)}.{warning}"


def reply(policy: Policy, standing: Standing, receipt: Receipt) -> dict[str, object]:
    """For programs. Where the quiz withholds marks there is no score, and `status` says only if an answer is held."""
    results = results_in(standing.telling) if policy.feedback != "none" else []
    totals = {"score": sum(one.score for one in results), "max_score": sum(one.max_score for one in results)}
    return {
        "format": 1,
        "submission": receipt.submission.number,
        "is_late": receipt.outcome.is_late,
        "message": " ".join([acknowledgement(policy, standing, receipt), *standing.from_teacher]),
        **({name: float(amount) for name, amount in totals.items()} if results else {}),
        "titles": {item: one_line(variant.text("title")) for item, variant in standing.sheet.variants.items()},
        "parts": [_part(item, name, told) for item, parts in standing.telling.items() for name, told in parts.items()],
        "notices": [{"line": line, "message": message} for line, message in receipt.outcome.notices],
    }


def _part(item: str, name: str, told: Told) -> dict[str, object]:
    part: dict[str, object] = {"item": item, "part": name, "attempts_left": told.attempts_left, "refusal": told.refusal}
    if result := told.result:
        scores = {"score": float(result.score), "max_score": float(result.max_score)}
        return part | scores | {"status": result.status, "feedback": feedback_text(result)}
    return part | {"status": "received" if told.has_answer else "unanswered"}
