"""Seeded random games of every kind that a record must hold."""

import random

from cribbage.games.solitaire import Solitaire
from cribbage.games.terms import Counting, Seat
from cribbage.games.two_player import TwoPlayer
from cribbage.rules.shuffle import ChosenShuffle, Shuffle

SECRET = Shuffle.repeatable("records").secret
PROVEN = {
    "cut for deal": lambda: TwoPlayer(Shuffle(SECRET), 61, opponent="club"),
    "seeded rematch": lambda: TwoPlayer(Shuffle(SECRET, None), 61, Counting.MUGGINS, Seat.COMPUTER),
    "solitaire": lambda: Solitaire(Shuffle(SECRET, None), Counting.PRACTICE),
}
KINDS = PROVEN | {
    "daily": lambda: Solitaire(ChosenShuffle(Shuffle(SECRET).pack("x"), "daily 2026-03-14"))
}


def moments(game, seed=0):
    """The game before each of its moves, and at the end."""
    chance = random.Random(seed)
    yield game
    while not game.over:
        game.move(chance.choice(game.legal_moves).replace("shuffle", "shuffle 0fab"))
        yield game


def finished(game, seed=0):
    return list(moments(game, seed))[-1]
