"""What SQLite and PostgreSQL have in common here: where a database is, and what its errors mean."""

import re
import sqlite3
from pathlib import Path

import platformdirs
import sqlalchemy as sa

CONNECTIONS = 10
PATIENCE_SECONDS = 5
POSTGRES_SCHEME = r"postgres(?:ql)?(?:\+psycopg)?://"

BUSY = "the database is busy"
AWAY = "the database cannot be reached"
DAMAGED = "the database is damaged: restore it from a backup"
NOT_A_URL = "a database is a file's path, or a URL like postgresql://USER:PASSWORD@HOST:PORT/NAME"
_FULL = "the database's disk is full"
READ_ONLY = "the database cannot be written to"

_SQLITE_CAUSES = {
    sqlite3.SQLITE_BUSY: BUSY,
    sqlite3.SQLITE_CANTOPEN: "the database file cannot be opened",
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: "the database's disk is full or failing",
    sqlite3.SQLITE_NOTADB: "the database is damaged, or the file is not a database",
    sqlite3.SQLITE_READONLY: READ_ONLY,
}
_POSTGRES_CAUSES = {
    "25006": READ_ONLY,
    "42501": "the database's user lacks a permission",
    "53100": _FULL,
    "55P03": BUSY,
    "XX001": DAMAGED,
    "XX002": DAMAGED,
}
_AN_ADDRESS = re.compile(r".*://|\W*(?:postgres\w*:|(?:host|hostaddr|port|dbname|user|password)=)")


def default_path() -> Path:
    return platformdirs.user_data_path("fifteen-two", appauthor=False) / "cribbage.db"


def path_in(location: str) -> str | None:
    """None for what is meant as a server's address, however mistyped: it must not become a file."""
    if location.startswith("sqlite:///"):
        return location.removeprefix("sqlite:///")
    return None if _AN_ADDRESS.match(location) else location


def cause_of(error: Exception) -> str:
    """In words that a player may be shown. `error` is the driver's, or SQLAlchemy's round it."""
    raw = error.orig if isinstance(error, sa.exc.DBAPIError) else error
    if isinstance(raw, sqlite3.Error):
        cause = _SQLITE_CAUSES.get(getattr(raw, "sqlite_errorcode", 0) & 0xFF)
    else:
        cause = _POSTGRES_CAUSES.get(getattr(raw, "sqlstate", ""))
        if cause is None and isinstance(error, sa.exc.OperationalError | sa.exc.InterfaceError):
            cause = AWAY
    return cause or "the database refused a request"
