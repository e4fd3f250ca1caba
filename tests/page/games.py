"""Prints the views of real games as JSON, for the page's unit tests: see games.js."""

import itertools
import json

from cribbage.rules.events import CutTied
from cribbage.rules.shuffle import Shuffle
from cribbage.views.games import game_view, replay_view
from tests.browser import prepared
from tests.browser.round import tables
from tests.driving import YOU, as_sent, solitaire_game, two_player_game

SEED = "0fab" * 8


def shuffle(key, seats=1):
    """The player has added a seed, and no computer has."""
    return Shuffle(Shuffle.repeatable(key).secret, (SEED, *[""] * (seats - 1)))


def finished():
    two_player = (
        prepared.played_out(two_player_game(shuffle(key), 61, opponent="club"))
        for key in itertools.count()
    )
    yield "two-player", next(two_player)
    yield "tied cut", next(game for game in two_player if CutTied() in game.events)
    yield "solitaire", prepared.played_out(solitaire_game(shuffle(0)))
    for kind, seats in {"three-player": 3, "four-player": 4, "five-card": 2}.items():
        yield kind, prepared.played_out(tables.new(kind, shuffle(0, seats), target=61))


def three_with_a_go():
    """You said go, another has led to the next count, and it is your turn again."""
    hands = ["TH 9S 8D KC 2H", "QS 2C 9D 7H AH", "9C 8S 3D JD 5S", "KD"]
    return tables.dealt("three-player", hands, 2, "4C", "TH QS 9C 2C 8S")


def seen(game):
    return as_sent(game_view(game.against_computer("player"), YOU, since=0))


def face_up(game):
    return as_sent(replay_view(game.against_computer("player"), YOU))


if __name__ == "__main__":
    going = {"go": prepared.a_go(), "show": prepared.richest_show(), "lead": prepared.leading()}
    going |= {"three": three_with_a_go()}
    games = {
        "going": {name: seen(game) for name, game in going.items()},
        "over": {name: {"view": seen(game), "replay": face_up(game)} for name, game in finished()},
    }
    print(json.dumps(games))
