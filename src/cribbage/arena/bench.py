"""Fixed positions, how long the engine takes over them, and a signature of its answers."""

import random
from collections.abc import Iterator
from hashlib import sha256
from time import perf_counter
from typing import NamedTuple

from cribbage import engine
from cribbage.games.solitaire import Solitaire
from cribbage.games.terms import Phase
from cribbage.games.two_player import TwoPlayer
from cribbage.rules.positions import Position
from cribbage.rules.shuffle import Shuffle

_GAMES = 10


class Timing(NamedTuple):
    positions: int
    mean_ms: float
    slowest_ms: float


def positions() -> Iterator[tuple[str, Position]]:
    """From games of random moves, so that they stay the same when the engine changes."""
    for number in range(_GAMES):
        shuffle, dice = Shuffle.repeatable(f"bench {number}"), random.Random(number)
        for game in (TwoPlayer(shuffle), Solitaire(shuffle)):
            while not game.over:
                moves = game.legal_moves
                if game.phase in (Phase.DISCARD, Phase.PLAY) and len(moves) > 1:
                    kind = game.kind if isinstance(game, Solitaire) else game.phase.value
                    yield kind, game.position()
                game.move(moves[int(dice.random() * len(moves))])


def bench() -> tuple[dict[str, Timing], str]:
    engine.warm_up()
    times: dict[str, list[float]] = {}
    signature = sha256()
    for kind, position in positions():
        start = perf_counter()
        best = engine.rank(position)[0]
        times.setdefault(kind, []).append(1000 * (perf_counter() - start))
        signature.update(best.move.encode())
    timings = {kind: Timing(len(ms), sum(ms) / len(ms), max(ms)) for kind, ms in times.items()}
    return timings, signature.hexdigest()[:12]
