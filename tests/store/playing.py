"""Playing straight against the store."""

from cribbage.games.solitaire import Solitaire
from cribbage.rules.shuffle import Shuffle

PLAYER = "player"


def solitaire(key=0):
    return Solitaire(Shuffle.repeatable(key))


def advance(games, saved, player=PLAYER):
    return games.move(player, saved.id, saved.turn, saved.game.legal_moves[0])


def finish(games, saved, player=PLAYER):
    while not saved.game.over:
        saved = advance(games, saved, player)
    return saved
