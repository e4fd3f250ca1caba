"""Playing over HTTP, with a test client or a real one."""

import random

SITE = "http://localhost"
TWO_PLAYER = {"game": "two-player", "target": 61, "level": "beginner"}
SOLITAIRE = {"game": "solitaire"}
PEGGED = {
    "type": "game",
    "id": "a-1",
    "ended": "2027-01-31T21:05",
    "target": 121,
    "names": ["", "Zoë"],
    "scores": [121, 88],
}


def start(client, body=TWO_PLAYER, **changes):
    response = client.post("/api/games", json=body | changes)
    assert response.status_code == 201, response.text
    return response.json()


def send(client, view, move=None, **request):
    """Post a move, by default the first that is legal, and return the response."""
    body = {"turn": view["turn"], "move": view["legal"][0] if move is None else move}
    return client.post(f"/api/games/{view['id']}/moves", json=body, **request)


def play(client, view, move=None):
    response = send(client, view, move)
    assert response.status_code == 200, response.text
    return response.json()


def fetch(client, view, **query):
    return client.get(f"/api/games/{view['id']}", params=query).json()


def views(client, view, seed=0):
    """Every view of a game played to its end at random, the given one first."""
    choices = random.Random(seed)
    yield view
    while not view["over"]:
        view = play(client, view, choices.choice(view["legal"]))
        yield view


def finish(client, view, seed=0):
    *_, last = views(client, view, seed)
    return last


def groups(statistics, kind):
    return next((each["groups"] for each in statistics["kinds"] if each["game"] == kind), {})
