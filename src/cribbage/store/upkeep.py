"""A host's chores, both safe while servers run: backing up and pruning."""

import os
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from cribbage.session.storage import IN_HISTORY
from cribbage.store import engines, sqlite
from cribbage.store.database import Database
from cribbage.store.errors import StoreError
from cribbage.store.history import delete_games
from cribbage.store.locks import lock_games
from cribbage.store.schema import (
    OutdatedError,
    feedback,
    games,
    metadata,
    seats,
    server_keys,
    versions,
)

_TABLES = [table for table in metadata.sorted_tables if table is not versions]
_ROWS_AT_ONCE = 500
_SECONDS_A_DAY = 24 * 60 * 60


@contextmanager
def reading(location: str | None) -> Iterator[Database]:
    """A database that is only to be read. A file is left exactly as it is.

    One on read-only storage, or from an older release, is read through a temporary copy.
    """
    location = location or str(engines.default_path())
    with ExitStack() as stack:
        database = None
        if (name := engines.path_in(location)) is None:
            database = Database(location, create=False, serve=False)
        elif sqlite.is_writable(path := sqlite.found(name, create=False)):
            with suppress(OutdatedError):
                database = Database(path, create=False, migrate=False, serve=False)
        if database is None:
            copy = Path(stack.enter_context(tempfile.TemporaryDirectory()), path.name)
            sqlite.copy_file(path, copy)
            database = Database(copy, create=False, serve=False)
            database.name = str(path)
        yield stack.enter_context(database)


def back_up(source: Database, destination: str) -> dict[str, int]:
    """Copy one moment of `source` to a new file or an empty PostgreSQL. Counts what it held."""
    source.check()
    if (name := engines.path_in(destination)) is None:
        return _copy(source, destination)
    path = Path(name)
    try:
        if os.path.lexists(path):
            raise StoreError("a backup never replaces a file: choose another name", destination)
        if os.path.lexists(log := f"{path}-wal"):
            raise StoreError("an old database's log would spoil the copy: move it away first", log)
        # The name appears only once the copy is whole.
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".backup-") as folder:
            partial = Path(folder, "partial.db")
            counts = _copy(source, partial)
            partial.rename(path)
    except OSError as error:
        raise StoreError("the backup cannot be written", f"{path}: {error.strerror}") from None
    return counts


def _copy(source: Database, destination: str | Path) -> dict[str, int]:
    counts = Counter[str]()
    with Database(destination, serve=False) as copy, copy.transaction() as writer:
        writer.execute(server_keys.delete())  # A server that was only started has made its own.
        if any(writer.execute(table.select().limit(1)).first() for table in _TABLES):
            raise StoreError("a backup needs an empty database", copy.name)
        for table, rows in _batches(source):
            writer.execute(table.insert(), [_to_insert(table, row) for row in rows])
            counts[table.name] += len(rows)
    return {table.name: counts[table.name] for table in (games, feedback)}


def _batches(source: Database) -> Iterator[tuple[sa.Table, Sequence[sa.RowMapping]]]:
    with source.snapshot() as reader:
        for table in _TABLES:
            key = list(table.primary_key)
            query = first = table.select().order_by(*key).limit(_ROWS_AT_ONCE)
            while rows := reader.execute(query).mappings().all():
                yield table, rows
                query = first.where(sa.tuple_(*key) > tuple(rows[-1][each.name] for each in key))


def _to_insert(table: sa.Table, row: sa.RowMapping) -> dict[str, Any]:
    """The copy numbers the messages itself, so that it knows which number comes next."""
    return {name: value for name, value in row.items() if name != "id" or table is not feedback}


def prune(database: Database, days: int, *, dry_run: bool = False) -> int:
    """Delete unfinished games at which no player has moved or sat for `days`. Returns how many."""
    watched = sa.exists().where(seats.c.game == games.c.id, seats.c.server.is_not(None))
    idle = games.c.updated < time.time() - days * _SECONDS_A_DAY
    abandoned = games.c.status.not_in(IN_HISTORY) & idle & ~watched
    with database.read() as connection:
        ids = connection.scalars(sa.select(games.c.id).where(abandoned)).all()
    if dry_run:
        return len(ids)
    deleted = 0
    # A few at a time, so that moves can come between; a game that gets one is spared.
    for first in range(0, len(ids), _ROWS_AT_ONCE):
        batch = games.c.id.in_(ids[first : first + _ROWS_AT_ONCE])
        with database.transaction() as connection:
            lock_games(connection, batch)
            deleted += delete_games(connection, batch & abandoned)
    return deleted
