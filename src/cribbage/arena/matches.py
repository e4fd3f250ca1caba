"""Duplicate matches: each shuffle is played twice, with the seats swapped."""

import math
import secrets
import statistics
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from cribbage.arena.players import Chooser, Entrant, name_of, seated, tell_of_show
from cribbage.errors import CribbageError, IllegalError
from cribbage.records.record import Player, Record
from cribbage.records.writing import write_record
from cribbage.rules.events import Counted, Pegged
from cribbage.rules.game import Game
from cribbage.rules.refusals import check_target
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.terms import Part, Seat
from cribbage.rules.variants import TWO_PLAYER
from cribbage.session.occupants import Bot
from cribbage.session.table import Table

MAX_GAMES = 1_000_000
_BATCHES_A_JOB = 12  # An outside command is started once for each batch.
RECORDS_KEPT = 10_000
_MADE_IN = {Part.HEELS: "pegging", Part.PLAY: "pegging", Part.HAND: "hand", Part.CRIB: "crib"}
_Z_95 = 1.96


@dataclass(frozen=True, slots=True)
class MatchResult:
    """From the first player's side. `interval` is the 95% confidence interval of `win_rate`.

    `points` is the mean a game by "pegging", "hand" and "crib". In `records` the first player is
    "you".
    """

    first: str
    second: str
    games: int
    wins: int
    interval: tuple[float, float]
    margin: float  # Mean points ahead at the end of a game.
    seed: int
    # The first player's, then the second's.
    skunks: tuple[int, int] = (0, 0)
    points: Mapping[str, tuple[float, float]] = field(default_factory=dict, hash=False)
    records: tuple[str, ...] = field(default=(), repr=False)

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
    played: list[_Outcome] = []
    for batch in batches:
        played += batch
        if progress:
            progress(len(batch))
    return _summed_up(name_of(first), name_of(second), seed, played)


class _Outcome(NamedTuple):
    """One game, from the first player's side."""

    margin: int
    skunk: bool
    points: Counter[tuple[str, Seat]]
    record: str | None


def _summed_up(first: str, second: str, seed: int, played: list[_Outcome]) -> MatchResult:
    games, won = len(played), [game.margin > 0 for game in played]
    skunks = [game.margin > 0 for game in played if game.skunk]
    points = Counter[tuple[str, Seat]]()
    for game in played:
        points.update(game.points)
    return MatchResult(
        first,
        second,
        games,
        wins=sum(won),
        interval=_interval([one + other for one, other in zip(won[::2], won[1::2], strict=True)]),
        margin=sum(game.margin for game in played) / games,
        seed=seed,
        skunks=(skunks.count(True), skunks.count(False)),
        points={
            part: (points[part, 0] / games, points[part, 1] / games) for part in _MADE_IN.values()
        },
        records=tuple([game.record for game in played if game.record]),
    )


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
) -> list[_Outcome]:
    """Each shuffle with the first player dealing, and then with the second."""
    with seated(first, time_limit) as one, seated(second, time_limit) as other:
        return [
            _play({0: (first, one), 1: (second, other)}, dealer, pair, seed, target)
            for pair in pairs
            for dealer in (0, 1)
        ]


def _play(
    players: dict[Seat, tuple[Entrant, Chooser]], dealer: Seat, pair: int, seed: int, target: int
) -> _Outcome:
    key, points = f"match {seed} {pair}", Counter[tuple[str, Seat]]()
    game = Game.new(TWO_PLAYER.agreed(target=target, first_dealer=dealer), Shuffle.repeatable(key))
    table = Table.of(game, *[Bot(partial(choose, seed=key)) for _, choose in players.values()])
    while not (game := table.game).over:
        try:
            table = table.moved_on() or table
        except CribbageError as error:
            name = name_of(players[game.to_move][0])
            raise type(error)(f"{name!r} broke the match: {error}") from None
        for event in table.game.events(game.event_count):
            if isinstance(event, Pegged | Counted):
                points[_MADE_IN[event.part], event.seat] += event.points
            if isinstance(event, Counted):
                for seat, (player, _) in players.items():
                    tell_of_show(player, event, seat)
    names = tuple([Player(name_of(player)) for player, _ in players.values()])
    record = write_record(Record(game, names)) if 2 * pair < RECORDS_KEPT else None
    skunk = min(game.scores) <= max(game.layout.skunk_lines)
    return _Outcome(game.scores[0] - game.scores[1], skunk, points, record)
