"""The few statements that every move runs, compiled once and handed straight to the driver.

SQLAlchemy's own way of running one takes several times as long as the database does.
"""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from cribbage.store.database import Database

Row = Sequence[Any]


class Statement:
    """Values go in and out as the driver has them, so SQLite's booleans come back as 0 and 1."""

    def __init__(
        self, database: Database, statement: sa.Select[*tuple[Any, ...]] | sa.Update
    ) -> None:
        compiled = statement.compile(dialect=database.dialect)
        self._database, self._sql, self._order = database, compiled.string, compiled.positiontup

    def rows(self, **values: object) -> list[Row]:
        with self._database.cursor() as cursor:
            cursor.execute(self._sql, self._bound(values))
            return list(cursor.fetchall())

    def changes(self, **values: object) -> int:
        """How many rows it changed. They are on disk by the time it returns."""
        # The turn to write is taken last: each step inside it is a wait for Python's own lock.
        with self._database.cursor() as cursor, self._database.writing():
            cursor.execute(self._sql, self._bound(values))
            return int(cursor.rowcount)

    def _bound(self, values: dict[str, object]) -> object:
        return values if self._order is None else [values[name] for name in self._order]
