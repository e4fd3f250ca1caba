"""Play between people, by link and on one device."""

import json
import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import time_machine
from starlette.testclient import TestClient

from cribbage.records.proof import verify_record
from cribbage.session.table import Table
from cribbage.store.upkeep import prune
from tests.store.databases import contents
from tests.web.pairs import INVITE, accept, seat_both, turns, until
from tests.web.playing import (
    SITE,
    SOLITAIRE,
    TWO_PLAYER,
    fetch,
    finish,
    groups,
    play,
    send,
    start,
    views,
)


@pytest.fixture
def ann(client):
    return client


@pytest.fixture
def bob(stranger):
    return stranger


def post(client, view, what, **body):
    return client.post(f"/api/games/{view['id']}/{what}", json=body)


def resign(client, view):
    return play(client, fetch(client, view), "resign")


def test_a_link_is_taken_by_accepting_and_never_by_looking(app, ann, bob):
    hers = start(ann, INVITE, counting="muggins")
    assert (hers["legal"], hers["seat"], hers["seats"][1]["taken"]) == ([], 0, False)
    assert "every seat" in send(ann, hers, "cut 1").json()["error"]
    assert bob.get(f"/join/{hers['invite']}").status_code == 200
    offer = bob.get(f"/api/invites/{hers['invite']}").json()
    assert (offer["seats"][0]["name"], offer["counting"], offer["full"]) == (
        "Ann",
        "muggins",
        False,
    )
    assert accept(ann, hers).json() == fetch(ann, hers) == hers

    his = accept(bob, hers).json()
    assert (his["seat"], [seat["name"] for seat in his["seats"]]) == (1, ["Ann", "Bob"])
    assert accept(bob, hers, "Robert").json() == his
    now = fetch(ann, hers)
    assert (now["turn"], "invite" in now, now["version"] > hers["version"]) == (0, False, True)
    with TestClient(app, SITE) as onlooker:
        assert accept(onlooker, hers).status_code == 409
        assert onlooker.get(f"/api/games/{hers['id']}").status_code == 404
        assert send(onlooker, now).status_code == 404
        assert accept(onlooker, {"invite": "unknown"}).status_code == 404


def test_a_whole_game_shows_each_seat_only_its_own_cards(ann, bob):
    game, _ = seat_both(ann, bob, counting="muggins")
    for both in turns(ann, bob, game):
        assert both[0]["scores"] == both[1]["scores"][::-1]
        assert both[0]["over"] or both[0]["legal"] or both[1]["legal"]
        for mine, theirs in (both, both[::-1]):
            deals = [at for at, event in enumerate(mine["events"]) if event["type"] == "new-deal"]
            this_deal = json.dumps(mine | {"events": mine["events"][max(deals, default=0) :]})
            hidden = [] if mine["over"] else theirs["hand"]
            assert not [card for card in hidden if f'"{card}"' in this_deal]
            assert "computer" not in this_deal.lower()
    record = ann.get(f"/api/games/{game['id']}/record").text
    assert record == bob.get(f"/api/games/{game['id']}/record").text
    assert list(verify_record(record).game.scores) == both[0]["scores"]
    hers, his = (each.get(f"/api/games/{game['id']}/review").json() for each in (ann, bob))
    assert {hers["result"], his["result"]} == {"won", "lost"}
    assert hers["by_seat"] == his["by_seat"]
    assert "Ann made" in his["verdict"]
    assert "Ann's" in his["accounts"]


def test_nothing_that_shows_a_hidden_card_is_given_before_the_end(ann, bob):
    game, _ = until(ann, bob, seat_both(ann, bob)[0], "play")
    for what in ("record", "review", "replay"):
        assert ann.get(f"/api/games/{game['id']}/{what}").status_code == 409
    assert fetch(ann, game, seat=1)["hand"] == game["hand"]
    assert game["secret"] is None


def test_discards_at_the_same_instant_both_count(ann, bob, monkeypatch):
    both = until(ann, bob, seat_both(ann, bob)[0], "discard")
    have_read, settled, held = threading.Barrier(2, timeout=30), Table.settled, []

    def after_both_have_read(table):
        held.append(table)
        if len(held) <= 2:
            have_read.wait()
        return settled(table)

    monkeypatch.setattr(Table, "settled", after_both_have_read)
    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(send, (ann, bob), both))
    assert [answer.status_code for answer in answers] == [200, 200]
    assert (len(held), fetch(ann, both[0])["phase"]) == (3, "cut")
    assert send(bob, both[1]).status_code == 409


def test_both_browsers_add_to_the_shuffle(ann, bob):
    hers = start(ann, INVITE, await_seed=True)
    his = accept(bob, hers, await_seed=True).json()
    assert play(bob, his, "shuffle bb")["legal"] == []
    assert play(ann, fetch(ann, hers), "shuffle aa")["seeds"] == ["aa", "bb"]
    until(ann, bob, hers, "play")
    assert resign(ann, hers)["commitment"] == hers["commitment"]
    record = bob.get(f"/api/games/{hers['id']}/record").text
    assert verify_record(record).game.shuffle.seed == "aa:bb"


@pytest.mark.parametrize(
    "name", ["<b>Zoë</b> #1", "علی‌رضا", "👨‍👩‍👧 100%", "ｍａｓｔｅｒ", "seat 0: play", "名" * 40]
)
def test_a_name_stays_as_it_was_typed(ann, bob, name):
    hers = start(ann, INVITE)
    accept(bob, hers, f" {name} ")
    written = f"\u2068{name}\u2069" if name == "علی‌رضا" else name
    assert resign(ann, hers)["events"][-1]["text"] == f"{written} wins, 0 to 0."
    record = verify_record(ann.get(f"/api/games/{hers['id']}/record").text)
    assert record.players[1].name == name


def test_a_bad_table_or_name_is_refused_with_its_cause(ann, database):
    refusals = {
        "at most 40": {"name": "x" * 41},
        "U+202E": {"name": "Ann\u202e"},
        "U+001B": {"name": "\x1b[2J"},
        "needs a letter": {"name": " "},
        "2 seats, not 3": {"seats": ["me", "invite", "invite"]},
        "must be 'me'": {"seats": ["invite", "club"]},
        "choose me, invite, beginner": {"seats": ["me", "Bob"]},
        "needs every player": {"rematch": "any"},
        "takes no seats": {"game": "solitaire", "seats": ["me"]},
    }
    for cause, change in refusals.items():
        response = ann.post("/api/games", json=INVITE | change)
        assert (response.status_code, cause in response.json()["error"]) == (422, True)
    assert contents(database)["games"] == []


def test_the_computer_can_have_the_first_seat(ann):
    view = finish(ann, start(ann, INVITE, seats=["casual", "me"]))
    assert (view["seat"], view["seats"][0]["name"]) == (1, "Computer")
    assert verify_record(ann.get(f"/api/games/{view['id']}/record").text).game.over


def test_pass_and_play_gives_the_view_of_whoever_is_to_move(ann):
    first = start(ann, INVITE, seats=["me", "me"], names=[None, "Bob"])
    seen = list(views(ann, first))
    assert [view["turn"] for view in seen] == list(range(len(seen)))
    assert {view["seat"] for view in seen} == {0, 1}
    assert [(seat["name"], seat["mine"]) for seat in first["seats"]] == [
        ("Ann", True),
        ("Bob", True),
    ]
    assert [fetch(ann, first, seat=seat)["seat"] for seat in (0, 1)] == [0, 1]
    assert [game["group"] for game in ann.get("/api/history").json()["games"]] == ["pass-and-play"]
    assert post(ann, first, "rematch").json()["rematch"]["game"]


def test_on_one_device_the_dealer_discards_first_and_nobody_is_you(ann):
    first = start(ann, INVITE, seats=["me", "me"], names=[None, "Bob"])
    discarding = [view for view in views(ann, first) if view["phase"] == "discard"]
    assert [view["dealer"] == "you" for view in discarding[:4]] == [True, False, True, False]
    told = " ".join(event["text"] for event in fetch(ann, first, since=0)["events"])
    assert "Ann plays" in told
    assert "Bob plays" in told
    assert "you" not in told.lower()


def test_hints_need_agreeing_and_then_both_are_told(ann, bob):
    hers, _ = until(ann, bob, seat_both(ann, bob)[0], "discard")
    assert "not agreed" in post(ann, hers, "hint", turn=hers["turn"]).json()["error"]
    hers, his = until(ann, bob, seat_both(ann, bob, hints=True)[0], "discard")
    for _ in range(2):
        assert post(ann, hers, "hint", turn=hers["turn"]).status_code == 200
    for _ in range(20):
        post(ann, hers, "phrases", phrase="Hello")
    told = [notice["text"] for notice in fetch(bob, his)["notices"]]
    assert told == ["Ann took a hint.", *["Ann: Hello"] * 12]
    assert post(bob, his, "phrases", phrase="You cheat").status_code == 422
    assert send(ann, hers).status_code == send(bob, his).status_code == 200


def test_the_list_has_her_turn_first(ann, bob):
    waiting, _ = seat_both(ann, bob)
    play(ann, waiting)
    given_up, alone = play(ann, start(ann, SOLITAIRE), "leave"), start(ann, SOLITAIRE)
    invited, ended = start(ann, INVITE), resign(ann, seat_both(ann, bob)[0])
    listed = ann.get("/api/games").json()["games"]
    assert [game["your_turn"] for game in listed] == [True, False, False, False]
    assert (listed[0]["id"], listed[-1]["id"]) == (alone["id"], ended["id"])
    assert [game["resigned"] for game in listed] == [False, False, False, True]
    assert {game["id"] for game in listed[1:3]} == {waiting["id"], invited["id"]}
    assert fetch(ann, given_up)["left"] == "You gave up this game. It counts for nobody."
    assert ann.get("/api/games/current?game=two-player").json()["game"] is None


def test_an_invitation_can_be_withdrawn(ann, bob):
    hers = start(ann, INVITE)
    assert play(ann, hers, "leave")["left"] == "You withdrew the invitation."
    assert accept(bob, hers).status_code == 404
    assert ann.get("/api/games").json()["games"] == []


def test_a_withdrawal_that_crosses_a_join_is_told_that_the_seat_was_taken(ann, bob):
    hers = start(ann, INVITE | {"quick": True})
    accept(bob, hers)
    error = send(ann, hers, "leave").json()["error"]
    assert error == "everyone has sat down and the game has begun, so play on or resign"


def test_the_list_has_a_players_own_cards_but_none_where_a_device_is_shared(ann, bob):
    game = start(ann, INVITE | {"quick": True})
    accept(bob, game)
    for each in (ann, bob):
        [listed] = each.get("/api/games").json()["games"]
        assert listed["hand"] == fetch(each, game)["hand"] != []
    shared = start(ann, {"game": "two-player", "seats": ["me", "me"], "quick": True})
    hands = {each["id"]: each["hand"] for each in ann.get("/api/games").json()["games"]}
    assert (len(shared["hand"]), hands[shared["id"]]) == (6, [])


def test_an_abandoned_game_can_be_left_by_the_one_who_waited(ann, bob, monkeypatch):
    hers, his = seat_both(ann, bob)
    hers = play(ann, hers)
    assert "3 days" in send(ann, hers, "leave").json()["error"]
    later = time.time() + 3.1 * 86_400
    monkeypatch.setattr(time, "time", lambda: later)
    assert [fetch(each, hers)["can_leave"] for each in (ann, bob)] == [True, False]
    assert send(bob, his, "leave").status_code == 422
    play(ann, hers, "leave")
    his = fetch(bob, his)
    assert (his["over"], his["winner"], his["legal"]) == (True, None, [])
    assert his["left"].startswith("Ann left")
    assert [each.get("/api/history").json()["total"] for each in (ann, bob)] == [0, 0]


def test_a_match_stays_listed_while_it_waits_for_its_next_game(ann, bob, database):
    def listed_long_after():
        with database.write() as connection:
            connection.exec_driver_sql("UPDATE games SET updated = 0")
        return [each["id"] for each in ann.get("/api/games").json()["games"]]

    first, _ = seat_both(ann, bob, match="best-of-3")
    resign(bob, first)
    assert listed_long_after() == [first["id"]]
    with time_machine.travel(time.time() + 91 * 24 * 60 * 60):
        assert listed_long_after() == []
    post(ann, first, "rematch")
    second = {"id": post(bob, first, "rematch").json()["rematch"]["game"]}
    assert listed_long_after() == [second["id"]]
    resign(bob, second)
    assert listed_long_after() == []


def test_a_match_goes_on_until_it_is_won(ann, bob):
    game, _ = seat_both(ann, bob, match="best-of-3")
    for number, (loser, wins) in enumerate([(0, [0, 1]), (1, [1, 1]), (1, [2, 1])], 1):
        match = resign((ann, bob)[loser], game)["match"]
        assert (match["number"], match["wins"]) == (number, wins)
        assert match["points"] == [3 * won for won in wins]  # Each resigned behind the skunk line.
        assert match["winner"] == (0 if number == 3 else None)
        for _ in range(2):
            asked = post(ann, game, "rematch").json()["rematch"]
            assert (asked["ready"], asked["awaited"], asked["game"]) == ([0], [1], None)
        (next_id,) = {
            post(each, game, "rematch").json()["rematch"]["game"] for each in (bob, ann, bob)
        }
        game = fetch(ann, {"id": next_id})
        assert game["seats"][loser]["dealer"]
    assert (game["match"]["number"], game["match"]["wins"]) == (1, [0, 0])
    (tally,) = ann.get("/api/opponents").json()["opponents"]
    assert (tally["name"], tally["games"], tally["wins"], tally["skunks"]) == ("Bob", 3, 2, 0)
    assert len(ann.get("/api/games").json()["games"]) == 4


def test_a_game_given_up_against_the_computer_is_lost_and_the_match_goes_on(ann):
    game = start(ann, TWO_PLAYER, match="first-to-7", await_seed=True)
    assert post(ann, game, "rematch").status_code == 422
    for _ in range(3):
        last = resign(ann, game)
        assert ann.get(f"/api/games/{game['id']}/review").json()["result"] == "lost"
        game = fetch(ann, {"id": post(ann, game, "rematch").json()["rematch"]["game"]})
    assert (last["match"]["points"], last["match"]["winner"]) == ([0, 9], 1)
    assert (game["legal"], game["level"]) == (["shuffle"], "beginner")
    assert ann.get("/api/games/current?game=two-player").json()["game"]["id"] == game["id"]
    regular = groups(ann.get("/api/statistics").json(), "two-player")["regular"]
    assert (regular["games"], regular["wins"]) == (3, 0)


def test_a_rematch_can_await_a_seed_though_the_game_before_did_not(ann):
    game = resign(ann, start(ann, TWO_PLAYER))
    next_id = post(ann, game, "rematch", await_seed=True).json()["rematch"]["game"]
    assert fetch(ann, {"id": next_id})["legal"] == ["shuffle"]


def test_deleting_her_history_leaves_his_whole(ann, bob, database):
    game = resign(ann, seat_both(ann, bob)[0])
    going, _ = seat_both(ann, bob)
    paths = ("/api/history", "/api/opponents", "/api/history/export", f"/api/games/{game['id']}")
    before = [bob.get(path).text for path in paths]
    assert ann.delete("/api/history").json() == {"deleted": 1}
    assert [bob.get(path).text for path in paths] == before
    assert ann.get(paths[-1]).status_code == 404
    assert ann.get("/api/opponents").json()["opponents"] == []
    bob.delete("/api/history")
    left = contents(database)
    assert {row.id for row in left["games"]} == {row.game for row in left["seats"]} == {going["id"]}


def test_his_download_is_still_from_his_side_in_another_browser(app, ann, bob):
    resign(ann, until(ann, bob, seat_both(ann, bob)[0], "play")[0])
    file = bob.get("/api/history/export").text
    assert re.search("(?m)^reader: seat 1$", file)
    with TestClient(app, SITE) as tablet:
        assert [tablet.post("/api/history/import", content=file).json()["added"] for _ in "ab"] == [
            1,
            0,
        ]
        (game,) = tablet.get("/api/history").json()["games"]
        assert (game["result"], game["level"], game["group"]) == ("won", "Ann", "people")
        assert tablet.get(f"/api/games/{game['id']}/replay").json()["seat"] == 1


def test_pruning_spares_a_game_in_which_either_has_moved(ann, bob, database):
    (hers, his), (idle, _) = seat_both(ann, bob), seat_both(ann, bob)
    play(ann, hers)
    with database.write() as connection:
        connection.exec_driver_sql("UPDATE games SET updated = 0")
    play(bob, fetch(bob, his))
    assert prune(database, days=30) == 1
    assert ann.get(f"/api/games/{idle['id']}").status_code == 404
    assert {row.game for row in contents(database)["seats"]} == {hers["id"]}


@pytest.mark.parametrize(("match", "for_points"), [("first-to-7", True), ("best-of-3", False)])
def test_the_computer_plays_for_skunks_only_where_they_count(ann, monkeypatch, match, for_points):
    asked = set()

    def choose(position, level, seed):
        asked.add(position.match_points)
        return position.options[0]

    monkeypatch.setattr("cribbage.engine.choose", choose)
    next(
        view for view in views(ann, start(ann, TWO_PLAYER, match=match)) if view["phase"] == "play"
    )
    assert asked == {for_points}
