"""Pegboard results in SQL, as `session.storage.PegboardStore` asks."""

from collections.abc import Mapping

import sqlalchemy as sa

from cribbage.store.database import Database
from cribbage.store.locks import present_player
from cribbage.store.schema import pegboard


class SqlPegboard:
    def __init__(self, database: Database) -> None:
        self._database = database

    def entries(self, player: str) -> dict[str, str]:
        query = pegboard.select().where(pegboard.c.player == player)
        with self._database.read() as connection:
            return {row.id: row.entry for row in connection.execute(query)}

    def put(self, player: str, entries: Mapping[str, str], most: int) -> bool:
        insert = self._database.insert(pegboard)
        upsert = insert.on_conflict_do_update(
            index_elements=["player", "id"], set_={"entry": insert.excluded.entry}
        )
        with self._database.transaction() as connection:
            player = present_player(self._database, connection, player)
            known = set(
                connection.scalars(sa.select(pegboard.c.id).where(pegboard.c.player == player))
            )
            if len(known | entries.keys()) > max(most, len(known)):
                return False
            rows = [{"player": player, "id": id_, "entry": text} for id_, text in entries.items()]
            connection.execute(upsert, rows)
        return True

    def delete(self, player: str, entry_id: str | None = None) -> int:
        delete = pegboard.delete().where(pegboard.c.player == player)
        if entry_id is not None:
            delete = delete.where(pegboard.c.id == entry_id)
        with self._database.write() as connection:
            return len(connection.execute(delete.returning(pegboard.c.id)).all())


def drop_twins(connection: sa.Connection, player: str, other: str) -> None:
    """Before two players become one: what both have, from one file, is kept once."""
    theirs = pegboard.alias("theirs")
    twins = pegboard.c.id.in_(sa.select(theirs.c.id).where(theirs.c.player == other))
    connection.execute(pegboard.delete().where(pegboard.c.player == player, twins))
