"""How often a player would beat each level, now and game by game."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from cribbage.coach.statistics import strength
from cribbage.coach.statistics.strength import BOTH_HALVES, FEWEST_GAMES, LATEST_GAMES, Slips
from cribbage.coach.statistics.summary import Summary
from cribbage.engine import LEVELS
from cribbage.rules.moves import Action

_GAMES_CHARTED = 100


class Estimate(Struct):
    """The range from `low` to `high` holds the true chance nine times in ten."""

    chance: float
    low: float
    high: float


class Chances(Struct):
    """Of beating a level: in all, and by one half alone, if the other were the level's own."""

    whole: Estimate
    discards: Estimate
    play: Estimate


class ChancesAfter(Chances):
    id: str
    date: str | None


class Strength(Struct):
    """From the latest `games`. With fewer than are `needed`, there is no estimate yet.

    `trend` is against the `nearest` level, as it stood after each game, oldest first.
    """

    games: int
    needed: int
    levels: dict[str, Chances] = {}
    nearest: str | None = None
    trend: list[ChancesAfter] = []


def strength_view(by_id: Mapping[str, Summary]) -> Strength:
    """`by_id` is oldest first."""
    measured = {game_id: game.slips for game_id, game in by_id.items() if game.slips}
    ids, games = list(measured), list(measured.values())
    if len(games) < FEWEST_GAMES:
        return Strength(len(games), FEWEST_GAMES)
    latest = games[-LATEST_GAMES:]
    nearest = strength.nearest_level(latest)

    def after(number: int) -> ChancesAfter:
        game_id, some = ids[number - 1], games[max(0, number - LATEST_GAMES) : number]
        whole, discards, play = _estimates(nearest, some)
        return ChancesAfter(whole, discards, play, game_id, by_id[game_id].date)

    return Strength(
        len(latest),
        FEWEST_GAMES,
        {level: Chances(*_estimates(level, latest)) for level in LEVELS},
        nearest,
        [after(number) for number in range(FEWEST_GAMES, len(games) + 1)[-_GAMES_CHARTED:]],
    )


def _estimates(level: str, games: Sequence[Slips]) -> list[Estimate]:
    return [
        Estimate(*[round(chance, 4) for chance in strength.against(level, games, halves)])
        for halves in (BOTH_HALVES, [Action.DISCARD], [Action.PLAY])
    ]
