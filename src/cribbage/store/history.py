"""Finished games in SQL, as `session.storage.HistoryStore` asks."""

from collections.abc import Mapping

import sqlalchemy as sa

from cribbage.session.storage import IN_HISTORY, HistoryEntry, Status, StoredGame
from cribbage.store.database import Database
from cribbage.store.games import STORED_GAMES, games_in
from cribbage.store.locks import lock_games
from cribbage.store.pegboard import SqlPegboard
from cribbage.store.schema import games, outbox, seats

_own = seats.alias("own")


class SqlHistory:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.pegboard = SqlPegboard(database)

    def entries(self, player: str) -> list[HistoryEntry]:
        query = sa.select(games.c.id, _own.c.summary, games.c.imported).where(_finished_by(player))
        with self._database.read() as connection:
            rows = connection.execute(query.order_by(_own.c.started.desc(), games.c.id)).mappings()
            # In pass and play a player has several seats at one game.
            return list({row["id"]: HistoryEntry(**row) for row in rows}.values())

    def finished(self, player: str) -> list[StoredGame]:
        query = STORED_GAMES.where(_finished_by(player)).order_by(_own.c.started, games.c.id)
        with self._database.read() as connection:
            return games_in(connection.execute(query).mappings())

    def opponents(self, player: str) -> dict[str, str]:
        others = sa.and_(seats.c.game == _own.c.game, seats.c.player != player)
        query = sa.select(seats.c.game, seats.c.player).where(_own.c.player == player, others)
        with self._database.read() as connection:
            return {row.game: row.player for row in connection.execute(query)}

    def set_summaries(self, player: str, by_game: Mapping[str, str]) -> None:
        own = seats.c.game.in_(by_game), seats.c.player == player, ~seats.c.gone
        summary = sa.case(dict(by_game), value=seats.c.game)
        with self._database.write() as connection:
            connection.execute(seats.update().where(*own).values(summary=summary))

    def delete(self, player: str, game_id: str | None = None) -> int:
        chosen = games.c.status != Status.PLAYING
        if game_id is not None:
            chosen &= games.c.id == game_id
        chosen &= games.c.id.in_(sa.select(_own.c.game).where(_own.c.player == player))
        count = sa.select(sa.func.count(games.c.id.distinct())).where(_finished_by(player), chosen)
        own = seats.c.player == player, seats.c.game.in_(sa.select(games.c.id).where(chosen))
        wanted = sa.exists().where(seats.c.game == games.c.id, ~seats.c.gone)
        with self._database.transaction() as connection:
            # Or two players who delete at once would each leave the game for the other.
            lock_games(connection, chosen)
            deleted = connection.execute(count).scalar_one()
            connection.execute(
                seats.update().where(*own).values(gone=True, replaced=False, summary=None)
            )
            delete_games(connection, chosen & ~wanted)
        return deleted


def delete_games(connection: sa.Connection, which: sa.ColumnElement[bool]) -> int:
    ids = connection.scalars(games.delete().where(which).returning(games.c.id)).all()
    if ids:
        for table in (seats, outbox):
            of_a_game = table.delete().where(table.c.game == sa.bindparam("id"))
            connection.execute(of_a_game, [{"id": each} for each in ids])
    return len(ids)


def _finished_by(player: str) -> sa.ColumnElement[bool]:
    own = _own.c.player == player, ~_own.c.gone, _own.c.game == games.c.id
    return sa.and_(*own, games.c.status.in_(IN_HISTORY))
