"""Games in SQL, as `session.keeping.GameStore` asks."""

import time
from typing import Any

import sqlalchemy as sa

from cribbage.session.keeping import Kept
from cribbage.store.database import Database
from cribbage.store.schema import games

# Building a statement takes longer than running it, so those of every move are built once.
MINE = sa.select(*[games.c[name] for name in Kept._fields]).where(
    games.c.player == sa.bindparam("player")
)
_BY_ID = MINE.where(games.c.id == sa.bindparam("id"))
_LATEST = (
    MINE.where(games.c.kind == sa.bindparam("kind"), ~games.c.imported)
    .order_by(games.c.started.desc())
    .limit(1)
)
_UPDATE_IF_CURRENT = games.update().where(
    games.c.id == sa.bindparam("game_id"), games.c.turn == sa.bindparam("current_turn")
)


class SqlGames:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, player: str, game: Kept) -> None:
        now = time.time()
        row = game._asdict() | {"player": player, "started": now, "updated": now}
        with self._database.write() as connection:
            connection.execute(games.insert(), row)

    def find(self, player: str, game_id: str) -> Kept | None:
        return self._first(_BY_ID, player=player, id=game_id)

    def latest(self, player: str, kind: str) -> Kept | None:
        return self._first(_LATEST, player=player, kind=kind)

    def replace(self, game: Kept, turn: int) -> bool:
        changes = {"turn": game.turn, "first_event": game.first_event, "record": game.record}
        marks = {name: True for name in ("finished", "assisted") if getattr(game, name)}
        return self._update(game.id, turn, **changes, **marks)

    def mark_assisted(self, game_id: str, turn: int) -> bool:
        return self._update(game_id, turn, assisted=True)

    def _update(self, game_id: str, current_turn: int, **changes: object) -> bool:
        changes |= {"game_id": game_id, "current_turn": current_turn, "updated": time.time()}
        with self._database.write() as connection:
            return bool(connection.execute(_UPDATE_IF_CURRENT, changes).rowcount)

    def _first(self, query: sa.Select[*tuple[Any, ...]], **values: str) -> Kept | None:
        with self._database.read() as connection:
            row = connection.execute(query, values).first()
        return None if row is None else Kept(*row)
