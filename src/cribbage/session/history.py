"""A player's finished games: summed up, downloaded, loaded from elsewhere, and deleted."""

import datetime
import logging
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from hashlib import sha256
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from cribbage.coach.review import review
from cribbage.coach.statistics.summary import Group, Summary, summarise
from cribbage.errors import CribbageError, IllegalError, UnreadableError
from cribbage.notes import archive
from cribbage.records.record import Record
from cribbage.records.writing import with_reader, write_record
from cribbage.rules.variants import rules_for
from cribbage.session import rematches
from cribbage.session.errors import DamagedGameError, NoSuchGameError
from cribbage.session.games import Games
from cribbage.session.occupants import Empty, Person
from cribbage.session.pegboard import Pegboard, entries_in
from cribbage.session.storage import HistoryEntry, HistoryStore, Imported, StoredGame
from cribbage.session.table import Table
from cribbage.text import decoded, lines_of

log = logging.getLogger(__name__)

_KEPT_AT_ONCE = 100  # Summaries, in one write. Moves wait while it is made.


class Loaded(NamedTuple):
    added: int
    already: int
    refused: dict[int, str]  # The cause, by the game's number in the file.
    latest: str | None  # The id of the file's last good game.


class History:
    def __init__(self, games: Games, store: HistoryStore, player: str) -> None:
        self._games, self._store, self._player = games, store, player
        self.pegboard = Pegboard(store.pegboard, player)

    def page(self, start: int, size: int) -> tuple[int, dict[str, Summary]]:
        """How many games there are, and some of them by id, newest first."""
        listed = self._store.entries(self._player)
        return len(listed), self._summaries(listed[start : start + size])

    def reviewed(self, seconds: float, latest: int | None = None) -> tuple[int, dict[str, Summary]]:
        """Works for about this long. Returns how many games are left, and the rest, oldest first.

        Summing up comes before reviewing, since it is quick and gives most of the figures.
        """
        deadline = time.monotonic() + seconds
        listed = self._store.entries(self._player)[:latest]
        summaries = {each.id: Summary.from_text(each.summary) for each in listed}
        to_do = [(game_id, False) for game_id, summary in summaries.items() if not summary]
        to_do += [(game_id, True) for game_id, x in summaries.items() if not x or x.error is None]
        made = {}
        for game_id, reviewed in to_do:
            made[game_id] = self._summarise(game_id, reviewed=reviewed)
            if time.monotonic() >= deadline:
                break
        summaries |= self._kept(made)
        damaged = sum(summary is None for summary in made.values())
        pending = sum(not x or x.error is None for x in summaries.values()) - damaged
        return pending, {game_id: x for game_id, x in reversed(summaries.items()) if x}

    def opponents(self) -> list[dict[str, Summary]]:
        """The games against each person, by id. The latest come first."""
        opponents = self._store.opponents(self._player)
        listed = [each for each in self._store.entries(self._player) if each.id in opponents]
        games: defaultdict[str, dict[str, Summary]] = defaultdict(dict)
        for game_id, summary in self._summaries(listed).items():
            if len(rules_for(summary.game).layout.seats) == 2:  # Else there is no one opponent.
                games[opponents[game_id]][game_id] = summary
        return list(games.values())

    def drop_copies(self) -> None:
        """Of games that were loaded on one device from another, once the two are joined."""
        listed = sorted(self._store.entries(self._player), key=lambda each: each.imported)
        summaries, known = self._summaries(listed), set[tuple[str, bool]]()
        for game_id, _, imported in (each for each in listed if each.id in summaries):
            if not imported:
                known.add(_identity(summaries[game_id]))
            elif _identity(summaries[game_id]) in known:
                self._store.delete(self._player, game_id)

    def as_file(self) -> str:
        records = map(self._text_of, self._store.finished(self._player))
        return "\n\n".join(filter(None, [*records, self.pegboard.as_lines()]))

    def load_file(self, data: bytes, first_line: int = 1, *, unfinished: bool = False) -> Loaded:
        entries, unread, rest = entries_in(lines_of(decoded(data)), first_line)
        only_pegged = (entries or unread) and not any(x.partition("#")[0].strip() for x in rest)
        pieces = [] if only_pegged else archive.split("\n".join(rest).encode(), first_line)
        pegged = self.pegboard.add(entries)
        added, already, refused, latest = self._load_records(pieces, unfinished=unfinished)
        refused |= dict(enumerate(unread, len(pieces) + 1))
        if len(refused) == len(pieces) + len(entries) + len(unread):
            raise UnreadableError(refused[1])
        return Loaded(added + pegged, already + len(entries) - pegged, refused, latest)

    def _load_records(self, pieces: list[archive.GameText], *, unfinished: bool) -> Loaded:
        summaries = self._summaries(self._store.entries(self._player))
        known = Counter(map(_identity, summaries.values()))
        ids = {_identity(summary): game_id for game_id, summary in summaries.items()}
        copies, added, refused, latest = Counter[tuple[str, bool]](), 0, {}, None
        for number, piece in enumerate(pieces, 1):
            try:
                record = archive.finished_game(piece, unless_typed=unfinished)
            except (UnreadableError, IllegalError) as error:
                refused[number] = str(error)
                continue
            summary = summarise(record)
            identity = _identity(summary)
            # Without an id, two games on one chosen shuffle can be alike to the letter.
            copies[identity] = copies[identity] + 1 if summary.chosen and not record.id else 1
            if copies[identity] > known[identity]:
                ids[identity], is_new = self._add(record, summary, copies[identity])
                added += is_new
                known[identity] = copies[identity]
            elif record.from_a_real_board and record.id and not archive.is_download(piece):
                self._correct(ids[identity], record)
            latest = ids[identity]
        return Loaded(added, len(pieces) - len(refused) - added, refused, latest)

    def delete(self, game_id: str | None = None) -> int:
        if game_id is not None:
            self._games.finished(self._player, game_id)
        for table in self._games.going(self._player):
            if table.expects_next_game and game_id in (None, table.id):
                self._games.change(self._player, table.id, self._declined)
        pegged = self.pegboard.delete() if game_id is None else 0
        return pegged + self._store.delete(self._player, game_id)

    def _declined(self, table: Table) -> Table:
        """Or the others would wait for ever for someone who no longer has the game."""
        seat = table.seat_of(self._player)
        return rematches.declined(table, seat) if rematches.can_decline(table, seat) else table

    def _correct(self, game_id: str, record: Record) -> None:
        """Notes replace the game that has their id. A download may be older, so it never does."""

        def corrected(table: Table) -> Table:
            same_game = table.game.rules.name == record.game.rules.name
            if not same_game or table.seats_of(self._player) != record.readers:
                raise IllegalError(f"the id {record.id!r} is that of another kind of game")
            return replace(table, record=record).with_details(stopped=not record.game.over)

        self._games.change(self._player, game_id, corrected)
        self._kept({game_id: self._summarise(game_id)})

    def _add(self, record: Record, summary: Summary, copy: int) -> tuple[str, bool]:
        """The game's id, and whether it is new.

        Two servers that are sent the same game at once agree on its id, so one of them loses.
        """
        seats = record.game.layout.seats
        occupants = [Person(self._player) if seat in record.readers else Empty() for seat in seats]
        table = Table(record, tuple(occupants)).with_details(stopped=not record.game.over)
        imported = Imported(_started_on(record.date), summary.to_text())
        fingerprint, assisted = _identity(summary)
        key = f"{self._player} {fingerprint}" + " assisted" * assisted
        numbers = count(copy)
        while True:
            numbered = key if (number := next(numbers)) == 1 else f"{key} {number}"
            game_id = sha256(numbered.encode()).hexdigest()[:20]
            if self._games.add(replace(table, id=game_id), imported):
                return game_id, True
            with suppress(NoSuchGameError):  # It may have stayed with another player.
                return self._games.load(self._player, game_id).id, False

    def _summaries(self, listed: Iterable[HistoryEntry]) -> dict[str, Summary]:
        summaries = {each.id: Summary.from_text(each.summary) for each in listed}
        missing = [game_id for game_id, summary in summaries.items() if not summary]
        for first in range(0, len(missing), _KEPT_AT_ONCE):
            some = missing[first : first + _KEPT_AT_ONCE]
            summaries |= self._kept({game_id: self._summarise(game_id) for game_id in some})
        return {game_id: summary for game_id, summary in summaries.items() if summary}

    def _kept(self, made: Mapping[str, Summary | None]) -> dict[str, Summary]:
        summaries = {game_id: summary for game_id, summary in made.items() if summary}
        try:
            if summaries:
                texts = {game_id: summary.to_text() for game_id, summary in summaries.items()}
                self._store.set_summaries(self._player, texts)
        except CribbageError as error:  # Keeping them only saves time: a full disk need not show.
            log.error("%s", error)
        return summaries

    def _summarise(self, game_id: str, *, reviewed: bool = False) -> Summary | None:
        """Nothing for a game that is damaged or was just deleted, so that the rest still show."""
        try:
            table = self._games.load(self._player, game_id)
        except (DamagedGameError, NoSuchGameError) as error:
            log.error("%s", error)
            return None
        record = self._own_copy(table)
        return summarise(record, review(record, record.readers[0]) if reviewed else None)

    def _text_of(self, stored: StoredGame) -> str:
        """The stored text says neither whose copy it is, nor of a hint that raced the last move."""
        text = stored.record
        if stored.assisted and "\nassisted: " not in text:
            with suppress(DamagedGameError):
                text = write_record(self._games.opened(stored).record)
        own = [x.seat for x in stored.seats if x.player == self._player and not x.replaced]
        return with_reader(text, own)

    def _own_copy(self, table: Table) -> Record:
        return replace(table.record, readers=table.seats_of(self._player))


def _identity(summary: Summary) -> tuple[str, bool]:
    """A chosen shuffle that was played with help and without is two games."""
    return summary.fingerprint, bool(summary.chosen) and summary.group is Group.ASSISTED


def _started_on(date: str | None) -> float:
    """This time of day on the game's own date, so that one day's games keep their order."""
    now = time.time()
    if date is None:
        return now
    midnight = datetime.datetime.fromisoformat(date).replace(tzinfo=datetime.UTC)
    return min(now, midnight.timestamp() + now % (24 * 60 * 60))
