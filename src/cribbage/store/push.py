"""Devices that want to be told of their turn, and the outbox of what each has yet to be told."""

import secrets
from typing import Any, NamedTuple

import sqlalchemy as sa

from cribbage.session.storage import News
from cribbage.store.database import Database
from cribbage.store.locks import going_for, lock_players, raise_versions
from cribbage.store.schema import devices, games, outbox, seats, server_keys, subscriptions
from cribbage.store.statements import Statement

_AT_ONCE = 1000
_VOUCHED_SECONDS = 100  # A server that says nothing of a player for this long has died.
_LONGEST_WAIT = 24 * 60 * 60


class Subscription(NamedTuple):
    device: str
    endpoint: str
    p256dh: str
    auth: str
    site: str  # The name by which the device knows this server.


class Message(NamedTuple):
    """With no `body`, it takes the game's notification away."""

    to: Subscription
    player: str
    game: str
    version: int  # Of the game, when this was the news.
    title: str | None
    body: str | None
    urgent: bool
    tries: int
    age: float
    present: bool


class OutboxWriter:
    """For the transaction that stores a change, so that neither is ever kept without the other."""

    def __init__(self, database: Database) -> None:
        news = {x: sa.bindparam(x, type_=outbox.c[x].type) for x in ("game", "version")}
        text = {x: sa.bindparam(x, type_=outbox.c[x].type) for x in ("title", "body", "urgent")}
        fresh: dict[str, Any] = {"noted": database.now, "due": database.now, "tries": sa.literal(0)}
        row = {"device": subscriptions.c.device, **news, **text, **fresh, "shown": sa.false()}
        theirs = subscriptions.c.player == sa.bindparam("player")
        insert = database.insert(outbox).from_select(
            list(row), sa.select(*row.values()).where(theirs)
        )
        replaced = {name: insert.excluded[name] for name in ("version", *text, *fresh)}
        self._tell = Statement(
            database, insert.on_conflict_do_update(index_elements=["device", "game"], set_=replaced)
        )
        told = (
            outbox.c.game == sa.bindparam("of_game"),
            outbox.c.device.in_(sa.select(subscriptions.c.device).where(theirs)),
        )
        # The device that made the change takes its own notification away.
        unseen = ~outbox.c.shown | (outbox.c.device == sa.bindparam("by_device"))
        self._forget = Statement(database, outbox.delete().where(*told, unseen))
        emptied = outbox.update().values(
            title=None, body=None, version=sa.bindparam("new_version"), **fresh
        )
        self._take_away = Statement(database, emptied.where(*told))

    def write(self, cursor: Any, news: News, version: int, by_device: str | None) -> None:
        if news.body:
            self._tell.run(cursor, version=version, **news._asdict())
            return
        told = {"player": news.player, "of_game": news.game}
        self._forget.run(cursor, by_device=by_device or "", **told)
        self._take_away.run(cursor, new_version=version, **told)


class SqlPush:
    def __init__(self, database: Database) -> None:
        self._database, now = database, database.now
        self.secret = self._secret()
        present = sa.exists().where(
            seats.c.game == outbox.c.game,
            seats.c.player == subscriptions.c.player,
            seats.c.heard > now - _VOUCHED_SECONDS,
        )
        due = (
            sa.select(
                *[subscriptions.c[name] for name in (*Subscription._fields, "player")],
                *[outbox.c[x] for x in ("game", "version", "title", "body", "urgent", "tries")],
                (now - outbox.c.noted).label("age"),
                present.label("present"),
            )
            .join_from(outbox, subscriptions, outbox.c.device == subscriptions.c.device)
            .where(outbox.c.due <= now, subscriptions.c.paused_until <= now)
        )
        self._due = Statement(database, due.order_by(outbox.c.due).limit(_AT_ONCE))

    def _secret(self) -> str:
        """The private key that signs every message. The first server to start makes it."""
        query = sa.select(server_keys.c.secret).where(server_keys.c.use == "push")
        with self._database.read() as connection:
            if secret := connection.scalar(query):
                return str(secret)
        insert = self._database.insert(server_keys).values(use="push", secret=_new_secret())
        with self._database.write() as connection:
            connection.execute(insert.on_conflict_do_nothing())
            return str(connection.scalar(query))

    # Subscriptions

    def subscribe(self, subscription: Subscription) -> None:
        device, endpoint = subscription.device, subscription.endpoint
        joined = sa.select(devices.c.player).where(devices.c.id == device).scalar_subquery()
        player = sa.func.coalesce(joined, device)
        row = subscription._asdict() | {"player": player}
        insert = self._database.insert(subscriptions).values(paused_until=0, **row)
        with self._database.transaction() as connection:
            lock_players(self._database, connection)
            raise_versions(self._database, connection, going_for(player) & ~games.c.solo)
            # A browser that has lost its cookie comes as another device, with its old address.
            same_browser = subscriptions.c.endpoint == endpoint
            end_subscriptions(connection, same_browser & (subscriptions.c.device != device))
            connection.execute(insert.on_conflict_do_update(index_elements=["device"], set_=row))

    def unsubscribe(self, device: str) -> None:
        with self._database.transaction() as connection:
            end_subscriptions(connection, subscriptions.c.device == device)

    def is_subscribed(self, device: str) -> bool:
        query = sa.select(subscriptions.c.device).where(subscriptions.c.device == device)
        with self._database.read() as connection:
            return connection.scalar(query) is not None

    def end(self, subscription: Subscription) -> None:
        with self._database.transaction() as connection:
            end_subscriptions(connection, subscriptions.c.endpoint == subscription.endpoint)

    # The outbox. Each change is made only if no later news has replaced the message.

    def due(self) -> list[Message]:
        return [
            Message(Subscription(*[row.pop(name) for name in Subscription._fields]), **row)
            for row in self._due.rows()
        ]

    def claim(self, message: Message, seconds: float) -> bool:
        """It counts as shown from now on, since it may be even if no answer comes."""
        now = self._database.now
        update = outbox.update().where(_is(message), outbox.c.due <= now)
        return self._run(update.values(due=now + seconds, shown=True))

    def sent(self, message: Message) -> None:
        """A notification that is showing is remembered, so that it can be taken away."""
        if message.body:
            self._run(outbox.update().where(_is(message)).values(due=None, title=None, body=None))
        else:
            self._run(outbox.delete().where(_is(message)))

    def drop(self, message: Message) -> None:
        self._run(outbox.delete().where(_is(message)))

    def try_again(self, message: Message, seconds: float) -> None:
        later = self._database.now + min(seconds, _LONGEST_WAIT)
        self._run(outbox.update().where(_is(message)).values(due=later, tries=message.tries + 1))

    def pause(self, message: Message, seconds: float) -> None:
        """Nothing at all goes to its device until then."""
        later = self._database.now + min(seconds, _LONGEST_WAIT)
        own = subscriptions.update().where(subscriptions.c.device == message.to.device)
        self._run(own.values(paused_until=later))
        self.try_again(message, seconds)

    def _run(self, statement: sa.UpdateBase) -> bool:
        with self._database.write() as connection:
            return bool(connection.execute(statement).rowcount)


def end_subscriptions(connection: sa.Connection, which: sa.ColumnElement[bool]) -> None:
    ended = sa.select(subscriptions.c.device).where(which)
    connection.execute(outbox.delete().where(outbox.c.device.in_(ended)))
    connection.execute(subscriptions.delete().where(which))


def _is(message: Message) -> sa.ColumnElement[bool]:
    own = outbox.c.device == message.to.device, outbox.c.game == message.game
    return sa.and_(*own, outbox.c.version == message.version)


def _new_secret() -> str:
    """Any 31 bytes are a key on the curve P-256, and a few of 32 are not."""
    return secrets.token_urlsafe(31)
