"""Results of games with real cards, and counts by rank."""

import json
from itertools import combinations, product
from random import Random

import pytest
from starlette.testclient import TestClient

from cribbage.cards import DECK, SUITS, Card
from cribbage.cards.given import unsuited
from cribbage.cards.scoring import score_hand, total
from cribbage.device.answering import Device
from cribbage.session import pegboard
from cribbage.store.database import Database
from cribbage.store.upkeep import back_up
from cribbage.views.pegboard import hand_counts
from cribbage.web.app import create_app
from tests.web.playing import PEGGED, SITE, SOLITAIRE, finish, start

RESULTS = "/api/pegboard/results"
PAPER = {"type": "start", "id": "p", "names": ["", "Zoë"], "wins": [412, 398], "skunks": [3, 0]}


def keep(client, *entries):
    for entry in entries:
        assert client.post(RESULTS, json=entry).status_code == 200


def kept(client):
    return client.get(RESULTS).json()["entries"]


def load(client, data):
    return client.post("/api/history/import", content=data).json()


def test_a_result_is_kept_once_corrected_and_deleted_by_its_owner_alone(client, stranger):
    corrected = PEGGED | {"scores": [119, 121]}
    keep(client, PEGGED, PEGGED, PAPER, corrected)
    assert stranger.delete(f"{RESULTS}/a-1").json() == {"deleted": 0}
    assert (kept(client), kept(stranger)) == ([PAPER, corrected], [])
    assert client.get("/api/statistics").json()["kinds"] == []
    assert client.delete(f"{RESULTS}/a-1").json() == {"deleted": 1}
    assert client.delete("/api/history").json() == {"deleted": 1}
    assert kept(client) == []


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        (PEGGED | {"scores": [120, 88]}, "one side has 121"),
        (PEGGED | {"scores": [121, 121]}, "one side has 121"),
        (PEGGED | {"scores": [121, 88, 3]}, "one name and one score"),
        (PEGGED | {"ended": "last night"}, "last night"),
        (PEGGED | {"id": "a b"}, "id"),
        (PEGGED | {"names": ["", "B\0b"]}, "hidden character"),
        (PAPER | {"names": ["Ann", ""]}, "name of each opponent"),
    ],
)
def test_a_bad_result_is_refused_with_its_cause(client, entry, cause):
    answer = client.post(RESULTS, json=entry)
    assert (answer.status_code, kept(client)) == (422, [])
    assert cause in answer.json()["error"]


def test_a_full_history_takes_corrections_but_no_more(client, monkeypatch):
    monkeypatch.setattr(pegboard, "MOST_ENTRIES", 2)
    keep(client, PEGGED, PAPER, PEGGED)
    assert "at most 2" in client.post(RESULTS, json=PEGGED | {"id": "b"}).json()["error"]


@pytest.mark.parametrize("games", [0, 1])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_download_brings_results_to_another_player_once(client, stranger, games, encoding):
    for _ in range(games):
        finish(client, start(client, SOLITAIRE))
    keep(client, PEGGED, PAPER)
    file = client.get("/api/history/export").text.replace("\n", "\r\n").encode(encoding)
    first, again = load(stranger, file), load(stranger, file)
    assert (first["added"], first["refused"]) == (games + 2, [])
    assert (again["added"], again["already"]) == (0, games + 2)
    assert kept(stranger) == [PAPER, PEGGED]


def test_a_bad_line_is_named_and_holds_up_no_other(client):
    lines = ["# Ours", f"# pegboard 1: {json.dumps(PEGGED)}", "# pegboard 1: {", "# pegboard 2: {}"]
    loaded = load(client, "\n".join(lines))
    assert [each["error"][:7] for each in loaded["refused"]] == ["line 3:", "line 4:"]
    assert kept(client) == [PEGGED]


def test_results_last_through_joining_recovery_and_a_backup(client, stranger, database, tmp_path):
    other = PEGGED | {"id": "b"}
    keep(client, PEGGED, PAPER)
    keep(stranger, PEGGED, other)
    link = client.post("/api/me/recovery").json()["url"]
    stranger.post("/api/me/devices", json={"code": link.partition("#")[2]})
    assert kept(client) == kept(stranger) == [PAPER, PEGGED, other]
    back_up(database, copy := str(tmp_path / "copy.db"))
    with Database(copy) as restored:
        again = TestClient(create_app(restored), SITE, cookies=client.cookies)
        assert kept(again) == [PAPER, PEGGED, other]


def test_a_device_keeps_results_in_its_rows():
    rows = {}

    def ask(method, path, body=""):
        outcome = json.loads(Device(filter(None, rows.values())).ask(method, path, body.encode()))
        rows.update(outcome["changes"])
        return outcome["body"]

    ask("POST", RESULTS, json.dumps(PEGGED))
    file = ask("GET", "/api/history/export")
    assert json.loads(ask("DELETE", "/api/history")) == {"deleted": 1}
    assert not any(rows.values())
    ask("POST", "/api/history/import", file)
    assert json.loads(ask("GET", RESULTS))["entries"] == [PEGGED]


@pytest.mark.parametrize(
    ("query", "totals"),
    [
        ("ranks=5+5+5+J+5", [28, 29]),
        ("ranks=7+7+8+9+K", [12]),
        ("ranks=2+4+6+J+K", [0, 1, 4, 6]),
        ("ranks=2+4+6+J+K&crib=true", [0, 1, 6]),
        ("ranks=2+4+6+8+J", [0, 4, 5]),
        ("ranks=J+J+J+J+5", [21]),
        ("ranks=4+5+6+K", [7, 10, 11]),
    ],
)
def test_ranks_have_a_count_for_each_way_that_suits_could_score(client, query, totals):
    counts = client.get(f"/api/pegboard/hand?{query}").json()["counts"]
    assert [each["total"] for each in counts] == totals


def test_the_counts_offered_are_those_of_every_real_hand_with_the_ranks():
    dice = Random(0)
    for size, crib in [(5, False), (5, True), (4, False)] * 8:
        ranks = unsuited(dice.sample([card for card in DECK if card.rank > 8], size))
        hands = product(*[[Card(card.rank, suit) for suit in SUITS] for card in ranks])
        real = {
            total(score_hand(cards[:-1], cards[-1], crib=crib))
            for cards in hands
            if all(one != other for one, other in combinations(cards, 2))
        }
        assert [each.total for each in hand_counts(ranks, crib=crib).counts] == sorted(real)


def test_the_play_is_called_card_by_card_and_starts_again_past_31(client):
    plays = client.get("/api/pegboard/play?ranks=4+6+5+6+T+T+T").json()["plays"]
    assert [(each["count"], each["points"]) for each in plays] == [
        *[(4, 0), (10, 0), (15, 5), (21, 0), (31, 2), (10, 0), (20, 2)]
    ]
    assert plays[2]["call"] == "fifteen and a run of three for 5"


@pytest.mark.parametrize(
    "query",
    ["hand", "hand?ranks=5+5+5+5+5", "hand?ranks=A+2+3+4&crib=1", "hand?ranks=5H+6H+7H+8H", "play"],
)
def test_cards_that_cannot_be_counted_are_refused(client, query):
    assert client.get(f"/api/pegboard/{query}").status_code == 422
