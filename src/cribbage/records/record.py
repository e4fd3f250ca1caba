"""A game, with who played it and when."""

from typing import NamedTuple

from cribbage.language.calls import listed
from cribbage.language.naming import Naming
from cribbage.records.gaps import Gap
from cribbage.rules.game import Game
from cribbage.rules.terms import Counting, Seat

VERSION = 2

# What a record calls each seat. Checksums are made from these words, so they can never change.
LABELS = ("you", "computer")
YOU, COMPUTER = range(len(LABELS))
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
    seated: bool = False  # Whether it calls its players by seat, and not "you" and "computer".
    readers: tuple[Seat, ...] = (YOU,)  # The seats of the player whose copy this is.
    gaps: tuple[Gap, ...] = ()  # In a game from a real board.
    on_device: bool = False  # Its player's own device held the secret, so it has no proof.

    @classmethod
    def of(cls, game: Game, *players: Player) -> "Record":
        seats = len(game.layout.seats)
        return cls(game, players + (Player(),) * (seats - len(players)), seated=seats > len(LABELS))

    @property
    def labels(self) -> tuple[str, ...]:
        return SEAT_LABELS if self.seated else LABELS

    @property
    def counting(self) -> Counting:
        """The way that people at this table count."""
        return max(self.game.rules.counting, key=list(Counting).index)

    def cuts_freely(self, seat: Seat, step: int) -> bool:
        player = self.players[seat]
        return not player.level or step < player.from_step if self.seated else seat != COMPUTER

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
