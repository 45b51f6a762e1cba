"""One assignment's rows. Whatever a method has written is on disk when it returns."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Engine, Executable, bindparam, case, func, insert, select, update
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, IntegrityError

from exactquiz.web.storage.schema import assignments, seats, submissions


class Credential(NamedTuple):
    """Neither gives the token away. It is derived from the salt and the assignment's `link-key`."""

    salt: str
    hash: str


class Seat(NamedTuple):
    student: str
    sheet: str
    salt: str | None
    token_hash: str | None
    extension: str | None = None
    saw_solutions: float | None = None


class Stored(NamedTuple):
    """A submission, without its content."""

    number: int
    request: str
    arrived: float
    file_name: str
    terms: str
    outcome: str | None = None


_SEATS = select(*(seats.c[name] for name in Seat._fields)).where(seats.c.assignment == bindparam("id"))
_SEAT_OF_STUDENT = _SEATS.where(seats.c.student == bindparam("who"))
_SEAT_OF_TOKEN = _SEATS.where(seats.c.token_hash == bindparam("hash"))
_OWN = submissions.c.assignment == bindparam("id"), submissions.c.student == bindparam("who")
_ONE = *_OWN, submissions.c.number == bindparam("which")
_HISTORY = select(*(submissions.c[name] for name in Stored._fields)).where(*_OWN).order_by(submissions.c.number)
_CONTENT = select(submissions.c.content).where(*_ONE)
_USAGE = select(
    func.count(),
    func.coalesce(func.sum(func.length(submissions.c.content)), 0),
    func.min(case((submissions.c.request == bindparam("label"), submissions.c.number))),
).where(*_OWN)
_CONCLUDE = (
    update(submissions)
    .where(*_ONE)
    .values(outcome=func.coalesce(submissions.c.outcome, bindparam("judged")))
    .returning(submissions.c.outcome)
)
_ADD = insert(submissions)


class Store:
    def __init__(self, engine: Engine, assignment: str) -> None:
        self.engine = engine
        self.assignment = assignment
        self._insert = sqlite.insert if engine.dialect.name == "sqlite" else postgresql.insert

    def _run(self, statement: Executable, values: Any = None, *, may_retry: bool = True) -> Sequence[Any]:
        try:
            with self.engine.connect() as connection:
                result = connection.execute(statement, values)
                return result.all() if result.returns_rows else ()
        except DBAPIError as error:
            # The database has restarted since this connection was made. Every statement here is safe to repeat.
            if error.connection_invalidated and may_retry:
                return self._run(statement, values, may_retry=False)
            raise

    def _seats(self, statement: Executable, **values: str) -> list[Seat]:
        return [*map(Seat._make, self._run(statement, {"id": self.assignment, **values}))]

    def password(self) -> Credential | None:
        query = select(assignments.c.salt, assignments.c.password_hash).where(assignments.c.id == self.assignment)
        return next(map(Credential._make, self._run(query)), None)

    def register(self, name: str, password: Credential) -> None:
        """Does nothing if another worker was first."""
        row = {"id": self.assignment, "name": name, "salt": password.salt, "password_hash": password.hash}
        self._run(self._insert(assignments).on_conflict_do_nothing(), row)

    def change_password(self, password: Credential) -> None:
        statement = update(assignments).where(assignments.c.id == self.assignment)
        self._run(statement.values(salt=password.salt, password_hash=password.hash))

    def seats(self) -> dict[str, Seat]:
        return {seat.student: seat for seat in self._seats(_SEATS)}

    def seat(self, student: str) -> Seat:
        return self._seats(_SEAT_OF_STUDENT, who=student)[0]

    def seat_with(self, token_hash: str) -> Seat | None:
        return next(iter(self._seats(_SEAT_OF_TOKEN, hash=token_hash)), None)

    def add_seats(self, new: Sequence[Seat]) -> None:
        """Leaves alone any that another worker has added."""
        for start in range(0, len(new), 1000):
            rows = [{"assignment": self.assignment, **seat._asdict()} for seat in new[start : start + 1000]]
            self._run(self._insert(seats).values(rows).on_conflict_do_nothing())

    def change_seat(self, student: str, **changes: str | float | None) -> None:
        self._run(
            update(seats).where(seats.c.assignment == self.assignment, seats.c.student == student).values(changes)
        )

    def extensions(self) -> list[str]:
        query = select(seats.c.extension).where(seats.c.assignment == self.assignment, seats.c.extension.is_not(None))
        return [row[0] for row in self._run(query.distinct())]

    def history(self, student: str) -> list[Stored]:
        return [*map(Stored._make, self._run(_HISTORY, {"id": self.assignment, "who": student}))]

    def content(self, student: str, number: int) -> bytes:
        return bytes(self._run(_CONTENT, {"id": self.assignment, "who": student, "which": number})[0][0])

    def usage(self, student: str, request: str) -> tuple[int, int, int | None]:
        """How many submissions they have, of how many bytes, and the number of this request's if it is among them."""
        count, size, number = self._run(_USAGE, {"id": self.assignment, "who": student, "label": request})[0]
        return count, size, number

    def conclude(self, student: str, number: int, outcome: str) -> str:
        """Gives the outcome that stands, which is another worker's if that one was first."""
        values = {"id": self.assignment, "who": student, "which": number, "judged": outcome}
        return str(self._run(_CONCLUDE, values)[0][0])

    def tallies(self) -> Mapping[str, tuple[int, float]]:
        """For each student who has handed in: how often, and when last."""
        query = (
            select(submissions.c.student, func.count(), func.max(submissions.c.arrived))
            .where(submissions.c.assignment == self.assignment)
            .group_by(submissions.c.student)
        )
        return {student: (count, last) for student, count, last in self._run(query)}

    def append(self, student: str, submission: Stored, content: bytes) -> bool:
        """False, with nothing stored, if another submission has taken its number."""
        row = {"assignment": self.assignment, "student": student, "content": content, **submission._asdict()}
        try:
            self._run(_ADD, row)
        except IntegrityError:
            if len(self.history(student)) < submission.number:
                raise
            return False
        return True
