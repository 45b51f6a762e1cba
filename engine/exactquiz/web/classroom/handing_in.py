"""Stores a submission as it was sent. Nothing is marked here, so a rush at the due time is acknowledged quickly."""

import hashlib
import json
import re
import secrets
from collections.abc import Sequence
from typing import NamedTuple

from exactquiz import limits
from exactquiz.errors import QuizError
from exactquiz.files import as_text, check_length
from exactquiz.render.safety import printable
from exactquiz.sheets.answer_file import AnswerFile, parse_answer_file
from exactquiz.sheets.policy import Policy
from exactquiz.web.classroom.judging import Terms
from exactquiz.web.classroom.schedule import is_closed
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
        return int(seen) if re.fullmatch("[0-9]{1,9}", seen) else None

    def request(self, content: bytes) -> str:
        """A retry has the same `request` field and the same content."""
        label = self._field("request") or secrets.token_hex(16)
        return hashlib.sha256(json.dumps(label).encode() + content).hexdigest()[:32]


def hand_in(store: Store, policy: Policy, seat: Seat, sent: Sent) -> int:
    """The submission's number, once it is on disk. A retry gets that of the first try."""
    if sent.upload:
        _check_file(sent.upload, seat.sheet)
    elif not sent.boxes:
        raise Refusal(422, "There was nothing to hand in", "Answer a part, or choose your answer file.")
    content, file_name = sent.content, printable(sent.upload.name) if sent.upload else ""
    terms = Terms(policy.attempts, policy.choice_attempts, is_closed(policy, seat, sent.arrived), sent.seen)
    request, written_terms = sent.request(content), json.dumps(terms._asdict())
    while True:
        count, size, first_try = store.usage(seat.student, request)
        if first_try:
            return first_try
        if count >= limits.SUBMISSIONS_BY_LINK or size + len(content) > limits.BYTES_BY_LINK:
            most = f"{limits.SUBMISSIONS_BY_LINK:,} submissions and {limits.BYTES_BY_LINK:,} bytes"
            raise Refusal(413, "No more can be stored", f"The limit is {most} a student. Ask your teacher what to do.")
        if store.append(seat.student, Stored(count + 1, request, sent.arrived, file_name, written_terms), content):
            return count + 1


def not_handed_in(problem: str) -> Refusal:
    return Refusal(422, "This file was not handed in", problem)


def own_file(upload: Upload, sheet_id: str) -> AnswerFile:
    file = parse_answer_file(upload.content, upload.name)
    if file.header.id != sheet_id:
        found = f"is for sheet {file.header.id}" if file.header.id else "has no `id` under `[sheet]`"
        raise QuizError(f"It {found}, and yours is {sheet_id}.", "Use your own `answers.txt`.")
    return file


def _check_file(upload: Upload, sheet_id: str) -> None:
    """Turns away what is plainly not this student's answers. The whole file is read when it is judged."""
    try:
        check_length(upload.content, limits.ANSWER_FILE_BYTES, upload.name)
        if f"\nid = {sheet_id}\n" not in as_text(upload.content, upload.name):
            own_file(upload, sheet_id)
    except QuizError as error:
        raise not_handed_in(str(error)) from None
