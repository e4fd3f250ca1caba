"""Keeps a database, records and device rows as this release writes them, for later ones to open.

Run once for each release that changes any: `uv run python -m tests.store.keep_release`.
"""

import json
import random
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

from starlette.testclient import TestClient

from cribbage.coach.shuffles import daily
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.terms import Counting, Phase
from cribbage.session.games import Turn
from cribbage.store.database import Database
from cribbage.store.feedback import add_message
from cribbage.web.app import create_app
from cribbage.web.cookies import COOKIE, device_of
from tests.driving import COMPUTER, YOU, solitaire_game, two_player_game, view, written
from tests.store.playing import games_in
from tests.web.organising import CLUB, NIGHT, Phone, enter, result, seat_a_night
from tests.web.pairs import accept
from tests.web.playing import PEGGED, SITE, fetch, play, start

RELEASES = Path(__file__).parent / "releases"
TOKEN = "a-cookie-from-an-earlier-release".ljust(43, "-")
FRIEND = "the-cookie-of-a-friend".ljust(43, "-")
MESSAGE = "Fifteen two, fifteen four,\nand there ain't no more. ♥"
KEPT_FIELDS = ("game", "phase", "scores", "hand", "assisted")
# These are played over HTTP, and kept both finished and after a few moves.
TABLES = {
    "by-link": {"game": "two-player", "seats": ["me", "invite"], "counting": "muggins"},
    "passed": {"game": "two-player", "seats": ["me", "me"], "names": ["Ann", "Zoë"]},
    "match": {"game": "two-player", "match": "best-of-3"},
    "three-player": {"game": "three-player", "seats": ["me", "club", "invite"]},
    "four-player": {"game": "four-player"},
    "five-card": {"game": "five-card"},
    "one-deal": {"game": "one-deal-solitaire"},
    "with-pegging": {"game": "pegging-solitaire"},
    "for-points": {"game": "two-player", "match": "first-to-7"},
    "played-out": {"game": "two-player", "position": "score=70-74"},
}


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


def play_on(people, game, most_moves=10_000):
    """Each by the first legal move. Returns the first person's view."""
    for _ in range(most_moves):
        views = [(person, fetch(person, game)) for person in people]
        if views[0][1]["over"]:
            break
        play(*next((person, view) for person, view in views if view.get("legal")))
    return fetch(people[0], game)


def keep_real_cards(client):
    """A club's night and a pegboard's result. Returns what each address must go on answering."""
    for game, score in zip(seat_a_night(client), (88, 110), strict=True):
        enter(client, result(game, score))
    client.post("/api/pegboard/results", json=PEGGED)
    fields = {f"{CLUB}/entries": "entries", NIGHT: "standings", "/api/pegboard/results": "entries"}
    return {path: {field: client.get(path).json()[field]} for path, field in fields.items()}


def keep_device(folder):
    phone = Phone()
    answers = keep_real_cards(phone)
    for kind, moves in (("solitaire", 10_000), ("two-player", 5), ("three-player", 5)):
        game = phone.post("/api/games", json={"game": kind}).json()
        path = f"/api/games/{game['id']}"
        while moves and not game["over"]:
            move, moves = {"turn": game["turn"], "move": game["legal"][0]}, moves - 1
            game = phone.post(f"{path}/moves", json=move).json()
        answers[path] = {field: game[field] for field in ("turn", *KEPT_FIELDS)}
    (folder / "device.json").write_text(json.dumps({"rows": phone.rows, "answers": answers}) + "\n")


def keep_tables(database, folder):
    app, expected = create_app(database), {}
    with (
        TestClient(app, SITE, cookies={COOKIE: TOKEN}) as me,
        TestClient(app, SITE, cookies={COOKIE: FRIEND}) as friend,
    ):
        for name, terms in TABLES.items():
            for title, moves in ((name, 10_000), (f"{name}-begun", 1 if "deal" in name else 5)):
                has_its_target = "solitaire" in terms["game"] or "position" in terms
                game = start(me, terms if has_its_target else terms | {"target": 61})
                if game.get("invite"):
                    assert accept(friend, game).status_code == 200
                game = play_on([me, friend], game, moves)
                fields = ("id", "turn", "seat", *KEPT_FIELDS)
                expected[title] = {field: game[field] for field in fields}
                if game["over"]:
                    record = me.get(f"/api/games/{game['id']}/record").content
                    (folder / f"{title}.txt").write_bytes(record)
        (folder / "answers.json").write_text(json.dumps(keep_real_cards(me)) + "\n")
    return expected


def keep(folder):
    folder.mkdir()
    expected, choices, player = {}, random.Random(0), device_of(TOKEN)
    with Database(folder / "cribbage.sqlite") as database:
        games = games_in(database)
        add_message(database, MESSAGE)
        for name, (game, last_phase) in samples().items():
            saved = games.start(game.against_computer(player))
            while saved.game.phase is not last_phase:
                saved = games.move(
                    player, saved.id, Turn(saved.turn(0)), str(choices.choice(saved.moves(YOU)))
                )
            shown = {field: view(saved)[field] for field in KEPT_FIELDS}
            expected[name] = {"id": saved.id, "turn": saved.turn(0), **shown}
            if saved.game.over:
                (folder / f"{name}.txt").write_text(written(saved), encoding="utf-8")
        expected |= keep_tables(database, folder)
    (folder / "cribbage.sqlite-lock").unlink()
    lines = [f'  "{name}": {json.dumps(fields)}' for name, fields in expected.items()]
    (folder / "expected.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
    keep_device(folder)


if __name__ == "__main__":
    keep(RELEASES / version("fifteen-two"))
