"""A variant that is listed in one place can be played, stored, hinted and reviewed."""

import random
from dataclasses import replace
from itertools import islice

import pytest
from starlette.testclient import TestClient

import cribbage
from cribbage import engine
from cribbage.cards.scoring import score_hand, total
from cribbage.rules.cribbage.variant import race
from cribbage.rules.variant import Layout
from cribbage.rules.variants import VARIANTS
from cribbage.store.database import Database
from cribbage.web.app import create_app

MADE_UP = [
    race("seven-card", Layout((0, 1), dealt=7, sent=2, track=121, to_crib=1)),
    race("four-card", Layout((0, 1, 2), dealt=4, sent=1, track=61), targets=(61,)),
]


@pytest.fixture(params=MADE_UP, ids=lambda variant: variant.name)
def variant(request, monkeypatch):
    monkeypatch.setitem(VARIANTS, request.param.name, request.param)
    return request.param


def site(path, **options):
    return TestClient(create_app(Database(path)), "http://localhost", **options)


def answered(response):
    assert response.is_success, response.text
    return response.json()


def test_over_http(variant, tmp_path):
    dice, hinted = random.Random(0), []
    with site(tmp_path / "games.db") as client:
        view = answered(client.post("/api/games", json={"game": variant.name, "level": "casual"}))
        game, cookies = f"/api/games/{view['id']}", client.cookies
        while not view["over"]:
            move = dice.choice(view["legal"])
            if view["phase"] == "discard":
                assert len(view["hand"]) == variant.layout.dealt
            if view["phase"] in ("discard", "play"):
                move = answered(client.post(f"{game}/hint", json={"turn": view["turn"]}))["move"]
                hinted.append(move)
            view = answered(client.post(f"{game}/moves", json={"turn": view["turn"], "move": move}))
    assert max(view["scores"]) == variant.layout.target

    with site(tmp_path / "games.db", cookies=cookies) as restarted:
        assert answered(restarted.get(game))["scores"] == view["scores"]
        review = answered(restarted.get(f"{game}/review"))
        record = restarted.get(f"{game}/record").text
        statistics = answered(restarted.get("/api/statistics"))
    mine = [decision for decision in review["decisions"] if decision["by"] == "you"]
    assert {decision["kind"] for decision in mine} == {"discard", "play"}
    assert all(decision["move"] in hinted and decision["grade"] == "best" for decision in mine)
    assert review["graph"][-1]["win"] == (view["scores"][0] == variant.layout.target)
    assert variant.name in [kind["game"] for kind in statistics["kinds"]]
    read = cribbage.verify_record(record)
    assert (read.kind, list(read.scores)) == (variant.name, view["scores"])


def test_the_crib_that_the_engine_expects_is_near_the_rule_book_s(variant):
    table, dice = cribbage.Table(variant.name, seed=1), random.Random(0)
    best, layout = cribbage.rank_moves(table)[0], variant.layout
    unseen = [card for card in cribbage.DECK if card not in table.hand]
    position, cribs = table.position(), []
    for _ in range(200):
        pack, crib = iter(dice.sample(unseen, len(unseen))), list(best.cards)
        for seat in set(layout.seats) - {position.seat}:
            hand = tuple(islice(pack, layout.dealt))
            crib += engine.choose(replace(position, seat=seat, hand=hand))
        crib += islice(pack, layout.to_crib)
        cribs += [total(score_hand(crib, cut, crib=True)) for cut in islice(pack, 5)]
    assert best.crib == pytest.approx(sum(cribs) / len(cribs), rel=0.1)
