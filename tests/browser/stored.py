"""What a test does to a server's database, behind its back."""

from cribbage.store.database import Database
from cribbage.store.players import SqlPlayers
from cribbage.web.cookies import COOKIE, device_of
from tests.store.playing import games_in


def _player_in(database, context):
    token = next(one["value"] for one in context.cookies() if one["name"] == COOKIE)
    return SqlPlayers(database).player_of(device_of(token))


def add_game(db, context, game):
    """Against the computer, for the player whose cookie this browser context has."""
    with Database(db) as database:
        return games_in(database).start(game.against_computer(_player_in(database, context))).id


def backdate(db, context, game_id, moved):
    """As if the game's last move were made at this time."""
    with Database(db) as database:
        player = _player_in(database, context)
        games_in(database).change(player, game_id, lambda it: it.with_details(moved=moved))
