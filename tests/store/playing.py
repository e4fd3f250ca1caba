"""Playing straight against the store."""

import datetime
import secrets
import time

from msgspec.structs import replace

from cribbage.rules.shuffle import Shuffle
from cribbage.session.games import Games, Turn
from cribbage.store.games import SqlGames
from tests.driving import YOU, solitaire_game

PLAYER = "player"


class PreparedGames(Games):
    def start(self, table):
        """With a game that a test has dealt."""
        game_id = secrets.token_hex(10)
        date = table.record.date or datetime.date.today().isoformat()
        table = replace(table, id=game_id, record=replace(table.record, date=date, id=game_id))
        if not table.full or len(table.people) > 1:
            table = replace(table, invitation=secrets.token_urlsafe(16))
        table = table.with_details(moved=int(time.time())).settled()
        assert self.add(table)
        return table


def games_in(database):
    return PreparedGames(SqlGames(database))


def solitaire(key=0):
    return solitaire_game(Shuffle.repeatable(key)).against_computer(PLAYER)


def first_move(table):
    return str(table.moves(YOU)[0])


def advance(games, saved, player=PLAYER):
    return games.move(player, saved.id, Turn(saved.turn(0)), first_move(saved))


def finish(games, saved, player=PLAYER):
    while not saved.game.over:
        saved = advance(games, saved, player)
    return saved
