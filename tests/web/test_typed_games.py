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
