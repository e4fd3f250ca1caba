"""A game, with who played it and when."""

from typing import NamedTuple

from cribbage.language.naming import Naming
from cribbage.records.gaps import Gap
from cribbage.rules.game import Game
from cribbage.rules.terms import Seat

VERSION = 2

# What a record calls each seat. Checksums are made from these words, so they can never change.
LABELS = ("you", "computer")
YOU, COMPUTER = range(len(LABELS))
SEAT_LABELS = ("seat 0", "seat 1", "seat 2", "seat 3")

# The computer knows the shuffle's secret, so it is given no choice of where to cut.
COMPUTER_CUTS_AT = 20


class Player(NamedTuple):
    """A person has a name, and a computer a level. A record need give neither."""

    name: str | None = None
    level: str | None = None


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

    @classmethod
    def of(cls, game: Game, *players: Player) -> "Record":
        seats = len(game.layout.seats)
        return cls(game, players + (Player(),) * (seats - len(players)), seated=seats > len(LABELS))

    @property
    def labels(self) -> tuple[str, ...]:
        return SEAT_LABELS if self.seated else LABELS

    def cuts_freely(self, seat: Seat) -> bool:
        return self.players[seat].level is None if self.seated else seat != COMPUTER

    def opponent(self, seat: Seat) -> str | None:
        """The level or the name of the player on a seat's left."""
        left = (seat + 1) % len(self.players)
        return None if left == seat else self.players[left].level or self.players[left].name

    def naming(self, reader: Seat | None) -> Naming:
        """Several computers are told apart by number."""
        names = [player.name for player in self.players]
        computers = [seat for seat, each in enumerate(self.players) if each.level and not each.name]
        for number, seat in enumerate(computers if computers[1:] else (), 1):
            names[seat] = f"Computer {number}"
        return Naming(reader, tuple(names), self.game.layout.sides)
