"""Keeps a database and records as this release writes them, for later releases to open.

Run once for each release that changes either: `uv run python -m tests.store.keep_release`.
"""

import json
import random
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

from cribbage.coach.shuffles import daily
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.terms import Counting, Phase
from cribbage.store.database import Database
from cribbage.store.feedback import add_message
from cribbage.web.players import player_of
from tests.driving import COMPUTER, YOU, solitaire_game, two_player_game, view, written
from tests.store.playing import games_in

RELEASES = Path(__file__).parent / "releases"
TOKEN = "a-cookie-from-an-earlier-release".ljust(43, "-")
MESSAGE = "Fifteen two, fifteen four,\nand there ain't no more. ♥"
KEPT_FIELDS = ("game", "phase", "scores", "hand", "assisted")


def samples():
    """Each game by name, with the phase in which to leave it."""

    def two_player(key, seed="", **rules):
        return two_player_game(
            replace(Shuffle.repeatable(key), seeds=(seed,)), opponent="club", **rules
        )

    helped = solitaire_game(Shuffle.repeatable("helped"), Counting.PRACTICE).change(assisted=True)
    return {
        "two-player": (two_player(1, seed="c0ffee"), Phase.OVER),
        "muggins": (two_player(2, target=61, counting=Counting.MUGGINS), Phase.OVER),
        "rematch": (two_player(3, target=61, first_dealer=COMPUTER), Phase.OVER),
        "solitaire": (helped, Phase.OVER),
        "daily": (solitaire_game(daily("2026-12-25")), Phase.OVER),
        "awaiting-seed": (two_player(4, seed=None), Phase.SHUFFLE),
        "in-the-play": (two_player(5, target=61), Phase.PLAY),
        "in-the-show": (solitaire_game(Shuffle.repeatable(6), Counting.PRACTICE), Phase.CLAIM),
    }


def keep(folder):
    folder.mkdir()
    expected, choices, player = {}, random.Random(0), player_of(TOKEN)
    with Database(folder / "cribbage.sqlite") as database:
        games = games_in(database)
        add_message(database, MESSAGE)
        for name, (game, last_phase) in samples().items():
            saved = games.start(game.against_computer(player))
            while saved.game.phase is not last_phase:
                saved = games.move(
                    player, saved.id, saved.turn(0), str(choices.choice(saved.moves(YOU)))
                )
            shown = {field: view(saved)[field] for field in KEPT_FIELDS}
            expected[name] = {"id": saved.id, "turn": saved.turn(0), **shown}
            if saved.game.over:
                (folder / f"{name}.txt").write_text(written(saved), encoding="utf-8")
    lines = [f'  "{name}": {json.dumps(fields)}' for name, fields in expected.items()]
    (folder / "expected.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    keep(RELEASES / version("fifteen-two"))
