"""Seeded random games of every kind that a record must hold."""

from cribbage.records.players import counting_for
from cribbage.records.record import Record
from cribbage.rules.game import Game
from cribbage.rules.shuffle import ChosenShuffle, Shuffle
from cribbage.rules.terms import Counting
from cribbage.rules.variants import rules_for
from tests.driving import COMPUTER, Driven, solitaire_game, two_player_game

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


def at_seats(*players, counting=Counting.AUTOMATIC, seed=""):
    kind = {2: "two-player", 3: "three-player", 4: "four-player"}[len(players)]
    rules = rules_for(kind, counting_for(players, counting), 61)
    return Driven(Record.of(Game.new(rules, Shuffle(SECRET, (seed,) * len(players))), *players))
