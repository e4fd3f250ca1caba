"""Stored games. Every change to one, on any database or on a device, is made by `Games.change`.

A move names the turn that it answers, and counts only if that is current. That one rule makes
double taps, second tabs, retries and any number of servers safe.
"""

import copy
import re
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from cribbage.coach.hints import Hint, hint
from cribbage.coach.remarks import Remark, remark
from cribbage.errors import CribbageError, IllegalError
from cribbage.language.table_talk import Phrase
from cribbage.rules.terms import Seat
from cribbage.rules.variants import family_of
from cribbage.session import seating
from cribbage.session.errors import (
    ConflictError,
    DamagedGameError,
    NoSuchGameError,
    NoSuchInvitationError,
    NotFoundError,
    StaleTurnError,
)
from cribbage.session.moves import after_move
from cribbage.session.replays import Replays
from cribbage.session.storage import Change, GameStore, Imported, StoredGame
from cribbage.session.stored_tables import change_of, new_stored_game, table_from
from cribbage.session.table import NextGame, Table
from cribbage.text import checked_name

# Who plays in the terminal. No browser's player can have this name.
LOCAL_PLAYER = "local"

_MOST_GOING, _MOST_ENDED = 200, 10
_DAY = 24 * 60 * 60
_ENDED_LISTED, _MATCH_LISTED = 7 * _DAY, 90 * _DAY

# Other text is never sent to a database, which might choke on it.
_AN_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")

Edit = Callable[[Table], Table]


class Turn(NamedTuple):
    """What a request answers. In pass and play, `seat` may choose among the player's own."""

    number: int
    seat: Seat | None = None


class Games:
    """`changed` is told the id and the version of each game that is changed through here."""

    def __init__(
        self,
        store: GameStore,
        changed: Callable[[str, int], object] = lambda *_: None,
        *,
        on_device: bool = False,
    ) -> None:
        self._store, self._changed, self.on_device = store, changed, on_device
        self._replays = Replays()
        self._device: str | None = None

    def by_device(self, device: str) -> "Games":
        """For the changes that one device makes, which that device need not be told of."""
        games = copy.copy(self)
        games._device = device
        return games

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
        stored = self._store.current(player, family_of(kind))
        return self.opened(stored) if stored else None

    def going(self, player: str) -> list[Table]:
        """Games in progress, those that wait for the player first; then any that ended lately."""
        now, tables = time.time(), []
        for stored in self._store.going(player, now - _ENDED_LISTED, _MOST_GOING, _MOST_ENDED):
            with suppress(DamagedGameError):
                table = self.opened(stored)
                lost = [x.seat for x in stored.seats if x.replaced and x.player == player]
                tables.append(table.ended_for(player, lost[0]) if lost else table)

        def still_news(table: Table) -> bool:
            if table.details.left_by in table.seats_of(player):
                return table.was_replaced(table.seat_of(player))
            listed = _MATCH_LISTED if table.between_games else _ENDED_LISTED
            return not table.over or now - table.details.moved < listed

        def urgency(table: Table) -> tuple[bool, bool, int]:
            return not table.waits_for(player), table.over, -table.details.moved

        return sorted(filter(still_news, tables), key=urgency)

    def waiting_for(self, player: str) -> int:
        """How many games with other people wait for the player."""
        return sum(len(x.people) > 1 and x.waits_for(player) for x in self.going(player))

    def invited_to(self, player: str, invitation: str) -> Table:
        return self.opened(self._find_invited(player, invitation))

    def opened(self, stored: StoredGame) -> Table:
        table = table_from(stored, self._replays)
        if not table.details.next_game:
            return table
        if not (following := self._store.find(table.details.next_game)):
            return table.with_details(ready=(), substitutes=(), next_game=None, match_lost=True)
        players = frozenset(each.player for each in following.seats if not each.gone)
        return replace(table, next_game=NextGame(players, following.invitation))

    def _find(self, player: str, game_id: str) -> StoredGame:
        return _open_to(player, self._store.find(game_id) if _AN_ID.fullmatch(game_id) else None)

    def _find_invited(self, player: str, invitation: str) -> StoredGame:
        stored = self._store.invited(invitation) if _AN_ID.fullmatch(invitation) else None
        if stored is None:
            raise NoSuchInvitationError
        table = self.opened(stored)
        if (table.over and not table.full) or set(table.seats_of(player)) & set(table.gone):
            raise NoSuchInvitationError
        return stored

    # Changing

    def add(self, table: Table, imported: Imported | None = None) -> bool:
        """False, with nothing stored, if a game has its id already."""
        return self._store.save(Change(new_stored_game(table), imported=imported))

    def change(self, player: str, game_id: str, edit: Edit) -> Table:
        """A game is nearly always as it was last seen here, so that is tried before reading it."""
        last_seen = self._replays.last_seen(game_id)
        try:
            table, change = self._edited(player, _open_to(player, last_seen), edit)
        except CribbageError:
            change = None  # It may be due to nothing but that copy's age.
        if change and self._saved(table, change):
            return table
        return self._change(player, lambda: self._find(player, game_id), edit)

    def _change(self, by: str, find: Callable[[], StoredGame], edit: Edit) -> Table:
        """If someone else changes the game meanwhile, the edit is made again, after theirs."""
        tried = None
        while (stored := find()) != tried:
            table, change = self._edited(by, stored, edit)
            if not change or self._saved(table, change):
                return table
            tried = stored
        raise DamagedGameError(stored.id)  # It is not stored as it reads, so a byte has rotted.

    def _edited(self, by: str, stored: StoredGame, edit: Edit) -> tuple[Table, Change | None]:
        before = self.opened(stored)
        if (table := edit(before)) == before:
            return before, None
        table = replace(table, version=before.version + 1)
        return table, change_of(stored, before, table, by, self._device)

    def _saved(self, table: Table, change: Change) -> bool:
        if saved := self._store.save(change):
            # Only the store can say who is present in new seats.
            seats = change.before.seats if change.before and not change.reseated else ()
            self._replays.keep(change.game._replace(seats=seats), table.record)
            self._changed(table.id, table.version)
        return saved

    def join(
        self, player: str, invitation: str, name: str | None, *, await_seed: bool = False
    ) -> Table:
        comer = seating.Comer(
            player,
            (player, *self._store.earlier_names(player)),
            None if name is None else checked_name(name),
            await_seed,
        )
        return self._change(
            player,
            lambda: self._find_invited(player, invitation),
            lambda table: seating.joined(table, comer),
        )

    def move(self, player: str, game_id: str, turn: Turn, move: str) -> Table:
        """Make the player's move and the replies to it, and store them all or nothing."""
        table, before, seat = self._at_turn(
            player, game_id, turn, lambda table, seat: after_move(table, seat, move)
        )
        if table.seats_of(player):
            return table
        return replace(before.turn_taken(seat).ended_for(player, seat), version=table.version)

    def hint(self, player: str, game_id: str, turn: Turn) -> Hint:
        table, _, seat = self._at_turn(player, game_id, turn, Table.hinted)
        return hint(table.game.position(seat))

    def remark(self, player: str, game_id: str, turn: Turn) -> Remark:
        """Of the player's latest choice. It is help, as a hint is."""
        table, _, seat = self._at_turn(player, game_id, turn, Table.remarked_on)
        return remark(table.game, seat)

    def say(self, player: str, game_id: str, phrase: Phrase, seat: Seat | None = None) -> Table:
        def say(table: Table) -> Table:
            if table.solo:
                raise IllegalError("there is nobody at this table to hear it")
            return table.say(table.seat_of(player, seat), phrase)

        return self.change(player, game_id, say)

    def _at_turn(
        self, player: str, game_id: str, turn: Turn, edit: Callable[[Table, Seat], Table]
    ) -> tuple[Table, Table, Seat]:
        """The table after the edit, the table before it, and the seat for which it was made."""
        tries: list[tuple[Table, Seat]] = []

        def edit_if_current(table: Table) -> Table:
            seat = table.seat_of(player, turn.seat)
            if table.turn(seat) != turn.number:
                raise StaleTurnError(turn.number)
            tries.append((table, seat))
            return edit(table, seat)

        return self.change(player, game_id, edit_if_current), *tries[-1]


def _open_to(player: str, stored: StoredGame | None) -> StoredGame:
    own = [each for each in stored.seats if each.player == player] if stored else []
    if stored and any(not each.gone for each in own):
        return stored
    if any(each.replaced for each in own):
        raise NotFoundError("the computer took your seat while the game was waiting for you")
    raise NoSuchGameError
