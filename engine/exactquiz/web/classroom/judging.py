"""Decides what becomes of each answer in a submission. Whether an answer is right plays no part in that."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from exactquiz.answers.grammar.unreadable import Unreadable
from exactquiz.course.attempts import attempt_limit, is_same_answer
from exactquiz.items.variant import Question
from exactquiz.marking.result import Status
from exactquiz.web.classroom.ledger import Entry, Fate, Ledger, PartRecord
from exactquiz.web.classroom.marker import Marker

_NOT_TEXT = re.compile("[\0\ud800-\udfff]")


class Terms(NamedTuple):
    """What held when a submission arrived. It is stored with it."""

    attempts: int | None
    choice_attempts: int | None
    is_late: bool
    # How many submissions there had been when the form was shown. None for a file.
    seen: int | None


def judge(
    marker: Marker, ledger: Ledger, sent: Mapping[str, Mapping[str, str | Unreadable]], given: Terms
) -> list[Entry]:
    entries: list[Entry] = []
    for item, variant in marker.sheet.variants.items():
        own = [
            entry
            for name, question in variant.questions.items()
            if (entry := _entry(question, ledger.record(item, name), sent.get(item, {}).get(name, ""), given))
        ]
        entries += _with_first_attempts_read(marker, ledger, item, own) if own else ()
    return entries


def _entry(question: Question, record: PartRecord, answer: str | Unreadable, given: Terms) -> Entry | None:
    problem = answer.problem if isinstance(answer, Unreadable) else ""
    typed = _NOT_TEXT.sub("\ufffd", answer if isinstance(answer, str) else f"({problem})")
    if question.kind.is_blank(typed):
        return None
    entry = Entry(question.working.item.id, question.name, typed, Fate.ATTEMPT, problem=problem)
    if record.counted[-1:] == [typed]:
        # Sending it again withdraws whatever was refused since.
        return entry._replace(fate=_free(question), attempt=record.current) if record.refused else None

    earlier = None if problem else _earlier(question, record, typed)
    is_respelt = question.kind.autograded and earlier == record.current
    if given.is_late:
        return None if is_respelt else entry._replace(fate=Fate.LATE)
    if earlier is not None:
        is_left_over = given.seen is not None and record.changed_in > given.seen and not is_respelt
        return entry._replace(fate=Fate.STALE if is_left_over else _free(question), attempt=earlier)
    limit = attempt_limit(given, question)
    if limit is not None and len(record.attempts) >= limit:
        return entry._replace(fate=Fate.EXHAUSTED)
    if problem or ((record.counted or not question.kind.autograded) and not _is_readable(question, typed)):
        return entry._replace(fate=Fate.UNREADABLE)
    return entry if question.kind.autograded else entry._replace(fate=Fate.PROSE)


def _free(question: Question) -> Fate:
    return Fate.RETURN if question.kind.autograded else Fate.PROSE


def _with_first_attempts_read(marker: Marker, ledger: Ledger, item: str, entries: list[Entry]) -> Iterator[Entry]:
    """Reading is half the cost of marking, so first attempts are read only by the marking that follows anyway."""
    first = {one.part for one in entries if one.fate is Fate.ATTEMPT and not ledger.record(item, one.part).counted}
    standing = {one.part: one.typed for one in entries if one.fate.counts}
    # Marked even where none is first, so that an answer on which the engine fails never comes to count.
    marks = marker.marks(item, ledger.answers.get(item, {}) | standing) if standing else {}
    for entry in entries:
        is_doubtful = entry.part in first and marks[entry.part].status is Status.UNREADABLE
        if is_doubtful and not _is_readable(marker.sheet.variants[item].questions[entry.part], entry.typed):
            entry = entry._replace(fate=Fate.UNREADABLE)
        yield entry


def _is_readable(question: Question, typed: str) -> bool:
    try:
        question.kind.read(typed, question.expected)
    except Unreadable:
        return False
    return True


def _earlier(question: Question, record: PartRecord, typed: str) -> int | None:
    """Which attempt gave this answer, however it was spelt. For prose, which version."""
    if not question.kind.autograded:
        return next((index for index, one in enumerate(record.counted) if one.split() == typed.split()), None)
    return next(
        (index for index, one in enumerate(record.attempts) if is_same_answer(question, one.typed, typed)), None
    )
