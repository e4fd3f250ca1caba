"""Three or four people at one table, over HTTP."""

import random
import time
from contextlib import ExitStack

import pytest
from starlette.testclient import TestClient

from tests.web.pairs import accept
from tests.web.playing import SITE, fetch, play, send, start

NAMES = ["Ann", "Bob", "Cat", "Dan"]


@pytest.fixture
def people(app):
    with ExitStack() as stack:
        yield [stack.enter_context(TestClient(app, SITE)) for _ in NAMES]


def table_for(people, seats, joining=None, **terms):
    """The host's first view, once the guests have taken their seats."""
    kind = {3: "three-player", 4: "four-player"}[len(seats)]
    game = start(people[0], {"game": kind, "target": 61, "seats": seats, "name": "Ann"}, **terms)
    for guest in range(1, 1 + (seats.count("invite") if joining is None else joining)):
        assert accept(people[guest], game, NAMES[guest]).status_code == 200
    return game


def rounds(people, game):
    """Everyone's view before each move, and at the end."""
    dice = random.Random(0)
    while True:
        seen = [fetch(each, game) for each in people]
        yield seen
        if seen[0]["over"]:
            return
        at = dice.choice([at for at, view in enumerate(seen) if view["legal"]])
        play(people[at], seen[at], dice.choice(seen[at]["legal"]))


def until(people, game, phase):
    return next(seen for seen in rounds(people, game) if seen[0]["phase"] == phase)


def move(person, game, text):
    return send(person, fetch(person, game), text)


def names(view):
    return [seat["name"] for seat in view["seats"]]


def record_of(person, game):
    return person.get(f"/api/games/{game['id']}/record").text


def later(monkeypatch, seconds):
    now = time.time
    monkeypatch.setattr(time, "time", lambda: now() + seconds)
