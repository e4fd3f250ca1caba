"""A table: a game, and who sits in each of its seats. Every move at a table is made here."""

import time
from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from cribbage.errors import IllegalError
from cribbage.language.naming import Naming
from cribbage.language.table_talk import Phrase
from cribbage.records.record import FIXED_CUT, Player, Record
from cribbage.rules.game import Game
from cribbage.rules.moves import ASKED_IN, Action, Move
from cribbage.rules.steps import Discard, Play
from cribbage.rules.terms import Seat, put
from cribbage.session.details import Details, Notice
from cribbage.session.errors import ConflictError, NoSuchGameError
from cribbage.session.occupants import Computer, Empty, Occupant, Person

STALLED_AFTER_DAYS = 3
_NOTICES_KEPT = 12


class NextGame(NamedTuple):
    """What a finished game knows of its rematch."""

    players: frozenset[str]
    invitation: str | None


class Table(Struct, frozen=True):
    """Frozen, so a move that is refused, or whose reply fails, has changed nothing."""

    record: Record
    occupants: tuple[Occupant, ...]
    id: str = ""
    version: int = 0  # Of the stored game.
    details: Details = Details()
    invitation: str | None = None
    gone: tuple[Seat, ...] = ()  # Those whose people have deleted this game.
    next_game: NextGame | None = None
    just_dealt: "Table | None" = None  # The next game, until it is stored with this one.

    @classmethod
    def of(cls, game: Game, *occupants: Occupant) -> "Table":
        players = [Player(level=x.level if isinstance(x, Computer) else None) for x in occupants]
        return cls(Record.of(game, *players), occupants)

    @property
    def game(self) -> Game:
        return self.record.game

    def with_details(self, **details: Any) -> "Table":
        return replace(self, details=replace(self.details, **details))

    # Who sits where

    def occupied_by(self, people: Mapping[Seat, Person]) -> "Table":
        """With the computer wherever the record gives a level, and any other seat empty."""
        occupants: list[Occupant] = [
            people.get(seat) or (Computer(player.level) if player.level else Empty())
            for seat, player in enumerate(self.record.players)
        ]
        return replace(self, occupants=tuple(occupants))

    @property
    def full(self) -> bool:
        return Empty not in map(type, self.occupants)

    @property
    def solo(self) -> bool:
        """Whether one person sits in one seat, and the computer in any others."""
        return sum(not isinstance(each, Computer) for each in self.occupants) == 1

    @property
    def people(self) -> set[Person]:
        return {each for each in self.occupants if isinstance(each, Person)}

    def seats_of(self, player: str) -> tuple[Seat, ...]:
        """Several, in pass and play."""
        return self.seats_with(Person(player))

    def own_seats(self, seat: Seat) -> tuple[Seat, ...]:
        """All the seats of whoever has this one."""
        return self.seats_with(self.occupants[seat])

    def seats_with(self, occupant: Occupant) -> tuple[Seat, ...]:
        return tuple([seat for seat, each in enumerate(self.occupants) if each == occupant])

    def seat_of(self, player: str, wanted: Seat | None = None) -> Seat:
        """Of several, the one `wanted`, or else one that is waited for, or the last to move."""
        if not (seats := self.seats_of(player)):
            raise NoSuchGameError
        if len(seats) == 1:
            return seats[0]
        # Pone discards last, and so keeps the device to cut and to lead.
        dealer = self.game.view(seats[0]).dealer
        waiting = sorted(self.waiting, key=lambda seat: (seat - 1) % len(self.occupants) == dealer)
        return next(x for x in (wanted, *waiting, self.details.last_seat, *seats) if x in seats)

    def ended_for(self, player: str, seat: Seat) -> "Table":
        """For one who has lost their seat, the game ends there. This is shown, and never stored."""
        occupants = put(self.occupants, seat, Person(player))
        return replace(self, occupants=occupants).with_details(left_by=seat)

    def was_replaced(self, seat: Seat) -> bool:
        return any(each.replaced and each.seat == seat for each in self.details.departures)

    def naming(self, reader: Seat) -> Naming:
        """Where several read one screen, none of them is "you"."""
        shared = isinstance(self.occupants[reader], Person) and len(self.own_seats(reader)) > 1
        return self.record.naming(None if shared else reader)

    def turn(self, seat: Seat) -> int:
        """It counts one player's moves, so nobody else's can make it stale."""
        own = self.own_seats(seat)
        return sum([moves for each, moves in enumerate(self.details.turns) if each in own])

    # How it stands

    @property
    def begun(self) -> bool:
        return self.full or bool(self.game.steps)

    @property
    def finished(self) -> bool:
        """Whether its cards may be turned face up."""
        return self.game.over or self.details.stopped

    @property
    def over(self) -> bool:
        return self.finished or self.details.left_by is not None

    @property
    def waiting(self) -> tuple[Seat, ...]:
        """The seats that may move."""
        return self.game.waiting if self.full and not self.over else ()

    @property
    def awaited(self) -> tuple[Seat, ...]:
        """The seats that hold the table up: to move, or to say whether they will play again."""
        if self.expects_next_game:
            return tuple([seat for seat in self.staying if seat not in self.details.ready])
        return self.waiting

    def waits_for(self, player: str) -> bool:
        """To move, or to answer someone who has asked for another game."""
        asked = not self.over or bool(self.details.ready)
        return asked and any(seat in self.awaited for seat in self.seats_of(player))

    @property
    def idle_seconds(self) -> float:
        return time.time() - self.details.moved

    @property
    def stalled(self) -> bool:
        return self.idle_seconds > STALLED_AFTER_DAYS * 24 * 60 * 60

    def stalled_for(self, seat: Seat) -> bool:
        """Whether this seat's player has been kept waiting for days."""
        return self.stalled and not set(self.own_seats(seat)) & set(self.awaited)

    # After the game

    @property
    def staying(self) -> tuple[Seat, ...]:
        """The seats of the people who may yet play another game here."""
        out = {*self.gone, *self.details.declined, *dict(self.details.substitutes)}
        people = [seat for seat, each in enumerate(self.occupants) if isinstance(each, Person)]
        return tuple([seat for seat in people if seat not in out])

    @property
    def can_play_again(self) -> bool:
        """Three or four can go on without someone, but two cannot."""
        all_stay = len(self.staying) == sum(isinstance(each, Person) for each in self.occupants)
        return bool(self.staying) and (all_stay or len(self.occupants) > 2)

    @property
    def between_games(self) -> bool:
        """It is finished, but its match is undecided, and the next game has yet to be dealt."""
        details = self.details
        if not (details.match and self.game.over) or details.next_game or details.match_lost:
            return False
        return details.match.after(self.game).winner is None and self.can_play_again

    @property
    def expects_next_game(self) -> bool:
        asked = bool(self.details.ready) and not self.details.next_game
        return (asked and self.can_play_again) or self.between_games

    # Moves

    def moves(self, seat: Seat) -> list[Move]:
        return self.record.moves(seat) if seat in self.waiting else []

    def move(self, seat: Seat, move: Move) -> "Table":
        """After the move, and all the replies to it."""
        self.require_in_play()
        return self._moved(seat, self.record.after(seat, move)).settled()

    def undo(self, seat: Seat) -> "Table":
        return self._moved(seat, self.record.back_at(self.game.undone()))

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
        if not (game.shuffle and waiting):
            return None
        if any(isinstance(each, Person) for each in waiting):
            move = _without_a_choice(game) if self.details.quick else None
        else:
            move = waiting[0].move(game, game.to_move)
        return self._with(game.move(game.to_move, move)) if move else None

    # Beside the game. None of these takes a turn.

    def hinted(self, seat: Seat) -> "Table":
        table = self._coached(seat)
        self.game.position(seat)  # Refuses, unless the seat has cards to choose.
        return table

    def remarked_on(self, seat: Seat) -> "Table":
        if self.game.over:
            raise ConflictError("the game is over, and its review speaks of every choice")
        table = self._coached(seat)
        if not any(isinstance(x, Discard | Play) and x.seat == seat for x in self.game.steps):
            raise IllegalError("there is no discard or play to speak of yet")
        return table

    def _coached(self, seat: Seat) -> "Table":
        """Marked as assisted, and with any other people told."""
        self.require_in_play()
        if not self.details.hints:
            raise IllegalError("hints were not agreed for this game")
        table = self._assisted()
        told = any(
            (notice.seat, notice.at, notice.phrase) == (seat, self.game.event_count, None)
            for notice in self.details.notices
        )
        company = sum(isinstance(each, Person) for each in self.occupants) > 1
        return table.say(seat, None) if company and not told else table

    def say(self, seat: Seat, phrase: Phrase | None) -> "Table":
        notices = self.details.notices
        number = notices[-1].number + 1 if notices else 1
        holder = len(self.record.players[seat].earlier)
        notice = Notice(number, seat, self.game.event_count, phrase, holder)
        # Chatter must not push the word of a hint out of sight, so each kind has its own room.
        alike = [each for each in notices if bool(each.phrase) == bool(phrase)]
        stale = alike[: 1 - _NOTICES_KEPT]
        return self.with_details(notices=(*[each for each in notices if each not in stale], notice))

    def require_in_play(self) -> None:
        if self.details.left_by is not None or self.details.stopped:
            raise IllegalError("this game was left unfinished")
        if not self.full:
            verb = "go on" if self.game.steps else "start"
            raise IllegalError(f"the game cannot {verb} until every seat is taken")

    def _moved(self, seat: Seat, record: Record) -> "Table":
        turns = self.details.turns + (0,) * (len(self.occupants) - len(self.details.turns))
        return replace(self, record=record).with_details(
            turns=put(turns, seat, turns[seat] + 1),
            first_event=min(self.game.event_count, record.game.event_count),
            last_seat=seat,
            moved=int(time.time()),
        )

    def _with(self, game: Game) -> "Table":
        return replace(self, record=replace(self.record, game=game))

    def _assisted(self) -> "Table":
        return replace(self, record=replace(self.record, assisted=True))


def _without_a_choice(game: Game) -> Move | None:
    """A cut, or a card where all that fit are of one rank. Suits never peg."""
    action = ASKED_IN.get(game.phase)
    if action is Action.PLAY:
        moves = game.moves(game.to_move)
        return moves[0] if len({move.cards[0].rank for move in moves}) == 1 else None
    return FIXED_CUT if action is Action.CUT else None
