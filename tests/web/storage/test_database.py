from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect

from exactquiz.web.storage.database import database_url, open_database
from exactquiz.web.storage.schema import metadata
from exactquiz.web.storage.store import Credential, Seat, Store, Stored
from kit import bad_input, refusal
from serving_kit import hand_out


@pytest.fixture
def engine(database):
    engine = open_database(database_url(database, Path()))
    yield engine
    engine.dispose()


def test_the_migrations_give_the_schema_that_the_code_expects(engine):
    with engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": "exactquiz_version"})
        assert compare_metadata(context, metadata) == []
    for table in metadata.tables.values():
        assert inspect(engine).get_pk_constraint(table.name)["constrained_columns"] == table.primary_key.columns.keys()


def test_commits_wait_for_the_disk(engine):
    question, answer = ("PRAGMA synchronous", 2) if engine.name == "sqlite" else ("SHOW synchronous_commit", "on")
    with engine.connect() as connection:
        if engine.name == "postgresql":
            connection.exec_driver_sql(f"ALTER DATABASE {engine.url.database} SET synchronous_commit = off")
    engine.dispose()
    with engine.connect() as connection:
        assert connection.exec_driver_sql(question).scalar() == answer


def test_a_newer_schema_is_refused(engine):
    with engine.connect() as connection:
        connection.exec_driver_sql("UPDATE exactquiz_version SET version_num = '999'")
    assert refusal(open_database, engine.url).endswith("Upgrade exactquiz.")


def test_of_racing_submissions_one_takes_the_number(engine):
    store = Store(engine, "a")
    store.register("week", Credential("salt", "hash"))
    store.add_seats([Seat("ann", "sheet", None, None)])
    with ThreadPoolExecutor(8) as pool:
        stored = list(pool.map(lambda n: store.append("ann", Stored(1, str(n), 0.5, "", "{}"), b"\0\xff"), range(8)))
    assert store.history("ann") == [Stored(1, str(stored.index(True)), 0.5, "", "{}")]
    assert (stored.count(True), store.content("ann", 1)) == (1, b"\0\xff")
    assert [store.conclude("ann", 1, outcome) for outcome in ("first", "second")] == ["first", "first"]


def test_a_dropped_connection_is_made_again(classroom, database):
    room = classroom(database=database)
    room.send(pick="A")
    if database.startswith("postgresql"):
        other = open_database(database_url(database, Path()))
        with other.connect() as connection:
            ours = "datname = current_database() AND pid <> pg_backend_pid()"
            connection.exec_driver_sql(f"SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE {ours}")
        other.dispose()
    assert room.send(total=1)["pick"]["status"] == "correct"


@pytest.mark.parametrize(
    ("address", "problem"),
    [
        ("postgresql://me:hunter2@/quiz?host={here}", "Cannot use PostgreSQL database quiz"),
        ("postgres://me:hunter2@/quiz?host={here}", "Cannot use PostgreSQL database quiz"),
        ("postgresql://me:hunter2@localhost:port/quiz", "not the address of a database"),
        ("postgresql://me:x@hunter2@localhost/quiz", "write @ as %40"),
        ("mysql://me:hunter2@localhost/quiz", "neither a PostgreSQL database nor an SQLite file"),
        ("sqlite://", "neither a PostgreSQL database nor an SQLite file"),
        ("sqlite:///roster.csv", "file is not a database"),
    ],
)
def test_a_bad_database_is_explained_without_its_password(here, address, problem):
    hand_out()
    message = bad_input("serve", "--assignment", "week", "--port", 0, "--database", address.format(here=here))
    assert problem in message
    assert "hunter2" not in message
