"""Nobody gets another's cards by coming and going, and everyone is told who has had a seat."""

import pytest
from starlette.testclient import TestClient

from cribbage.records.proof import verify_record
from tests.web.pairs import INVITE, accept
from tests.web.playing import SITE, fetch, play, send, start
from tests.web.tables import later, move, names, record_of, table_for, until

FOUR = ["me", "invite", "invite", "invite"]


def changes(person, game):
    return [change["text"] for change in fetch(person, game)["seat_changes"]]


def test_those_who_left_get_their_own_seats_in_whatever_order_they_return(people):
    ann, bob, _, dan = people
    game = table_for(people, FOUR)
    before = until(people, game, "discard")
    for person in (bob, dan):
        move(person, game, "leave")
    for seat in (3, 1):
        back = accept(people[seat], game, None).json()
        assert (back["seat"], back["hand"]) == (seat, before[seat]["hand"])
    assert changes(ann, game) == []


def test_a_seat_is_remembered_for_one_who_has_since_joined_another_device(app, people):
    game, tablet = table_for(people, FOUR), TestClient(app, SITE)
    until(people, game, "discard")
    for seat in (1, 3):
        move(people[seat], game, "leave")
    people[3].post("/api/me/devices", json=tablet.post("/api/me/code").json())
    assert accept(tablet, game, None).json()["seat"] == 3


def test_two_people_on_one_phone_get_both_seats_back(people):
    ann, bob, *_ = people
    game = table_for(people, ["me", "invite", "me"], names=[None, None, "Cat"])
    until([ann, bob], game, "discard")
    move(ann, game, "leave")
    back = accept(ann, game, None).json()
    assert [(x["name"], x["mine"]) for x in back["seats"]][::2] == [("Ann", True), ("Cat", True)]


def test_one_whose_seat_was_taken_is_given_no_other(people, stranger):
    _, bob, _, dan = people
    game = table_for(people, FOUR)
    until(people, game, "discard")
    move(bob, game, "leave")
    accept(stranger, game, "Eve")
    move(dan, game, "leave")
    refusal = accept(bob, game)
    assert (refusal.status_code, "your seat has been taken" in refusal.text) == (409, True)


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("Eve", "Eve took over Bob's seat."),
        (None, "Player 2 took over Bob's seat."),
        ("Bob", "Someone took over Bob's seat from another browser, under that name."),
    ],
)
def test_a_look_at_a_vacant_hand_is_told_to_all_and_recorded(people, stranger, name, told):
    ann, bob, cat = people = people[:3]
    game = table_for(people, FOUR[:3])
    until(people, game, "discard")
    move(bob, game, "leave")
    accept(stranger, game, name)
    move(stranger, game, "leave")
    accept(bob, game, "Bob")
    assert [changes(person, game)[0] for person in people] == [told] * 3
    move(ann, game, "resign")
    holders = verify_record(record_of(cat, game)).players[1].holders
    assert [holder.name for holder in holders] == ["Bob", name or "Player 2", "Bob"]


def test_one_who_takes_over_a_seat_is_told_whose_its_earlier_moves_were(people, stranger):
    ann, bob, cat = people = people[:3]
    game = table_for(people, FOUR[:3])
    until(people, game, "play")
    move(bob, game, "leave")
    earlier = len(accept(stranger, game, "Eve").json()["events"])
    until([ann, stranger, cat], game, "discard")
    for person, now in ((stranger, "You play"), (ann, "Eve plays")):
        events = fetch(person, game, since=0)["events"]
        told = [
            " ".join(x["text"] for x in each if x.get("seat") == 1)
            for each in (events[:earlier], events[earlier:])
        ]
        assert ("Bob sends" in told[0], "You " in told[0], "Eve" in told[0]) == (True, False, False)
        assert (now in told[1], "Bob" in told[1]) == (True, False)
    assert changes(stranger, game) == ["You took over Bob's seat."]


def test_what_was_said_from_a_seat_stays_its_speakers(people, stranger):
    ann, bob, _ = people = people[:3]
    game = table_for(people, FOUR[:3])
    until(people, game, "discard")
    bob.post(f"/api/games/{game['id']}/phrases", json={"phrase": "Back soon"})
    move(bob, game, "leave")
    accept(stranger, game, "Eve")
    stranger.post(f"/api/games/{game['id']}/phrases", json={"phrase": "Hello"})
    for person, speaker in ((stranger, "You"), (ann, "Eve")):
        said = [(each["name"], each["text"]) for each in fetch(person, game)["notices"]]
        assert said == [("Bob", "Bob: Back soon"), (speaker, f"{speaker}: Hello")]


def test_one_whose_seat_went_to_the_computer_is_told_so(people, monkeypatch):
    ann, bob, *_ = people
    game = table_for(people, FOUR[:3])
    move(ann, game, "cut 1")
    later(monkeypatch, 601)
    move(ann, game, "computer 1 club")
    (listed,) = bob.get("/api/games").json()["games"]
    assert (listed["over"], listed["left"][:27]) == (True, "The computer took your seat")
    assert "computer took your seat" in bob.get(f"/api/games/{game['id']}").json()["error"]
    assert changes(ann, game) == ["The computer took over Bob's seat."]
    move(ann, game, "resign")
    assert bob.get("/api/history").json()["games"] == []
    later(monkeypatch, 8 * 24 * 60 * 60)
    assert bob.get("/api/games").json()["games"] == []


def test_with_a_seat_empty_hosting_passes_to_whoever_is_kept_waiting(people, monkeypatch):
    _, _, cat, dan = people
    game = table_for(people, FOUR)
    until(people, game, "discard")
    move(dan, game, "leave")
    assert move(cat, game, "computer 3 club").status_code == 422
    later(monkeypatch, 3.1 * 24 * 60 * 60)
    assert move(cat, game, "computer 3 club").json()["legal"]


def test_a_withdrawal_that_crosses_a_join_still_withdraws(client, stranger):
    hers = start(client, INVITE)
    accept(stranger, hers)
    assert play(client, hers, "leave")["over"]
    assert fetch(stranger, hers)["left"] == "Ann left before the game began. It counts for nobody."


def test_in_pass_and_play_any_seat_can_make_its_legal_moves_or_resign(client):
    game = start(client, INVITE, seats=["me", "me"], names=["Ann", "ann"])
    assert names(game) == ["Ann", "ann 2"]
    other = 1 - until([client], game, "discard")[0]["seat"]
    view = fetch(client, game, seat=other)
    view = send(client, view, params={"seat": other}).json()
    assert (view["seat"], len(view["hand"]), view["legal"]) == (other, 4, [])
    events = send(client, view, "resign", params={"seat": other}).json()["events"]
    assert (events[0]["type"], events[0]["seat"]) == ("resigned", other)


def test_a_request_for_a_game_that_is_sent_again_makes_one_game(client, stranger):
    first, again, his = (start(each, INVITE, id="r" * 16) for each in (client, client, stranger))
    assert first == again
    assert his["invite"] != first["invite"]
    assert len(client.get("/api/games").json()["games"]) == 1


def test_the_host_may_sit_second(client, stranger):
    hers = start(client, INVITE, seats=["invite", "me"], await_seed=True)
    assert names(accept(stranger, hers).json()) == ["Bob", "Ann"]
    assert play(client, fetch(client, hers), "shuffle aa")["seeds"] == ["", "aa"]


def test_only_games_for_two_are_in_the_tally(people):
    ann, *_ = people
    move(ann, table_for(people, ["me", "beginner", "invite", "beginner"]), "resign")
    assert ann.get("/api/opponents").json()["opponents"] == []
