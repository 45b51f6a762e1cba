"""Connects to a database, and brings its schema up to date."""

from contextlib import closing
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from filelock import FileLock
from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from exactquiz.errors import QuizError

_CONNECTIONS = 8
_SECONDS_TO_WAIT = 60
_SECONDS_TO_CONNECT = "10"
# Any number, so long as every worker uses the same.
_MIGRATION_LOCK = 0x7175697A
# A commit returns only once it is on disk.
_SETTINGS = {
    "sqlite": ("PRAGMA synchronous = FULL", "PRAGMA fullfsync = ON", "PRAGMA foreign_keys = ON"),
    "postgresql": (
        "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'",
    ),
}
_FORMS = "Write postgresql://USER@HOST/NAME or sqlite:///PATH. In a password, write @ as %40 and / as %2F."


def database_url(given: str | None, default: Path) -> URL:
    """No message repeats `given`, since it may hold a password."""
    if given is None:
        return URL.create("sqlite", database=str(default.resolve()))
    try:
        url = make_url(given)
    except (ArgumentError, ValueError):
        raise QuizError("--database is not the address of a database.", _FORMS) from None
    if url.get_backend_name() in ("postgresql", "postgres") and "@" not in f"{url.host}{url.database}":
        query = {"connect_timeout": _SECONDS_TO_CONNECT, **url.query}
        return url.set(drivername="postgresql+psycopg", query=query)
    if url.drivername == "sqlite" and url.database and url.database != ":memory:" and not url.query:
        return url.set(database=str(Path(url.database).resolve()))
    raise QuizError("--database names neither a PostgreSQL database nor an SQLite file.", _FORMS)


def described(url: URL) -> str:
    if url.drivername == "sqlite":
        return str(url.database)
    return f"PostgreSQL database {url.database or '(default)'} on {url.host or 'this machine'}"


def failure(error: DBAPIError, url: URL) -> str:
    """The driver's own words, without the statement, its values or the password."""
    words = str(error.orig).partition("\n")[0]
    return words.replace(url.password, "***") if url.password else words


def open_database(url: URL) -> Engine:
    """Each statement is a transaction of its own, so no lock is ever held while Python runs."""
    is_sqlite = url.drivername == "sqlite"
    engine = create_engine(
        url,
        isolation_level="AUTOCOMMIT",
        hide_parameters=True,
        pool_size=_CONNECTIONS,
        max_overflow=0,
        pool_timeout=_SECONDS_TO_WAIT,
        connect_args={"timeout": _SECONDS_TO_WAIT} if is_sqlite else {"client_encoding": "utf8"},
    )

    @event.listens_for(engine, "connect")
    def configure(connection: Any, record: object) -> None:
        with closing(connection.cursor()) as cursor:
            for statement in _SETTINGS[engine.dialect.name]:
                cursor.execute(statement)
        connection.commit()

    try:
        (_migrate_sqlite if is_sqlite else _migrate_postgresql)(engine)
    except DBAPIError as error:
        engine.dispose()
        raise QuizError(f"Cannot use {described(url)}: {failure(error, url)}.", "Check --database.") from None
    except CommandError:
        engine.dispose()
        raise QuizError(f"A newer exactquiz has used {described(url)}.", "Upgrade exactquiz.") from None
    return engine


def _migrate_sqlite(engine: Engine) -> None:
    path = Path(str(engine.url.database))
    # SQLite does not wait its turn to change the journal's mode, so workers take turns by a lock of their own.
    with FileLock(path.with_name(f".{path.name}.lock")):
        if not path.exists():
            path.touch(mode=0o600)  # The journal's files take the same permissions.
        _migrate(engine, "PRAGMA journal_mode = WAL", "BEGIN IMMEDIATE")


def _migrate_postgresql(engine: Engine) -> None:
    _migrate(engine, "BEGIN ISOLATION LEVEL READ COMMITTED", f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")


def _migrate(engine: Engine, *opening: str) -> None:
    """All in one transaction, which `opening` begins, so that a crash leaves no half of a schema."""
    with engine.connect() as connection:
        for statement in opening:
            connection.exec_driver_sql(statement).close()
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "exactquiz.web.storage:migrations")
        command.upgrade(config, "head")
        connection.exec_driver_sql("COMMIT")
