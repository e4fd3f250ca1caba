"""Three and four at a table, over HTTP."""

import json
import re

import pytest

from cribbage.errors import IllegalError
from cribbage.records.proof import verify_record
from tests.web.pairs import accept
from tests.web.playing import fetch, play, send, start, views
from tests.web.tables import later, move, names, record_of, rounds, table_for, until


@pytest.mark.parametrize("kind", ["three-player", "four-player", "five-card"])
def test_a_game_against_computers_has_hints_a_proof_a_review_and_statistics(client, kind):
    for view in views(client, start(client, {"game": kind, "target": 61})):
        if view["deal"] == 1 and view["phase"] == "discard":
            hint = client.post(f"/api/games/{view['id']}/hint", json={"turn": view["turn"]}).json()
    assert hint["text"].startswith("Send ")
    assert len(set(names(view))) == len(view["seats"])
    assert verify_record(record_of(client, view)).game.scores == tuple(view["scores"])
    review = client.get(f"/api/games/{view['id']}/review").json()
    assert all(side["decisions"] for side in review["by_seat"])
    assert client.get("/api/games/current", params={"game": kind}).json()["game"]["over"]
    (figures,) = client.get("/api/statistics").json()["kinds"]
    assert (figures["game"], figures["groups"]["assisted"]["games"]) == (kind, 1)


@pytest.mark.parametrize("size", [3, 4])
def test_nobody_is_sent_a_card_of_another_hand_or_of_the_crib_before_it_is_shown(people, size):
    people = people[:size]
    game = table_for(people, ["me"] + ["invite"] * (size - 1), counting="muggins")
    until(people, game, "discard")
    dealt = [set(fetch(each, game)["hand"]) for each in people]
    since = fetch(people[0], game, since=0)["events"]
    since = next(at for at, event in enumerate(since) if event["type"] == "new-deal")
    for seen in rounds(people, game):
        if seen[0]["deal"] > 1:
            break
        for person, own in zip(people, dealt, strict=True):
            view = fetch(person, game, since=since)
            turned = [
                x for x in view["events"] if x["type"] in ("played", "starter-turned", "shown")
            ]
            face_up = {card for x in turned for card in x.get("cards") or [x["card"]]}
            assert set(re.findall(r"\b[A2-9TJQK][CDHS]\b", json.dumps(view))) == own | face_up
    for person in people:
        events = fetch(person, game, since=since)["events"]
        shown = [(x["seat"], x["part"], len(x["cards"])) for x in events if x["type"] == "shown"]
        order = events[0]["order"]
        assert shown == [*[(seat, "hand", 4) for seat in order], (events[0]["seat"], "crib", 4)]


def test_four_discard_from_what_they_saw_at_one_instant_and_an_onlooker_sees_nothing(
    people, stranger
):
    game = table_for(people, ["me", "invite", "invite", "invite"])
    seen = until(people, game, "discard")
    assert [send(*each).status_code for each in zip(people, seen, strict=True)] == [200] * 4
    assert stranger.get(f"/api/games/{game['id']}").status_code == 404
    assert send(stranger, seen[0]).status_code == 404
    view = until(people, game, "over")[1]
    assert [seat["score"] for seat in view["seats"][:2]] == [x["score"] for x in view["seats"][2:]]
    events = fetch(people[1], game, since=0)["events"]
    assert {x["type"] for x in events if "seat" not in x} <= {"cut-tied", "count-ended"}


def test_the_host_chooses_a_partner_until_the_first_cut(people):
    ann, bob, *_ = people
    game = table_for(people, ["me", "invite", "invite", "invite"])
    hers = fetch(ann, game)
    assert [seat["can_partner"] for seat in hers["seats"]] == [False, True, False, True]
    assert "only the host" in move(bob, game, "partner 0").json()["error"]
    assert names(play(ann, hers, "partner 1")) == ["Ann", "Cat", "Bob", "Dan"]
    assert send(ann, hers, "partner 1").status_code == 409
    assert [fetch(each, game)["seat"] for each in people] == [0, 2, 1, 3]
    assert [seat["partner"] for seat in fetch(bob, game)["seats"]] == [2, 3, 0, 1]
    move(ann, game, "cut 5")
    assert "first cut" in move(ann, game, "partner 1").json()["error"]
    events = move(bob, game, "resign").json()["events"]
    assert events[-1]["text"] == "Cat and Dan win, 0 to 0."


def test_a_computer_takes_the_seat_that_nobody_took(people):
    ann, bob, cat, _ = people
    game = table_for(people, ["me", "invite", "invite"], joining=1, counting="muggins")
    assert [x["can_hand_over"] for x in fetch(ann, game)["seats"]] == [False, False, True]
    for person, text in [
        (bob, "computer 2 club"),
        (ann, "computer 1 club"),
        (ann, "computer 3 club"),
        (ann, "computer 2 wizard"),
        (ann, "partner 1"),
    ]:
        assert move(person, game, text).status_code in (400, 422)
    assert names(move(ann, game, "computer 2 club").json()) == ["Ann", "Bob", "Computer"]
    assert accept(cat, game).status_code == 409
    until([ann, bob], game, "claim")
    move(ann, game, "resign")
    assert verify_record(record_of(bob, game)).game.rules.counting[2] == "automatic"


def test_a_guest_who_leaves_before_the_start_frees_the_seat_but_the_host_ends_the_game(people):
    ann, bob, cat, _ = people
    game = table_for(people, ["me", "invite", "invite"], joining=1)
    assert move(bob, game, "leave").json()["left"].startswith("You left the table.")
    assert bob.get("/api/games").json()["games"] == []
    assert names(accept(cat, game, "Cat").json()) == ["Ann", "Cat", ""]
    move(ann, game, "leave")
    assert fetch(cat, game)["left"] == "Ann withdrew the invitation."


def test_a_seat_that_was_left_waits_for_its_player_or_a_computer(people):
    ann, bob, cat = people = people[:3]
    game = table_for(people, ["me", "invite", "invite"], counting="muggins", match="best-of-3")
    hand = until(people, game, "play")[0]["hand"]
    assert move(ann, game, "leave").json()["over"]
    assert ann.get(f"/api/games/{game['id']}?after=0").status_code == 404
    his = fetch(bob, game)
    assert (his["legal"], his["invite"], his["seats"][1]["host"]) == ([], game["invite"], True)
    assert accept(ann, game, None).json()["hand"] == hand

    until(people, game, "challenge")
    move(ann, game, "leave")
    assert move(bob, game, "computer 0 master").json()["seats"][0]["level"] == "master"
    next(seen for seen in rounds([bob, cat], game) if seen[0]["deal"] == 3)
    move(bob, game, "resign")
    text = record_of(cat, game)
    assert verify_record(text).players[0][:2] == ("Ann", "master")
    with pytest.raises(IllegalError, match="the computer must cut at 20"):
        verify_record(re.sub("from step [0-9]+", "from step 1", text))
    assert ann.get("/api/history").json()["games"] == []

    bob.post(f"/api/games/{game['id']}/rematch")
    again = fetch(
        bob, {"id": cat.post(f"/api/games/{game['id']}/rematch").json()["rematch"]["game"]}
    )
    assert (names(again), again["match"]["number"]) == (["Computer", "Bob", "Cat"], 2)
    assert sum(again["match"]["wins"]) == 1
    move(cat, again, "leave")
    assert accept(ann, fetch(bob, again), "Ann").json()["seat"] == 2


def test_a_computer_takes_a_seat_that_was_left_while_its_seed_held_up_the_deal(people):
    ann, bob, cat = people = people[:3]
    game = table_for(people, ["me", "invite", "invite"], counting="muggins")
    move(ann, game, "resign")
    for person in people:
        asked = person.post(f"/api/games/{game['id']}/rematch", json={"await_seed": person is cat})
    again = {"id": asked.json()["rematch"]["game"]}
    move(cat, again, "leave")
    move(ann, again, "computer 2 club")
    next(seen for seen in rounds([ann, bob], again) if seen[0]["deal"] == 2)
    move(ann, again, "resign")
    assert verify_record(record_of(bob, again)).players[2].always_computer


def test_a_computer_can_replace_someone_who_is_away_and_holds_up_the_game(people, monkeypatch):
    ann, bob, cat, _ = people
    game = table_for(people, ["me", "invite", "invite"])
    move(ann, game, "cut 1")
    assert "10 minutes" in move(ann, game, "computer 1 club").json()["error"]
    later(monkeypatch, 601)
    assert move(ann, game, "computer 2 club").status_code == 422
    assert move(ann, game, "computer 1 club").status_code == 200
    assert fetch(cat, game)["legal"]
    assert bob.get(f"/api/games/{game['id']}").status_code == 404


def test_a_host_who_abandons_the_game_is_host_no_longer(people, monkeypatch):
    game = table_for(people, ["me", "invite", "invite"])
    later(monkeypatch, 601)
    assert move(people[1], game, "computer 0 club").status_code == 422
    later(monkeypatch, 3 * 24 * 60 * 60)
    assert move(people[1], game, "computer 0 club").json()["legal"]


def test_on_one_device_pone_discards_last(client):
    game = start(client, {"game": "four-player", "seats": ["me"] * 4})
    discards = []
    for view in views(client, game):
        if view["phase"] == "cut":
            break
        discards += [view["seat"]] * (view["phase"] == "discard")
    assert sorted(discards) == [0, 1, 2, 3]
    assert discards[-1] == view["seat"]
