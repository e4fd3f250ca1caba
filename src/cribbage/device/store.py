"""One player's games, as `session.storage` asks. The browser stores each row that changes."""

import time
from collections.abc import Iterable, Mapping
from typing import Any

from msgspec.structs import replace

from cribbage.device.clubs import DeviceClubs
from cribbage.device.pegboard import DevicePegboard
from cribbage.device.rows import Row, read_rows, write_row
from cribbage.session.storage import (
    GOING,
    IN_HISTORY,
    Change,
    HistoryEntry,
    Imported,
    Status,
    StoredGame,
    StoredSeat,
)

PLAYER = "device"

_SHARED = [name for name in StoredGame._fields if name not in ("invitation", "seats")]


class DeviceStore:
    """Both a `GameStore` and a `HistoryStore`."""

    def __init__(self, texts: Iterable[str] = ()) -> None:
        texts = list(texts)
        self.pegboard, self.clubs = DevicePegboard(texts), DeviceClubs(texts)
        self._rows = {row.id: row for row in read_rows(texts)}
        self._changed: set[str] = set()

    def rows(self, *statuses: Status) -> list[Row]:
        """Oldest first."""
        rows = [row for row in self._rows.values() if row.status in statuses]
        return sorted(rows, key=lambda row: row.started)

    def current_rows(self) -> dict[str, Row]:
        """By kind."""
        rows = self.rows(Status.PLAYING, *IN_HISTORY)
        return {row.kind: row for row in rows if row.solo and not row.imported}

    def amend(self, game_id: str, **fields: object) -> None:
        if row := self._rows.get(game_id):
            self._put(replace(row, **fields))

    def take_changes(self) -> dict[str, str | None]:
        """The text of each row that has changed since last time, or nothing if it has gone."""
        changed, self._changed = self._changed, set()
        games = {x: write_row(self._rows[x]) if x in self._rows else None for x in changed}
        return games | self.pegboard.take_changes() | self.clubs.take_changes()

    # As a GameStore

    def save(self, change: Change) -> bool:
        game, row = change.game, self._rows.get(change.game.id)
        if game.version != (row.version + 1 if row else 0):
            return False
        if row:
            self.amend(game.id, **_fields_of(game))
        else:
            self._add(game, change.imported)
        if change.next_game:
            self._add(change.next_game)
        return True

    def find(self, game_id: str) -> StoredGame | None:
        return _stored(row) if (row := self._rows.get(game_id)) else None

    def invited(self, invitation: str) -> None:
        """Nobody can be invited to a device."""

    def current(self, player: str, kind: str) -> StoredGame | None:
        return _stored(row) if (row := self.current_rows().get(kind)) else None

    def going(self, player: str, since: float, most: int, most_ended: int) -> list[StoredGame]:
        ended = [
            row
            for row in self.rows(Status.FINISHED)
            if not (row.solo or row.imported) and row.started > since
        ]
        return list(map(_stored, self.rows(*GOING)[-most:] + ended[-most_ended:]))

    def earlier_names(self, player: str) -> list[str]:
        return []

    # As a HistoryStore

    def entries(self, player: str) -> list[HistoryEntry]:
        newest_first = reversed(self.rows(*IN_HISTORY))
        return [HistoryEntry(row.id, row.summary, row.imported) for row in newest_first]

    def finished(self, player: str) -> list[StoredGame]:
        return list(map(_stored, self.rows(*IN_HISTORY)))

    def opponents(self, player: str) -> dict[str, str]:
        return {}

    def set_summaries(self, player: str, by_game: Mapping[str, str]) -> None:
        for game_id, summary in by_game.items():
            self.amend(game_id, summary=summary)

    def delete(self, player: str, game_id: str | None = None) -> int:
        over = self.rows(Status.ABANDONED, *IN_HISTORY)
        chosen = [row for row in over if game_id in (None, row.id)]
        for row in chosen:
            del self._rows[row.id]
            self._changed.add(row.id)
        return sum(row.status in IN_HISTORY for row in chosen)

    def _add(self, game: StoredGame, imported: Imported | None = None) -> None:
        # A clock that was put back must not make an older game the current one.
        started = max([time.time(), *(row.started + 0.001 for row in self._rows.values())])
        row = Row(**_fields_of(game), seats=tuple([x.seat for x in game.seats]), started=started)
        self._put(replace(row, imported=True, **imported._asdict()) if imported else row)

    def _put(self, row: Row) -> None:
        self._rows[row.id] = row
        self._changed.add(row.id)


def _fields_of(game: StoredGame | Row) -> dict[str, Any]:
    return {name: getattr(game, name) for name in _SHARED}


def _stored(row: Row) -> StoredGame:
    seats = tuple([StoredSeat(seat, PLAYER) for seat in row.seats])
    return StoredGame(**_fields_of(row), invitation=None, seats=seats)
