import json
import re

import pytest

from cribbage.rules.events import Dealt
from cribbage.store.schema import games
from tests.driving import COMPUTER, read
from tests.store.databases import contents
from tests.web.playing import SOLITAIRE, TWO_PLAYER, fetch, finish, play, send, start, views

both_games = pytest.mark.parametrize("body", [TWO_PLAYER, SOLITAIRE], ids=lambda b: b["game"])


@both_games
def test_a_game_is_played_to_its_end_and_resumes_at_every_turn(client, body):
    events = []
    for turn, view in enumerate(views(client, start(client, body, counting="practice"))):
        assert view["turn"] == turn
        assert bool(view["legal"]) != view["over"]
        assert view["first_event"] == len(events)
        events += view["events"]
        assert fetch(client, view) == view
    assert fetch(client, view, since=0)["events"] == events
    assert send(client, view, "cut 1").json() == {"error": "cannot cut now: the game is over"}


@both_games
def test_the_record_is_kept_back_until_the_end(client, body):
    view = start(client, body)
    address = f"/api/games/{view['id']}/record"
    assert client.get(address).status_code == 409
    view = finish(client, view)
    response = client.get(address)
    assert response.headers["content-type"] == "text/plain; charset=utf-8"
    game = read(response.text)
    assert game.over
    assert game.shuffle.commitment == view["commitment"]


def cards_in(value):
    return set(re.findall(r"\b[2-9TJQKA][CDHS]\b", json.dumps(value)))


def test_no_answer_names_a_card_that_the_computer_hides(client, database):
    checked = 0
    for view in views(client, start(client, counting="muggins")):
        if view["phase"] not in ("discard", "cut", "play"):
            continue
        game = read(contents(database)["games"][0].record)
        state = game.state
        hidden = {str(card) for card in state.held[1] + state.discarded[COMPUTER]}
        dealt = max(at for at, event in enumerate(game.events) if isinstance(event, Dealt)) - 1
        answers = [fetch(client, view, since=dealt)]
        answers += [send(client, view, move).json() for move in ("claim 3", "cut 99", "peek")]
        assert not (cards_in(answers[0]) | cards_in(answers[1:]) - {"5H", "5D", "7C"}) & hidden
        assert game.shuffle.secret not in json.dumps(answers)
        checked += 1
    assert checked > 10


def test_guessing_at_the_computers_cards_tells_nothing(client, database):
    view = next(view for view in views(client, start(client)) if view["phase"] == "play")
    state = read(contents(database)["games"][0].record).state
    theirs, in_the_crib = str(state.held[1][0]), str(state.discarded[COMPUTER][0])
    answers = {
        send(client, view, f"play {card}").text.replace(card, "")
        for card in (theirs, in_the_crib, view["starter"])
    }
    assert len(answers) == 1


@pytest.mark.parametrize("turn", [-1, 0, 2, 10**30])
def test_a_turn_that_is_not_current_is_a_conflict_whatever_the_move(client, turn):
    view = play(client, start(client, SOLITAIRE))
    for move in (view["legal"][0], "nonsense", "undo", ""):
        assert send(client, view | {"turn": turn}, move).status_code == 409
    assert fetch(client, view) == view


def test_an_illegal_move_names_its_cause_and_changes_nothing(client):
    view = start(client)
    response = send(client, view, "cut 53")
    assert response.status_code == 422
    assert response.json() == {"error": "the pack is cut at 1 to 52, not 53"}
    assert send(client, view, "undo").status_code == 422
    assert send(client, view, params={"since": "-1"}).status_code == 422
    assert fetch(client, view) == view


def test_undo_brings_the_same_cards_and_the_turn_still_rises(client):
    first = start(client, SOLITAIRE)
    assert send(client, first, "undo").json() == {"error": "nothing to undo"}
    second = play(client, first)
    undone = play(client, second, "undo")
    assert (undone["turn"], undone["hand"], undone["assisted"]) == (2, first["hand"], True)
    assert (undone["first_event"], undone["events"]) == (len(first["events"]), [])
    assert play(client, undone)["hand"] == second["hand"]


@both_games
def test_a_browser_adds_its_seed_after_the_commitment(client, body):
    view = start(client, body, await_seed=True)
    assert (view["phase"], view["hand"], view["events"]) == ("shuffle", [], [])
    assert fetch(client, view) == view
    seeded = play(client, view, "shuffle 00ff")
    assert (seeded["commitment"], seeded["seed"]) == (view["commitment"], "00ff")
    assert send(client, seeded, "shuffle 11").status_code == 422


def test_the_current_game_is_the_latest_of_its_kind(client, stranger):
    def current(player, kind):
        return player.get("/api/games/current", params={"game": kind}).json()["game"]

    assert current(client, "solitaire") is None
    abandoned, solitaire, two_player = [
        start(client, b) for b in (SOLITAIRE, SOLITAIRE, TWO_PLAYER)
    ]
    play(client, abandoned)
    assert current(client, "solitaire") == solitaire
    assert current(client, "two-player") == two_player
    assert current(stranger, "solitaire") is None


def test_the_loser_deals_first_in_a_rematch(client):
    view = start(client)
    assert client.post("/api/games", json=TWO_PLAYER | {"rematch": view["id"]}).status_code == 422
    view = finish(client, view)
    rematch = start(client, rematch=view["id"])
    assert rematch["phase"] == "discard"
    assert {rematch["dealer"], view["winner"]} == {"you", "computer"}


def test_the_deal_of_the_day_is_the_same_for_everyone(client, stranger):
    daily = {"kind": "daily", "date": "2026-12-25"}
    mine, theirs = (start(player, SOLITAIRE, shuffle=daily) for player in (client, stranger))
    assert mine["hand"] == theirs["hand"]
    assert mine["chosen"] == "daily 2026-12-25"
    assert "commitment" not in mine


def test_only_its_player_can_replay_a_shuffle_and_only_once_it_is_finished(client, stranger):
    view = start(client, SOLITAIRE)
    body = SOLITAIRE | {"shuffle": {"kind": "replay", "game": view["id"]}}
    assert client.post("/api/games", json=body).status_code == 422
    finish(client, view)
    assert stranger.post("/api/games", json=body).status_code == 404
    assert start(client, body)["hand"] == view["hand"]


def test_a_new_game_that_makes_no_sense_is_refused_with_its_cause(client, database):
    refusals = {
        "missing required field `game`": {},
        "'poker'": {"game": "poker"},
        "100": TWO_PLAYER | {"target": 100},
        "'grandmaster' is not a level": TWO_PLAYER | {"level": "grandmaster"},
        "unknown field `levle`": TWO_PLAYER | {"levle": "club"},
        "only Solitaire": TWO_PLAYER | {"shuffle": {"kind": "daily", "date": "2026-12-25"}},
        "muggins needs an opponent": SOLITAIRE | {"counting": "muggins"},
        "'today' is not a date": SOLITAIRE | {"shuffle": {"kind": "daily", "date": "today"}},
        "damaged": SOLITAIRE | {"shuffle": {"kind": "shared", "code": "abc"}},
    }
    for cause, body in refusals.items():
        response = client.post("/api/games", json=body)
        assert response.status_code == 422
        assert cause in response.json()["error"]
    assert contents(database)["games"] == []


def test_a_damaged_game_is_kept_and_does_not_stop_a_new_one(client, database):
    view = play(client, start(client, SOLITAIRE))
    with database.write() as connection:
        connection.execute(games.update().values(record=games.c.record + "you play 5H\n"))
    response = send(client, view)
    assert response.status_code == 410
    assert response.json() == {"error": f"the stored record of game {view['id']} is damaged"}
    assert client.get("/api/games/current?game=solitaire").json() == {"game": None}
    assert play(client, start(client, SOLITAIRE))["turn"] == 1
    assert len(contents(database)["games"]) == 2
