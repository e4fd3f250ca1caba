"""Games in SQL, as `session.keeping.GameStore` asks."""

import time
from collections.abc import Iterable
from itertools import groupby
from typing import Any

import sqlalchemy as sa

from cribbage.session.keeping import Change, Kept, Taken
from cribbage.store.database import Database
from cribbage.store.schema import games, seats
from cribbage.store.statements import Row, Statement

_COLUMNS = Kept._fields[:-1]
_CHANGING = ("version", "finished", "between_games", "assisted", "notes", "record")

KEPT = sa.select(
    *[games.c[name] for name in _COLUMNS],
    *(seats.c.seat, seats.c.player, seats.c.server.is_not(None), seats.c.gone),
).join_from(games, seats, seats.c.game == games.c.id)
_BY_ID = KEPT.where(games.c.id == sa.bindparam("id"))
_INVITED = KEPT.where(games.c.invitation == sa.bindparam("invitation"))
_UPDATE = (
    games.update()
    .where(games.c.id == sa.bindparam("game_id"), games.c.version == sa.bindparam("before"))
    .values({name: sa.bindparam(f"new_{name}") for name in _CHANGING})
)
_UNSEAT = seats.delete().where(
    seats.c.game == sa.bindparam("game"), seats.c.seat == sa.bindparam("seat")
)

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
        self._by_id, self._invited = Statement(database, _BY_ID), Statement(database, _INVITED)
        self._update = Statement(database, _UPDATE.values(updated=database.now))
        self._mark_replaced = Statement(database, _MARK_REPLACED)
        self._unseat, self._inserts = Statement(database, _UNSEAT), Inserts(database)

    def add(self, game: Kept) -> None:
        self.make_changes([Change(game)])

    def find(self, game_id: str) -> Kept | None:
        return next(iter(kept_in(self._by_id.rows(id=game_id))), None)

    def invited(self, invitation: str) -> Kept | None:
        return next(iter(kept_in(self._invited.rows(invitation=invitation))), None)

    def latest(self, player: str, kind: str) -> Kept | None:
        with self._database.read() as connection:
            rows = connection.execute(_LATEST, {"own_player": player, "own_kind": kind}).all()
        return next(iter(kept_in(rows)), None)

    def going(self, player: str, since: float, most: int, most_ended: int) -> list[Kept]:
        newest = _MINE.where(~_own.c.replaced).order_by(_owned.c.updated.desc())
        going = newest.where(~_owned.c.finished | _owned.c.between_games).limit(most)
        ended = newest.where(_owned.c.finished, _owned.c.seated, _owned.c.updated > since)
        ids = sa.union(*[sa.select(each.subquery()) for each in (going, ended.limit(most_ended))])
        query = KEPT.where(games.c.id.in_(ids)).order_by(games.c.id)
        with self._database.read() as connection:
            return kept_in(connection.execute(query, {"own_player": player}))

    def replace(self, game: Kept, reseated: list[Taken]) -> bool:
        return self.make_changes([Change(game, reseated)])[0]

    def make_changes(self, changes: list[Change]) -> list[bool]:
        """In one commit, and so with one wait for the disk. False for each that came too late."""
        only_a_move = [change.reseated for change in changes] == [[]]
        with self._database.writing_cursor(one_statement=only_a_move) as cursor:
            return [
                self._add(cursor, game) if seats is None else self._replace(cursor, game, seats)
                for game, seats in changes
            ]

    def _add(self, cursor: Any, game: Kept) -> bool:
        if self._inserts.game(cursor, game):
            if not game.seated:
                self._mark_replaced.run(cursor, own_player=game.taken[0].player, own_kind=game.kind)
            self._inserts.seats(cursor, game.id, game.taken, time.time())
        return True

    def _replace(self, cursor: Any, game: Kept, reseated: list[Taken]) -> bool:
        row = {f"new_{name}": getattr(game, name) for name in _CHANGING}
        if not self._update.run(cursor, game_id=game.id, before=game.version - 1, **row).rowcount:
            return False
        for seat in {each.seat for each in reseated}:
            self._unseat.run(cursor, game=game.id, seat=seat)
            newcomers = [each for each in game.taken if each.seat == seat]
            self._inserts.seats(cursor, game.id, newcomers, time.time())
        return True


class Inserts:
    def __init__(self, database: Database) -> None:
        game = database.insert(games).values(_given(*_COLUMNS, "imported"))
        self._game = Statement(database, game.values(updated=database.now).on_conflict_do_nothing())
        seat = seats.insert().values(_given("game", "seat", "player", "started", "summary"))
        self._seat = Statement(database, seat.values(replaced=False, gone=False))

    def game(self, cursor: Any, game: Kept, *, imported: bool = False) -> bool:
        """Unless its id is taken."""
        row = {name: getattr(game, name) for name in _COLUMNS}
        return bool(self._game.run(cursor, imported=imported, **row).rowcount)

    def seats(
        self, cursor: Any, game: str, taken: Iterable[Taken], at: float, summary: str | None = None
    ) -> None:
        for seat, player, *_ in taken:
            self._seat.run(cursor, game=game, seat=seat, player=player, started=at, summary=summary)


def _given(*names: str) -> dict[str, sa.BindParameter[Any]]:
    return {name: sa.bindparam(name) for name in names}


def kept_in(rows: Iterable[Row]) -> list[Kept]:
    """From rows of `KEPT`, in which each game's are together."""
    size, found = len(_COLUMNS), []
    for game, its_rows in groupby(rows, lambda row: row[:size]):
        game_id, kind, version, seated, finished, between, assisted, *texts = game
        people = {Taken(row[size], row[size + 1], *map(bool, row[size + 2 :])) for row in its_rows}
        marks = bool(seated), bool(finished), bool(between), bool(assisted)
        found.append(Kept._make([game_id, kind, version, *marks, *texts, tuple(sorted(people))]))
    return found
