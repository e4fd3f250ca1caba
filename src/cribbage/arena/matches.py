"""Duplicate matches: each shuffle is played twice, with the seats swapped."""

import math
import secrets
import statistics
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from cribbage.arena.players import Chooser, Entrant, name_of, seated
from cribbage.errors import CribbageError, IllegalError
from cribbage.rules.cribbage.variant import two_player
from cribbage.rules.game import Game
from cribbage.rules.refusals import check_target
from cribbage.rules.shuffle import Shuffle
from cribbage.session.occupants import Bot
from cribbage.session.table import Table

MAX_GAMES = 1_000_000
_BATCHES_A_JOB = 12  # An outside command is started once for each batch.
_Z_95 = 1.96


@dataclass(frozen=True, slots=True)
class MatchResult:
    """From the first player's side. `interval` is the 95% confidence interval of `win_rate`."""

    first: str
    second: str
    games: int
    wins: int
    interval: tuple[float, float]
    margin: float  # Mean points ahead at the end of a game.
    seed: int

    @property
    def win_rate(self) -> float:
        return self.wins / self.games

    def __str__(self) -> str:
        low, high = self.interval
        return (
            f"{self.first} won {self.wins:,} of {self.games:,} games against {self.second}: "
            f"{self.win_rate:.1%} (95% interval {low:.1%} to {high:.1%}), "
            f"{self.margin:+.1f} points a game"
        )


def match(
    first: Entrant,
    second: Entrant,
    *,
    games: int = 1000,
    target: int = 121,
    seed: int | None = None,
    jobs: int | None = None,
    time_limit: float = 10,
    progress: Callable[[int], object] | None = None,
) -> MatchResult:
    """Play duplicate games between levels, "textbook", outside commands or bots.

    `jobs` is the number of processes: by default one for each core, or just this one when a bot
    plays, so that it keeps its own state. `time_limit` is in seconds for each reply of a command.
    `progress` is called with the number of games that have just finished.
    """
    from joblib import Parallel, cpu_count, delayed

    _check_terms(games, target, jobs, time_limit)
    seed = secrets.randbelow(10**9) if seed is None else seed
    jobs = jobs or (cpu_count() if isinstance(first, str) and isinstance(second, str) else 1)
    pairs = range(games // 2)
    size = max(10, math.ceil(len(pairs) / jobs / _BATCHES_A_JOB))
    batches = Parallel(jobs, return_as="generator")(
        delayed(_play_pairs)(first, second, pairs[at : at + size], seed, target, time_limit)
        for at in pairs[::size]
    )
    margins: list[tuple[int, int]] = []
    for batch in batches:
        margins += batch
        if progress:
            progress(2 * len(batch))
    wins = [(one > 0) + (other > 0) for one, other in margins]
    margin = sum(map(sum, margins)) / games
    names = name_of(first), name_of(second)
    return MatchResult(*names, games, sum(wins), _interval(wins), margin, seed)


def _check_terms(games: int, target: int, jobs: int | None, time_limit: float) -> None:
    check_target(target)
    if games % 2 or not 2 <= games <= MAX_GAMES:
        raise IllegalError(f"games come in pairs, from 2 to {MAX_GAMES:,}, so not {games}")
    if jobs is not None and jobs < 1:
        raise IllegalError(f"a match needs at least one job, not {jobs}")
    if not 0 < time_limit <= 3600:
        raise IllegalError(f"a time limit is above 0 and up to 3,600 seconds, not {time_limit}")


def _interval(wins: list[int]) -> tuple[float, float]:
    """Pairs are the unit. One pair won and one lost are added, so that a few prove little."""
    shares = [won / 2 for won in (*wins, 0, 2)]
    rate, spread = sum(wins) / 2 / len(wins), _Z_95 * statistics.stdev(shares) / len(wins) ** 0.5
    return max(0.0, rate - spread), min(1.0, rate + spread)


def _play_pairs(
    first: Entrant, second: Entrant, pairs: range, seed: int, target: int, time_limit: float
) -> list[tuple[int, int]]:
    """The first player's margin in both games of each pair."""
    with seated(first, time_limit) as one, seated(second, time_limit) as other:
        a, b = (name_of(first), one), (name_of(second), other)
        keys = [f"match {seed} {pair}" for pair in pairs]
        return [(_play(a, b, key, target), -_play(b, a, key, target)) for key in keys]


def _play(dealer: tuple[str, Chooser], pone: tuple[str, Chooser], key: str, target: int) -> int:
    """The first dealer's margin in one game."""
    game = Game.new(two_player(target=target, first_dealer=0), Shuffle.repeatable(key))
    players = (dealer, pone)
    table = Table.of(game, *[Bot(partial(choose, seed=key)) for _, choose in players])
    try:
        while moved := table.moved_on():
            table = moved
    except CribbageError as error:
        name, _ = players[table.game.to_move]
        raise type(error)(f"{name!r} broke the match: {error}") from None
    return table.game.scores[0] - table.game.scores[1]
