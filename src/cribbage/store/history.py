"""Finished games in SQL, as `session.keeping.HistoryStore` asks."""

import time

import sqlalchemy as sa

from cribbage.session.keeping import Kept, Listed, started_on
from cribbage.store.database import Database
from cribbage.store.games import KEPT, Inserts, kept_in
from cribbage.store.schema import games, seats

_own = seats.alias("own")


class SqlHistory:
    def __init__(self, database: Database) -> None:
        self._database, self._inserts = database, Inserts(database)

    def listed(self, player: str) -> list[Listed]:
        query = sa.select(games.c.id, _own.c.summary, games.c.imported).where(_finished_by(player))
        with self._database.read() as connection:
            rows = connection.execute(query.order_by(_own.c.started.desc(), games.c.id))
            # In pass and play she has two seats at one game.
            return list({row.id: Listed(*row) for row in rows}.values())

    def finished(self, player: str) -> list[Kept]:
        query = KEPT.where(_finished_by(player)).order_by(_own.c.started, games.c.id)
        with self._database.read() as connection:
            return kept_in(connection.execute(query))

    def opponents(self, player: str) -> dict[str, str]:
        others = sa.and_(seats.c.game == _own.c.game, seats.c.player != player)
        query = sa.select(seats.c.game, seats.c.player).where(_own.c.player == player, others)
        with self._database.read() as connection:
            return {row.game: row.player for row in connection.execute(query)}

    def set_summary(self, player: str, game_id: str, summary: str) -> None:
        update = seats.update().where(seats.c.game == game_id, seats.c.player == player)
        with self._database.write() as connection:
            connection.execute(update.where(~seats.c.gone).values(summary=summary))

    def add_finished(self, game: Kept, date: str | None, summary: str) -> bool:
        with self._database.writing_cursor() as cursor:
            if added := self._inserts.game(cursor, game, imported=True):
                started = started_on(date, time.time())
                self._inserts.seats(cursor, game.id, game.taken, started, summary)
            return added

    def delete(self, player: str, game_id: str | None = None) -> int:
        """Abandoned games go too, or one would come back as current."""
        finished = (
            games.c.finished if game_id is None else games.c.finished & (games.c.id == game_id)
        )
        doomed = sa.select(games.c.id).where(
            games.c.id == seats.c.game, finished | (~games.c.finished & seats.c.replaced)
        )
        hers = sa.select(_own.c.game).where(_own.c.player == player, _own.c.gone)
        wanted = sa.exists().where(seats.c.game == games.c.id, ~seats.c.gone)
        count = sa.select(sa.func.count(games.c.id.distinct())).where(
            _finished_by(player), finished
        )
        with self._database.transaction() as connection:
            deleted = connection.execute(count).scalar_one()
            own_seats = seats.update().where(seats.c.player == player, doomed.exists())
            connection.execute(own_seats.values(gone=True, summary=None))
            connection.execute(games.delete().where(games.c.id.in_(hers), ~wanted))
            kept = sa.exists().where(games.c.id == seats.c.game)
            connection.execute(seats.delete().where(seats.c.game.in_(hers), ~kept))
        return deleted


def _finished_by(player: str) -> sa.ColumnElement[bool]:
    return sa.and_(
        _own.c.player == player, ~_own.c.gone, _own.c.game == games.c.id, games.c.finished
    )
