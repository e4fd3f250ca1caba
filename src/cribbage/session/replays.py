"""A game is stored as its record. These spare a move from writing or replaying all of it."""

import threading

from msgspec.structs import replace

from cribbage.records.lines import read_steps
from cribbage.records.reading import continued, read_record
from cribbage.records.record import Record
from cribbage.records.writing import step_lines, write_briefly, write_record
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
    """The latest `size` games in play, at about 10 kB each.

    The stored text has the last word: if another server has moved, its steps are taken too.
    """

    def __init__(self, size: int = 8000) -> None:
        self._size = size
        self._records: dict[str, tuple[str, Record]] = {}
        self._lock = threading.Lock()

    def record(self, game_id: str, text: str) -> Record:
        known, record = self._records.get(game_id, ("", None))
        if record and text == known:
            return record
        if record and text.startswith(known) and known.endswith("\n"):
            record = continued(record, read_steps(text[len(known) :], record.labels))
        else:
            record = read_record(text, deal_on=False)
        self.keep(game_id, text, record)
        return record

    def keep(self, game_id: str, text: str, record: Record) -> None:
        with self._lock:
            self._records.pop(game_id, None)
            if not record.game.over:
                self._records[game_id] = (text, replace(record, game=record.game.lightened()))
            if len(self._records) > self._size:
                del self._records[next(iter(self._records))]
