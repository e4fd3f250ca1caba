"""A table: a game, and who sits in each of its seats. Every move of every game is made here."""

import time
from typing import Any, NamedTuple

from msgspec.structs import replace

from cribbage.coach.hints import Hint, hint
from cribbage.errors import IllegalError
from cribbage.language.naming import Naming
from cribbage.language.table_talk import Phrase
from cribbage.records.record import Player, Record
from cribbage.rules.game import Game
from cribbage.rules.moves import ASKED_IN, Action, Move
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.terms import Seat, put
from cribbage.session.errors import ConflictError, NoSuchGameError
from cribbage.session.notes import Notes, Notice
from cribbage.session.occupants import FIXED_CUT, Computer, Empty, Occupant, Person

ABANDONED_AFTER_DAYS = 3
_NOTICES_KEPT = 12


class Table(NamedTuple):
    """Frozen, so a move that is refused, or whose reply fails, has changed nothing."""

    record: Record
    occupants: tuple[Occupant, ...]
    id: str = ""
    version: int = 0  # Of the stored game.
    notes: Notes = Notes()
    invitation: str | None = None

    @classmethod
    def of(cls, game: Game, *occupants: Occupant) -> "Table":
        players = [Player(level=x.level if isinstance(x, Computer) else None) for x in occupants]
        return cls(Record.of(game, *players), occupants)

    @property
    def game(self) -> Game:
        return self.record.game

    def noting(self, **notes: Any) -> "Table":
        return self._replace(notes=replace(self.notes, **notes))

    # Who sits where

    @property
    def full(self) -> bool:
        return Empty not in map(type, self.occupants)

    @property
    def finished(self) -> bool:
        """Whether its cards may be turned face up."""
        return self.game.over or self.notes.stopped

    @property
    def over(self) -> bool:
        return self.finished or self.notes.left_by is not None

    @property
    def waiting(self) -> tuple[Seat, ...]:
        return self.game.waiting if self.full and not self.over else ()

    def seats_of(self, player: str) -> tuple[Seat, ...]:
        """Several, in pass and play."""
        return self.seats_with(Person(player))

    def seats_with(self, occupant: Occupant) -> tuple[Seat, ...]:
        return tuple([seat for seat, each in enumerate(self.occupants) if each == occupant])

    def seat_of(self, player: str) -> Seat:
        """Of several, one that is waited for, or else the one that moved last."""
        if not (seats := self.seats_of(player)):
            raise NoSuchGameError
        if len(seats) == 1:
            return seats[0]
        # The dealer discards first, so that pone keeps the device to cut and to lead.
        dealer = self.game.view(seats[0]).dealer
        waiting = sorted(self.waiting, key=lambda seat: seat != dealer)
        return next(seat for seat in (*waiting, self.notes.last_seat, *seats) if seat in seats)

    def naming(self, reader: Seat) -> Naming:
        """Where several read one screen, none of them is "you"."""
        shared = isinstance(each := self.occupants[reader], Person) and self.seats_with(each)[1:]
        return self.record.naming(None if shared else reader)

    def turn(self, seat: Seat) -> int:
        """It counts one player's moves, so nobody else's can make it stale."""
        own = self.seats_with(self.occupants[seat])
        return sum([moves for each, moves in enumerate(self.notes.turns) if each in own])

    def joined(self, player: str, name: str | None, *, await_seed: bool) -> "Table":
        """With the player in the first empty seat, unless they have a seat already."""
        if self.seats_of(player):
            return self
        if self.full:
            raise ConflictError("every seat at this table is taken")
        seat, game = self.occupants.index(Empty()), self.game
        players = put(self.record.players, seat, Player(name or name_for(seat)))
        table = self._replace(
            record=self.record._replace(players=players),
            occupants=put(self.occupants, seat, Person(player)),
        ).noting(moved=int(time.time()))
        if await_seed and isinstance(game.shuffle, Shuffle):
            shuffle = Shuffle(game.shuffle.secret, put(game.shuffle.seeds, seat, None))
            table = table._with(Game.new(game.rules, shuffle))
            table = table.noting(seeding=(*self.notes.seeding, seat))
        return table.settled()

    # Moves

    def moves(self, seat: Seat) -> list[Move]:
        moves = self.game.moves(seat) if seat in self.waiting else []
        return [FIXED_CUT] if moves and self._cut_is_fixed(seat) else moves

    def move(self, seat: Seat, move: Move) -> "Table":
        """After the move, and all the replies to it."""
        self._require_in_play()
        if move.action is Action.CUT and move != FIXED_CUT and self._cut_is_fixed(seat):
            raise IllegalError(f"the computer must cut at {FIXED_CUT.number}, not {move.number}")
        return self._moved(seat, self.game.move(seat, move)).settled()

    def undo(self, seat: Seat, *, freely: bool = False) -> "Table":
        """`freely` is for study, where any choice may be taken back."""
        return self._moved(
            seat, self.game.taken_back() if freely else self.game.undone()
        )._assisted()

    def can_leave(self, seat: Seat) -> bool:
        """Without a loss: before the table fills, or once the others have abandoned the game."""
        if self.over or not self.full:
            return not self.over
        stalled = time.time() - self.notes.moved > ABANDONED_AFTER_DAYS * 24 * 60 * 60
        return stalled and self.occupants[seat] not in [self.occupants[x] for x in self.waiting]

    def leave(self, seat: Seat) -> "Table":
        if not self.can_leave(seat):
            self._require_in_play()
            raise IllegalError(
                "a game can be left once another player has kept it waiting for "
                f"{ABANDONED_AFTER_DAYS} days; until then, play on or resign"
            )
        return self._moved(seat, self.game).noting(left_by=seat)

    def settled(self) -> "Table":
        """Once every move that needs no asking is made."""
        table = self
        while moved := table.moved_on():
            table = moved
        return table

    def moved_on(self) -> "Table | None":
        """After one move that needs no asking, if there is one. People go first."""
        game, waiting = self.game, [self.occupants[seat] for seat in self.waiting]
        if not (game.shuffle and waiting) or any(isinstance(each, Person) for each in waiting):
            return None
        move = waiting[0].move(game, game.to_move)
        return self._with(game.move(game.to_move, move)) if move else None

    # Beside the game. Neither of these takes a turn.

    def hint(self, seat: Seat) -> tuple["Table", Hint]:
        self._require_in_play()
        if not self.notes.hints:
            raise IllegalError("hints were not agreed for this game")
        given, table = hint(self.game.position(seat)), self._assisted()
        told = any(
            (notice.seat, notice.at, notice.phrase) == (seat, self.game.event_count, None)
            for notice in self.notes.notices
        )
        return table.say(seat, None) if self.record.seated and not told else table, given

    def say(self, seat: Seat, phrase: Phrase | None) -> "Table":
        notices = self.notes.notices
        notice = Notice(
            notices[-1].number + 1 if notices else 1, seat, self.game.event_count, phrase
        )
        # Chatter must not push the word of a hint out of sight, so each kind has its own room.
        alike = [each for each in notices if bool(each.phrase) == bool(phrase)]
        stale = alike[: 1 - _NOTICES_KEPT]
        return self.noting(notices=(*[each for each in notices if each not in stale], notice))

    def _require_in_play(self) -> None:
        if self.notes.left_by is not None or self.notes.stopped:
            raise IllegalError("this game was left unfinished")
        if not self.full:
            raise IllegalError("the game cannot start until every seat is taken")

    def _cut_is_fixed(self, seat: Seat) -> bool:
        return ASKED_IN.get(self.game.phase) is Action.CUT and not self.record.cuts_freely(seat)

    def _moved(self, seat: Seat, game: Game) -> "Table":
        turns = self.notes.turns + (0,) * (len(self.occupants) - len(self.notes.turns))
        return self._with(game).noting(
            turns=put(turns, seat, turns[seat] + 1),
            first_event=min(self.game.event_count, game.event_count),
            last_seat=seat,
            moved=int(time.time()),
        )

    def _with(self, game: Game) -> "Table":
        return self._replace(record=self.record._replace(game=game))

    def _assisted(self) -> "Table":
        return self._replace(record=self.record._replace(assisted=True))


def name_for(seat: Seat) -> str:
    """For a person who gives none."""
    return f"Player {seat + 1}"
