"""Clubs among the browser's rows, as `session.storage.ClubStore` asks.

A club's log here is the server's, as far as that has been seen, and then what is still to be sent.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Literal

import msgspec

from cribbage.club.entries import FORMAT
from cribbage.session.storage import StoredClub, StoredEntry

# An entry rewrites one row, so its cost does not grow with the club.
_ENTRIES_A_ROW = 50


class _Head(msgspec.Struct, kw_only=True, tag="club"):
    format: Literal[2] = 2
    club: str
    entry_format: int = FORMAT
    role: str = "organiser"
    shared: int = 0  # How many entries, from the first, the server is known to have in this order.


class _Page(msgspec.Struct, kw_only=True, tag="club entries"):
    format: Literal[2] = 2
    club: str
    number: int
    entries: list[StoredEntry]


_ROW = msgspec.json.Decoder(_Head | _Page)


class _Log:
    def __init__(self, head: _Head) -> None:
        self.head, self.size = head, 0
        self.entries: list[StoredEntry] = []
        self.ids: set[str] = set()
        self.parts = defaultdict[str, list[str]](list)

    def extend(self, entries: Iterable[StoredEntry]) -> None:
        for entry in entries:
            if entry.id not in self.ids:
                self.entries.append(entry)
                self.ids.add(entry.id)
                self.parts[entry.part].append(entry.text)
                self.size += len(entry.text)

    def take_unsent(self) -> list[StoredEntry]:
        unsent = self.entries[self.head.shared :]
        del self.entries[self.head.shared :]
        for entry in unsent:
            self.ids.remove(entry.id)
            self.size -= len(self.parts[entry.part].pop())
        return unsent


class DeviceClubs:
    def __init__(self, texts: Iterable[str]) -> None:
        rows = []
        for text in texts:
            with suppress(msgspec.DecodeError):  # Most rows are games.
                rows.append(_ROW.decode(text))
        self._logs = {row.club: _Log(row) for row in rows if isinstance(row, _Head)}
        for page in sorted((x for x in rows if isinstance(x, _Page)), key=lambda x: x.number):
            if page.club in self._logs:
                self._logs[page.club].extend(page.entries)
        self._changes: dict[str, str | None] = {}

    def take_changes(self) -> dict[str, str | None]:
        changes, self._changes = self._changes, {}
        return changes

    # As a ClubStore

    def clubs(self, player: str, club_id: str | None = None) -> list[StoredClub]:
        # Hearing from the server can reorder entries without adding any, so that is a version too.
        return [
            StoredClub(id_, x.head.role, len(x.entries) + x.head.shared, len(x.entries), x.size)
            for id_, x in sorted(self._logs.items())
            if club_id in (None, id_)
        ]

    def read(self, club_id: str, part: str) -> list[str]:
        return self._logs[club_id].parts.get(part, [])

    def after(self, club_id: str, number: int, most: int) -> list[str]:
        return [entry.text for entry in self._logs[club_id].entries[number : number + most]]

    def known(self, club_id: str, ids: Sequence[str]) -> set[str]:
        return self._logs[club_id].ids.intersection(ids)

    def append(
        self, club_id: str, rows: Sequence[StoredEntry], founder: str | None = None
    ) -> int | None:
        log = self._logs.setdefault(club_id, _Log(_Head(club=club_id)))
        before = len(log.entries)
        log.extend(rows)
        if len(log.entries) > before:
            self._save(log, before)
        return len(log.entries) + log.head.shared

    def leave(self, player: str, club_id: str | None = None) -> int:
        chosen = [id_ for id_ in self._logs if club_id in (None, id_)]
        for id_ in chosen:
            pages = _pages(0, len(self._logs.pop(id_).entries))
            self._changes |= dict.fromkeys([f"club {id_}", *(f"club {id_} {x}" for x in pages)])
        return len(chosen)

    # For keeping in step with a server

    def shared(self, club_id: str) -> int:
        return self._logs[club_id].head.shared

    def take_from_server(
        self, club_id: str, role: str, after: int, theirs: Sequence[StoredEntry]
    ) -> None:
        """The server's entries after number `after`, which start with the last that both have."""
        log = self._logs.get(club_id) or _Log(_Head(club=club_id))
        head, shared = log.head, log.head.shared
        if after != max(shared - 1, 0):
            return  # Another tab has taken them already.
        if shared and not (theirs and theirs[0].id == log.entries[after].id):
            head.shared = 0  # The server has gone back to a backup, so all is offered again.
        elif after + len(theirs) > shared or role != head.role:
            unsent = log.take_unsent()
            log.extend(theirs)
            head.role, head.shared = role, len(log.entries)
            log.extend(unsent)
        else:
            return
        self._logs[club_id] = log
        self._save(log, shared)

    def _save(self, log: _Log, first: int) -> None:
        club = log.head.club
        self._changes[f"club {club}"] = msgspec.json.encode(log.head).decode()
        for number in _pages(first, len(log.entries)):
            entries = log.entries[number * _ENTRIES_A_ROW : (number + 1) * _ENTRIES_A_ROW]
            page = _Page(club=club, number=number, entries=entries)
            self._changes[f"club {club} {number}"] = msgspec.json.encode(page).decode()


def _pages(first: int, end: int) -> range:
    return range(first // _ENTRIES_A_ROW, (end - 1) // _ENTRIES_A_ROW + 1)
