"""The clubs that a player keeps: writing in their logs, and reading them back."""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, NamedTuple, cast

import msgspec
from msgspec import Meta, Raw, Struct

from cribbage.club.checks import admit, is_id
from cribbage.club.entries import FORMAT, THE_CLUB, ClubEntry, FoundingEntry, Role, part_of
from cribbage.club.night import Night
from cribbage.club.roster import Club, club_from
from cribbage.errors import IllegalError, UnreadableError
from cribbage.session.errors import NoSuchClubError, NotFoundError
from cribbage.session.storage import ClubStore, StoredClub, StoredEntry

MOST_CLUBS = 20
MOST_ENTRIES = 250_000
MOST_BYTES = 50_000_000
BATCH_ENTRIES = 1000
BATCH_BYTES = 500_000

_ENTRIES = msgspec.json.Decoder(list[ClubEntry])


class Batch(Struct):
    """Entries as they travel, and as they stand in a club's file."""

    format: int
    entries: Annotated[list[Raw], Meta(max_length=BATCH_ENTRIES)]

    def opened(self) -> list[ClubEntry]:
        if self.format != FORMAT:
            raise UnreadableError(
                f"these entries have format {self.format}, and this release reads {FORMAT}: "
                "upgrade Fifteen Two"
            )
        try:
            return _ENTRIES.decode(b"[%b]" % b",".join(self.entries))
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise UnreadableError(f"an entry is not as expected: {error}"[:200]) from None


class Season(NamedTuple):
    name: str
    nights: list[Night]


class ClubLog:
    """One club, as it stood when it was opened, for someone in the `role` that opened it."""

    def __init__(self, store: ClubStore, stored: StoredClub) -> None:
        self._store, self._stored = store, stored
        self.id, self.version, self.role = stored.id, stored.version, cast(Role, stored.role)

    @cached_property
    def club(self) -> Club:
        return club_from(self._entries(THE_CLUB))

    def _entries(self, part: str) -> list[ClubEntry]:
        return _decoded(self._store.read(self.id, part))

    def night(self, night_id: str) -> Night:
        # Read before the roster is, so that the roster has everyone whom they name.
        entries = self._entries(night_id) if is_id(night_id) else []
        heading = self.club.nights.get(night_id)
        if heading is None or heading.deleted:
            raise NotFoundError("the club has no such night: it may have been deleted")
        return Night(heading, entries)

    def season(self, name: str | None) -> Season:
        """By default, that of the latest night."""
        calendar = self.club.calendar()
        name = name or (calendar[-1].season if calendar else "")
        nights = [Night(x, self._entries(x.night)) for x in calendar if x.season == name]
        if not nights:
            raise NotFoundError("the club has no night in that season")
        del self.club  # Someone may have joined, and played, while the nights were read.
        return Season(name, nights)

    def after(self, number: int) -> list[ClubEntry]:
        """The next batch, in the order in which they were stored."""
        return _decoded(one_batch(self._store.after(self.id, number, BATCH_ENTRIES)))

    def as_file(self) -> str:
        lines = ",\n".join(self._store.after(self.id, 0, MOST_ENTRIES + BATCH_ENTRIES))
        return f'{{"format":{FORMAT},"entries":[\n{lines}\n]}}\n'

    def enter(self, entries: Sequence[ClubEntry]) -> int:
        """All of them or none, and none twice. Returns the club's version."""
        rows = _admitted(self.club, entries, self.role)
        if not self._has_room_for(rows):
            known = self._store.known(self.id, [row.id for row in rows])
            if not self._has_room_for([row for row in rows if row.id not in known]):
                raise IllegalError(
                    f"a club holds at most {MOST_ENTRIES:,} entries and {MOST_BYTES // 10**6} MB: "
                    "start a new club, and paste the roster into it"
                )
        if (version := self._store.append(self.id, rows)) is None:
            raise NoSuchClubError
        return version

    def _has_room_for(self, rows: Sequence[StoredEntry]) -> bool:
        size = self._stored.size + sum(len(row.text) for row in rows)
        return not rows or (self._stored.entries + len(rows) <= MOST_ENTRIES and size <= MOST_BYTES)


class Clubs:
    def __init__(self, store: ClubStore, player: str) -> None:
        self._store, self._player = store, player

    def all(self) -> list[ClubLog]:
        return [ClubLog(self._store, stored) for stored in self._store.clubs(self._player)]

    def open(self, club_id: str) -> ClubLog:
        if log := self._find(club_id):
            return log
        raise NoSuchClubError

    def enter(self, club_id: str, entries: Sequence[ClubEntry]) -> int:
        """Entries that begin with a founding make the club, if there is none with this id."""
        if log := self._find(club_id):
            return log.enter(entries)
        if not (is_id(club_id) and entries and isinstance(entries[0], FoundingEntry)):
            raise NoSuchClubError
        self.require_room()
        rows = _admitted(Club(), entries, "organiser")
        if (version := self._store.append(club_id, rows, founder=self._player)) is None:
            return self.open(club_id).enter(entries)  # Another tab may have got in first.
        return version

    def require_room(self) -> None:
        if len(self._store.clubs(self._player)) >= MOST_CLUBS:
            raise IllegalError(f"one person keeps at most {MOST_CLUBS} clubs: delete one first")

    def leave(self, club_id: str | None = None) -> int:
        """One, or all. A club goes with its organiser, and stays when a deputy goes."""
        return self._store.leave(self._player, club_id and self.open(club_id).id)

    def _find(self, club_id: str) -> ClubLog | None:
        found = self._store.clubs(self._player, club_id) if is_id(club_id) else []
        return ClubLog(self._store, found[0]) if found else None


def as_stored(entry: ClubEntry) -> StoredEntry:
    return StoredEntry(entry.id, part_of(entry), msgspec.json.encode(entry).decode())


def one_batch(texts: Sequence[str]) -> Sequence[str]:
    """As many as one request carries."""
    size = 0
    for at, text in enumerate(texts[:BATCH_ENTRIES]):
        size += len(text.encode())
        if size > BATCH_BYTES and at > 1:
            return texts[:at]
    return texts[:BATCH_ENTRIES]


def _admitted(club: Club, entries: Sequence[ClubEntry], role: Role) -> list[StoredEntry]:
    """Only the organiser may say that an entry is another's, as when she loads the club's file."""
    rows: dict[str, StoredEntry] = {}
    for entry in entries:
        admit(club, entry)
        if role != "organiser":
            entry.by = role
        rows.setdefault(entry.id, as_stored(entry))
    return list(rows.values())


def _decoded(texts: Sequence[str]) -> list[ClubEntry]:
    return _ENTRIES.decode(f"[{','.join(texts)}]")
