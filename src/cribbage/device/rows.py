"""A game as the browser stores it: one row of JSON, stamped with its format."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, Literal

import msgspec

from cribbage.session.storage import Status


class Row(msgspec.Struct, frozen=True, kw_only=True):
    format: Literal[2] = 2
    id: str
    kind: str
    version: int
    status: Status
    solo: bool
    assisted: bool
    details: str
    record: str
    seats: tuple[int, ...]
    started: float
    imported: bool = False
    summary: str | None = None
    copy: str | None = None  # Its id in the player's history on the server, once it has been sent.


def read_rows(texts: Iterable[str]) -> list[Row]:
    """A damaged row stays in the browser as it is, and keeps no other from being opened."""
    rows = []
    for text in texts:
        with suppress(msgspec.DecodeError, KeyError):
            fields = msgspec.json.decode(text, type=dict[str, Any])
            rows.append(msgspec.convert(fields if "format" in fields else _from_1(fields), Row))
    return rows


def write_row(row: Row) -> str:
    return msgspec.json.encode(row).decode()


def _from_1(fields: dict[str, Any]) -> dict[str, Any]:
    if fields.get("between_games"):
        status = Status.BETWEEN_GAMES
    else:
        status = Status.FINISHED if fields["finished"] else Status.PLAYING
    return fields | {"status": status, "solo": not fields["seated"], "details": fields["notes"]}
