"""What is done to make each transcript. Only public names, commands and routes are used.

A script yields (what was asked, what came back). Those in `JUDGED` show the engine's opinions. In
the rest a stand-in chooses for the computer, so they outlast any change to the engine.
"""

import random
from pathlib import Path

import cribbage

RECORDS = Path(__file__).parents[1] / "store" / "releases" / "1.0.0"
TYPED = """\
opponent: Ann
first dealer: you
dealt 5H 5D JC QS 2C 9D
discard 2C 9D
cut 6S
play 4C JC 8D 5H 3S QS KH 5D
crib 2C 9D 7H 7S
dealt AS 3D 8H 9H TC KD
keep AS 8H 9H TC
cut 2D
play 8H 7C 9H
"""


def ask(site, method, path, body=None, **options):
    response = site.request(method, path, json=body, **options)
    is_json = response.headers["content-type"].startswith("application/json")
    answer = response.json() if is_json else response.text
    return f"{method} {path} {body or ''}", {"status": response.status_code, "body": answer}


def play_out(site, wanted, *, first=(), hints=False):
    """A game of random moves, after the `first` ones. Returns its address."""
    dice, moves = random.Random(str(wanted)), list(first)
    yield (started := ask(site, "POST", "/api/games", wanted))
    view = started[1]["body"]
    game = f"/api/games/{view['id']}"
    while not view["over"]:
        if hints and view["phase"] in ("discard", "play"):
            yield ask(site, "POST", f"{game}/hint", {"turn": view["turn"]})
        move = moves.pop(0) if moves else dice.choice(view["legal"])
        yield (moved := ask(site, "POST", f"{game}/moves", {"turn": view["turn"], "move": move}))
        view = moved[1]["body"] if moved[1]["status"] == 200 else view
    return game


def two_player_over_http(site, command):
    short = {"game": "two-player", "target": 61}
    wrong = ["", "undo", "play 5H", "cut 0", "cut 99", "cut 3", "discard 5H", "claim 3", "shuffle"]
    game = yield from play_out(site, short | {"level": "master"}, first=wrong)
    for path in (game, f"{game}?since=0", f"{game}/record", f"{game}/replay", "/api/games/none"):
        yield ask(site, "GET", path)
    yield ask(site, "POST", f"{game}/moves", {"turn": 0, "move": "cut 1"})
    rematch = short | {"rematch": game.rpartition("/")[2], "counting": "muggins"}
    game = yield from play_out(site, rematch | {"await_seed": True}, first=["cut 1", "shuffle ab"])
    yield ask(site, "GET", f"{game}/record")
    game = yield from play_out(site, {"game": "two-player", "counting": "practice"})
    for path in (f"{game}/record", "/api/games/current?game=two-player", "/api/history"):
        yield ask(site, "GET", path)
    for body in (short | {"level": "ace"}, short | {"target": 100}, {"game": "snap"}):
        yield ask(site, "POST", "/api/games", body)


def solitaire_over_http(site, command):
    alone = {"game": "solitaire"}
    game = yield from play_out(site, alone, first=["undo", "cut 4", "play AC", "discard AC AC"])
    for path in (f"{game}/record", f"{game}/replay", "/api/games/current?game=solitaire"):
        yield ask(site, "GET", path)
    again = {"kind": "replay", "game": game.rpartition("/")[2]}
    for shuffle in (again, {"kind": "daily", "date": "2026-03-14"}):
        game = yield from play_out(site, alone | {"shuffle": shuffle, "counting": "practice"})
        yield ask(site, "GET", f"{game}/record")
    yield (started := ask(site, "POST", "/api/games", alone))
    view = started[1]["body"]
    for turn, move in enumerate([view["legal"][3], "undo", view["legal"][5]]):
        yield ask(site, "POST", f"/api/games/{view['id']}/moves", {"turn": turn, "move": move})
    yield ask(site, "GET", f"/api/games/{view['id']}/record")
    for body in ({"counting": "muggins"}, {"shuffle": {"kind": "shared", "code": "x"}}):
        yield ask(site, "POST", "/api/games", alone | body)


def loading_games(site, command):
    """A loaded game's id is made from its fingerprint."""
    file = "\n\n".join(path.read_text() for path in sorted(RECORDS.glob("*.txt")))
    for text in (file, file, TYPED):
        yield ask(site, "POST", "/api/history/import", content=text)
    listed = site.get("/api/history").json()["games"]
    for game in sorted(listed, key=lambda game: game["id"]):
        yield "listed", game
        yield ask(site, "GET", f"/api/games/{game['id']}/record")
    yield ask(site, "DELETE", "/api/history")


def the_library(site, command):
    games = [cribbage.TwoPlayer(seed=1), cribbage.TwoPlayer(61, dealer="computer", seed=2)]
    for game in [*games, cribbage.Solitaire(seed=3)]:
        dice = random.Random(0)
        while not game.over:
            yield repr(game), [str(game.hand), game.legal_moves]
            move = dice.choice(game.legal_moves)
            yield move, [repr(event) for event in game.move(move)]
        yield "record", cribbage.write_record(game)
    for path in sorted(RECORDS.glob("*.txt")):
        yield path.name, cribbage.write_record(cribbage.read_record(path.read_bytes()))


def the_commands(site, command):
    for line in (
        "score 5H 5D 5S JC 5C",
        "score 2H 4H 6H 8H KS --crib --json",
        "score 4-5-5-6-J",
        "score 5H 5H",
        "peg 4 6 5 --json",
        "peg 9S 6D 6C TH 3C 4D 2H KS --pone 9S6C3C2H",
        "peg 9 6 6 T 3 4 2 K --pone 9632 --json",
        "peg 9S 6C 6D TH 3C 4D 2H KS --pone 9S6C3C2H",
        "match club casual --games 20 --seed 1 --jobs 1 --json",
    ):
        yield line, command(line)
    for path in sorted(RECORDS.glob("*.txt")):
        yield f"verify {path.name}", command("verify -", path.read_text())["status"]


def the_terminal(site, command):
    """Every prompt is answered with every kind of move, so refusals are pinned too."""
    ranks = "A23456789TJQK"
    pairs = [f"{one} {other}" for one in ranks for other in ranks if one < other]
    plays = [f"play {rank}" for rank in ranks]
    for line, words in (
        ("play --target 61 --counting muggins", ["", "12", *pairs, *plays * 4]),
        ("solitaire --counting practice", [*pairs, "claim 8"]),
    ):
        typed = "\n".join([*words, "undo", "board", "help", *words * 3, "quit"])
        yield line, command(line, typed)
        yield f"{line}, resumed", command(line, "\n".join([*words * 30, "quit"]))
        yield f"{line} --record", command(f"{line} --record")


def the_coach_over_http(site, command):
    muggins = {"game": "two-player", "target": 61, "level": "club", "counting": "muggins"}
    for wanted in (muggins, {"game": "solitaire"}):
        game = yield from play_out(site, wanted, hints=True)
        yield ask(site, "GET", f"{game}/review")
    while site.get("/api/statistics").json()["pending"]:
        pass
    yield ask(site, "GET", "/api/statistics")
    for query in ("5H 5D", "5H 5D JC QS 2C&crib=1", "5H 5D JC QS 2C 9D&score=107-97*"):
        yield ask(site, "GET", f"/api/analysis?cards={query}")


def the_engine_in_commands(site, command):
    yield "bench", command("bench")["out"].splitlines()[-1]
    for line in ("discard 5H 5D JC QS 2C 9D --dealer", "discard A 4 6 7 8 K --pone --json"):
        yield line, command(line)
    for name in ("muggins", "daily"):
        for line in ("review -", "review - --all", "review - --json"):
            yield f"{line} {name}", command(line, (RECORDS / f"{name}.txt").read_text())
    yield "review typed", command("review - --all", TYPED)
    yield "match", command("match master club --games 4 --seed 1 --jobs 1")


FIXED = (
    two_player_over_http,
    solitaire_over_http,
    loading_games,
    the_library,
    the_commands,
    the_terminal,
)
JUDGED = (the_coach_over_http, the_engine_in_commands)
