"""A game is stored as its record. These spare a move from reading, replaying or writing it all."""

import threading

from msgspec.structs import replace

from cribbage.records.lines import read_steps
from cribbage.records.reading import continued, read_record
from cribbage.records.record import Record
from cribbage.records.writing import step_lines, write_briefly, write_record
from cribbage.session.storage import Status, StoredGame
from cribbage.session.table import Table


def stored_text(table: Table) -> str:
    return write_record(table.record) if table.finished else write_briefly(table.record)


def extended(text: str, before: Table, after: Table) -> str:
    """The text after a change. Most only add steps to its end."""
    old, new = before.game, after.game
    same_header = (new.shuffle, after.record.players) == (old.shuffle, before.record.players)
    rewritten = after.record.from_a_real_board or len(new.steps) < len(old.steps)
    if rewritten or not same_header or new.over != old.over:
        return stored_text(after)
    return text + step_lines(new.steps[len(old.steps) :], after.record.labels)


class Replays:
    """The latest `size` games in play, each as it was last seen here, at about 10 kB each.

    The stored text has the last word: if another server has moved, its steps are taken too.
    """

    def __init__(self, size: int = 8000) -> None:
        self._size = size
        self._games: dict[str, tuple[StoredGame, Record]] = {}
        self._lock = threading.Lock()

    def last_seen(self, game_id: str) -> StoredGame | None:
        return kept[0] if (kept := self._games.get(game_id)) else None

    def record(self, stored: StoredGame) -> Record:
        seen, record = self._games.get(stored.id, (None, None))
        if record and seen == stored:
            return record
        text, known = stored.record, seen.record if seen else ""
        if record and text.startswith(known) and known.endswith("\n"):
            record = continued(record, read_steps(text[len(known) :], record.labels))
        else:
            record = read_record(text, deal_on=False)
        self.keep(stored, record)
        return record

    def keep(self, stored: StoredGame, record: Record) -> None:
        with self._lock:
            self._games.pop(stored.id, None)
            if stored.status == Status.PLAYING:
                self._games[stored.id] = stored, replace(record, game=record.game.lightened())
            if len(self._games) > self._size:
                del self._games[next(iter(self._games))]
