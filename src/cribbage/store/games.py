"""Games in SQL, as `session.keeping.GameStore` asks."""

import time
from collections.abc import Iterable
from itertools import groupby
from typing import Any

import sqlalchemy as sa

from cribbage.session.keeping import Kept, Taken
from cribbage.store.database import Database
from cribbage.store.schema import games, seats
from cribbage.store.statements import Row, Statement

_COLUMNS = Kept._fields[:-1]
_CHANGING = ("version", "finished", "assisted", "notes", "record")

KEPT = sa.select(
    *[games.c[name] for name in _COLUMNS],
    *(seats.c.seat, seats.c.player, seats.c.server.is_not(None), seats.c.gone),
).join_from(games, seats, seats.c.game == games.c.id)
_BY_ID = KEPT.where(games.c.id == sa.bindparam("id"))

_own, _owned = seats.alias("own"), games.alias("owned")
_MINE = (
    sa.select(_own.c.game)
    .join_from(_own, _owned, _own.c.game == _owned.c.id)
    .where(_own.c.player == sa.bindparam("own_player"), ~_own.c.gone, ~_owned.c.imported)
)
_LATEST_ID = (
    _MINE.where(_owned.c.kind == sa.bindparam("own_kind"), ~_owned.c.seated)
    .order_by(_own.c.started.desc())
    .limit(1)
    .scalar_subquery()
)
_LATEST = KEPT.where(games.c.id == _LATEST_ID)
_MARK_REPLACED = seats.update().where(seats.c.game == _LATEST_ID).values(replaced=True)


class SqlGames:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._update = (
            games.update()
            .where(games.c.id == sa.bindparam("game_id"), games.c.version == sa.bindparam("before"))
            .values({name: sa.bindparam(f"new_{name}") for name in _CHANGING})
            .values(updated=database.now)
        )
        self._by_id, self._replace = Statement(database, _BY_ID), Statement(database, self._update)

    def add(self, game: Kept) -> None:
        with self._database.transaction() as connection:
            if not insert_game(self._database, connection, game):
                return
            if not game.seated:
                own = {"own_player": game.taken[0].player, "own_kind": game.kind}
                connection.execute(_MARK_REPLACED, own)
            insert_seats(connection, game.id, game.taken, started=time.time())

    def find(self, game_id: str) -> Kept | None:
        return next(iter(kept_in(self._by_id.rows(id=game_id))), None)

    def invited(self, invitation: str) -> Kept | None:
        return self._first(KEPT.where(games.c.invitation == invitation))

    def latest(self, player: str, kind: str) -> Kept | None:
        return self._first(_LATEST, own_player=player, own_kind=kind)

    def going(self, player: str, since: float, most: int, most_ended: int) -> list[Kept]:
        newest = _MINE.where(~_own.c.replaced).order_by(_owned.c.updated.desc())
        going = newest.where(~_owned.c.finished).limit(most)
        ended = newest.where(_owned.c.finished, _owned.c.seated, _owned.c.updated > since)
        ids = sa.union(*[sa.select(each.subquery()) for each in (going, ended.limit(most_ended))])
        query = KEPT.where(games.c.id.in_(ids)).order_by(games.c.id)
        with self._database.read() as connection:
            return kept_in(connection.execute(query, {"own_player": player}))

    def replace(self, game: Kept, reseated: list[Taken]) -> bool:
        row = {f"new_{name}": getattr(game, name) for name in _CHANGING}
        row |= {"game_id": game.id, "before": game.version - 1}
        if not reseated:
            return bool(self._replace.changes(**row))
        with self._database.transaction() as connection:
            if replaced := bool(connection.execute(self._update, row).rowcount):
                numbers = {each.seat for each in reseated}
                changed = seats.c.game == game.id, seats.c.seat.in_(numbers)
                connection.execute(seats.delete().where(*changed))
                if newcomers := [each for each in game.taken if each.seat in numbers]:
                    insert_seats(connection, game.id, newcomers, started=time.time())
        return replaced

    def _first(self, query: sa.Select[*tuple[Any, ...]], **values: str) -> Kept | None:
        with self._database.read() as connection:
            return next(iter(kept_in(connection.execute(query, values).all())), None)


def kept_in(rows: Iterable[Row]) -> list[Kept]:
    """From rows of `KEPT`, in which each game's are together."""
    size, found = len(_COLUMNS), []
    for game, its_rows in groupby(rows, lambda row: row[:size]):
        game_id, kind, version, seated, finished, assisted, *texts = game
        people = {Taken(row[size], row[size + 1], *map(bool, row[size + 2 :])) for row in its_rows}
        marks = bool(seated), bool(finished), bool(assisted)
        found.append(Kept._make([game_id, kind, version, *marks, *texts, tuple(sorted(people))]))
    return found


def insert_game(database: Database, connection: sa.Connection, game: Kept, **more: object) -> bool:
    """Unless its id is taken."""
    row = {name: getattr(game, name) for name in _COLUMNS} | more
    insert = database.insert(games).values(updated=database.now).on_conflict_do_nothing()
    return bool(connection.execute(insert.returning(games.c.id), row).all())


def insert_seats(
    connection: sa.Connection, game_id: str, taken: Iterable[Taken], **more: object
) -> None:
    rows = [{"game": game_id, "seat": each.seat, "player": each.player} | more for each in taken]
    connection.execute(seats.insert(), rows)
