import json
import random
from pathlib import Path

import pytest

from cribbage import IllegalError, verify_record
from cribbage.coach.standings import RACES
from cribbage.device.answering import Device
from cribbage.rules.variants import VARIANTS, rules_for
from tests.web.conftest import app, client, database, location
from tests.web.declared import check_answer

__all__ = ["app", "client", "database", "location"]

# As the first release with a device stored them. Every later one must open them.
SAVED = Path(__file__).with_name("format-1.json")
TWO_PLAYER = {"game": "two-player", "target": 61}


class Browser:
    """It stores the rows that change, and Python remembers nothing else between requests."""

    def __init__(self, rows=()):
        self.rows = dict(rows)

    def ask(self, method, path, body=None):
        sent = (
            body if isinstance(body, bytes) else b"" if body is None else json.dumps(body).encode()
        )
        self.last = outcome = json.loads(Device(self.rows.values()).ask(method, path, sent))
        if "json" in outcome["type"]:
            check_answer(method, path.partition("?")[0], outcome["status"], outcome["body"])
        self.rows = {key: row for key, row in (self.rows | outcome["changes"]).items() if row}
        return json.loads(outcome["body"]) if "json" in outcome["type"] else outcome["body"]

    def move(self, view, move):
        return self.ask(
            "POST", f"/api/games/{view['id']}/moves", {"turn": view["turn"], "move": move}
        )

    def finish(self, terms):
        view, dice = self.ask("POST", "/api/games", terms), random.Random(0)
        while not view["over"]:
            view = self.move(view, dice.choice(view["legal"]))
        return view


@pytest.fixture
def browser():
    return Browser()


@pytest.mark.parametrize("kind", VARIANTS)
def test_every_kind_of_game_is_played_from_its_stored_row_and_reviewed(browser, kind):
    view = browser.finish({"game": kind} | ({} if rules_for(kind).layout.alone else {"target": 61}))
    assert browser.last["going"] == []
    assert browser.ask("GET", f"/api/games/{view['id']}/review")["id"] == view["id"]
    assert [game["id"] for game in browser.ask("GET", "/api/history")["games"]] == [view["id"]]


@pytest.mark.parametrize("kind", RACES)
def test_a_position_is_played_out_from_its_stored_row_and_is_no_result(browser, kind):
    kept = "2 7 K" if kind == "five-card" else "A 2 7 K"
    score = "50-52-54" if kind == "three-player" else "50-52"
    position = f"kept={kept}&played=K&score={score}&target=61"
    view = browser.finish({"game": kind, "position": position, "counting": "muggins"})
    [past] = browser.ask("GET", "/api/history")["games"]
    assert (past["id"], past["group"], past["result"]) == (view["id"], "played-out", None)


def test_a_game_says_where_it_was_dealt_and_claims_no_proof(browser):
    view = browser.finish(TWO_PLAYER)
    record = browser.ask("GET", f"/api/games/{view['id']}/record")
    assert view["on_device"]
    assert not {"secret", "commitment"} & view.keys()
    with pytest.raises(IllegalError, match="no shuffle proof: it was dealt on its player's own"):
        verify_record(record)
    with pytest.raises(IllegalError, match="the seal does not match"):
        verify_record(record.replace("device: yes\n", ""))


@pytest.mark.parametrize(("seats", "group"), [(None, "regular"), (["me", "me"], "pass-and-play")])
def test_a_game_joins_a_server_once_and_still_claims_no_proof(browser, client, seats, group):
    own = browser.finish(TWO_PLAYER | {"seats": seats})["id"]
    record = browser.ask("GET", f"/device/records/{own}")
    first, again = (client.post("/api/history/import", content=record).json() for _ in range(2))
    assert (first["added"], again["added"], again["latest"]) == (1, 0, first["latest"])
    assert [game["group"] for game in client.get("/api/history").json()["games"]] == [group]
    assert client.get(f"/api/games/{first['latest']}/replay").json()["on_device"]

    assert browser.ask("GET", "/device/copies") == {own: None}
    browser.ask("PUT", f"/device/copies/{own}", first["latest"])
    assert browser.ask("GET", "/device/copies") == {own: first["latest"]}


def test_a_new_game_is_the_current_one_and_erases_none_even_if_the_clock_goes_back(
    browser, monkeypatch
):
    browser.finish({"game": "solitaire"})
    old = browser.ask("POST", "/api/games", {"game": "solitaire"})["id"]
    monkeypatch.setattr("time.time", lambda: 1e9)
    new = browser.ask("POST", "/api/games", {"game": "solitaire"})["id"]
    assert browser.ask("GET", "/api/games/current?game=solitaire")["game"]["id"] == new
    assert (browser.last["going"], len(browser.rows)) == ([old, new], 3)


def test_a_match_is_going_between_its_games_and_goes_on_here(browser):
    first = browser.move(
        browser.ask("POST", "/api/games", TWO_PLAYER | {"match": "best-of-3"}), "resign"
    )
    assert browser.last["going"] == [first["id"]]
    second = browser.ask("POST", f"/api/games/{first['id']}/rematch")["rematch"]["game"]
    assert browser.last["going"] == [second]
    view = browser.ask("GET", f"/api/games/{second}")
    assert (view["on_device"], view["match"]["number"]) == (True, 2)
    browser.move(view, "leave")
    assert (browser.last["going"], browser.ask("GET", "/api/games")["games"]) == ([], [])


def test_what_is_refused_changes_nothing(browser):
    view = browser.ask("POST", "/api/games", TWO_PLAYER)
    moves = f"/api/games/{view['id']}/moves"
    for status, request in [
        (409, ("POST", moves, {"turn": 9, "move": "cut 5"})),
        (422, ("POST", moves, {"turn": 0, "move": "play 5H"})),
        (422, ("POST", "/api/games", TWO_PLAYER | {"seats": ["me", "invite"]})),
        (413, ("POST", moves, b" " * 200_000)),
        (404, ("GET", "/api/games/other")),
        (501, ("POST", "/api/feedback", {"message": "Hello"})),
    ]:
        assert browser.ask(*request)["error"]
        assert (browser.last["status"], browser.last["changes"]) == (status, {})


def test_saved_games_open_whole_beside_a_damaged_one():
    browser = Browser(json.loads(SAVED.read_text()) | {"damaged": '{"id": 7'})
    games = browser.ask("GET", "/api/history")["games"]
    assert [(game["game"], game["group"]) for game in games] == [
        ("two-player", "pass-and-play"),
        ("solitaire", "regular"),
    ]
    view = browser.ask("GET", "/api/games/current?game=two-player")["game"]
    assert browser.move(view, view["legal"][0])["turn"] == view["turn"] + 1
    assert browser.ask("DELETE", "/api/history") == {"deleted": 2}
    assert browser.rows.keys() == {view["id"], "damaged"}
