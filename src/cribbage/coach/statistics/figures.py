"""Figures over many games, from their summaries."""

from collections.abc import Sequence
from typing import NamedTuple

from cribbage.coach.drills.questions import Drill
from cribbage.coach.reasons.par import STREETS
from cribbage.coach.statistics.summary import Summary, Whose
from cribbage.engine import LEVELS
from cribbage.rules.terms import Result

Averages = dict[str, dict[str, float | None]]  # By role, then by part.

# John Chambers's averages: cribbage.org/NewSite/tips/chambers6.asp
EXPERTS: Averages = {
    "pone": {"hand": 8.1, "pegging": 2.0},
    "dealer": {"hand": 8.0, "crib": 4.7, "pegging": 3.5},
}


class Tally(NamedTuple):
    games: int
    wins: int
    ties: int
    skunks: int
    skunked: int


def tally(games: Sequence[Summary]) -> Tally:
    results = [game.result for game in games]
    skunks = [game.result for game in games if game.skunks]
    won, tied, lost = Result
    return Tally(
        len(games), results.count(won), results.count(tied), skunks.count(won), skunks.count(lost)
    )


def by_opponent(games: Sequence[Summary]) -> dict[str | None, Tally]:
    """The levels in order, and then people."""
    against: dict[str | None, list[Summary]] = {level: [] for level in LEVELS}
    for game in games:
        if len(game.scores) > 1:
            against.setdefault(game.level, []).append(game)
    return {opponent: tally(some) for opponent, some in against.items() if some}


def losses(games: Sequence[Summary]) -> dict[tuple[Drill, bool], list[float]]:
    """The chance given up in an average game, by drill and whether as dealer, on each street."""
    reviewed = [game for game in games if game.error is not None]
    streets = {
        (drill, dealer): [0.0] * len(STREETS)
        for drill in (Drill.DISCARD, Drill.PLAY)
        for dealer in (True, False)
    }
    for game in reviewed:
        for loss in game.losses:
            streets[loss.drill, loss.dealer][loss.street - 1] += loss.cost / len(reviewed)
    return streets if any(game.losses for game in reviewed) else {}


def averages(games: Sequence[Summary], whose: Whose) -> Averages:
    return {
        role: {part: _average(games, f"{whose} {role} {part}") for part in parts}
        for role, parts in EXPERTS.items()
    }


def _average(games: Sequence[Summary], key: str) -> float | None:
    made = [game.points[key] for game in games if key in game.points]
    deals = sum(deals for _, deals in made)
    return sum(points for points, _ in made) / deals if deals else None
