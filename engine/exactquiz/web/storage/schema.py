"""The tables. A change here needs a migration, and a test says so. Times are seconds since 1970, in UTC."""

from sqlalchemy import Column, Double, ForeignKey, ForeignKeyConstraint, Integer, LargeBinary, MetaData, Table, Text

metadata = MetaData()

assignments = Table(
    "assignments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("salt", Text, nullable=False),
    Column("password_hash", Text, nullable=False),
)

# One student's place in one assignment.
seats = Table(
    "seats",
    metadata,
    Column("assignment", Text, ForeignKey("assignments.id"), primary_key=True),
    Column("student", Text, primary_key=True),
    Column("sheet", Text, nullable=False),
    # Both are null while the link is revoked.
    Column("salt", Text),
    Column("token_hash", Text, unique=True),
    # As a quiz writes a time, so that it keeps its zone.
    Column("extension", Text),
    Column("saw_solutions", Double),
)

# Each row takes the next number, so of two that race, the primary key makes one try again.
submissions = Table(
    "submissions",
    metadata,
    Column("assignment", Text, primary_key=True),
    Column("student", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    # Equal for a request and its retries.
    Column("request", Text, nullable=False),
    Column("arrived", Double, nullable=False),
    # Empty for the form.
    Column("file_name", Text, nullable=False),
    # The rules that it arrived under, as JSON.
    Column("terms", Text, nullable=False),
    # What became of each part, as JSON. Null until it is judged, and then never changed.
    Column("outcome", Text),
    # The file's own bytes, or the form's fields as JSON.
    Column("content", LargeBinary, nullable=False),
    ForeignKeyConstraint(["assignment", "student"], ["seats.assignment", "seats.student"]),
)
