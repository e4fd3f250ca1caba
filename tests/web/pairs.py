"""Two people at one table, over HTTP."""

import random

from tests.web.playing import fetch, play, start

INVITE = {"game": "two-player", "target": 61, "seats": ["me", "invite"], "name": "Ann"}


def accept(client, view, name="Bob", **more):
    return client.post(f"/api/invites/{view['invite']}", json={"name": name, **more})


def seat_both(ann, bob, **terms):
    """Each one's first view."""
    hers = start(ann, INVITE, **terms)
    his = accept(bob, hers).json()
    return fetch(ann, hers), his


def turns(ann, bob, game, seed=0, choose=None):
    """Both views before each move, and at the end."""
    dice = random.Random(seed)
    while True:
        views = [fetch(each, game, since=0) for each in (ann, bob)]
        yield views
        if views[0]["over"]:
            return
        seat = dice.choice([seat for seat, view in enumerate(views) if view["legal"]])
        move = choose and choose(views[seat])
        play((ann, bob)[seat], views[seat], move or dice.choice(views[seat]["legal"]))


def until(ann, bob, game, phase):
    return next(views for views in turns(ann, bob, game) if views[0]["phase"] == phase)
