"""Seeded random games of every kind that a record must hold."""

from cribbage.rules.shuffle import ChosenShuffle, Shuffle
from cribbage.rules.terms import Counting
from tests.driving import COMPUTER, solitaire_game, two_player_game

SECRET = Shuffle.repeatable("records").secret
PROVEN = {
    "cut for deal": lambda: two_player_game(Shuffle(SECRET), 61, opponent="club"),
    "seeded rematch": lambda: two_player_game(
        Shuffle(SECRET, (None,)), 61, Counting.MUGGINS, COMPUTER
    ),
    "solitaire": lambda: solitaire_game(Shuffle(SECRET, (None,)), Counting.PRACTICE),
}
KINDS = PROVEN | {
    "daily": lambda: solitaire_game(ChosenShuffle(Shuffle(SECRET).pack("x"), "daily 2026-03-14"))
}
