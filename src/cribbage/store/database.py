"""An open database. Whatever goes wrong with it comes out as a StoreError that names the cause."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Self

import sqlalchemy as sa

from cribbage.store import engines, schema
from cribbage.store.errors import StoreError

# Servers that start together take turns to migrate. Any number will do as the lock's name.
_MIGRATION_LOCK = 152_154_156


class Database:
    """`location` is a SQLite file or a PostgreSQL URL; by default, a file in the data folder."""

    def __init__(self, location: str | Path | None = None, *, create: bool = True) -> None:
        location = str(location or engines.default_path())
        path = engines.path_in(location)
        self.is_sqlite = path is not None
        if path is not None:
            self._engine = engines.sqlite_engine(_file(path, create=create))
        else:
            self._engine = engines.postgres_engine(location)
        self.name = engines.name_of(self._engine)
        # SQLite makes a second writer sleep and try again. A lock wakes it at once.
        self._writer: AbstractContextManager[object] = (
            threading.Lock() if self.is_sqlite else nullcontext()
        )
        try:
            self._prepare(create=create)
        except StoreError as error:
            self.close()
            raise StoreError(error.cause, error.details or self.name) from error

    def _prepare(self, *, create: bool) -> None:
        with self.snapshot() as connection:
            version = schema.version_of(connection)
        if version is None and not create:
            raise StoreError("there is no Fifteen Two database here")
        if version != schema.latest_version():
            self.check()
            with self.transaction() as connection:
                if not self.is_sqlite:
                    connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
                schema.migrate(connection)
        if self.is_sqlite:
            with self.write() as connection:
                engines.use_write_ahead_log(connection)

    @contextmanager
    def read(self) -> Iterator[sa.Connection]:
        try:
            with self._engine.connect() as connection:
                yield connection
        except sa.exc.DBAPIError as error:
            # Later lines can quote a row, and so a game's secret.
            reason = str(error.orig).partition("\n")[0]
            raise StoreError(engines.cause_of(error), f"{self.name}: {reason}") from error
        except sa.exc.TimeoutError as error:
            raise StoreError("the database is busy", self.name) from error

    @contextmanager
    def write(self) -> Iterator[sa.Connection]:
        """Each statement is committed, and on disk, by the time it returns."""
        with self._writer, self.read() as connection:
            yield connection

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        """All of the statements take effect, or none."""
        begin = "BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN"
        with self.write() as connection, _between(connection, begin):
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[sa.Connection]:
        """Every read sees the same moment, and holds up no writer."""
        begin = "BEGIN" if self.is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ"
        with self.read() as connection, _between(connection, begin):
            yield connection

    def ping(self) -> None:
        with self.read() as connection:
            connection.execute(schema.versions.select())

    def check(self) -> None:
        """Read a whole file for damage, which writing to it could spread."""
        if self.is_sqlite:
            with self.read() as connection:
                verdict = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar()
            if verdict != "ok":
                raise StoreError("the database is damaged: restore it from a backup", self.name)

    def consolidate(self) -> None:
        """Move SQLite's log into the file itself. Closing does so too, but hides a failure."""
        if self.is_sqlite:
            with self.write() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._engine.dispose()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


@contextmanager
def _between(connection: sa.Connection, begin: str) -> Iterator[None]:
    connection.exec_driver_sql(begin)
    try:
        yield
        connection.exec_driver_sql("COMMIT")
    except BaseException:
        # After a full disk or a lost connection there is nothing left to roll back.
        with suppress(sa.exc.SQLAlchemyError):
            connection.exec_driver_sql("ROLLBACK")
        raise


def _file(location: str, *, create: bool) -> Path:
    """A new file is its owner's alone, since it holds the secrets of games in play."""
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
