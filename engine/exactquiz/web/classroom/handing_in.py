"""Takes one submission: judges it against the student's earlier ones, and stores it before anything is said."""

import hashlib
import json
import secrets
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from exactquiz import limits
from exactquiz.answers.grammar.unreadable import Unreadable
from exactquiz.errors import QuizError
from exactquiz.render.boxes import posted_answers
from exactquiz.render.safety import printable
from exactquiz.sheets.answer_file import AnswerFile, parse_answer_file
from exactquiz.sheets.sheet import Sheet
from exactquiz.web.classroom.faults import log
from exactquiz.web.classroom.judging import Circumstances, judge
from exactquiz.web.classroom.ledger import Ledger, Outcome
from exactquiz.web.classroom.marker import Marker
from exactquiz.web.classroom.room import Edition
from exactquiz.web.classroom.schedule import is_closed
from exactquiz.web.engine import engine_lock
from exactquiz.web.forms import Upload
from exactquiz.web.refusals import Refusal
from exactquiz.web.storage.store import Seat, Store, Stored


class Sent(NamedTuple):
    """A file, or else the form."""

    arrived: float
    fields: Sequence[tuple[str, str]]
    upload: Upload | None

    def _field(self, name: str) -> str:
        return next((value for field, value in self.fields if field == name), "")

    @property
    def boxes(self) -> list[tuple[str, str]]:
        return [(name, value) for name, value in self.fields if "/" in name and value]

    @property
    def content(self) -> bytes:
        return self.upload.content if self.upload else json.dumps(self.boxes).encode()

    @property
    def seen(self) -> int | None:
        seen = self._field("seen")
        return int(seen) if seen.isascii() and seen.isdigit() and len(seen) < 10 else None

    def request(self, content: bytes) -> str:
        """A retry has the same `request` field and the same content."""
        label = self._field("request") or secrets.token_hex(16)
        return hashlib.sha256(json.dumps(label).encode() + content).hexdigest()[:32]


class Receipt(NamedTuple):
    submission: Stored
    outcome: Outcome
    # With this submission, and any later one.
    ledger: Ledger
    marker: Marker | None


def hand_in(store: Store, edition: Edition, seat: Seat, sent: Sent) -> Receipt:
    content, policy = sent.content, edition.assignment.policy
    request, file_name = sent.request(content), printable(sent.upload.name) if sent.upload else ""
    given = Circumstances(policy, is_closed(policy, seat, sent.arrived), sent.seen)
    file = sent.upload and _own_file(sent.upload, seat)
    while True:
        history = store.history(seat.student)
        ledger = Ledger(history)
        for earlier in history:
            if earlier.request == request and not (outcome := Outcome.of(earlier)).has_fault:
                return Receipt(earlier, outcome, ledger, None)
        _check_room(history, len(content))
        outcome, marker = _judged(edition, seat, ledger, file or sent.fields, given)
        submission = Stored(len(history) + 1, request, sent.arrived, file_name, outcome.written(), len(content))
        if store.append(seat.student, submission, content):
            break
    if outcome.has_fault:
        message = "It is stored with its time, and cost no attempt. The fault is not yours: tell your teacher."
        raise Refusal(500, "Your work could not be marked", message)
    ledger.add(outcome.entries)
    return Receipt(submission, outcome, ledger, marker)


def _not_taken(error: QuizError) -> Refusal:
    return Refusal(422, "This file was not handed in", str(error))


def _own_file(upload: Upload, seat: Seat) -> AnswerFile:
    try:
        with engine_lock:
            file = parse_answer_file(upload.content, upload.name)
    except QuizError as error:
        raise _not_taken(error) from None
    if file.header.id != seat.sheet:
        found = f"is for sheet {file.header.id}" if file.header.id else "has no `id` under `[sheet]`"
        raise _not_taken(QuizError(f"It {found}, and yours is {seat.sheet}.", "Use your own `answers.txt`."))
    return file


def _check_room(history: Sequence[Stored], size: int) -> None:
    if len(history) >= limits.SUBMISSIONS_BY_LINK or sum(one.size for one in history) + size > limits.BYTES_BY_LINK:
        most = f"{limits.SUBMISSIONS_BY_LINK:,} submissions and {limits.BYTES_BY_LINK:,} bytes"
        raise Refusal(413, "No more can be stored", f"The limit is {most} a student. Ask your teacher what to do.")


def _answers(
    sheet: Sheet, source: AnswerFile | Sequence[tuple[str, str]]
) -> tuple[Mapping[str, Mapping[str, str | Unreadable]], Sequence[tuple[int | None, str]]]:
    try:
        return (
            source.answers(sheet)
            if isinstance(source, AnswerFile)
            else (posted_answers(sheet.variants.values(), source), ())
        )
    except QuizError as error:
        raise _not_taken(error) from None


def _judged(
    edition: Edition, seat: Seat, ledger: Ledger, source: AnswerFile | Sequence[tuple[str, str]], given: Circumstances
) -> tuple[Outcome, Marker | None]:
    try:
        with engine_lock:
            marker = Marker(edition.sheet(seat.student))
            answers, notices = _answers(marker.sheet, source)
            return Outcome(judge(marker, ledger, answers, given), notices), marker
    except Refusal:
        raise
    except Exception:
        # The work is stored all the same, with its time, so that a fault of ours costs nobody a deadline.
        log.exception("The work of %s could not be marked.", seat.student)
        return Outcome(has_fault=True), None
