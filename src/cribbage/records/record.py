"""A game, with who played it and when."""

from typing import NamedTuple

from cribbage.cards import Cards, without
from cribbage.language.calls import listed
from cribbage.language.naming import Naming
from cribbage.records.gaps import Gap
from cribbage.records.stand_ins import any_of, require_seen, without_stand_ins
from cribbage.rules import events as e
from cribbage.rules.game import Game
from cribbage.rules.moves import Move
from cribbage.rules.positions import Position
from cribbage.rules.terms import Counting, Seat
from cribbage.rules.variant import SeatView

VERSION = 2

# What a record calls each seat. Checksums are made from these words, so they can never change.
SHORT_LABELS = ("you", "computer")
YOU, COMPUTER = range(len(SHORT_LABELS))
SEAT_LABELS = ("seat 0", "seat 1", "seat 2", "seat 3")

# The computer knows the shuffle's secret, so it is given no choice of where to cut.
COMPUTER_CUTS_AT = 20


class Player(NamedTuple):
    """A person has a name, and a computer a level. A record need give neither.

    Where a computer took a person's place it has both, and the first step that could be the
    computer's, counting from 1.
    """

    name: str | None = None
    level: str | None = None
    from_step: int = 0

    @property
    def always_computer(self) -> bool:
        return bool(self.level) and not self.from_step


class Record(NamedTuple):
    game: Game
    players: tuple[Player, ...]
    date: str | None = None
    assisted: bool = False
    id: str | None = None  # Tells apart games whose cards and moves are the same.
    version: int = VERSION  # A record stays in the format that it was begun in.
    labels: tuple[str, ...] = SHORT_LABELS  # What its text calls each seat.
    readers: tuple[Seat, ...] = (YOU,)  # The seats of the player whose copy this is.
    gaps: tuple[Gap, ...] = ()  # In a game from a real board.
    on_device: bool = False  # Its player's own device held the secret, so it has no proof.
    stand_ins: Cards = ()  # For cards of its last deal that nobody saw.

    @classmethod
    def of(cls, game: Game, *players: Player) -> "Record":
        """Seats that `players` do not reach have nobody named."""
        players += (Player(),) * (len(game.layout.seats) - len(players))
        return cls(game, players, labels=labels_for(players))

    @property
    def counting(self) -> Counting:
        """The way that people at this table count."""
        return max(self.game.rules.counting, key=list(Counting).index)

    def cuts_freely(self, seat: Seat, step: int) -> bool:
        return not self.is_computer(seat) or step < self.players[seat].from_step

    @property
    def people(self) -> int:
        """How many seats a person has had."""
        return sum(self.cuts_freely(seat, step=0) for seat in self.game.layout.seats)

    def is_computer(self, seat: Seat) -> bool:
        return bool(self.players[seat].level) or self.labels[seat] == SHORT_LABELS[COMPUTER]

    def opponent(self, seat: Seat) -> str | None:
        """The levels or the names of those who play against a seat."""
        own = self.game.layout.partners(seat)
        rivals = [x.level or x.name for each, x in enumerate(self.players) if each not in own]
        return listed(sorted(set(filter(None, rivals)))) or None

    def naming(self, reader: Seat | None) -> Naming:
        """Several computers are told apart by number."""
        names = [player.name for player in self.players]
        computers = [seat for seat, each in enumerate(self.players) if each.always_computer]
        for number, seat in enumerate(computers if computers[1:] else (), 1):
            names[seat] = f"Computer {number}"
        if self.game.shuffle is None and self.version == 1 and self.players[1:] == (Player(),):
            names[COMPUTER] = "Opponent"  # Somebody at a real board.
        return Naming(reader, tuple(names), self.game.layout.sides)

    # The game without its stand-ins

    def face_up(self, since: int = 0) -> list[e.Event]:
        """Events, with every card that anybody saw."""
        return without_stand_ins(self.game.events(since), self.stand_ins)

    def seen_by(self, seat: Seat | None, since: int = 0) -> list[e.Event]:
        return [e.seen_by(seat, event) for event in self.face_up(since)]

    def view(self, seat: Seat) -> SeatView:
        view = self.game.view(seat)
        if hidden := self.stand_ins:
            return view._replace(hand=without(view.hand, hidden), crib=without(view.crib, hidden))
        return view

    def position(self, seat: Seat) -> Position:
        position, view = self.game.position(seat), self.game.view(seat)
        require_seen(view.hand + view.crib, self.stand_ins)
        return position

    def moves(self, seat: Seat) -> list[Move]:
        moves, hidden = self.game.moves(seat), self.stand_ins
        return [move for move in moves if not any_of(hidden, move.cards)] if hidden else moves

    def after(self, seat: Seat, move: Move) -> "Record":
        require_seen(self.game.view(seat).hand, self.stand_ins)
        game = self.game.move(seat, move)
        for event in game.events(self.game.event_count):
            if isinstance(event, e.Shown):
                require_seen(event.cards, self.stand_ins)
        return self._replace(game=game)

    def back_at(self, earlier: Game) -> "Record":
        stand_ins = self.stand_ins if earlier.deal == self.game.deal else ()
        return self._replace(game=earlier, stand_ins=stand_ins)


def labels_for(players: tuple[Player, ...]) -> tuple[str, ...]:
    """The short ones suit a first player with no name, who has one rival at most."""
    short = players[YOU] == Player() and len(players) <= len(SHORT_LABELS)
    return SHORT_LABELS if short else SEAT_LABELS
