"""Stored games. A move names the turn that it answers, and is kept only if that turn is current.

That one rule makes double taps, second tabs, retries and any number of servers safe.
"""

import datetime
import re
import secrets
import time
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from cribbage.errors import CribbageError
from cribbage.games.solitaire import Solitaire
from cribbage.games.two_player import TwoPlayer
from cribbage.store import opponent
from cribbage.store.database import Database
from cribbage.store.errors import DamagedGameError, NoSuchGameError, StaleTurnError
from cribbage.store.records import Replays, extended, stored_form
from cribbage.store.schema import games

# Who plays in the terminal. No browser's player can have this name.
LOCAL_PLAYER = "local"

# Building a statement takes longer than running it, so those of every move are built once.
_MINE = sa.select(
    games.c.id, games.c.turn, games.c.first_event, games.c.assisted, games.c.record
).where(games.c.player == sa.bindparam("player"))
_BY_ID = _MINE.where(games.c.id == sa.bindparam("id"))
_LATEST = (
    _MINE.where(games.c.kind == sa.bindparam("kind"), ~games.c.imported)
    .order_by(games.c.started.desc())
    .limit(1)
)
_UPDATE_IF_CURRENT = games.update().where(
    games.c.id == sa.bindparam("game_id"), games.c.turn == sa.bindparam("current_turn")
)


@dataclass(frozen=True, slots=True)
class SavedGame:
    id: str
    turn: int
    game: TwoPlayer | Solitaire
    first_event: int  # Where the events of the latest move begin.
    record: str


class Games:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._replays = Replays()

    def start(self, player: str, game: TwoPlayer | Solitaire) -> SavedGame:
        """Keep a new game. It becomes the player's current one of its kind."""
        game.date = game.date or datetime.date.today().isoformat()
        opponent.reply(game)
        saved, now = SavedGame(secrets.token_hex(10), 0, game, 0, stored_form(game)), time.time()
        row = {"id": saved.id, "player": player, "kind": game.kind, "started": now, "updated": now}
        row |= {"record": saved.record, "finished": game.over, "assisted": game.assisted}
        with self.database.write() as connection:
            connection.execute(games.insert(), row)
        return saved

    def load(self, player: str, game_id: str) -> SavedGame:
        saved = self._find(_BY_ID, player=player, id=game_id) if is_game_id(game_id) else None
        if saved is None:
            raise NoSuchGameError
        return saved

    def current(self, player: str, kind: str) -> SavedGame | None:
        """The game of this kind that the player started last, finished or not."""
        return self._find(_LATEST, player=player, kind=kind)

    def move(self, player: str, game_id: str, turn: int, move: str) -> SavedGame:
        """Make the player's move and the computer's replies, and store them all or nothing."""
        saved = self.load(player, game_id)
        if saved.turn != turn:
            raise StaleTurnError(turn)
        game = saved.game
        steps_before, events_before = len(game.steps), len(game.events)
        if isinstance(game, Solitaire) and move.strip().lower() == "undo":
            game.undo()
        else:
            game.move(move)
            opponent.reply(game)
        record = extended(saved.record, steps_before, game)
        first_event = min(events_before, len(game.events))
        self._update(saved, turn=turn + 1, first_event=first_event, record=record)
        self._replays.keep(game_id, record, game)
        return SavedGame(game_id, turn + 1, game, first_event, record)

    def mark_assisted(self, saved: SavedGame) -> None:
        """Note that a hint was given, unless the game has moved on. The turn stays the same."""
        saved.game.assisted = True
        self._update(saved)

    def _update(self, saved: SavedGame, **changes: object) -> None:
        changes |= {"game_id": saved.id, "current_turn": saved.turn, "updated": time.time()}
        if saved.game.over:
            changes["finished"] = True
        if saved.game.assisted:
            changes["assisted"] = True
        with self.database.write() as connection:
            if not connection.execute(_UPDATE_IF_CURRENT, changes).rowcount:
                raise StaleTurnError(saved.turn)

    def _find(self, query: sa.Select[*tuple[Any, ...]], **values: str) -> SavedGame | None:
        with self.database.read() as connection:
            row = connection.execute(query, values).first()
        if row is None:
            return None
        try:
            game = self._replays.game(row.id, row.record)
        except CribbageError:
            raise DamagedGameError(row.id) from None
        game.assisted |= row.assisted
        return SavedGame(row.id, row.turn, game, row.first_event, row.record)


def is_game_id(text: str) -> bool:
    """Text that fails this is never sent to the database, which might choke on it."""
    return re.fullmatch(r"[A-Za-z0-9_-]{1,64}", text) is not None
