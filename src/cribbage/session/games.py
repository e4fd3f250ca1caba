"""Games that are kept. A move names the turn that it answers, and counts only if that is current.

That one rule makes double taps, second tabs, retries and any number of servers safe.
"""

import datetime
import re
import secrets

from cribbage.coach.hints import Hint
from cribbage.errors import CribbageError
from cribbage.records.record import YOU, Record
from cribbage.rules.moves import read_move
from cribbage.session.errors import ConflictError, DamagedGameError, NoSuchGameError, StaleTurnError
from cribbage.session.keeping import GameStore, Kept
from cribbage.session.occupants import Computer, Person
from cribbage.session.replays import Replays, extended, stored_form
from cribbage.session.table import Table

# Who plays in the terminal. No browser's player can have this name.
LOCAL_PLAYER = "local"


class Games:
    def __init__(self, store: GameStore) -> None:
        self._store = store
        self._replays = Replays()

    def start(self, player: str, table: Table) -> Table:
        """Keep a new game. It becomes the player's current one of its kind."""
        date = table.record.date or datetime.date.today().isoformat()
        record = table.record._replace(date=date, id=secrets.token_hex(10))
        table = table._replace(id=record.id or "", record=record).settled()
        self._store.add(player, kept_form(table, stored_form(table.record)))
        return table

    def load(self, player: str, game_id: str) -> Table:
        return self.opened(player, self._find(player, game_id))

    def finished(self, player: str, game_id: str) -> Table:
        """For answers that show every card."""
        table = self.load(player, game_id)
        if not table.game.over:
            raise ConflictError("the game is not over yet")
        return table

    def current(self, player: str, kind: str) -> Table | None:
        kept = self._store.latest(player, kind)
        return self.opened(player, kept) if kept else None

    def move(self, player: str, game_id: str, turn: int, move: str) -> Table:
        """Make the player's move and the replies to it, and store them all or nothing."""
        kept = self._find(player, game_id)
        before = self._at_turn(player, kept, turn)
        if before.game.layout.undo and move.strip().lower() == "undo":
            table = before.undo()
        else:
            table = before.move(before.seat_of(player), read_move(move))
        text = extended(kept.record, before.record, table.record)
        if not self._store.replace(kept_form(table, text), turn):
            raise StaleTurnError(turn)
        self._replays.keep(game_id, text, table.record)
        return table

    def hint(self, player: str, game_id: str, turn: int) -> Hint:
        table = self._at_turn(player, self._find(player, game_id), turn)
        _, given = table.hint(table.seat_of(player))
        if not self._store.mark_assisted(game_id, turn):
            raise StaleTurnError(turn)
        return given

    def opened(self, player: str, kept: Kept) -> Table:
        try:
            record = self._replays.record(kept.id, kept.record)
        except CribbageError:
            raise DamagedGameError(kept.id) from None
        if not _is_whole(record):
            raise DamagedGameError(kept.id)
        record = record._replace(assisted=record.assisted or kept.assisted)
        computers = [Computer(other.level or "master") for other in record.players[1:]]
        return Table(record, (Person(player), *computers), kept.id, kept.turn, kept.first_event)

    def _at_turn(self, player: str, kept: Kept, turn: int) -> Table:
        table = self.opened(player, kept)
        if table.turn != turn:
            raise StaleTurnError(turn)
        return table

    def _find(self, player: str, game_id: str) -> Kept:
        # Other text is never sent to a database, which might choke on it.
        is_id = re.fullmatch(r"[A-Za-z0-9_-]{1,64}", game_id)
        if not (kept := is_id and self._store.find(player, game_id)):
            raise NoSuchGameError
        return kept


def kept_form(table: Table, text: str) -> Kept:
    game, assisted = table.game, table.record.assisted
    return Kept(table.id, game.rules.name, table.turn, table.first_event, game.over, assisted, text)


def _is_whole(record: Record) -> bool:
    """A stored game has had all its replies, so one that waits for any was cut short."""
    game = record.game
    return game.over or bool(game.shuffle and game.moves(YOU))
