"""The students' links and the instructor's password.

Each is derived from the assignment's `link-key` file and a random salt in the database, which holds only its hash. So
the files that list them can be written again at any time and on any host, and no crash can lose one.
"""

import hashlib
import hmac
import secrets
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock

from exactquiz.course.assignment import Assignment
from exactquiz.course.tables.spreadsheet import csv_text
from exactquiz.errors import Place, QuizError
from exactquiz.files import remove_drafts, write_atomically
from exactquiz.web.storage.store import Credential, Seat, Store

TOKEN_LENGTH = 32


def hashed(token: str) -> str:
    """A token is 128 random bits, so a slow hash would add nothing."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def identity(assignment: Assignment) -> str:
    """Keeps apart, in one database, assignments that share only a name."""
    return hashed(f"{assignment.secret_fingerprint} {assignment.seed} {assignment.name}")[:16]


def _token(key: bytes, salt: str) -> str:
    return hmac.new(key, f"link {salt}".encode(), "sha256").hexdigest()[:TOKEN_LENGTH]


def _lock(assignment: Assignment) -> FileLock:
    return FileLock(assignment.folder / ".links.lock")


class Links:
    def __init__(self, assignment: Assignment, store: Store, base: str) -> None:
        self._store = store
        self.base = base
        self.list_path = assignment.folder / "links.csv"
        self.password_path = assignment.folder / "instructor-password.txt"
        self._key = self._checked_key(assignment)

    def _checked_key(self, assignment: Assignment) -> bytes:
        path = assignment.folder / "link-key"
        with _lock(assignment):
            password = self._store.password()
            if password is None and not path.exists():
                write_atomically(path, secrets.token_hex(32) + "\n", private=True)
            key = path.read_bytes().strip() if path.exists() else b""
        if password and hashed(_token(key, password.salt)) != password.hash:
            problem = f"The database's links for `{assignment.name}` were made with a key that is not here."
            remedy = "Copy this file from where the class was first served, or use another --database."
            raise QuizError(problem, remedy, Place(str(path)))
        return key

    def _new(self) -> Credential:
        salt = secrets.token_hex(16)
        return Credential(salt, hashed(_token(self._key, salt)))

    def link(self, seat: Seat) -> str:
        """Empty while it is revoked."""
        return f"{self.base}/s/{_token(self._key, seat.salt)}" if seat.salt else ""

    def enrol(self, assignment: Assignment) -> None:
        """Gives a link to each student who has never had one."""
        if self._store.password() is None:
            # The second look is for a worker that has registered and listed in between.
            if self.list_path.exists() and self._store.password() is None:
                problem = "These links were issued from another database, which holds the students' work."
                remedy = "Name that one with --database. To start afresh with new links, delete this file."
                raise QuizError(problem, remedy, Place(str(self.list_path)))
            self._store.register(assignment.name, self._new())
        seats, sheets = self._store.seats(), assignment.sheet_ids
        for seat in seats.values():
            if sheets.get(seat.student, seat.sheet) != seat.sheet:
                problem = f"The database holds `{assignment.name}` with another sheet for {seat.student}."
                raise QuizError(problem, "Use the keys that it was served with, or another --database.")
        self._store.add_seats([Seat(one, sheet, *self._new()) for one, sheet in sheets.items() if one not in seats])

    def revoke(self, assignment: Assignment, student: str) -> None:
        self._store.change_seat(student, salt=None, token_hash=None)
        self.write_files(assignment)

    def reissue(self, assignment: Assignment, student: str) -> None:
        new = self._new()
        self._store.change_seat(student, salt=new.salt, token_hash=new.hash)
        self.write_files(assignment)

    def change_password(self, assignment: Assignment) -> None:
        self._store.change_password(self._new())
        self.write_files(assignment)

    def is_password(self, given: str) -> bool:
        password = self._store.password()
        return password is not None and hmac.compare_digest(password.hash, hashed(given))

    def table(self, assignment: Assignment) -> Iterator[tuple[str, ...]]:
        yield "student", "name", "email", "link"
        seats = self._store.seats()
        for student in assignment.students.values():
            yield student.id, student.name, student.email, self.link(seats[student.id])

    def write_files(self, assignment: Assignment) -> None:
        # Read under the lock, so that whichever worker writes last has the newest links.
        with _lock(assignment):
            password = self._store.password()
            assert password
            _refresh(self.list_path, csv_text(self.table(assignment)))
            _refresh(self.password_path, _token(self._key, password.salt) + "\n")


def _refresh(path: Path, text: str) -> None:
    """An unchanged file is left alone, since a spreadsheet program may have it locked."""
    if not path.exists() or path.read_bytes() != text.encode():
        remove_drafts(path.parent, path.name)
        write_atomically(path, text, private=True)
