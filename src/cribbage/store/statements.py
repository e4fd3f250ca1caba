"""The few statements that every move runs, compiled once and handed straight to the driver.

SQLAlchemy's own way of running one takes several times as long as the database does.
"""

from typing import Any

import sqlalchemy as sa

from cribbage.store.database import Database


class Statement:
    def __init__(
        self, database: Database, statement: sa.Select[*tuple[Any, ...]] | sa.UpdateBase
    ) -> None:
        compiled = statement.compile(dialect=database.dialect)
        self._database, self._sql, self._order = database, compiled.string, compiled.positiontup
        self._built_in = compiled.params
        types = {str(name): column.type for name, column in statement.exported_columns.items()}
        self._names = list(types)
        self._flags = [name for name in types if isinstance(types[name], sa.Boolean)]

    def run(self, cursor: Any, **values: object) -> Any:
        values = self._built_in | values
        bound = values if self._order is None else [values[name] for name in self._order]
        return cursor.execute(self._sql, bound)

    def rows(self, **values: object) -> list[dict[str, Any]]:
        with self._database.cursor() as cursor:
            return [self._named(row) for row in self.run(cursor, **values).fetchall()]

    def _named(self, values: tuple[Any, ...]) -> dict[str, Any]:
        row = dict(zip(self._names, values, strict=True))
        for name in self._flags:
            row[name] = bool(row[name])  # SQLite has only 0 and 1.
        return row
