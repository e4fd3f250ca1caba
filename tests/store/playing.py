"""Playing straight against the store."""

from cribbage.rules.shuffle import Shuffle
from cribbage.session.games import Games
from cribbage.store.games import SqlGames
from tests.driving import YOU, solitaire_game

PLAYER = "player"


def games_in(database):
    return Games(SqlGames(database))


def solitaire(key=0):
    return solitaire_game(Shuffle.repeatable(key)).against_computer(PLAYER)


def first_move(table):
    return str(table.moves(YOU)[0])


def advance(games, saved, player=PLAYER):
    return games.move(player, saved.id, saved.turn(0), first_move(saved))


def finish(games, saved, player=PLAYER):
    while not saved.game.over:
        saved = advance(games, saved, player)
    return saved
