"""Where one student stands: what became of each answer that they sent, added up in order."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from exactquiz.course.work import TypedAnswers

# By item, then by part.
Answers = dict[str, dict[str, str]]


class Fate(StrEnum):
    # These three become the answer that counts. Only the first costs an attempt.
    ATTEMPT = "attempt"
    RETURN = "return"
    PROSE = "prose"
    # These do not.
    UNREADABLE = "unreadable"
    EXHAUSTED = "exhausted"
    LATE = "late"
    STALE = "stale"

    @property
    def counts(self) -> bool:
        return self in (Fate.ATTEMPT, Fate.RETURN, Fate.PROSE)


class Entry(NamedTuple):
    """What became of one answer. A blank or unchanged one has no entry."""

    item: str
    part: str
    typed: str
    fate: Fate
    # For a return: to which attempt, from 0.
    attempt: int = 0
    # Why it could not be taken from its file.
    problem: str = ""


class Outcome(NamedTuple):
    """What became of one submission. It is decided once and stored, so a later change of rules never rewrites it."""

    entries: Sequence[Entry] = ()
    # Lines of the file that fitted nowhere.
    notices: Sequence[tuple[int | None, str]] = ()
    # Whether a fault of the key or the engine kept it from being judged.
    has_fault: bool = False
    # Why the file could not be taken at all.
    problem: str = ""

    @property
    def is_late(self) -> bool:
        return any(entry.fate is Fate.LATE for entry in self.entries)

    def written(self) -> str:
        return json.dumps(self._asdict(), separators=(",", ":"))

    @classmethod
    def read(cls, written: str) -> "Outcome":
        stored = json.loads(written)
        entries = [Entry(item, part, typed, Fate(fate), *rest) for item, part, typed, fate, *rest in stored["entries"]]
        return cls(**stored | {"entries": entries})


class Attempt(NamedTuple):
    typed: str
    # All of the item's answers as they stood, this one included.
    beside: dict[str, str]


@dataclass
class PartRecord:
    attempts: list[Attempt] = field(default_factory=list)
    # Every text that has counted, the present one last.
    counted: list[str] = field(default_factory=list)
    # The attempt whose answer counts.
    current: int = 0
    # The number of the submission that last changed it.
    changed_in: int = 0
    # What was sent since, and did not count.
    refused: Entry | None = None


class Ledger:
    def __init__(
        self,
    ) -> None:
        self.parts: dict[tuple[str, str], PartRecord] = {}
        # The answers that are graded. An unreadable one stands only where there is no other, for a teacher to see.
        self.answers: Answers = {}
        self.submissions = 0

    def record(self, item: str, part: str) -> PartRecord:
        return self.parts.get((item, part)) or PartRecord()

    def graded(self) -> TypedAnswers | None:
        """As `quiz grade` would have them from a file."""
        return {item: dict(parts) for item, parts in self.answers.items()} or None

    def add(self, entries: Sequence[Entry]) -> None:
        self.submissions += 1
        for entry in entries:
            record = self.parts.setdefault((entry.item, entry.part), PartRecord())
            counts = entry.fate.counts
            record.refused = None if counts else entry
            if counts or (entry.fate is Fate.UNREADABLE and not record.counted):
                self.answers.setdefault(entry.item, {})[entry.part] = entry.typed
            if counts:
                if record.counted[-1:] != [entry.typed]:
                    record.changed_in = self.submissions
                record.counted.append(entry.typed)
                record.current = entry.attempt if entry.fate is Fate.RETURN else len(record.attempts)
        for item, part, typed, fate, *_ in entries:
            if fate is Fate.ATTEMPT:
                self.parts[item, part].attempts.append(Attempt(typed, dict(self.answers[item])))
