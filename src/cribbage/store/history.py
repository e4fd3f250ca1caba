"""Finished games in SQL, as `session.keeping.HistoryStore` asks."""

import datetime
import time

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from cribbage.session.keeping import Kept, Listed
from cribbage.store.database import Database
from cribbage.store.games import MINE
from cribbage.store.schema import games

_DAY = 24 * 60 * 60


class SqlHistory:
    def __init__(self, database: Database) -> None:
        self._database = database

    def listed(self, player: str) -> list[Listed]:
        query = sa.select(games.c.id, games.c.summary).where(_finished_by(player))
        with self._database.read() as connection:
            rows = connection.execute(query.order_by(games.c.started.desc(), games.c.id))
            return [Listed(*row) for row in rows]

    def finished(self, player: str) -> list[Kept]:
        query = MINE.where(games.c.finished).order_by(games.c.started, games.c.id)
        with self._database.read() as connection:
            return [Kept(*row) for row in connection.execute(query, {"player": player})]

    def set_summary(self, player: str, game_id: str, summary: str) -> None:
        update = games.update().where(_finished_by(player), games.c.id == game_id)
        with self._database.write() as connection:
            connection.execute(update.values(summary=summary))

    def add_finished(self, player: str, game: Kept, date: str | None, summary: str) -> bool:
        now = time.time()
        row = game._asdict() | {"player": player, "imported": True, "summary": summary}
        row |= {"started": _started(date, now), "updated": now}
        insert = sqlite.insert(games) if self._database.is_sqlite else postgresql.insert(games)
        with self._database.write() as connection:
            added = connection.execute(insert.on_conflict_do_nothing().returning(games.c.id), row)
            return bool(added.all())

    def delete(self, player: str, game_id: str | None = None) -> int:
        """Abandoned games go too, or one would come back as current."""
        later = games.alias("later")
        replaced = sa.exists().where(
            later.c.player == player,
            later.c.kind == games.c.kind,
            later.c.started > games.c.started,
            ~later.c.imported,
        )
        abandoned = games.delete().where(games.c.player == player, ~games.c.finished, replaced)
        finished = games.delete().where(_finished_by(player))
        if game_id is not None:
            finished = finished.where(games.c.id == game_id)
        with self._database.transaction() as connection:
            connection.execute(abandoned)
            return connection.execute(finished).rowcount


def _finished_by(player: str) -> sa.ColumnElement[bool]:
    return sa.and_(games.c.player == player, games.c.finished)


def _started(date: str | None, now: float) -> float:
    """This time of day on the game's own date, so that one day's games keep their order."""
    if date is None:
        return now
    midnight = datetime.datetime.fromisoformat(date).replace(tzinfo=datetime.UTC)
    return min(now, midnight.timestamp() + now % _DAY)
