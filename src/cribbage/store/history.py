"""A player's finished games: listed, loaded from elsewhere, and deleted."""

import datetime
import time
from hashlib import sha256
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from cribbage.games.record import write_record
from cribbage.games.solitaire import Solitaire
from cribbage.games.two_player import TwoPlayer
from cribbage.store.database import Database
from cribbage.store.schema import games

_DAY = 24 * 60 * 60


class Listed(NamedTuple):
    id: str
    summary: str | None


class Recorded(NamedTuple):
    id: str
    assisted: bool
    record: str


class History:
    def __init__(self, database: Database, player: str) -> None:
        self._database = database
        self._player = player
        self._finished = sa.and_(games.c.player == player, games.c.finished)

    def listed(self) -> list[Listed]:
        """Newest first."""
        query = sa.select(games.c.id, games.c.summary).where(self._finished)
        with self._database.read() as connection:
            rows = connection.execute(query.order_by(games.c.started.desc(), games.c.id))
            return [Listed(*row) for row in rows]

    def records(self) -> list[Recorded]:
        """Oldest first."""
        query = sa.select(games.c.id, games.c.assisted, games.c.record).where(self._finished)
        with self._database.read() as connection:
            rows = connection.execute(query.order_by(games.c.started, games.c.id))
            return [Recorded(*row) for row in rows]

    def set_summary(self, game_id: str, summary: str) -> None:
        update = games.update().where(self._finished, games.c.id == game_id)
        with self._database.write() as connection:
            connection.execute(update.values(summary=summary))

    def add(self, game: TwoPlayer | Solitaire, fingerprint: str, summary: str) -> bool:
        """Keep a game that was finished elsewhere, unless it has been loaded before."""
        now = time.time()
        row = {
            # Two servers that are sent the same game at once agree on its id, so one of them loses.
            "id": sha256(f"{self._player} {fingerprint}".encode()).hexdigest()[:20],
            "player": self._player,
            "kind": game.kind,
            "finished": True,
            "assisted": game.assisted,
            "imported": True,
            "started": _started(game.date, now),
            "updated": now,
            "summary": summary,
            "record": write_record(game),
        }
        insert = sqlite.insert(games) if self._database.is_sqlite else postgresql.insert(games)
        with self._database.write() as connection:
            added = connection.execute(insert.on_conflict_do_nothing().returning(games.c.id), row)
            return bool(added.all())

    def delete(self, game_id: str | None = None) -> int:
        """One finished game, or all. Abandoned games go too, or one would come back as current."""
        later = games.alias("later")
        replaced = sa.exists().where(
            later.c.player == self._player,
            later.c.kind == games.c.kind,
            later.c.started > games.c.started,
            ~later.c.imported,
        )
        abandoned = games.delete().where(
            games.c.player == self._player, ~games.c.finished, replaced
        )
        finished = games.delete().where(self._finished)
        if game_id is not None:
            finished = finished.where(games.c.id == game_id)
        with self._database.transaction() as connection:
            connection.execute(abandoned)
            return connection.execute(finished).rowcount


def _started(date: str | None, now: float) -> float:
    """This time of day on the game's own date, so that one day's games keep their order."""
    if date is None:
        return now
    midnight = datetime.datetime.fromisoformat(date).replace(tzinfo=datetime.UTC)
    return min(now, midnight.timestamp() + now % _DAY)
