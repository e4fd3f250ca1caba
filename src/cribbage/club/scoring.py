"""What a game is worth on a club's scorecard."""

from typing import Annotated

from msgspec import Meta, Struct

GAME_HOLE = 121
SKUNK_LINE = 90
DOUBLE_SKUNK_LINE = 60
WIN_POINTS = 2
MOST_GAMES = 36
MOST_POINTS = 9

Hole = Annotated[int, Meta(ge=0, lt=GAME_HOLE)]
_WinPoints = Annotated[int, Meta(ge=WIN_POINTS, le=MOST_POINTS)]


class ClubRules(Struct, frozen=True, forbid_unknown_fields=True):
    """What differs from club to club. A card that reaches the `mark` counts in the season."""

    games: Annotated[int, Meta(ge=1, le=MOST_GAMES)] = 9
    skunk: _WinPoints = 3
    double_skunk: _WinPoints = 3
    bye: Annotated[int, Meta(ge=0, le=MOST_POINTS)] = 2
    mark: Annotated[int, Meta(ge=0, le=MOST_GAMES * MOST_POINTS)] = 12


class GameResult(Struct, frozen=True):
    """The `score` is the loser's."""

    winner: str
    loser: str
    score: int

    @property
    def spread(self) -> int:
        return GAME_HOLE - self.score

    def game_points(self, rules: ClubRules) -> int:
        if self.score > SKUNK_LINE:
            return WIN_POINTS
        return rules.skunk if self.score > DOUBLE_SKUNK_LINE else rules.double_skunk


def written(game_points: int, wins: int, spread: int) -> str:
    """A card as clubs write it: 13/6 +74."""
    return f"{game_points}/{wins} {spread:+}"
