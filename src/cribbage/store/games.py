"""Games in SQL, as `session.storage.GameStore` asks."""

import time
from collections.abc import Iterable, Mapping
from itertools import groupby
from operator import itemgetter
from typing import Any

import sqlalchemy as sa

from cribbage.session.storage import GOING, Change, Imported, Status, StoredGame, StoredSeat
from cribbage.store.commits import SharedCommits
from cribbage.store.database import Database
from cribbage.store.locks import SHARE_PLAYERS
from cribbage.store.push import OutboxWriter
from cribbage.store.schema import games, seats, subscriptions, successors
from cribbage.store.statements import Statement

_COLUMNS = [name for name in StoredGame._fields if name != "seats"]
_CHANGING = [name for name in _COLUMNS if name not in ("id", "kind")]

# A row for each seat of each game.
STORED_GAMES = sa.select(
    *[games.c[name] for name in _COLUMNS],
    *(seats.c.seat, seats.c.player, seats.c.gone, seats.c.replaced),
    seats.c.server.is_not(None).label("present"),
    sa.exists().where(subscriptions.c.player == seats.c.player).label("subscribed"),
).join_from(games, seats, seats.c.game == games.c.id)

# A version alone would not do, since its number can come round again after a backup is restored.
_UNCHANGED = ("id", "version", "details", "record")
_UPDATE = (
    games.update()
    .where(*[games.c[name] == sa.bindparam(f"old_{name}") for name in _UNCHANGED])
    .values({name: sa.bindparam(f"new_{name}") for name in _CHANGING})
)
_UNSEAT = seats.delete().where(
    seats.c.game == sa.bindparam("game"), seats.c.seat == sa.bindparam("seat")
)
# A request that began before its player joined another still seats the right one.
_SUCCESSOR = sa.select(successors.c.successor).where(successors.c.id == sa.bindparam("person"))
_SEAT = seats.insert().values(
    player=sa.func.coalesce(_SUCCESSOR.scalar_subquery(), sa.bindparam("person")),
    **{x: sa.bindparam(x) for x in ("game", "seat", "gone", "replaced", "started", "summary")},
)

_own, _owned = seats.alias("own"), games.alias("owned")


class SqlGames:
    def __init__(self, database: Database) -> None:
        def compiled(statement: sa.Select[*tuple[Any, ...]] | sa.UpdateBase) -> Statement:
            return Statement(database, statement)

        self._database, self._commits = database, SharedCommits(self._commit)
        self._by_id = compiled(STORED_GAMES.where(games.c.id == sa.bindparam("id")))
        self._by_invitation = compiled(STORED_GAMES.where(games.c.invitation == sa.bindparam("id")))
        given: dict[str, Any] = {name: sa.bindparam(name) for name in (*_COLUMNS, "imported")}
        insert = database.insert(games).values(updated=database.now, **given)
        self._insert = compiled(insert.on_conflict_do_nothing())
        self._update = compiled(_UPDATE.values(updated=database.now))
        self._seat, self._unseat = compiled(_SEAT), compiled(_UNSEAT)
        self._outbox = OutboxWriter(database)
        self._share_players = None if database.is_sqlite else compiled(SHARE_PLAYERS)

    # Reading

    def find(self, game_id: str) -> StoredGame | None:
        return next(iter(games_in(self._by_id.rows(id=game_id))), None)

    def invited(self, invitation: str) -> StoredGame | None:
        return next(iter(games_in(self._by_invitation.rows(id=invitation))), None)

    def current(self, player: str, kind: str) -> StoredGame | None:
        solo = _dealt_to(player).where(
            ~_own.c.gone, _owned.c.kind == kind, _owned.c.solo, _owned.c.status != Status.ABANDONED
        )
        return next(iter(self._among(solo.order_by(_own.c.started.desc()).limit(1))), None)

    def going(self, player: str, since: float, most: int, most_ended: int) -> list[StoredGame]:
        newest = _dealt_to(player).order_by(_owned.c.updated.desc())
        kept, is_going = newest.where(~_own.c.gone), _owned.c.status.in_(GOING)
        lists = (
            kept.where(is_going).limit(most),
            kept.where(~is_going, ~_owned.c.solo, _owned.c.updated > since).limit(most_ended),
            newest.where(_own.c.replaced, _own.c.started > since).limit(most_ended),
        )
        return self._among(sa.union(*[sa.select(each.subquery()) for each in lists]))

    def earlier_names(self, player: str) -> list[str]:
        query = sa.select(successors.c.id).where(successors.c.successor == player)
        with self._database.read() as connection:
            return list(connection.scalars(query))

    def _among(self, ids: sa.Select[str] | sa.CompoundSelect[Any]) -> list[StoredGame]:
        query = STORED_GAMES.where(games.c.id.in_(ids)).order_by(games.c.id)
        with self._database.read() as connection:
            return games_in(connection.execute(query).mappings())

    # Writing

    def save(self, change: Change) -> bool:
        return self._commits.write(change)

    def _commit(self, changes: list[Change]) -> list[bool]:
        seating = any(x.reseated or x.next_game or not x.before for x in changes)
        only_a_move = not (seating or changes[1:] or changes[0].news)
        by_id = sorted(enumerate(changes), key=lambda numbered: numbered[1].game.id)
        with self._database.writing_cursor(one_statement=only_a_move) as cursor:
            if seating and self._share_players:
                self._share_players.run(cursor)
            saved = {number: self._save(cursor, change) for number, change in by_id}
        return [saved[number] for number in range(len(changes))]

    def _save(self, cursor: Any, change: Change) -> bool:
        game, before = change.game, change.before
        if not before:
            return self._add(cursor, game, change.imported)
        old = {f"old_{name}": getattr(before, name) for name in _UNCHANGED}
        new = {f"new_{name}": getattr(game, name) for name in _CHANGING}
        if not self._update.run(cursor, **old, **new).rowcount:
            return False
        for seat in change.reseated:
            self._unseat.run(cursor, game=game.id, seat=seat)
        self._add_seats(cursor, game, [x for x in game.seats if x.seat in change.reseated])
        if change.next_game:
            self._add(cursor, change.next_game)
        for news in change.news:
            version = game.version if news.game == game.id else 0
            self._outbox.write(cursor, news, version, change.by_device)
        return True

    def _add(self, cursor: Any, game: StoredGame, imported: Imported | None = None) -> bool:
        row = {name: getattr(game, name) for name in _COLUMNS}
        if added := bool(self._insert.run(cursor, imported=bool(imported), **row).rowcount):
            self._add_seats(cursor, game, game.seats, imported)
        return added

    def _add_seats(
        self,
        cursor: Any,
        game: StoredGame,
        taken: Iterable[StoredSeat],
        imported: Imported | None = None,
    ) -> None:
        for each in taken:
            self._seat.run(
                cursor,
                game=game.id,
                seat=each.seat,
                person=each.player,
                gone=each.gone,
                replaced=each.replaced,
                started=imported.started if imported else time.time(),
                summary=imported and imported.summary,
            )


def _dealt_to(player: str) -> sa.Select[str]:
    """The ids of a player's games, but for those that were imported."""
    own = sa.select(_own.c.game).join_from(_own, _owned, _own.c.game == _owned.c.id)
    return own.where(_own.c.player == player, ~_owned.c.imported)


def games_in(rows: Iterable[Mapping[Any, Any]]) -> list[StoredGame]:
    """From rows of `STORED_GAMES`, in which each game's are together."""
    found = []
    for _, group in groupby(rows, itemgetter("id")):
        its_rows = list(group)
        game = {name: its_rows[0][name] for name in _COLUMNS}
        taken = {StoredSeat(**{x: row[x] for x in StoredSeat._fields}) for row in its_rows}
        found.append(StoredGame(**game, seats=tuple(sorted(taken))))
    return found
