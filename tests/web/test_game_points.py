"""A table's objective is in its record, and everything that judges a move goes by it."""

from urllib.parse import urlsplit

import pytest

from cribbage import engine
from cribbage.notes.reading import verify_game
from cribbage.records.record import Player
from cribbage.rules.terms import Counting
from cribbage.session.dealing import Terms, lay_table
from cribbage.session.details import Details
from cribbage.session.matches import Length, Match, Outcome
from cribbage.session.replays import Replays
from cribbage.session.stored_tables import new_stored_game, table_from
from tests.web.playing import SOLITAIRE, TWO_PLAYER, fetch, play, start, views

CARD = TWO_PLAYER | {"target": 121, "match": "nine-game-card"}


def next_game(client, view):
    asked = client.post(f"/api/games/{view['id']}/rematch").json()
    return fetch(client, {"id": asked["rematch"]["game"]})


@pytest.mark.parametrize(
    ("terms", "for_points"),
    [
        ({}, False),
        ({"match": "best-of-3"}, False),
        ({"match_points": True}, True),
        ({"match": "first-to-7"}, True),
        ({"match": "nine-game-card"}, True),
    ],
)
def test_every_judge_is_told_what_is_played_for(client, monkeypatch, terms, for_points):
    asked, rank = set(), engine.rank

    def watched(position):
        asked.add(position.match_points)
        return rank(position)

    monkeypatch.setattr(engine, "rank", watched)
    view = next(x for x in views(client, start(client, **terms)) if x["phase"] == "play")
    game = f"/api/games/{view['id']}"
    assert view["rules"]["match_points"] == for_points
    for help_ in ("hint", "remark"):
        assert client.post(f"{game}/{help_}", json={"turn": view["turn"]}).status_code == 200
    play(client, view, "resign")
    assert client.get(f"{game}/review").json()["rules"]["match_points"] == for_points
    address = client.get(f"{game}/position", params={"at": 99}).json()["address"]
    assert client.get(f"/api/board?{urlsplit(address).query}").status_code == 200
    assert asked == {for_points}
    assert verify_game(client.get(f"{game}/record").text).game.rules.match_points == for_points
    assert next_game(client, view)["rules"]["match_points"] == for_points


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        (SOLITAIRE | {"match_points": True}, "no skunks"),
        (CARD | {"game": "three-player"}, "two players"),
    ],
)
def test_terms_that_make_no_sense_are_refused(client, terms, cause):
    assert cause in client.post("/api/games", json=terms).json()["error"]


def test_a_card_is_nine_games_and_each_begins_with_a_cut(client):
    view = start(client, CARD)
    for number in range(1, 10):
        assert (view["phase"], view["match"]["number"]) == ("cut-for-deal", number)
        assert view["match"]["winner"] is None
        ended = play(client, view, "resign")
        view = next_game(client, ended)
    assert ended["match"]["cards"] == ["0/0 -1089", "27/9 +1089"]
    assert ended["match"]["games"] == [{"winner": 1, "points": 3, "spread": 121}] * 9
    assert ended["match"]["winner"] == 1
    assert (view["match"]["number"], view["match"]["games"]) == (1, [])


def test_a_match_that_was_begun_before_records_said_so_is_still_played_for_points():
    details = Details(match=Match.new(Length.FIRST_TO_7, 2))
    players = (Player(), Player(level="club"))
    table = lay_table(Terms("two-player", 121, Counting.AUTOMATIC, players, {0: "ann"}, details))
    stored = new_stored_game(table)
    older = stored._replace(record=stored.record.replace("match points: yes\n", ""))
    assert older != stored
    assert table_from(older, Replays()).game.rules.match_points


def test_level_game_points_are_settled_by_wins():
    games = (*[Outcome(0, 3, 40)] * 2, *[Outcome(0, 2, 20)] * 2, *[Outcome(1, 2, 9)] * 5)
    card = Match(Length.NINE_GAME_CARD, 9, (4, 5), (10, 10), games)
    assert (card.winner, card.card_of(0), card.card_of(1)) == (1, "10/4 +75", "10/5 -75")
