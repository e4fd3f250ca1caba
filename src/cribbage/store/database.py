"""An open database. Whatever goes wrong with it comes out as a StoreError that names the cause."""

import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from cribbage.store import engines, schema
from cribbage.store.errors import StoreError
from cribbage.store.sqlite import SqliteFile

if TYPE_CHECKING:
    from cribbage.store.postgres import Postgres

# Servers that start together take turns to migrate. Any number will do as the lock's name.
_MIGRATION_LOCK = 152_154_156


class Database:
    """`location` is a SQLite file or a PostgreSQL URL; by default, a file in the data folder.

    With `serve=False` it is open for a chore. A file then keeps its kind of journal, so that a
    backup stays one file that can be read from anywhere, and PostgreSQL may take its time.
    """

    def __init__(
        self,
        location: str | Path | None = None,
        *,
        create: bool = True,
        migrate: bool = True,
        serve: bool = True,
    ) -> None:
        location = str(location or engines.default_path())
        path = engines.path_in(location)
        self.is_sqlite = path is not None
        self._home = _postgres(location) if path is None else SqliteFile(path, create=create)
        self.name = self._home.name
        self.dialect = self._home.engine.dialect
        self._serving = serve
        self._begin = "BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN"
        try:
            self._prepare(create=create, migrate=migrate)
        except StoreError as error:
            self.close()
            raise type(error)(error.cause, error.details or self.name) from error

    def _prepare(self, *, create: bool, migrate: bool) -> None:
        with self.snapshot() as connection:
            version = schema.version_of(connection)
        if version is None and not create:
            raise StoreError("there is no Fifteen Two database here")
        if version != schema.latest_version():
            if not migrate:
                raise schema.OutdatedError("the database is from an older release")
            self.check()
            with self.transaction() as connection, self._patiently(connection):
                if not self.is_sqlite:
                    connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
                schema.migrate(connection)
        if self._serving and isinstance(self._home, SqliteFile):
            with self._errors_named():
                self._home.put_in_service()

    def _patiently(self, connection: sa.Connection) -> AbstractContextManager[None]:
        return (
            nullcontext()
            if isinstance(self._home, SqliteFile)
            else self._home.patiently(connection)
        )

    @contextmanager
    def _errors_named(self) -> Iterator[None]:
        try:
            yield
        except (sa.exc.DBAPIError, sqlite3.Error) as error:
            # Later lines can quote a row, and so a game's secret.
            reason = str(getattr(error, "orig", error)).partition("\n")[0]
            raise StoreError(engines.cause_of(error), f"{self.name}: {reason}") from error
        except sa.exc.TimeoutError as error:
            raise StoreError(engines.BUSY, self.name) from error

    @contextmanager
    def read(self) -> Iterator[sa.Connection]:
        with (
            self._home.guard(),
            self._errors_named(),
            self._home.engine.connect() as connection,
            nullcontext() if self._serving else self._patiently(connection),
        ):
            yield connection

    @contextmanager
    def write(self) -> Iterator[sa.Connection]:
        """Each statement is committed, and on disk, by the time it returns."""
        with self.read() as connection, self._writing(connection.connection.driver_connection):
            yield connection

    @contextmanager
    def _writing(self, driver_connection: Any) -> Iterator[None]:
        """Every change goes through here, since a SQLite file must have one writer at a time."""
        if isinstance(self._home, SqliteFile):
            with self._home.writing(driver_connection), self._errors_named():
                yield
        else:
            yield

    @contextmanager
    def cursor(self) -> Iterator[Any]:
        """The driver's own, for `statements` that only read."""
        driver_error = self.dialect.loaded_dbapi.Error
        with self._home.guard(), self._errors_named():
            connection = None
            try:
                connection = self._home.engine.raw_connection()
                yield connection.cursor()
            except driver_error as error:
                if connection:
                    connection.invalidate()
                raise sa.exc.DBAPIError.instance(None, None, error, driver_error) from error
            finally:
                if connection:
                    connection.close()

    @contextmanager
    def writing_cursor(self, *, one_statement: bool = False) -> Iterator[Any]:
        """As `transaction`, for `statements`."""
        # The turn to write is taken last: each step inside it is a wait for Python's own lock.
        with (
            self.cursor() as cursor,
            self._writing(cursor.connection),
            closing(cursor),  # SQLite would not commit a statement whose rows were left unread.
            nullcontext() if one_statement else _between(cursor.execute, self._begin),
        ):
            yield cursor

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        """All of the statements take effect, or none."""
        with self.write() as connection, _between(connection.exec_driver_sql, self._begin):
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[sa.Connection]:
        """Every read sees the same moment, and holds up no writer."""
        begin = "BEGIN" if self.is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ"
        with self.read() as connection, _between(connection.exec_driver_sql, begin):
            yield connection

    @property
    def now(self) -> sa.ColumnElement[float]:
        """The one clock that every server agrees on."""
        julian, epoch = "(julianday('now') - 2440587.5) * 86400", "date_part('epoch', now())"
        return sa.literal_column(f"({julian if self.is_sqlite else epoch})", sa.Double)

    def insert(self, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
        """One that can say what to do on a conflict."""
        return sqlite.insert(table) if self.is_sqlite else postgresql.insert(table)

    def ping(self) -> None:
        with self.read() as connection:
            connection.execute(schema.versions.select())

    def check(self) -> None:
        """Read a whole file for damage, which writing to it could spread."""
        if self.is_sqlite:
            with self.read() as connection:
                verdict = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar()
            if verdict != "ok":
                raise StoreError(engines.DAMAGED, self.name)

    def close(self) -> None:
        self._home.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


@contextmanager
def _between(execute: Callable[[str], object], begin: str) -> Iterator[None]:
    execute(begin)
    try:
        yield
        execute("COMMIT")
    except BaseException:
        # After a full disk or a lost connection there is nothing left to roll back.
        with suppress(Exception):
            execute("ROLLBACK")
        raise


def _postgres(url: str) -> "Postgres":
    if not re.match(engines.POSTGRES_SCHEME, url):
        raise StoreError(engines.NOT_A_URL)
    try:
        from cribbage.store.postgres import Postgres

        return Postgres(url)
    except ImportError:
        raise StoreError(
            "PostgreSQL needs its driver: install Fifteen Two with the extra 'postgres'"
        ) from None
