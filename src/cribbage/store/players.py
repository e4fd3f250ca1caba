"""Devices, their keys and their settings in SQL, as `session.storage.PlayerStore` asks."""

import secrets
import time

import sqlalchemy as sa

from cribbage.session.errors import NoSuchKeyError, OpponentsError
from cribbage.session.storage import DeviceCount, Status
from cribbage.store.clubs import drop_second_roles, revoke_deputies_of
from cribbage.store.database import Database
from cribbage.store.locks import going_for, lock_players, raise_versions
from cribbage.store.pegboard import drop_twins
from cribbage.store.push import end_subscriptions
from cribbage.store.schema import (
    club_keepers,
    devices,
    games,
    keys,
    pegboard,
    seats,
    settings,
    subscriptions,
    successors,
)
from cribbage.store.statements import Statement

_PLAYER_OF = sa.select(devices.c.player).where(devices.c.id == sa.bindparam("id"))
_one, _other = seats.alias("one"), seats.alias("other")


class SqlPlayers:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._player_of = Statement(database, _PLAYER_OF)

    def player_of(self, device: str) -> str:
        rows = self._player_of.rows(id=device)
        return str(rows[0]["player"]) if rows else device

    def join(self, device: str, key: str) -> str:
        unspent = keys.c.expires.is_(None) | (keys.c.expires > time.time())
        with self._database.transaction() as connection:
            lock_players(self._database, connection)
            if not (
                found := connection.execute(keys.select().where(keys.c.id == key, unspent)).first()
            ):
                raise NoSuchKeyError
            player, owner = _player_of(connection, device), str(found.player)
            if found.expires is not None:
                connection.execute(keys.delete().where(keys.c.id == key))
            if player != owner:
                raise_versions(self._database, connection, going_for(player, owner))
                _merge(connection, player, owner)
            if found.expires is None:  # Whoever needs a recovery link may have lost a device.
                theirs = devices.update().where(devices.c.player == owner)
                connection.execute(theirs.values(seen=devices.c.id == device))
        return owner

    def cut_off_others(self, device: str) -> None:
        """The player keeps their name, so a change that is under way cannot go astray."""
        with self._database.transaction() as connection:
            lock_players(self._database, connection)
            player = _player_of(connection, device)
            connection.execute(keys.delete().where(keys.c.player == player))
            revoke_deputies_of(connection, player)
            others = sa.select(devices.c.id).where(
                devices.c.player == player, devices.c.id != device
            )
            for other in connection.scalars(others).all():
                cut_off = devices.update().where(devices.c.id == other)
                connection.execute(cut_off.values(player=_new_player()))
            theirs = subscriptions.c.player == player, subscriptions.c.device != device
            end_subscriptions(connection, sa.and_(*theirs))
            raise_versions(self._database, connection, going_for(player))

    def devices(self, device: str) -> DeviceCount:
        query = devices.select().where(devices.c.player == _PLAYER_OF.scalar_subquery().correlate())
        with self._database.read() as connection:
            rows = connection.execute(query, {"id": device}).all()
        if any(row.id == device and not row.seen for row in rows):
            with self._database.write() as connection:
                connection.execute(devices.update().where(devices.c.id == device).values(seen=True))
        others = [row.seen for row in rows if row.id != device]
        return DeviceCount(1 + others.count(True), others.count(False))

    def put_key(self, player: str, key: str, expires: float | None) -> None:
        alike = keys.c.expires.is_(None) if expires is None else keys.c.expires.is_not(None)
        stale = ((keys.c.player == player) & alike) | (keys.c.expires < time.time())
        with self._database.transaction() as connection:
            connection.execute(keys.delete().where(stale))
            connection.execute(keys.insert().values(id=key, player=player, expires=expires))

    def has_lasting_key(self, player: str) -> bool:
        query = sa.select(keys.c.id).where(keys.c.player == player, keys.c.expires.is_(None))
        with self._database.read() as connection:
            return connection.scalar(query) is not None

    def settings(self, player: str) -> str | None:
        query = sa.select(settings.c.settings).where(settings.c.player == player)
        with self._database.read() as connection:
            text: str | None = connection.scalar(query)
        return text

    def replace_settings(self, player: str, old: str | None, new: str) -> bool:
        insert = self._database.insert(settings).values(player=player, settings=new)
        statement = insert.on_conflict_do_update(
            index_elements=["player"], set_={"settings": new}, where=settings.c.settings == old
        )
        with self._database.write() as connection:
            return bool(connection.execute(statement.returning(settings.c.player)).all())


def _player_of(connection: sa.Connection, device: str) -> str:
    return str(connection.scalar(_PLAYER_OF, {"id": device}) or device)


def _new_player() -> str:
    return secrets.token_hex(16)


def _merge(connection: sa.Connection, player: str, into: str) -> None:
    both_sit = _one.c.player == player, _other.c.player == into, _one.c.game == _other.c.game
    shared = sa.select(_one.c.game).where(*both_sit)
    # A game that was abandoned shows no more cards.
    showing = games.c.id == _one.c.game, games.c.status != Status.ABANDONED
    if connection.scalar(shared.where(~_one.c.gone, ~_other.c.gone, *showing)):
        raise OpponentsError

    # A seat that one of them deleted must not come back as the other's second seat.
    deleted = seats.c.gone, seats.c.game.in_(shared), seats.c.player.in_([player, into])
    connection.execute(seats.update().where(*deleted).values(player=_new_player()))

    # A player who has no device here yet is the one device of that name.
    for each in (player, into):
        if not connection.scalar(sa.select(devices.c.id).where(devices.c.player == each)):
            connection.execute(devices.insert().values(id=each, player=each))

    connection.execute(settings.delete().where(settings.c.player == player))
    connection.execute(successors.insert().values(id=player, successor=into))
    drop_twins(connection, player, into)
    drop_second_roles(connection, player, into)
    tables = seats, keys, devices, subscriptions, pegboard, club_keepers
    owned = [table.c.player for table in tables]
    for column in (*owned, successors.c.successor):
        connection.execute(column.table.update().where(column == player).values({column: into}))
