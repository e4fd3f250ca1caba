"""A SQLite file: making it, connecting to it and copying it."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

import sqlalchemy as sa

from cribbage.store.engines import BUSY, CONNECTIONS, PATIENCE_SECONDS, cause_of
from cribbage.store.errors import StoreError
from cribbage.store.file_watch import FileWatch
from cribbage.store.write_lock import WriteLock

_GONE = "the database file was deleted or replaced"
_NO_WAIT_SECONDS = 0.1


class SqliteFile:
    """A new file is its owner's alone, since it holds the secrets of games in play."""

    def __init__(self, location: str, *, create: bool) -> None:
        _require_recent_sqlite()
        self.path = found(location, create=create)
        self.name = str(self.path)
        self._write_lock = WriteLock(self.path)
        self._watch: FileWatch | None = None
        self.engine = sa.create_engine(
            "sqlite://",
            creator=lambda: _connect(self.path, "mode=rw"),
            poolclass=sa.QueuePool,
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
            pool_size=CONNECTIONS,
            pool_use_lifo=True,
            pool_reset_on_return=None,  # Nothing is ever left uncommitted.
        )

    def put_in_service(self) -> None:
        """Turn on the write-ahead log, and watch over the files from now on."""
        keeper = _connect(self.path, "mode=rw")
        try:
            with self._write_lock.held() as seconds_left:
                _use_write_ahead_log(keeper, seconds_left)
            self._watch = FileWatch(self.path, keeper)
        except BaseException:
            keeper.close()
            raise
        self.engine.dispose()  # Its connections are from before the log.

    @contextmanager
    def guard(self) -> Iterator[None]:
        """SQLite would go on writing to a file that has no name, and call the moves stored."""
        self._require_in_place()
        yield

    @contextmanager
    def writing(self, connection: sqlite3.Connection) -> Iterator[None]:
        """The waits for our own lock and for SQLite's have one deadline between them."""
        with self._write_lock.held() as seconds_left:
            has_waited = seconds_left < PATIENCE_SECONDS - _NO_WAIT_SECONDS
            if has_waited:
                _set_patience(connection, seconds_left)
            try:
                yield
            finally:
                if has_waited:
                    _set_patience(connection, PATIENCE_SECONDS)
        self._require_in_place()

    def _require_in_place(self) -> None:
        if (watch := self._watch) and not watch.all_in_place():
            raise StoreError(_GONE, f"{self.name}: put it back, or stop the server and restore it")

    def close(self) -> None:
        self.engine.dispose()
        watch, self._watch = self._watch, None
        if watch:
            with closing(watch), suppress(StoreError, sqlite3.Error):
                if watch.any_moved():
                    # A moved file gets its last moves, and its successor no stranger's log.
                    with self._write_lock.held():
                        watch.keeper.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def found(location: str, *, create: bool) -> Path:
    try:
        path = Path(location).expanduser().absolute()
        if path.is_dir():
            raise StoreError("a database is a file, and this is a folder", str(path))
        if not path.exists():
            if not create:
                raise StoreError("there is no database here", str(path))
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)
    except (OSError, RuntimeError) as error:
        raise StoreError("the database file cannot be made", str(error)) from None
    return path


def is_writable(path: Path) -> bool:
    """With its folder, where SQLite puts the log even to read."""
    return os.access(path, os.W_OK) and os.access(path.resolve().parent, os.W_OK)


def copy_file(path: Path, copy: Path) -> None:
    """One moment of it, changing nothing, even from storage that cannot be written to."""
    if is_writable(path):
        access = "mode=rw"
    else:
        access = "mode=ro" if Path(f"{path.resolve()}-wal").exists() else "immutable=1"
    try:
        with closing(_connect(path, access)) as source, closing(sqlite3.connect(copy)) as target:
            source.backup(target)
    except sqlite3.Error as error:
        raise StoreError(cause_of(error), f"{path}: {error}") from error


def _require_recent_sqlite() -> None:
    """An older one would start, and then fail at the first RETURNING or DROP COLUMN."""
    if sqlite3.sqlite_version_info < (3, 35):
        raise StoreError(
            f"this Python has SQLite {sqlite3.sqlite_version}, and 3.35 or newer is needed: "
            "use a newer Python, such as one from `uv python install`, or PostgreSQL with --db"
        )


def _connect(path: Path, access: str) -> sqlite3.Connection:
    """No `access` makes a file, so none appears in place of one that was deleted."""
    connection = sqlite3.connect(
        f"file:{quote(os.fsencode(path), safe='')}?{access}",
        uri=True,
        timeout=PATIENCE_SECONDS,
        isolation_level=None,
        check_same_thread=False,
    )
    try:
        # A commit reaches the disk before it returns, which macOS does only when asked in full.
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA secure_delete = ON")
    except sqlite3.Error:
        connection.close()
        raise
    # A rotten byte is then the fault of one game, and not of every query that meets it.
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def _set_patience(connection: sqlite3.Connection, seconds: float) -> None:
    connection.execute(f"PRAGMA busy_timeout = {round(seconds * 1000)}").fetchall()


def _use_write_ahead_log(connection: sqlite3.Connection, seconds: float) -> None:
    """SQLite does not wait for its lock here as it does elsewhere, so the waiting is ours."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL").fetchall()
            return
        except sqlite3.OperationalError as error:
            if cause_of(error) != BUSY or time.monotonic() > deadline:
                raise
        time.sleep(0.01)
