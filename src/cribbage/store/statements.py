"""The few statements that every game runs, compiled once and handed straight to the driver.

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
        self, database: Database, statement: sa.Select[*tuple[Any, ...]] | sa.UpdateBase
    ) -> None:
        compiled = statement.compile(dialect=database.dialect)
        self._database, self._sql, self._order = database, compiled.string, compiled.positiontup
        self._built_in = compiled.params

    def run(self, cursor: Any, **values: object) -> Any:
        return cursor.execute(self._sql, self._bound(values))

    def rows(self, **values: object) -> list[Row]:
        with self._database.cursor() as cursor:
            return list(self.run(cursor, **values).fetchall())

    def _bound(self, values: dict[str, object]) -> object:
        values = self._built_in | values
        return values if self._order is None else [values[name] for name in self._order]
