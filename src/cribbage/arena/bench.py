"""Fixed positions, how long the engine takes over them, and a signature of its answers."""

import random
from collections.abc import Iterator
from hashlib import sha256
from time import perf_counter
from typing import NamedTuple

from cribbage import engine
from cribbage.rules.game import Game
from cribbage.rules.positions import Position
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.terms import Phase
from cribbage.rules.variants import rules_for
from cribbage.session.occupants import Person
from cribbage.session.table import Table

_GAMES = 10
_KINDS = {
    "two-player": {Phase.DISCARD: "discard", Phase.PLAY: "play"},
    "solitaire": {Phase.DISCARD: "solitaire"},
}


class Timing(NamedTuple):
    positions: int
    mean_ms: float
    slowest_ms: float


def positions() -> Iterator[tuple[str, Position]]:
    """From games of random moves, so that they stay the same when the engine changes."""
    for number in range(_GAMES):
        shuffle, dice = Shuffle.repeatable(f"bench {number}"), random.Random(number)
        for name, kinds in _KINDS.items():
            game = Game.new(rules_for(name), shuffle)
            table = Table.of(game, *[Person("dice") for _ in game.layout.seats])
            while not (game := table.game).over:
                moves = table.moves(game.to_move)
                if game.phase in kinds and len(moves) > 1:
                    yield kinds[game.phase], game.position(game.to_move)
                table = table.move(game.to_move, moves[int(dice.random() * len(moves))])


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
