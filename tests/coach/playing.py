"""Whole games for the coach's tests to look at."""

import random

from cribbage import engine
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.terms import Phase
from tests.driving import YOU, solitaire_game, two_player_game


def best(game):
    return engine.rank(game.position())[0].move


def worst(game):
    return engine.rank(game.position())[-1].move


def first(game):
    """Needs no engine."""
    return game.legal_moves[0]


def play_out(game, you=first, computer=first, claim=None, seed=0):
    chance = random.Random(seed)
    while not game.over:
        if game.phase in (Phase.DISCARD, Phase.PLAY):
            game.move((you if game.to_move == YOU else computer)(game))
        elif game.phase is Phase.CLAIM and claim:
            game.move(f"claim {claim(game)}")
        else:
            game.move(chance.choice(game.legal_moves))
    return game


def two_player(key, you=first, computer=first, claim=None, **options):
    options = {"target": 61, "opponent": "club"} | options
    return play_out(two_player_game(Shuffle.repeatable(key), **options), you, computer, claim)


def solitaire(key, you=first, **options):
    return play_out(solitaire_game(Shuffle.repeatable(key), **options), you)
