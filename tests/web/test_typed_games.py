"""A game from a real board goes into the history, wherever it stops."""

from functools import partial

from tests.notes.test_typed import DEAL
from tests.web.test_history import history, statistics
from tests.web.test_history import load as load_finished

load = partial(load_finished, unfinished=True)


def test_an_unfinished_game_is_kept_and_reviewed_but_is_no_loss(client):
    game = f"/api/games/{load(client, DEAL).json()['latest']}"
    (listed,) = history(client)["games"]
    assert (f"/api/games/{listed['id']}", listed["result"]) == (game, None)
    assert client.get(f"{game}/review").json()["scores"] == [10, 16]
    assert client.get(f"{game}/replay").json()["events"][-1]["type"] == "counted"
    assert statistics(client)["kinds"] == []

    again = load(client, client.get(f"{game}/record").text).json()
    assert (again["already"], again["latest"]) == (1, listed["id"])
    assert client.delete(game).json() == {"deleted": 1}


def test_it_cannot_be_played_on(client):
    game = f"/api/games/{load(client, DEAL.partition('9H 8S')[0]).json()['latest']}"
    view = client.get(game).json()
    assert (view["over"], view["legal"]) == (True, [])
    moved = client.post(f"{game}/moves", json={"turn": view["turn"], "move": "play 9H"})
    assert moved.status_code == 422
    assert client.get("/api/games").json()["games"] == []
    assert client.get("/api/games/current?game=two-player").json()["game"] is None


def test_notes_with_an_id_replace_their_game_but_a_download_does_not(client):
    first = load(client, f"id: tuesday\n{DEAL}").json()["latest"]
    download = client.get(f"/api/games/{first}/record").text
    corrected = f"id: tuesday\ntarget: 61\n{DEAL.replace('Ann Lee', 'Bo')}score: 61-40"
    assert load(client, corrected).json()["latest"] == load(client, download).json()["latest"]
    (listed,) = history(client)["games"]
    assert (listed["id"], listed["level"], listed["scores"]) == (first, "Bo", [61, 40])
    assert client.get(f"/api/games/{first}/review").json()["result"] == "won"
    assert statistics(client)["kinds"][0]["groups"]["typed"]["wins"] == 1


def test_a_game_that_begins_near_its_end_is_no_win(client):
    game = load(client, f"score: 118-100\n{DEAL}").json()["latest"]
    assert client.get(f"/api/games/{game}/review").json()["result"] == "won"
    assert (history(client)["games"][0]["result"], statistics(client)["kinds"]) == (None, [])


def test_notes_are_answered_deal_by_deal_with_every_fault(client):
    text = f"{DEAL}my crib\ndealt 2 3 5 5 10 Q\nthrew 2 4\nher crib\ndealt 2 3 5 5 10 Z"
    notes = client.post("/api/notes", content=text).json()
    assert [fault["line"] for fault in notes["faults"]] == [10, 12]
    first, second, *_ = notes["deals"]
    assert (first["kept"], first["after"], second["after"]) == (
        ["4C", "6D", "9H", "TS"],
        [10, 16],
        None,
    )
    assert client.get("/api/board", params=first["address"]).json()["scores"] == [10, 16]
    assert history(client)["total"] == 0
