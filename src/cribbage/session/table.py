"""A table: a game, and who sits in each of its seats. Every move of every game is made here."""

from typing import NamedTuple

from cribbage.coach.hints import Hint, hint
from cribbage.errors import IllegalError
from cribbage.records.record import Player, Record
from cribbage.rules.game import Game
from cribbage.rules.moves import ASKED_IN, Action, Move
from cribbage.rules.terms import Seat
from cribbage.session.occupants import FIXED_CUT, Computer, Occupant, Person


class Table(NamedTuple):
    """Frozen, so a move that is refused, or whose reply fails, has changed nothing."""

    record: Record
    occupants: tuple[Occupant, ...]
    id: str = ""
    turn: int = 0
    first_event: int = 0  # Where the events of the latest move begin.

    @classmethod
    def of(cls, game: Game, *occupants: Occupant) -> "Table":
        players = [Player(level=x.level if isinstance(x, Computer) else None) for x in occupants]
        return cls(Record.of(game, *players), occupants)

    @property
    def game(self) -> Game:
        return self.record.game

    def seat_of(self, player: str) -> Seat:
        return self.occupants.index(Person(player))

    def moves(self, seat: Seat) -> list[Move]:
        moves = self.game.moves(seat)
        return [FIXED_CUT] if moves and self._cut_is_fixed(seat) else moves

    def move(self, seat: Seat, move: Move) -> "Table":
        """After the move, and all the replies to it."""
        if move.action is Action.CUT and move != FIXED_CUT and self._cut_is_fixed(seat):
            raise IllegalError(f"the computer must cut at {FIXED_CUT.number}, not {move.number}")
        return self._next_turn(self.game.move(seat, move)).settled()

    def undo(self) -> "Table":
        return self._next_turn(self.game.undone())._assisted()

    def hint(self, seat: Seat) -> tuple["Table", Hint]:
        """The turn stays the same."""
        return self._assisted(), hint(self.game.position(seat))

    def settled(self) -> "Table":
        """Once every move that needs no asking is made."""
        table = self
        while moved := table.moved_on():
            table = moved
        return table

    def moved_on(self) -> "Table | None":
        """After one move that needs no asking, if there is one. People go first."""
        game = self.game
        waiting = [self.occupants[seat] for seat in game.waiting]
        if not (game.shuffle and waiting) or any(isinstance(each, Person) for each in waiting):
            return None
        move = waiting[0].move(game, game.to_move)
        return self._with(game.move(game.to_move, move)) if move else None

    def _cut_is_fixed(self, seat: Seat) -> bool:
        return ASKED_IN.get(self.game.phase) is Action.CUT and not self.record.cuts_freely(seat)

    def _next_turn(self, game: Game) -> "Table":
        first_event = min(self.game.event_count, game.event_count)
        return self._with(game)._replace(turn=self.turn + 1, first_event=first_event)

    def _with(self, game: Game) -> "Table":
        return self._replace(record=self.record._replace(game=game))

    def _assisted(self) -> "Table":
        return self._replace(record=self.record._replace(assisted=True))
