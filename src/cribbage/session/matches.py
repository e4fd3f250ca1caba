"""Matches: several games between the same players."""

from enum import StrEnum

from msgspec import Struct

from cribbage.rules.events import Won
from cribbage.rules.game import Game
from cribbage.rules.terms import Result, Seat


class Length(StrEnum):
    BEST_OF_3 = "best-of-3"
    BEST_OF_5 = "best-of-5"
    BEST_OF_7 = "best-of-7"
    FIRST_TO_7 = "first-to-7"


_WINS_NEEDED = {Length.BEST_OF_3: 2, Length.BEST_OF_5: 3, Length.BEST_OF_7: 4}
_POINTS_NEEDED = 7


class Match(Struct, frozen=True):
    """Games won and match points, by seat."""

    length: Length
    played: int
    wins: tuple[int, ...]
    points: tuple[int, ...]

    @classmethod
    def new(cls, length: Length, seats: int) -> "Match":
        return cls(length, 0, (0,) * seats, (0,) * seats)

    def restarted(self) -> "Match":
        return Match.new(self.length, len(self.wins))

    def after(self, game: Game) -> "Match":
        if not game.over:
            return self
        (won,) = game.events(game.event_count - 1)
        assert isinstance(won, Won)
        winners = [game.result(seat) is Result.WON for seat in game.layout.seats]
        wins = [old + new for old, new in zip(self.wins, winners, strict=True)]
        points = [
            old + won.match_points * new for old, new in zip(self.points, winners, strict=True)
        ]
        return Match(self.length, self.played + 1, tuple(wins), tuple(points))

    @property
    def winner(self) -> Seat | None:
        needed = _WINS_NEEDED.get(self.length)
        tally, needed = (self.wins, needed) if needed else (self.points, _POINTS_NEEDED)
        return next((seat for seat, made in enumerate(tally) if made >= needed), None)
