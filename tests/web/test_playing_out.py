import pytest
from starlette.testclient import TestClient

from cribbage.web.app import create_app
from tests.web.playing import SITE, fetch, finish, start

LATE = "kept=AH+2C+7D+KS&discarded=QC+QD&starter=3S&played=KS+9C&score=100-107"
ASKED = {"game": "two-player", "level": "casual", "position": LATE}


def test_a_position_is_a_game_like_any_other_and_outlives_the_server(client, database):
    view = start(client, ASKED, await_seed=True, id="sent-again-and-again")
    assert start(client, ASKED, id="sent-again-and-again")["id"] == view["id"]
    assert (view["hand"], view["pile"], view["scores"]) == (
        ["AH", "2C", "7D"],
        ["KS", "9C"],
        [100, 107],
    )
    assert (view["played_out"], view["level"], view["position"]) == (True, "casual", LATE)
    assert view["rules"]["head_start"] == [100, 107]
    assert "commitment" not in view
    hidden = [x["cards"] for x in view["events"] if x.get("seat") == 1 and "cards" in x]
    assert hidden == [[], []]
    [listed] = client.get("/api/games").json()["games"]
    assert (listed["id"], listed["played_out"]) == (view["id"], True)
    with TestClient(create_app(database), SITE, cookies=client.cookies) as restarted:
        assert fetch(restarted, view, since=0) == fetch(client, view, since=0)


def test_it_is_reviewed_from_where_it_began_and_counts_for_nothing(client, stranger):
    view = finish(client, start(client, ASKED))
    review = client.get(f"/api/games/{view['id']}/review").json()
    assert (review["played_out"], review["decisions"][0]["pile"]) == (True, ["KS", "9C"])
    saved = client.get("/api/history/export").text
    assert stranger.post("/api/history/import", content=saved).json()["added"] == 1
    for player in (client, stranger):
        [past] = player.get("/api/history").json()["games"]
        assert (past["group"], past["result"], past["skunks"]) == ("played-out", None, 0)
        statistics = player.get("/api/statistics").json()
        assert (statistics["kinds"], statistics["strength"]["games"]) == ([], 0)


def test_any_moment_of_a_review_is_played_out_from_the_next_choice(client):
    view = finish(client, start(client, match_points=True))
    review = client.get(f"/api/games/{view['id']}/review").json()
    own = [each for each in review["decisions"] if each["by"] == "you"]
    discard = [each for each in own if each["kind"] == "discard"][1]
    for choice, at in [(own[0], 0), (own[1], own[1]["at"]), (discard, discard["at"] - 4)]:
        path = f"/api/games/{view['id']}/position?at={at}&next=true"
        again = start(client, ASKED, position=client.get(path).json()["address"])
        assert (again["hand"], again["scores"]) == (choice["hand"], choice["scores"])
        assert (again["target"], again["rules"]["match_points"]) == (61, True)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"position": "cards=5H 5D"}, "six cards, and this is 2"),
        ({"position": "score=130-0"}, "0 to 120"),
        ({"position": "kept=5 6 7 8&played=K 5&dealer=true&score=120-0"}, "nothing to play out"),
        ({"position": "variant=five-card"}, "from a five-card game"),
        ({"target": 61}, "game to 121"),
        ({"game": "solitaire"}, "not 'solitaire'"),
        ({"seats": ["me", "invite"]}, "no seats and no match"),
        ({"match": "best-of-3"}, "no seats and no match"),
    ],
)
def test_what_cannot_be_played_out_is_refused_with_its_cause(client, change, cause):
    refused = client.post("/api/games", json=ASKED | change)
    assert refused.status_code == 422
    assert cause in refused.json()["error"]
    assert client.get("/api/games").json()["games"] == []
