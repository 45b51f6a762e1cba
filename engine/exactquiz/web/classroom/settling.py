"""Judges a student's stored submissions, each against all before it. Whoever first needs the outcome does this.

The order was fixed when they were stored, and each outcome is written only once. So however requests race, every
worker builds on the same outcomes, and the limit on attempts holds.
"""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from exactquiz.answers.grammar.unreadable import Unreadable
from exactquiz.errors import QuizError
from exactquiz.render.boxes import posted_answers
from exactquiz.sheets.sheet import Sheet
from exactquiz.web.classroom.faults import log
from exactquiz.web.classroom.handing_in import own_file
from exactquiz.web.classroom.judging import Terms, judge
from exactquiz.web.classroom.ledger import Ledger, Outcome
from exactquiz.web.classroom.marker import Marker
from exactquiz.web.classroom.room import Edition
from exactquiz.web.engine import engine_lock
from exactquiz.web.forms import Upload
from exactquiz.web.storage.store import Store, Stored

_EMPTY = "This file has no answers in it. Check that you saved it, and that it is the copy that you filled in."


class Receipt(NamedTuple):
    submission: Stored
    outcome: Outcome


class Account(NamedTuple):
    """All that one student has handed in."""

    receipts: list[Receipt]
    ledger: Ledger
    # The one that judged, if any had to, since it knows the marks that feedback will ask for.
    marker: Marker | None


def settle(store: Store, edition: Edition, student: str) -> Account:
    """Where the key cannot be read, this fails, and the work waits to be judged as of when it arrived."""
    receipts, ledger, marker = [], Ledger(), None
    for submission in store.history(student):
        if submission.outcome is None:
            content = store.content(student, submission.number)
            with engine_lock:
                marker = marker or Marker(edition.sheet(student))
                outcome = _judged(marker, ledger, submission, content)
            if (kept := store.conclude(student, submission.number, written := outcome.written())) != written:
                outcome = Outcome.read(kept)
        else:
            outcome = Outcome.read(submission.outcome)
        ledger.add(outcome.entries)
        receipts.append(Receipt(submission, outcome))
    return Account(receipts, ledger, marker)


def _answers(
    sheet: Sheet, file_name: str, content: bytes
) -> tuple[Mapping[str, Mapping[str, str | Unreadable]], Sequence[tuple[int | None, str]]]:
    if file_name:
        answers, notices = own_file(Upload(file_name, content), sheet.id).answers(sheet)
        is_empty = not notices and not any(typed for parts in answers.values() for typed in parts.values())
        return answers, [(None, _EMPTY)] if is_empty else notices
    return posted_answers(sheet.variants.values(), json.loads(content)), ()


def _judged(marker: Marker, ledger: Ledger, submission: Stored, content: bytes) -> Outcome:
    try:
        try:
            answers, notices = _answers(marker.sheet, submission.file_name, content)
        except QuizError as error:
            return Outcome(problem=str(error))
        return Outcome(judge(marker, ledger, answers, Terms(**json.loads(submission.terms))), notices)
    except Exception:
        # It would fail again, and must not hold up what the student sends next.
        log.exception("Submission %d on sheet %s could not be marked.", submission.number, marker.sheet.id)
        return Outcome(has_fault=True)
