"""The locks that keep PostgreSQL's writers in order. SQLite has one writer at a time anyway.

To rule out deadlocks, the lock on players comes first, and then games in the order of their ids.
"""

import sqlalchemy as sa

from cribbage.session.storage import GOING
from cribbage.store.database import Database
from cribbage.store.schema import games, seats, successors

_PLAYERS = 152_154_157  # Any number will do as a lock's name.

# Held while anyone is given a seat, so that no seat goes to a player who is just being joined.
SHARE_PLAYERS = sa.select(sa.func.pg_advisory_xact_lock_shared(sa.literal_column(str(_PLAYERS))))


def lock_players(database: Database, connection: sa.Connection) -> None:
    if not database.is_sqlite:
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_PLAYERS)))


def present_player(database: Database, connection: sa.Connection, player: str) -> str:
    """Who the player is until this transaction ends. They may have joined another just now."""
    if not database.is_sqlite:
        connection.execute(SHARE_PLAYERS)
    successor = sa.select(successors.c.successor).where(successors.c.id == player)
    return connection.scalar(successor) or player


def lock_games(connection: sa.Connection, which: sa.ColumnElement[bool]) -> None:
    query = sa.select(games.c.id).where(which).order_by(games.c.id).with_for_update(of=games)
    connection.execute(query).all()


def raise_versions(
    database: Database, connection: sa.Connection, which: sa.ColumnElement[bool]
) -> None:
    """So that whoever is waiting for these games looks at them again."""
    lock_games(connection, which)
    risen = games.update().values(version=games.c.version + 1, updated=database.now)
    connection.execute(risen.where(which))


def going_for(*players: str | sa.ColumnElement[str]) -> sa.ColumnElement[bool]:
    """The games whose versions must rise when something about these players changes."""
    theirs = sa.select(seats.c.game).where(seats.c.player.in_(players))
    return games.c.id.in_(theirs) & games.c.status.in_(GOING)
