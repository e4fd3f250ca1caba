"""Matches: several games between the same players."""

from enum import StrEnum

from msgspec import Struct

from cribbage.club.scoring import written
from cribbage.rules.events import Won
from cribbage.rules.game import Game
from cribbage.rules.terms import Result, Seat


class Length(StrEnum):
    BEST_OF_3 = "best-of-3"
    BEST_OF_5 = "best-of-5"
    BEST_OF_7 = "best-of-7"
    FIRST_TO_7 = "first-to-7"
    NINE_GAME_CARD = "nine-game-card"


_WINS_NEEDED = {Length.BEST_OF_3: 2, Length.BEST_OF_5: 3, Length.BEST_OF_7: 4}
_POINTS_NEEDED = 7
_GAMES_A_CARD = 9


class Outcome(Struct, frozen=True, array_like=True):
    """Of one game. The spread is the holes that the loser had still to go."""

    winner: Seat
    points: int
    spread: int


class Match(Struct, frozen=True):
    """Games won and match points, by seat. Only a card remembers each of its `games`."""

    length: Length
    played: int
    wins: tuple[int, ...]
    points: tuple[int, ...]
    games: tuple[Outcome, ...] = ()

    @classmethod
    def new(cls, length: Length, seats: int) -> "Match":
        return cls(length, 0, (0,) * seats, (0,) * seats)

    def restarted(self) -> "Match":
        return Match.new(self.length, len(self.wins))

    @property
    def by_points(self) -> bool:
        return self.length not in _WINS_NEEDED

    @property
    def is_card(self) -> bool:
        """As at a club, all nine games are played, and the players cut for each first deal."""
        return self.length is Length.NINE_GAME_CARD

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
        spread = game.layout.track - game.scores[winners.index(False)]
        games = (*self.games, Outcome(won.seat, won.match_points, spread)) if self.is_card else ()
        return Match(self.length, self.played + 1, tuple(wins), tuple(points), games)

    @property
    def winner(self) -> Seat | None:
        if self.is_card:  # Nine games cannot be shared equally, so wins settle any tie.
            cards = list(zip(self.points, self.wins, strict=True))
            return cards.index(max(cards)) if self.played == _GAMES_A_CARD else None
        needed = _WINS_NEEDED.get(self.length)
        tally, needed = (self.wins, needed) if needed else (self.points, _POINTS_NEEDED)
        return next((seat for seat, made in enumerate(tally) if made >= needed), None)

    def card_of(self, seat: Seat) -> str:
        """Game points, wins and net spread, as clubs write them: "13/6 +74"."""
        spread = sum(each.spread if each.winner == seat else -each.spread for each in self.games)
        return written(self.points[seat], self.wins[seat], spread)
