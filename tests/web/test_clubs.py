"""Clubs on a server and on a device: their logs, their links, and who may do what."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from starlette.testclient import TestClient

from cribbage.session import club_links, clubs
from cribbage.store import schema
from cribbage.store.database import Database
from cribbage.store.upkeep import back_up
from cribbage.web.app import API_ROUTES, create_app
from tests.store.databases import contents
from tests.web.organising import (
    CLUB,
    NIGHT,
    Phone,
    batch,
    enter,
    entry,
    games,
    link,
    result,
    seat_a_night,
)
from tests.web.playing import SITE


@pytest.fixture
def client(app):
    """A club needs no engine, so the application is not started."""
    return TestClient(app, SITE)


@pytest.fixture
def stranger(app):
    return TestClient(app, SITE)


def log_of(client):
    return client.get(f"{CLUB}/entries").json()["entries"]


def report(client, address, game, score, by):
    sent = result(game, score, "report", player=game["players"][by])
    return client.post(f"{address}/entries", json=batch(sent))


def test_entries_sent_twice_or_at_once_are_each_stored_once(client):
    first, second = seat_a_night(client)
    before = len(log_of(client))
    sent = [result(first, 88), result(second, 100)] * 3
    with client, ThreadPoolExecutor(6) as pool:
        assert {x.status_code for x in pool.map(lambda one: enter(client, one), sent)} == {200}
    night = client.get(NIGHT).json()
    assert night["version"] == len(log_of(client)) == before + 2
    assert [x["written"] for x in night["standings"]] == [
        "3/1 +33",
        "2/1 +21",
        "0/0 -21",
        "0/0 -33",
    ]
    assert client.get(f"{NIGHT}?unless={night['version']}").json() is None
    assert [row["points"] for row in client.get(f"{CLUB}/season").json()["table"]] == [3, 2, 0, 0]
    assert client.get(f"{CLUB}/season/export").content.startswith(b'\xef\xbb\xbf"Place"')


def test_a_bad_entry_is_refused_with_its_cause_and_takes_its_batch_with_it(client, database):
    game, _ = seat_a_night(client)
    before, good = contents(database), result(game, 88)
    for bad, cause in [
        (result(game, 121), "score"),
        (result({"players": ["Ann", "Ann"]}, 3), "Ann cannot be in two seats"),
        (result({"players": ["Ann", "Zed"]}, 3), "no player with the id 'Zed'"),
        (good | {"night": "\0"}, "no night"),
        (good | {"id": "a b"}, "an id is"),
        (good | {"time": "soon"}, "a time is written"),
        (entry("player", player="x", name="\u202e"), "hidden character"),
        (entry("match", night="n", knockout="k", sides=[1, 1], wins=[0, 0]), "two sides"),
    ]:
        answer = enter(client, good, bad)
        assert (answer.status_code, cause in answer.json()["error"]) == (422, True)
    newer = client.post(f"{CLUB}/entries", json=batch(good) | {"format": 2})
    assert "upgrade" in newer.json()["error"]
    assert contents(database) == before


def test_a_full_club_takes_nothing_new_but_still_answers_a_retry(client, monkeypatch):
    game, other = seat_a_night(client)
    last = result(game, 88)
    monkeypatch.setattr(clubs, "MOST_ENTRIES", enter(client, last).json()["version"])
    monkeypatch.setattr(clubs, "MOST_CLUBS", 1)
    assert enter(client, last).status_code == 200
    assert "at most" in enter(client, result(other, 88)).json()["error"]
    another = client.post("/api/clubs/d/entries", json=batch(entry("founding", name="D")))
    assert "delete one first" in another.json()["error"]


def test_to_another_player_a_club_does_not_exist(client, stranger, database):
    seat_a_night(client)
    before, body = contents(database), batch(entry("founding", name="Mine"))
    routes = [route for route in API_ROUTES if "{club}" in route.path]
    assert len(routes) > 10
    for route in routes:
        answer = stranger.request(
            min(route.methods), route.path.format(club="c", night="n"), json=body
        )
        assert (answer.status_code, "no such club" in answer.json()["error"]) == (404, True)
    assert contents(database) == before


def test_a_nights_link_shows_the_night_and_takes_reports_and_nothing_else(client, stranger, app):
    game, other = seat_a_night(client)
    address, opponent = link(client, "night", "n"), TestClient(app, SITE)
    assert address == link(client, "night", "n")
    assert "Eve" not in stranger.get(address).text
    for refused in [
        stranger.post(f"{address}/entries", json=batch(result(game, 88))),
        stranger.post(f"{address}/deputy"),
        stranger.get(f"{address}/export"),
        report(stranger, link(client, "season"), game, 88, by=0),
        report(stranger, address, {"players": [game["players"][0], other["players"][0]]}, 88, 0),
    ]:
        assert refused.is_client_error

    assert report(stranger, address, game, 88, by=0).status_code == 200
    assert "own phone" in report(stranger, address, game, 88, by=1).json()["error"]
    assert "result" not in games(client)[0]
    assert report(opponent, address, game, 88, by=1).status_code == 200
    assert games(client)[0]["result"]["score"] == 88
    assert report(stranger, address, game, 50, by=0).status_code == 409

    tries = range(club_links.MOST_REPORTS_A_GAME + 1)
    assert [report(stranger, address, other, x, 0).status_code for x in tries][-2:] == [200, 409]
    link(client, "night", "n", renew=True)
    assert stranger.get(address).status_code == 404


def test_a_deputy_runs_the_night_until_her_link_is_renewed(client, stranger):
    game, _ = seat_a_night(client)
    address = link(client, "deputy")
    assert stranger.get(address).json()["night"] is None
    assert stranger.get(NIGHT).status_code == 404
    for each in (stranger, stranger, client):
        assert each.post(f"{address}/deputy").json() == {"club": "c"}
    enter(stranger, result(game, 88, by="organiser"))
    assert client.get(f"{NIGHT}/log").json()["lines"][-1]["by"] == "deputy"
    assert stranger.post(f"{CLUB}/links", json={"kind": "deputy"}).status_code == 422
    stranger.delete(CLUB)
    assert client.get(CLUB).json()["role"] == "organiser"
    stranger.post(f"{address}/deputy")
    link(client, "deputy", renew=True)
    assert stranger.get(NIGHT).status_code == stranger.post(f"{address}/deputy").status_code == 404


@pytest.mark.parametrize("way", ["code", "recovery"])
def test_a_club_follows_its_organiser_until_she_cuts_off_or_deletes(
    client, stranger, database, way
):
    seat_a_night(client)
    address = link(client, "deputy")
    stranger.post(f"{address}/deputy")
    key = stranger.post(f"/api/me/{way}").json()["url"].partition("#")[2]
    assert client.post("/api/me/devices", json={"code": key}).status_code == 200
    assert [x["role"] for x in stranger.get("/api/clubs").json()["clubs"]] == ["organiser"]
    stranger.delete("/api/me/devices")
    assert client.get(CLUB).status_code == client.post(f"{address}/deputy").status_code == 404
    link(stranger, "season")
    assert stranger.delete("/api/clubs").json() == {"deleted": 1}
    assert not any(rows for name, rows in contents(database).items() if name.startswith("club"))


def test_a_database_from_before_clubs_takes_one(location, database):
    with database.transaction() as connection:
        for name in ("clubs", "club_entries", "club_keepers", "club_links"):
            schema.metadata.tables[name].drop(connection)
        connection.execute(schema.versions.update().values(version=7))
    with Database(location) as upgraded:
        assert len(seat_a_night(TestClient(create_app(upgraded), SITE))) == 2


def test_a_phone_and_a_server_end_with_one_log_even_after_a_restore(client, database, tmp_path):
    phone = Phone()
    game, other = seat_a_night(phone)
    phone.exchange(client)
    address = link(client, "night", "n")
    back_up(database, str(tmp_path / "backup.db"))

    enter(phone, *(result(game, 88) for _ in range(60)))
    enter(client, result(game, 99), result(other, 100))
    phone.exchange(client)
    assert log_of(phone) == log_of(client)
    assert games(phone) == games(client)
    assert [x["result"]["score"] for x in games(phone)[0]["accounts"]] == [99, 88]

    with Database(tmp_path / "backup.db") as backup:
        restored = TestClient(create_app(backup), SITE, cookies=client.cookies)
        assert restored.get(address).json()["club"] == "The Crown"
        enter(restored, entry("renaming", name="The Anchor"))
        phone.exchange(restored)
        assert log_of(phone) == log_of(restored)
        assert len(log_of(phone)) == len(log_of(client)) + 1


def test_a_clubs_file_loads_on_a_device_and_leaves_no_row_when_it_is_deleted(client):
    enter(client, result(seat_a_night(client)[0], 88))
    phone = Phone()
    phone.post(f"{CLUB}/entries", client.get(f"{CLUB}/export").json())
    assert phone.get(NIGHT).json() == client.get(NIGHT).json()
    phone.request("DELETE", CLUB)
    assert not any(phone.rows.values())
