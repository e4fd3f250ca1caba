"""A table: a game, and who sits in each of its seats. Every move of every game is made here."""

import time
from typing import Any, NamedTuple

from msgspec.structs import replace

from cribbage.coach.hints import Hint, hint
from cribbage.errors import IllegalError
from cribbage.language.naming import Naming
from cribbage.language.table_talk import Phrase
from cribbage.records.record import SEAT_LABELS, Player, Record
from cribbage.rules.game import Game
from cribbage.rules.moves import ASKED_IN, Action, Move
from cribbage.rules.terms import Seat, put
from cribbage.session.errors import NoSuchGameError
from cribbage.session.matches import Length
from cribbage.session.notes import Notes, Notice
from cribbage.session.occupants import FIXED_CUT, Computer, Empty, Occupant, Person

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
    def seated(self) -> bool:
        """Whether it was opened with seats. If not, it is its player's current game of its kind."""
        return self.record.labels == SEAT_LABELS and not self.notes.seatless

    @property
    def solo(self) -> bool:
        """Whether one person sits in one seat, and the computer in any others."""
        return sum(not isinstance(each, Computer) for each in self.occupants) == 1

    @property
    def begun(self) -> bool:
        return self.full or bool(self.game.steps)

    @property
    def people(self) -> set[Person]:
        return {each for each in self.occupants if isinstance(each, Person)}

    @property
    def over(self) -> bool:
        return self.finished or self.notes.left_by is not None

    @property
    def between_games(self) -> bool:
        """It is over, but its match is undecided, and the next game has yet to begin."""
        match, notes = self.notes.match, self.notes
        if not (match and self.game.over) or notes.next_game or notes.left_by is not None:
            return False
        return match.after(self.game).winner is None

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
        # Pone discards last, and so keeps the device to cut and to lead.
        dealer = self.game.view(seats[0]).dealer
        waiting = sorted(self.waiting, key=lambda seat: (seat - 1) % len(self.occupants) == dealer)
        return next(seat for seat in (*waiting, self.notes.last_seat, *seats) if seat in seats)

    def naming(self, reader: Seat) -> Naming:
        """Where several read one screen, none of them is "you"."""
        shared = isinstance(each := self.occupants[reader], Person) and self.seats_with(each)[1:]
        return self.record.naming(None if shared else reader)

    def turn(self, seat: Seat) -> int:
        """It counts one player's moves, so nobody else's can make it stale."""
        own = self.seats_with(self.occupants[seat])
        return sum([moves for each, moves in enumerate(self.notes.turns) if each in own])

    def computer(self, level: str) -> Computer:
        """One that knows what this table plays for."""
        match = self.notes.match
        return Computer(level, bool(match and match.length is Length.FIRST_TO_7))

    # Moves

    def moves(self, seat: Seat) -> list[Move]:
        moves = self.record.moves(seat) if seat in self.waiting else []
        return [FIXED_CUT] if moves and self._cut_is_fixed(seat) else moves

    def move(self, seat: Seat, move: Move) -> "Table":
        """After the move, and all the replies to it."""
        self.require_in_play()
        if move.action is Action.CUT and move != FIXED_CUT and self._cut_is_fixed(seat):
            raise IllegalError(f"the computer must cut at {FIXED_CUT.number}, not {move.number}")
        return self._moved(seat, self.record.after(seat, move)).settled()

    def undo(self, seat: Seat, *, freely: bool = False) -> "Table":
        """`freely` is for study, where any choice may be taken back."""
        earlier = self.game.taken_back() if freely else self.game.undone()
        return self._moved(seat, self.record.back_at(earlier))._assisted()

    def turn_taken(self, seat: Seat) -> "Table":
        """For a move that changes the table and not the game."""
        return self._moved(seat, self.record)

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

    # Beside the game. None of these takes a turn.

    def hint(self, seat: Seat) -> tuple["Table", Hint]:
        return self.coached(seat), hint(self.game.position(seat))

    def coached(self, seat: Seat) -> "Table":
        """Marked as assisted, and with any other people told."""
        self.require_in_play()
        if not self.notes.hints:
            raise IllegalError("hints were not agreed for this game")
        table = self._assisted()
        told = any(
            (notice.seat, notice.at, notice.phrase) == (seat, self.game.event_count, None)
            for notice in self.notes.notices
        )
        company = sum(isinstance(each, Person) for each in self.occupants) > 1
        return table.say(seat, None) if company and not told else table

    def say(self, seat: Seat, phrase: Phrase | None) -> "Table":
        notices = self.notes.notices
        notice = Notice(
            notices[-1].number + 1 if notices else 1, seat, self.game.event_count, phrase
        )
        # Chatter must not push the word of a hint out of sight, so each kind has its own room.
        alike = [each for each in notices if bool(each.phrase) == bool(phrase)]
        stale = alike[: 1 - _NOTICES_KEPT]
        return self.noting(notices=(*[each for each in notices if each not in stale], notice))

    def require_in_play(self) -> None:
        if self.notes.left_by is not None or self.notes.stopped:
            raise IllegalError("this game was left unfinished")
        if not self.full:
            verb = "go on" if self.game.steps else "start"
            raise IllegalError(f"the game cannot {verb} until every seat is taken")

    def _cut_is_fixed(self, seat: Seat) -> bool:
        to_cut = ASKED_IN.get(self.game.phase) is Action.CUT
        return to_cut and not self.record.cuts_freely(seat, len(self.game.steps) + 1)

    def _moved(self, seat: Seat, record: Record) -> "Table":
        turns = self.notes.turns + (0,) * (len(self.occupants) - len(self.notes.turns))
        return self._replace(record=record).noting(
            turns=put(turns, seat, turns[seat] + 1),
            first_event=min(self.game.event_count, record.game.event_count),
            last_seat=seat,
            moved=int(time.time()),
        )

    def _with(self, game: Game) -> "Table":
        return self._replace(record=self.record._replace(game=game))

    def _assisted(self) -> "Table":
        return self._replace(record=self.record._replace(assisted=True))
