"""Clubs in SQL, as `session.storage.ClubStore` and `ClubLinkStore` ask."""

from collections.abc import Sequence

import sqlalchemy as sa

from cribbage.club.entries import FORMAT
from cribbage.session.storage import StoredClub, StoredEntry, StoredLink
from cribbage.store.database import Database
from cribbage.store.locks import present_player
from cribbage.store.schema import club_entries as entries
from cribbage.store.schema import club_keepers as keepers
from cribbage.store.schema import club_links as links
from cribbage.store.schema import clubs
from cribbage.store.statements import Statement

_ORGANISER, _DEPUTY = "organiser", "deputy"
_PART = (
    sa.select(entries.c.entry)
    .where(entries.c.club == sa.bindparam("club"), entries.c.part == sa.bindparam("part"))
    .order_by(entries.c.number)
)


class SqlClubs:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._part = Statement(database, _PART)

    def clubs(self, player: str, club_id: str | None = None) -> list[StoredClub]:
        own = keepers.c.player == player, keepers.c.club == clubs.c.id
        query = sa.select(clubs, keepers.c.role).where(*own).order_by(clubs.c.id)
        if club_id is not None:
            query = query.where(clubs.c.id == club_id)
        with self._database.read() as connection:
            return [_stored(row, row.role) for row in connection.execute(query)]

    def read(self, club_id: str, part: str) -> list[str]:
        with self._database.cursor() as cursor:
            return [text for (text,) in self._part.run(cursor, club=club_id, part=part).fetchall()]

    def after(self, club_id: str, number: int, most: int) -> list[str]:
        later = entries.c.club == club_id, entries.c.number > number
        query = sa.select(entries.c.entry).where(*later).order_by(entries.c.number).limit(most)
        with self._database.read() as connection:
            return list(connection.scalars(query))

    def known(self, club_id: str, ids: Sequence[str]) -> set[str]:
        with self._database.read() as connection:
            return _known(connection, club_id, ids)

    def append(
        self, club_id: str, rows: Sequence[StoredEntry], founder: str | None = None
    ) -> int | None:
        with self._database.transaction() as connection:
            if founder is not None and not self._found(connection, club_id, founder):
                return None
            # The lock on the club's row makes its entries' numbers follow their commits.
            own = clubs.c.id == club_id
            last = connection.scalar(sa.select(clubs.c.entries).where(own).with_for_update())
            if last is None:
                return None
            known = _known(connection, club_id, [row.id for row in rows])
            new = [row for row in rows if row.id not in known]
            if new:
                numbered = [
                    {"club": club_id, "number": number, "id": x.id, "part": x.part, "entry": x.text}
                    for number, x in enumerate(new, last + 1)
                ]
                connection.execute(entries.insert(), numbered)
                size = clubs.c.size + sum(len(row.text) for row in new)
                grown = clubs.update().where(own).values(entries=last + len(new), size=size)
                connection.execute(grown)
        return int(last) + len(new)

    def _found(self, connection: sa.Connection, club_id: str, founder: str) -> bool:
        player = present_player(self._database, connection, founder)
        insert = self._database.insert(clubs).values(id=club_id, format=FORMAT, entries=0, size=0)
        if not connection.execute(insert.on_conflict_do_nothing().returning(clubs.c.id)).all():
            return False
        connection.execute(keepers.insert().values(player=player, club=club_id, role=_ORGANISER))
        return True

    def leave(self, player: str, club_id: str | None = None) -> int:
        with self._database.transaction() as connection:
            own = keepers.c.player == present_player(self._database, connection, player)
            if club_id is not None:
                own &= keepers.c.club == club_id
            left = connection.execute(keepers.select().where(own)).all()
            ended = [row.club for row in left if row.role == _ORGANISER]
            connection.execute(clubs.delete().where(clubs.c.id.in_(ended)))
            for table in (entries, links, keepers):
                connection.execute(table.delete().where(table.c.club.in_(ended)))
            connection.execute(keepers.delete().where(own))
        return len(left)


class SqlClubLinks:
    def __init__(self, database: Database) -> None:
        self._database = database

    def find(self, token: str) -> tuple[StoredLink, StoredClub] | None:
        query = sa.select(links, clubs).where(links.c.token == token, links.c.club == clubs.c.id)
        with self._database.read() as connection:
            row = connection.execute(query).first()
        if row is None:
            return None
        return StoredLink(token, row.club, row.kind, row.subject), _stored(row, "player")

    def put(self, link: StoredLink, *, renew: bool) -> str | None:
        alike = (
            links.c.club == link.club,
            links.c.kind == link.kind,
            links.c.subject == link.subject,
        )
        with self._database.transaction() as connection:
            if not _lock_clubs(connection, clubs.c.id == link.club):
                return None
            if renew and link.kind == _DEPUTY:
                _dismiss_deputies(connection, [link.club])
            elif renew:
                connection.execute(links.delete().where(*alike))
            elif token := connection.scalar(sa.select(links.c.token).where(*alike)):
                return str(token)
            connection.execute(links.insert().values(link._asdict()))
        return link.token

    def add_deputy(self, token: str, player: str) -> bool:
        club_of_link = sa.select(links.c.club).where(links.c.token == token)
        with self._database.transaction() as connection:
            player = present_player(self._database, connection, player)
            _lock_clubs(connection, clubs.c.id.in_(club_of_link))
            # Asked again under the lock, since the link may just have been renewed.
            if (club := connection.scalar(club_of_link)) is None:
                return False
            insert = self._database.insert(keepers).values(player=player, club=club, role=_DEPUTY)
            connection.execute(insert.on_conflict_do_nothing())
        return True


def drop_second_roles(connection: sa.Connection, one: str, other: str) -> None:
    """Before two players become one: at a club that both keep, one is a deputy, and goes."""
    theirs = keepers.alias("theirs")
    for player, partner in ((one, other), (other, one)):
        shared = keepers.c.club.in_(sa.select(theirs.c.club).where(theirs.c.player == partner))
        as_deputy = keepers.c.player == player, keepers.c.role == _DEPUTY
        connection.execute(keepers.delete().where(*as_deputy, shared))


def revoke_deputies_of(connection: sa.Connection, player: str) -> None:
    """A device that is cut off may have seen a deputy's link, or have used it."""
    organised = keepers.c.player == player, keepers.c.role == _ORGANISER
    own = clubs.c.id.in_(sa.select(keepers.c.club).where(*organised))
    _dismiss_deputies(connection, _lock_clubs(connection, own))


def _dismiss_deputies(connection: sa.Connection, ids: Sequence[str]) -> None:
    connection.execute(links.delete().where(links.c.club.in_(ids), links.c.kind == _DEPUTY))
    connection.execute(keepers.delete().where(keepers.c.club.in_(ids), keepers.c.role == _DEPUTY))


def _lock_clubs(connection: sa.Connection, which: sa.ColumnElement[bool]) -> Sequence[str]:
    query = sa.select(clubs.c.id).where(which).order_by(clubs.c.id).with_for_update(of=clubs)
    return connection.scalars(query).all()


def _known(connection: sa.Connection, club_id: str, ids: Sequence[str]) -> set[str]:
    query = sa.select(entries.c.id).where(entries.c.club == club_id, entries.c.id.in_(ids))
    return set(connection.scalars(query))


def _stored(row: sa.Row[*tuple[object, ...]], role: str) -> StoredClub:
    return StoredClub(row.id, role, version=row.entries, entries=row.entries, size=row.size)
