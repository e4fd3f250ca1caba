"""How one server learns what the others have done, and tells them who is at its tables."""

import secrets
from collections.abc import Collection, Iterator, Mapping
from typing import TypeVar

import sqlalchemy as sa

from cribbage.store.database import Database
from cribbage.store.locks import raise_versions
from cribbage.store.schema import games, seats
from cribbage.store.statements import Statement

T = TypeVar("T")

Sitting = tuple[str, str]  # A game's id, and a player.

_AT_ONCE = 500


class Changes:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._server = secrets.token_hex(8)
        self.reads_wait = not database.is_sqlite  # For a network. SQLite's wait for no writer.
        lately = games.c.updated > database.now - sa.bindparam("seconds", type_=sa.Double)
        # As one text, since SQLite's driver gives up Python's lock for each row, and waits for it.
        space = sa.literal_column("' '", sa.Text)
        join = sa.func.group_concat if database.is_sqlite else sa.func.string_agg
        pair = games.c.id + space + sa.cast(games.c.version, sa.Text)
        self._listed = sa.select(join(pair, space).label("versions"))
        self._recent = Statement(database, self._listed.where(lately))

    def recent(self, seconds: float) -> dict[str, int]:
        """The version of each game that has changed in the last so many seconds."""
        return _versions_in(self._recent.rows(seconds=seconds)[0]["versions"])

    def versions(self, ids: Collection[str]) -> dict[str, int]:
        found: dict[str, int] = {}
        with self._database.read() as connection:
            for some in _batches(ids):
                found |= _versions_in(connection.scalar(self._listed.where(games.c.id.in_(some))))
        return found

    def arrive(self, sittings: Collection[Sitting]) -> None:
        """A player who comes over from another server was present already, so nobody is told."""
        for some in _batches(sittings):
            here = {"server": self._server, "heard": self._database.now}
            elsewhere = seats.update().where(_among(some), seats.c.server != self._server)
            with self._database.transaction() as connection:
                self._announce(connection, _among(some) & seats.c.server.is_(None), here)
                connection.execute(elsewhere.values(here))

    def depart(self, sittings: Collection[Sitting]) -> None:
        for some in _batches(sittings):
            self._absent(_among(some) & (seats.c.server == self._server))

    def renew(self, trusted_seconds: float) -> None:
        """Vouch for those who are here, and let go of those whom no server has vouched for."""
        now = self._database.now
        with self._database.write() as connection:
            connection.execute(
                seats.update().where(seats.c.server == self._server).values(heard=now)
            )
        self._absent((seats.c.server > "") & (seats.c.heard < now - trusted_seconds))

    def depart_all(self) -> None:
        self._absent(seats.c.server == self._server)

    def _absent(self, who: sa.ColumnElement[bool]) -> None:
        with self._database.transaction() as connection:
            self._announce(connection, who, {"server": None, "heard": None})

    def _announce(
        self, connection: sa.Connection, who: sa.ColumnElement[bool], values: Mapping[str, object]
    ) -> None:
        """Change some seats, and raise the versions of their games."""
        their_games = games.c.id.in_(sa.select(seats.c.game).where(who))
        raise_versions(self._database, connection, their_games)
        connection.execute(seats.update().where(who).values(dict(values)))


def _versions_in(listed: str | None) -> dict[str, int]:
    words = (listed or "").split()
    return dict(zip(words[::2], map(int, words[1::2]), strict=True))


def _among(sittings: list[Sitting]) -> sa.ColumnElement[bool]:
    by_key = seats.c.game.in_([game for game, _ in sittings])
    return by_key & sa.tuple_(seats.c.game, seats.c.player).in_(sittings)


def _batches(things: Collection[T]) -> Iterator[list[T]]:
    listed = list(things)
    return (listed[at : at + _AT_ONCE] for at in range(0, len(listed), _AT_ONCE))
