"""Between games, everyone has a way on and a way out."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from cribbage.store import history
from cribbage.store.upkeep import prune
from tests.store.databases import contents
from tests.web.pairs import INVITE, accept, seat_both
from tests.web.playing import fetch, start
from tests.web.tables import later, move, names, table_for

THREE = ["me", "invite", "invite"]


def ask(person, game, method="POST", **body):
    return person.request(method, f"/api/games/{game['id']}/rematch", json=body)


def next_game(person, game):
    return fetch(person, {"id": fetch(person, game)["rematch"]["game"]})


@pytest.fixture(params=[None, "best-of-3"])
def finished(request, people):
    game, _ = seat_both(*people[:2], match=request.param)
    return move(people[0], game, "resign").json()


def test_a_request_can_be_taken_back_until_the_game_is_dealt(people, finished):
    ann, bob, *_ = people
    ask(ann, finished)
    assert [ask(ann, finished, "DELETE").json()["rematch"] for _ in range(2)] == [None, None]
    assert ask(bob, finished).json()["rematch"]["game"] is None
    assert ask(ann, finished).json()["rematch"]["game"]
    assert "dealt already" in ask(ann, finished, "DELETE").json()["error"]


def test_a_rematch_can_be_declined_and_then_wanted_after_all(people, finished):
    ann, bob, *_ = people
    ask(ann, finished)
    assert fetch(bob, finished)["can_leave"]
    move(bob, finished, "leave")
    rematch = fetch(ann, finished)["rematch"]
    assert (rematch["ready"], rematch["declined"], rematch["awaited"]) == ([], [1], [])
    assert "has left the table" in ask(ann, finished).json()["error"]
    assert [each.get("/api/history").json()["total"] for each in (ann, bob)] == [1, 1]
    ask(bob, finished)
    assert ask(ann, finished).json()["rematch"]["game"]


@pytest.mark.parametrize("path", ["/api/history", "/api/games/{id}"])
def test_nobody_waits_for_one_who_has_deleted_the_game(people, finished, path):
    ann, bob, *_ = people
    asked = ask(ann, finished).json()
    bob.delete(path.format_map(finished))
    told = fetch(ann, finished, after=asked["version"])["rematch"]
    assert (told["declined"], told["awaited"]) == ([1], [])


def test_the_history_and_the_list_say_who_resigned(people, finished):
    for person, own in zip(people, (True, False), strict=False):
        (past,) = person.get("/api/history").json()["games"]
        (listed,) = person.get("/api/games").json()["games"]
        assert (past["resigned"], past["resigned_by_you"], listed["resigned_by"]) == (True, own, 0)


def test_the_tables_link_leads_to_its_latest_game(people):
    ann, bob, *_ = people
    game = invitation = start(ann, INVITE)
    accept(bob, invitation)
    for _ in range(2):
        move(ann, game, "resign")
        ask(ann, game), ask(bob, game)
        game = next_game(ann, game)
        assert accept(bob, invitation).json()["id"] == game["id"]


def test_one_who_left_the_next_game_is_given_its_link_and_her_seat(people):
    ann, _, cat = people = people[:3]
    game = table_for(people, THREE)
    move(ann, game, "resign")
    for person in people:
        ask(person, game)
    again = next_game(cat, game)
    move(cat, again, "leave")
    rematch = fetch(cat, game)["rematch"]
    assert (rematch["dealt"], rematch["game"], rematch["invite"]) == (True, None, game["invite"])
    assert accept(cat, rematch).json()["hand"] == again["hand"]


def test_the_others_of_three_go_on_without_one_who_leaves_the_match(people, stranger):
    ann, bob, cat, _ = people
    game = table_for(people, THREE, match="best-of-3")
    move(ann, game, "resign")
    ask(bob, game), ask(cat, game)
    move(ann, game, "leave")
    again = next_game(bob, game)
    assert (names(again), again["match"]["number"]) == (["", "Bob", "Cat"], 2)
    assert again["seats"][1]["host"]
    assert accept(stranger, game, "Eve").json()["legal"]


def test_the_computer_can_play_the_next_game_for_one_who_is_away(people, monkeypatch):
    ann, bob, cat, _ = people
    game = table_for(people, THREE, match="best-of-3")
    move(ann, game, "resign")
    ask(ann, game)
    assert move(ann, game, "computer 2 club").status_code == 422
    later(monkeypatch, 601)
    assert move(ann, game, "computer 2 club").json()["rematch"]["awaited"] == [1]
    ask(bob, game)
    assert names(next_game(ann, game)) == ["Ann", "Bob", "Computer"]
    assert fetch(cat, game)["rematch"]["game"] is None
    assert cat.get("/api/history").json()["total"] == 1


def test_partners_stay_as_they_are_for_the_whole_of_a_match(people):
    ann = people[0]
    game = table_for(people, [*THREE, "invite"], match="best-of-3")
    move(ann, game, "resign")
    for person in people:
        ask(person, game, await_seed=True)
    again = next_game(ann, game)
    assert not any(seat["can_partner"] for seat in again["seats"])
    assert move(ann, again, "partner 1").status_code == 422
    assert fetch(ann, again)["match"]["wins"] == [0, 1, 0, 1]


def test_a_rematch_that_was_pruned_can_be_asked_for_afresh(people, finished, database):
    ann, bob, *_ = people
    ask(ann, finished), ask(bob, finished)
    with database.write() as connection:
        connection.exec_driver_sql("UPDATE games SET updated = 0")
    assert prune(database, days=1) == 1
    assert fetch(ann, finished)["rematch"] is None
    ask(ann, finished), ask(bob, finished)
    again = next_game(ann, finished)
    assert again["legal"]
    assert again["match"] is None or again["match"]["number"] == 1


def test_a_rematch_on_new_terms_is_the_tables_one_next_game(client):
    game = move(client, start(client), "resign").json()
    again, twice = (start(client, rematch=game["id"], level="casual") for _ in range(2))
    assert again["id"] == twice["id"] == ask(client, game).json()["rematch"]["game"]
    assert (again["level"], again["dealer"]) == ("casual", "you")


def test_a_game_that_both_delete_at_once_is_gone(people, finished, database, monkeypatch):
    both_have_begun, lock = threading.Barrier(2, timeout=30), history.lock_games

    def together(*arguments):
        if not database.is_sqlite:  # Its one writer would wait here for the other.
            both_have_begun.wait()
        lock(*arguments)

    monkeypatch.setattr(history, "lock_games", together)
    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(lambda each: each.delete("/api/history").json(), people[:2]))
    assert answers == [{"deleted": 1}] * 2
    assert (contents(database)["games"], contents(database)["seats"]) == ([], [])
