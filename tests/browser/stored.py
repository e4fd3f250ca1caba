"""What a test does to a server's database, behind its back."""

from cribbage.store.database import Database
from cribbage.web.cookies import COOKIE, player_of
from tests.store.playing import games_in


def _player_in(context):
    return player_of(next(one["value"] for one in context.cookies() if one["name"] == COOKIE))


def add_game(db, context, game):
    """Against the computer, for the player whose cookie this browser context has."""
    with Database(db) as database:
        return games_in(database).start(game.against_computer(_player_in(context))).id


def backdate(db, context, game_id, moved):
    """As if the game's last move were made at this time."""
    with Database(db) as database:
        games_in(database).change(_player_in(context), game_id, lambda it: it.noting(moved=moved))
