"""All that differs between SQLite and PostgreSQL: how to connect, and what their errors mean."""

import re
import sqlite3
import time
from pathlib import Path

import platformdirs
import sqlalchemy as sa

from cribbage.store.errors import StoreError

CONNECTIONS = 10
PATIENCE_SECONDS = 5

_FULL = "the database's disk is full"
_DAMAGED = "the database is damaged: restore it from a backup"
_READ_ONLY = "the database cannot be written to"
_BUSY = "the database is busy"
_AWAY = "the database cannot be reached"
_NOT_A_URL = "a database is a file's path, or a URL like postgresql://USER:PASSWORD@HOST:PORT/NAME"

_SQLITE_CAUSES = {
    sqlite3.SQLITE_BUSY: _BUSY,
    sqlite3.SQLITE_CANTOPEN: "the database file cannot be opened",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: "the database's disk is full or failing",
    sqlite3.SQLITE_NOTADB: "the database is damaged, or the file is not a database",
    sqlite3.SQLITE_READONLY: _READ_ONLY,
}
_POSTGRES_CAUSES = {
    "25006": _READ_ONLY,
    "42501": "the database's user lacks a permission",
    "53100": _FULL,
    "55P03": _BUSY,
    "XX001": _DAMAGED,
    "XX002": _DAMAGED,
}


def default_path() -> Path:
    return platformdirs.user_data_path("fifteen-two", appauthor=False) / "cribbage.db"


def path_in(location: str) -> str | None:
    """None for what is meant as a server's address, however mistyped: it must not become a file."""
    if location.startswith("sqlite:///"):
        return location.removeprefix("sqlite:///")
    return None if re.match(r"[\w+]+://|postgres\w*:|(host|dbname|user)=", location) else location


def sqlite_engine(path: Path) -> sa.Engine:
    engine = sa.create_engine(
        sa.URL.create("sqlite", database=str(path)),
        connect_args={"timeout": PATIENCE_SECONDS},
        isolation_level="AUTOCOMMIT",
        hide_parameters=True,
        pool_size=CONNECTIONS,
        pool_use_lifo=True,
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        # A commit reaches the disk before it returns, and what is deleted is overwritten.
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA secure_delete = ON")
        # A rotten byte is then the fault of one game, and not of every query that meets it.
        connection.text_factory = lambda data: data.decode(errors="replace")

    return engine


def use_write_ahead_log(connection: sa.Connection) -> None:
    """SQLite does not wait for its lock here as it does elsewhere, so the waiting is ours."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except sa.exc.OperationalError as error:
            if cause_of(error) != _BUSY or time.monotonic() > deadline:
                raise
        time.sleep(0.01)


def postgres_engine(location: str) -> sa.Engine:
    # The location is never quoted, since it may hold a password.
    if not re.match(r"postgres(ql)?(\+psycopg)?://", location):
        raise StoreError(_NOT_A_URL)
    try:
        url = sa.make_url(location).set(drivername="postgresql+psycopg")
        defaults = {
            "client_encoding": "utf8",
            # A network that goes silent must give an error, and not hold a thread for ever.
            "connect_timeout": str(PATIENCE_SECONDS),
            "tcp_user_timeout": str(PATIENCE_SECONDS * 1000),
        }
        return sa.create_engine(
            url.set(query={**defaults, **url.query}),
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
            pool_size=CONNECTIONS,
            max_overflow=0,
            pool_timeout=PATIENCE_SECONDS,
            pool_pre_ping=True,
            pool_use_lifo=True,
        )
    except ImportError:
        raise StoreError(
            "PostgreSQL needs its driver: install Fifteen Two with the extra 'postgres'"
        ) from None
    except (ValueError, sa.exc.ArgumentError):
        raise StoreError(_NOT_A_URL) from None


def name_of(engine: sa.Engine) -> str:
    """Which database it is, with no password."""
    url = engine.url
    if engine.dialect.name == "sqlite":
        return str(url.database)
    return url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)


def cause_of(error: sa.exc.DBAPIError) -> str:
    if isinstance(error.orig, sqlite3.Error):
        primary_code = getattr(error.orig, "sqlite_errorcode", 0) & 0xFF
        cause = _SQLITE_CAUSES.get(primary_code)
    else:
        cause = _POSTGRES_CAUSES.get(getattr(error.orig, "sqlstate", ""))
        if cause is None and isinstance(error, sa.exc.OperationalError | sa.exc.InterfaceError):
            cause = _AWAY
    return cause or "the database refused a request"
