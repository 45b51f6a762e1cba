"""The students' links and the instructor's password.

Each is derived from the secret among the keys and a random salt in the database, which holds only its hash. So the
files that list them can be written again at any time and on any host, and no crash can lose one.
"""

import hashlib
import hmac
import secrets
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock

from exactquiz.course.assignment import Assignment
from exactquiz.course.secret import RESTORE_SECRET, read_secret, secret_path
from exactquiz.course.spreadsheet import csv_text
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


class Links:
    def __init__(self, assignment: Assignment, store: Store, base: str) -> None:
        secret = read_secret(assignment.keys_root)
        if secret is None or secret.fingerprint != assignment.secret_fingerprint:
            problem = f"The links of `{assignment.name}` are made from the secret of its sheets, which is not here."
            raise QuizError(problem, RESTORE_SECRET, Place(str(secret_path(assignment.keys_root))))
        self._secret = secret
        self._store = store
        self.base = base
        self.list_path = assignment.folder / "links.csv"
        self.password_path = assignment.folder / "instructor-password.txt"

    def _token(self, salt: str) -> str:
        return hmac.new(self._secret.value, f"link {salt}".encode(), "sha256").hexdigest()[:TOKEN_LENGTH]

    def _new(self) -> Credential:
        salt = secrets.token_hex(16)
        return Credential(salt, hashed(self._token(salt)))

    def link(self, seat: Seat) -> str:
        """Empty while it is revoked."""
        return f"{self.base}/s/{self._token(seat.salt)}" if seat.salt else ""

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
        with FileLock(assignment.folder / ".links.lock"):
            password = self._store.password()
            assert password
            _refresh(self.list_path, csv_text(self.table(assignment)))
            _refresh(self.password_path, self._token(password.salt) + "\n")


def _refresh(path: Path, text: str) -> None:
    """An unchanged file is left alone, since a spreadsheet program may have it locked."""
    if not path.exists() or path.read_bytes() != text.encode():
        remove_drafts(path.parent, path.name)
        write_atomically(path, text, private=True)
