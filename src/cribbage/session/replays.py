"""A game is stored as its record. These spare a move from writing or replaying all of it."""

import threading

from cribbage.records.reading import read_record
from cribbage.records.record import Record
from cribbage.records.writing import step_lines, write_briefly, write_record


def stored_form(record: Record) -> str:
    return write_record(record) if record.game.over else write_briefly(record)


def extended(text: str, before: Record, after: Record) -> str:
    """The text after a move. The seed, an undo and the end change more than its last lines."""
    steps, old = after.game.steps, len(before.game.steps)
    if after.game.over or not 0 < old < len(steps):
        return stored_form(after)
    return text + step_lines(steps[old:], after.labels)


class Replays:
    """The latest `size` games in play.

    One is used only if the stored text is still its own, so another server may move in it.
    """

    def __init__(self, size: int = 800) -> None:
        self._size = size
        self._records: dict[str, tuple[str, Record]] = {}
        self._lock = threading.Lock()

    def record(self, game_id: str, text: str) -> Record:
        kept = self._records.get(game_id)
        return kept[1] if kept and kept[0] == text else read_record(text, deal_on=False)

    def keep(self, game_id: str, text: str, record: Record) -> None:
        with self._lock:
            self._records.pop(game_id, None)
            if not record.game.over:
                self._records[game_id] = (text, record)
            if len(self._records) > self._size:
                del self._records[next(iter(self._records))]
