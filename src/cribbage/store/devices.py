"""Devices, their keys and their settings in SQL, as `session.keeping.DeviceStore` asks."""

import secrets
import time

import sqlalchemy as sa

from cribbage.store.database import Database
from cribbage.store.schema import devices, games, keys, seats, settings
from cribbage.store.statements import Statement

_PLAYER_OF = sa.select(devices.c.player).where(devices.c.id == sa.bindparam("id"))
_one, _other = seats.alias("one"), seats.alias("other")


class SqlDevices:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._player_of = Statement(database, _PLAYER_OF)

    def player_of(self, device: str) -> str:
        rows = self._player_of.rows(id=device)
        return str(rows[0][0]) if rows else device

    def merge(self, player: str, into: str, *, only_device: str | None = None) -> None:
        def hand_over(table: sa.Table) -> sa.Update:
            return table.update().where(table.c.player == player).values(player=into)

        with self._database.transaction() as connection:
            # A seat that one of them deleted must not come back as the other's second seat.
            deleted = seats.update().where(seats.c.gone, seats.c.game.in_(_between(player, into)))
            theirs = deleted.where(seats.c.player.in_([player, into]))
            connection.execute(theirs.values(player=secrets.token_hex(16)))
            connection.execute(hand_over(seats))
            if only_device:
                connection.execute(hand_over(settings))
                connection.execute(devices.delete().where(devices.c.player == player))
                connection.execute(keys.delete().where(keys.c.player == player))
                joined = {only_device}
            else:
                connection.execute(settings.delete().where(settings.c.player == player))
                connection.execute(hand_over(keys))
                # A player who has no row here yet is the one device of that name.
                known = sa.select(devices.c.player).where(devices.c.player.in_([player, into]))
                joined = {player, into} - set(connection.scalars(known))
                connection.execute(hand_over(devices))
            for device in joined:
                insert = self._database.insert(devices).values(id=device, player=into)
                connection.execute(insert.on_conflict_do_nothing())

    def notes_of_games_between(self, player: str, other: str) -> list[str]:
        shared = _between(player, other).where(~_one.c.gone, ~_other.c.gone)
        with self._database.read() as connection:
            return list(connection.scalars(sa.select(games.c.notes).where(games.c.id.in_(shared))))

    def devices(self, player: str) -> int:
        query = sa.select(sa.func.count()).where(devices.c.player == player)
        with self._database.read() as connection:
            return connection.scalar(query) or 1

    def put_key(self, player: str, key: str, expires: float | None) -> None:
        alike = keys.c.expires.is_(None) if expires is None else keys.c.expires.is_not(None)
        stale = ((keys.c.player == player) & alike) | (keys.c.expires < time.time())
        with self._database.transaction() as connection:
            connection.execute(keys.delete().where(stale))
            connection.execute(keys.insert().values(id=key, player=player, expires=expires))

    def owner_of(self, key: str) -> str | None:
        valid = keys.c.expires.is_(None) | (keys.c.expires > time.time())
        query = sa.select(keys.c.player).where(keys.c.id == key, valid)
        with self._database.read() as connection:
            owner: str | None = connection.scalar(query)
        return owner

    def use_key(self, key: str) -> str | None:
        lasting = sa.select(keys.c.player).where(keys.c.id == key, keys.c.expires.is_(None))
        spend = keys.delete().where(keys.c.id == key, keys.c.expires > time.time())
        with self._database.write() as connection:
            owners = connection.scalars(lasting).all()
            owners = owners or connection.scalars(spend.returning(keys.c.player)).all()
        return str(owners[0]) if owners else None

    def has_lasting_key(self, player: str) -> bool:
        query = sa.select(keys.c.id).where(keys.c.player == player, keys.c.expires.is_(None))
        with self._database.read() as connection:
            return connection.scalar(query) is not None

    def settings(self, player: str) -> str | None:
        query = sa.select(settings.c.settings).where(settings.c.player == player)
        with self._database.read() as connection:
            text: str | None = connection.scalar(query)
        return text

    def put_settings(self, player: str, text: str) -> None:
        insert = self._database.insert(settings).values(player=player, settings=text)
        with self._database.write() as connection:
            connection.execute(
                insert.on_conflict_do_update(index_elements=["player"], set_={"settings": text})
            )


def _between(player: str, other: str) -> sa.Select[str]:
    """The ids of the games in which both have a seat."""
    both = _one.c.player == player, _other.c.player == other
    return sa.select(_one.c.game).where(_one.c.game == _other.c.game, *both)
