"""How often a player would beat each level, from what their choices gave up.

A result is mostly luck, but a choice is judged by itself. docs/coach-measurements.md has the
method, and `benchmarks/strength.py` fits the figures below and checks them.
"""

from collections.abc import Iterable, Sequence
from math import exp, hypot, sqrt
from statistics import NormalDist
from typing import NamedTuple, cast

import msgspec

from cribbage.coach.review.findings import Decision, Review
from cribbage.rules.moves import Action
from cribbage.rules.positions import RacePosition

FEWEST_GAMES, LATEST_GAMES = 3, 20
BOTH_HALVES = (Action.DISCARD, Action.PLAY)

# The chance that each level gives up in a deal, and what that does to a game, in normal deviates.
LOSSES = {
    "beginner": {Action.DISCARD: 0.0277, Action.PLAY: 0.0159},
    "casual": {Action.DISCARD: 0.0148, Action.PLAY: 0.0118},
    "club": {Action.DISCARD: 0.0034, Action.PLAY: 0.0068},
    "master": {Action.DISCARD: 0.0, Action.PLAY: 0.0},
}
SLOPE = 22.7

# What the range allows for, besides the slips that were seen.
_UNSEEN_SLIP = 0.05  # A rare one, which has yet to turn up.
_MISJUDGED = 0.08  # The share by which the engine may be wrong about one player's habits.
_MISFIT = 0.05  # How far the fitted matches lie from the slope, in normal deviates.

_FEWEST_DEALS = 3  # A game that was given up sooner tells next to nothing.
_LONG_RACE, _LAST_DEAL = 242, 10  # Holes, for both sides together.
_NORMAL = NormalDist()
_NINE_IN_TEN = _NORMAL.inv_cdf(0.95)


class Slips(msgspec.Struct, frozen=True, array_like=True):
    """What one game's choices gave up, in each half of the game."""

    stakes: float  # Its deals, each weighed by how much hung on it.
    costs: dict[Action, float]
    squares: dict[Action, float]  # Of each cost. A few large slips say less than many small.


class Estimate(NamedTuple):
    """A chance of winning, and the range that holds the true one nine times in ten."""

    chance: float
    low: float
    high: float


def slips_in(found: Review) -> Slips | None:
    """By the chance of winning alone, whatever else the game was played for."""
    choices = [each for each in found.decisions_of(found.seat) if isinstance(each, Decision)]
    stakes = [_stake(each) for each in choices if not each.is_play]
    if len(stakes) < _FEWEST_DEALS:
        return None
    costs: dict[Action, list[float]] = {half: [] for half in BOTH_HALVES}
    for each in choices:
        costs[each.position.action].append(max(x.win for x in each.ranked) - each.chosen.win)
    return Slips(
        round(sum(stakes), 3),
        {half: round(sum(some), 5) for half, some in costs.items()},
        {half: round(sum(cost**2 for cost in some), 7) for half, some in costs.items()},
    )


def _stake(discard: Decision) -> float:
    """What a point is worth in this deal, against the first deal of an even game to 121.

    Without this, a slip would look small in any game that was soon decided.
    """
    position = cast(RacePosition, discard.position)
    lead = _NORMAL.inv_cdf(min(max(discard.ranked[0].win, 1e-4), 1 - 1e-4))
    to_go = 2 * position.target - sum(position.standing)
    return exp(-(lead**2) / 2) * sqrt((_LONG_RACE + _LAST_DEAL) / (to_go + _LAST_DEAL))


def loss_in(games: Sequence[Slips], halves: Iterable[Action]) -> float:
    """The chance given up in a deal."""
    costs = [game.costs[half] for half in halves for game in games]
    return sum(costs) / sum(game.stakes for game in games)


def against(level: str, games: Sequence[Slips], halves: Sequence[Action] = BOTH_HALVES) -> Estimate:
    """Given one half alone, the other is taken to be played as the level plays it."""
    loss, stakes = loss_in(games, halves), sum(game.stakes for game in games)
    lead = SLOPE * (sum(LOSSES[level][half] for half in halves) - loss)
    squares = sum(game.squares[half] for half in halves for game in games)
    by_chance = sqrt(squares + _UNSEEN_SLIP**2) / stakes
    reach = _NINE_IN_TEN * hypot(SLOPE * by_chance, SLOPE * _MISJUDGED * loss, _MISFIT)
    return Estimate(*map(_NORMAL.cdf, (lead, lead - reach, lead + reach)))


def nearest_level(games: Sequence[Slips]) -> str:
    return min(LOSSES, key=lambda level: abs(against(level, games).chance - 0.5))
