"""One player's games, as `session.keeping` asks. The browser stores each row that changes."""

import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cribbage.session.keeping import Kept, Listed, Taken, started_on

PLAYER = "device"


class Row(Struct, frozen=True, kw_only=True):
    id: str
    kind: str
    version: int
    seated: bool
    finished: bool
    between_games: bool = False
    assisted: bool
    notes: str
    record: str
    seats: tuple[int, ...]
    started: float
    imported: bool = False
    summary: str | None = None
    copy: str | None = None  # Its id in her history on the server, once it has joined that.

    @property
    def kept(self) -> Kept:
        taken = tuple([Taken(seat, PLAYER) for seat in self.seats])
        return Kept(**_fields_of(self), invitation=None, taken=taken)


_SHARED = [name for name in Kept._fields if name in Row.__struct_fields__]


def _fields_of(game: Kept | Row) -> dict[str, Any]:
    return {name: getattr(game, name) for name in _SHARED}


class Shelf:
    """Both a `GameStore` and a `HistoryStore`. Rows are in the order that their games began."""

    def __init__(self, texts: Iterable[str] = ()) -> None:
        rows = sorted(_readable(texts), key=lambda row: row.started)
        self.rows = {row.id: row for row in rows}
        self._changed: set[str] = set()

    def take_changes(self) -> dict[str, str | None]:
        """The text of each row that has changed since last time, or nothing if it has gone."""
        changed, self._changed = self._changed, set()
        return {
            each: msgspec.json.encode(self.rows[each]).decode() if each in self.rows else None
            for each in changed
        }

    def change(self, game_id: str, **fields: object) -> None:
        if row := self.rows.get(game_id):
            self._put(replace(row, **fields))

    def current(self) -> dict[str, Row]:
        """By kind."""
        return {row.kind: row for row in self.rows.values() if not (row.seated or row.imported)}

    # As a GameStore

    def add(self, game: Kept) -> None:
        if game.id in self.rows:
            return
        replaced = self.current().get(game.kind)
        if replaced and not (game.seated or replaced.finished):
            self._drop(replaced.id)
        self._put(self._new_row(game))

    def find(self, game_id: str) -> Kept | None:
        return row.kept if (row := self.rows.get(game_id)) else None

    def invited(self, invitation: str) -> None:
        """Nobody can be invited to a device."""

    def latest(self, player: str, kind: str) -> Kept | None:
        return row.kept if (row := self.current().get(kind)) else None

    def going(self, player: str, since: float, most: int, most_ended: int) -> list[Kept]:
        rows = [row for row in reversed(self.rows.values()) if not row.imported]
        going = [row for row in rows if not row.finished or row.between_games]
        ended = [row for row in rows if row.finished and row.seated and row.started > since]
        return [row.kept for row in dict.fromkeys(going[:most] + ended[:most_ended])]

    def replace(self, game: Kept, newcomers: list[Taken]) -> bool:
        if fits := game.id in self.rows and self.rows[game.id].version == game.version - 1:
            self.change(game.id, **_fields_of(game))
        return fits

    # As a HistoryStore

    def listed(self, player: str) -> list[Listed]:
        return [Listed(row.id, row.summary, row.imported) for row in reversed(self._finished())]

    def finished(self, player: str) -> list[Kept]:
        return [row.kept for row in self._finished()]

    def opponents(self, player: str) -> dict[str, str]:
        return {}

    def set_summary(self, player: str, game_id: str, summary: str) -> None:
        self.change(game_id, summary=summary)

    def add_finished(self, game: Kept, date: str | None, summary: str) -> bool:
        if is_new := game.id not in self.rows:
            row = self._new_row(game)
            started = started_on(date, row.started)
            self._put(replace(row, started=started, imported=True, summary=summary))
        return is_new

    def delete(self, player: str, game_id: str | None = None) -> int:
        doomed = [row.id for row in self._finished() if game_id in (None, row.id)]
        for each in doomed:
            self._drop(each)
        return len(doomed)

    def _finished(self) -> list[Row]:
        finished = [row for row in self.rows.values() if row.finished]
        return sorted(finished, key=lambda row: row.started)

    def _new_row(self, game: Kept) -> Row:
        # A clock that was put back must not make an older game the current one.
        started = max([time.time(), *(row.started + 0.001 for row in self.rows.values())])
        return Row(**_fields_of(game), seats=tuple([x.seat for x in game.taken]), started=started)

    def _put(self, row: Row) -> None:
        self.rows[row.id] = row
        self._changed.add(row.id)

    def _drop(self, game_id: str) -> None:
        del self.rows[game_id]
        self._changed.add(game_id)


def _readable(texts: Iterable[str]) -> Iterator[Row]:
    """A damaged row stays in the browser as it is, and keeps no other from being opened."""
    for text in texts:
        with suppress(msgspec.DecodeError):
            yield msgspec.json.decode(text, type=Row)
