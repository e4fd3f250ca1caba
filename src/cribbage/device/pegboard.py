"""Pegboard results among the browser's rows, as `session.storage.PegboardStore` asks."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Literal

import msgspec


class _Row(msgspec.Struct, kw_only=True):
    format: Literal[2]
    id: str
    pegboard: str


class DevicePegboard:
    def __init__(self, texts: Iterable[str]) -> None:
        self._entries: dict[str, str] = {}
        self._changes: dict[str, str | None] = {}
        for text in texts:
            with suppress(msgspec.DecodeError):  # Most rows are games.
                row = msgspec.json.decode(text, type=_Row)
                self._entries[row.id] = row.pegboard

    def take_changes(self) -> dict[str, str | None]:
        changes, self._changes = self._changes, {}
        return {f"pegboard {id_}": text for id_, text in changes.items()}

    def entries(self, player: str) -> dict[str, str]:
        return dict(self._entries)

    def put(self, player: str, entries: Mapping[str, str], most: int) -> bool:
        if len(self._entries.keys() | entries.keys()) > most:
            return False
        self._entries.update(entries)
        for id_, text in entries.items():
            self._changes[id_] = msgspec.json.encode(_Row(format=2, id=id_, pegboard=text)).decode()
        return True

    def delete(self, player: str, entry_id: str | None = None) -> int:
        chosen = [id_ for id_ in self._entries if entry_id in (None, id_)]
        for id_ in chosen:
            del self._entries[id_]
            self._changes[id_] = None
        return len(chosen)
