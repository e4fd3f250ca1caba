"""Games that are kept. A move names the turn that it answers, and counts only if that is current.

That one rule makes double taps, second tabs, retries and any number of servers safe.
"""

import datetime
import re
import secrets
import time
from collections.abc import Callable
from contextlib import suppress

import msgspec

from cribbage.coach.hints import Hint
from cribbage.coach.remarks import Remark, remark
from cribbage.errors import CribbageError, IllegalError
from cribbage.language.table_talk import Phrase
from cribbage.records.players import checked_name
from cribbage.records.record import SEAT_LABELS, Record
from cribbage.rules.moves import ASKED_IN, read_move, read_number
from cribbage.rules.terms import Seat
from cribbage.rules.variants import family_of
from cribbage.session import seating
from cribbage.session.errors import (
    ConflictError,
    DamagedGameError,
    NoSuchGameError,
    NoSuchInvitationError,
    StaleTurnError,
)
from cribbage.session.keeping import Change, GameStore, Kept, Taken
from cribbage.session.notes import read_notes
from cribbage.session.occupants import Empty, Occupant, Person
from cribbage.session.replays import Replays, extended, stored_form
from cribbage.session.table import Table

# Who plays in the terminal. No browser's player can have this name.
LOCAL_PLAYER = "local"
_MOST_GOING, _MOST_ENDED = 200, 10
_DAY = 24 * 60 * 60
_ENDED_LISTED, _MATCH_LISTED = 7 * _DAY, 90 * _DAY
# Other text is never sent to a database, which might choke on it.
_AN_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")


class Games:
    """`changed` is told the id and the version of each game that is changed through here."""

    def __init__(
        self,
        store: GameStore,
        changed: Callable[[str, int], object] = lambda *_: None,
        replays: Replays | None = None,
    ) -> None:
        self._store, self._changed = store, changed
        self._replays = replays or Replays()

    def start(self, table: Table) -> Table:
        """Keep a new game. One without seats becomes its player's current one of its family."""
        game_id = table.id or secrets.token_hex(10)
        date = table.record.date or datetime.date.today().isoformat()
        # With three or four, someone may leave a seat to be filled.
        fixed = table.full and (len(table.occupants) <= 2 or len(table.people) == 1)
        table = table._replace(
            id=game_id,
            record=table.record._replace(date=date, id=game_id),
            invitation=None if fixed else secrets.token_urlsafe(16),
        )
        table = table.noting(moved=int(time.time())).settled()
        self._keep(Change(kept_form(table, stored_form(table.record))), table.record)
        return table

    # Finding

    def load(self, player: str, game_id: str) -> Table:
        return self.opened(self._find(player, game_id))

    def finished(self, player: str, game_id: str) -> Table:
        """For answers that show every card."""
        table = self.load(player, game_id)
        if not table.finished:
            raise ConflictError("the game is not over yet")
        return table

    def current(self, player: str, kind: str) -> Table | None:
        kept = self._store.latest(player, family_of(kind))
        return self.opened(kept) if kept else None

    def going(self, player: str) -> list[Table]:
        """Games in progress, those that wait for the player first; then any that ended lately."""
        now, tables = time.time(), []
        for kept in self._store.going(player, now - _ENDED_LISTED, _MOST_GOING, _MOST_ENDED):
            with suppress(DamagedGameError):
                tables.append(self.opened(kept))

        def still_news(table: Table) -> bool:
            left_by, idle = table.notes.left_by, now - table.notes.moved
            if left_by is not None:
                return left_by not in table.seats_of(player) and idle < _ENDED_LISTED
            return not table.between_games or idle < _MATCH_LISTED

        return sorted(
            filter(still_news, tables),
            key=lambda table: (
                table.seat_of(player) not in table.waiting,
                table.over,
                -table.notes.moved,
            ),
        )

    def invited_to(self, invitation: str) -> Table:
        return self.opened(self._find_invited(invitation))

    # Changing

    def join(
        self, player: str, invitation: str, name: str | None, *, await_seed: bool = False
    ) -> Table:
        name = None if name is None else checked_name(name)
        return self._change(
            lambda: self._find_invited(invitation),
            lambda table: seating.joined(table, player, name, await_seed=await_seed),
        )

    def move(self, player: str, game_id: str, turn: int, move: str) -> Table:
        """Make the player's move and the replies to it, and store them all or nothing."""

        found = []

        def make(table: Table) -> Table:
            found.append((table, seat := _seat_at(table, player, turn)))
            match move.lower().split():
                case ["undo"] if table.game.layout.undo:
                    return table.undo(seat)
                case ["leave"]:
                    return seating.leave(table, seat)
                case ["partner", other]:
                    return seating.partnered(table, seat, read_number(other))
                case ["computer", other, level]:
                    return seating.handed_over(table, seat, read_number(other), level)
            return table.move(seat, read_move(move))

        if (table := self.change(player, game_id, make)).seats_of(player):
            return table
        before, seat = found[-1]  # For one who has given up their seat, the game ends there.
        return before.turn_taken(seat).noting(left_by=seat)._replace(version=table.version)

    def hint(self, player: str, game_id: str, turn: int) -> Hint:
        given = []

        def take(table: Table) -> Table:
            table, hint = table.hint(_seat_at(table, player, turn))
            given.append(hint)
            return table

        self.change(player, game_id, take)
        return given[-1]

    def remark(self, player: str, game_id: str, turn: int) -> Remark:
        """Of the player's latest choice. It is help, as a hint is."""
        given = []

        def take(table: Table) -> Table:
            seat = _seat_at(table, player, turn)
            if table.game.over:
                raise ConflictError("the game is over, and its review speaks of every choice")
            table = table.coached(seat)
            given.append(remark(table.game, seat))
            return table

        self.change(player, game_id, take)
        return given[-1]

    def say(self, player: str, game_id: str, phrase: Phrase) -> Table:
        def say(table: Table) -> Table:
            if table.record.labels != SEAT_LABELS:
                raise IllegalError("there is nobody at this table to hear it")
            return table.say(table.seat_of(player), phrase)

        return self.change(player, game_id, say)

    def change(self, player: str, game_id: str, change: Callable[[Table], Table]) -> Table:
        return self._change(lambda: self._find(player, game_id), change)

    def _change(self, find: Callable[[], Kept], change: Callable[[Table], Table]) -> Table:
        """If someone else changes the game meanwhile, the change is made again, after theirs."""
        while True:
            kept = find()
            before = self.opened(kept)
            if (table := change(before)) == before:
                return before
            table = table._replace(version=before.version + 1)
            new = kept_form(table, extended(kept.record, before.record, table.record))
            seats = {Taken(each.seat, each.player) for each in kept.taken}
            if self._keep(Change(new, sorted(seats ^ set(new.taken))), table.record):
                return table

    def _keep(self, change: Change, record: Record) -> bool:
        if change.reseated is None:
            self._store.add(change.game)
        elif not self._store.replace(change.game, change.reseated):
            return False
        self.stored(change, record)
        return True

    def stored(self, change: Change, record: Record) -> None:
        # A new game's id may have been taken, and then the game that is stored is another.
        if change.reseated is not None:
            self._replays.keep(change.game.id, change.game.record, record)
            self._changed(change.game.id, change.game.version)

    # From a store's form

    def opened(self, kept: Kept) -> Table:
        try:
            record, notes = self._replays.record(kept.id, kept.record), read_notes(kept.notes)
        except (CribbageError, msgspec.DecodeError):
            raise DamagedGameError(kept.id) from None
        record = record._replace(assisted=record.assisted or kept.assisted)
        table = Table(record, (), kept.id, kept.version, notes, kept.invitation)
        people = {each.seat: Person(each.player, each.present) for each in kept.taken}
        occupants: list[Occupant] = [
            people.get(seat)
            or (table.computer(x.level or "master") if x.level or not kept.seated else Empty())
            for seat, x in enumerate(record.players)
        ]
        table = table._replace(occupants=tuple(occupants))
        if not _is_whole(table) or table.seated != kept.seated:
            raise DamagedGameError(kept.id)
        return table

    def _find(self, player: str, game_id: str) -> Kept:
        kept = self._store.find(game_id) if _AN_ID.fullmatch(game_id) else None
        if not (kept and any(each.player == player and not each.gone for each in kept.taken)):
            raise NoSuchGameError
        return kept

    def _find_invited(self, invitation: str) -> Kept:
        kept = self._store.invited(invitation) if _AN_ID.fullmatch(invitation) else None
        if kept is None or ((table := self.opened(kept)).over and not table.full):
            raise NoSuchInvitationError
        return kept


def kept_form(table: Table, text: str) -> Kept:
    people = enumerate(table.occupants)
    return Kept(
        id=table.id,
        kind=family_of(table.game.rules.name),
        version=table.version,
        seated=table.seated,
        finished=table.finished,
        between_games=table.between_games,
        assisted=table.record.assisted,
        invitation=table.invitation,
        notes=msgspec.json.encode(table.notes).decode(),
        record=text,
        taken=tuple(
            [Taken(seat, each.player) for seat, each in people if isinstance(each, Person)]
        ),
    )


def _seat_at(table: Table, player: str, turn: int) -> Seat:
    seat = table.seat_of(player)
    if table.turn(seat) != turn:
        raise StaleTurnError(turn)
    return seat


def _is_whole(table: Table) -> bool:
    """A stored game has had all its replies, so one that waits for any was cut short."""
    game = table.game
    if table.finished or not table.full:
        return True
    waits_for_person = any(isinstance(table.occupants[seat], Person) for seat in game.waiting)
    return bool(game.shuffle) and waits_for_person and game.phase in ASKED_IN and not game.due
