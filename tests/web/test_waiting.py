"""Waiting for the other player, through this server or another."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from starlette.testclient import TestClient

from cribbage.store.changes import Changes
from cribbage.store.database import Database
from cribbage.web import waiting
from cribbage.web.app import create_app
from tests.web.pairs import INVITE, accept, seat_both
from tests.web.playing import SITE, fetch, play, start


@pytest.fixture
def elsewhere(app, location):
    """A player on a second server."""
    with TestClient(create_app(Database(location)), SITE) as client:
        yield client


def next_view(client, view, **query):
    return fetch(client, view, after=view["version"], **query)


def test_a_change_through_any_server_ends_the_wait(client, stranger, elsewhere):
    for other in (stranger, elsewhere):
        hers = start(client, INVITE)
        with ThreadPoolExecutor() as pool:
            joined = pool.submit(next_view, client, hers)
            his = accept(other, hers).json()
            assert joined.result()["seats"][1]["name"] == "Bob"
            moved = pool.submit(next_view, other, his, since=0)
            play(client, joined.result(), "cut 3")
        assert [event["text"][:9] for event in moved.result()["events"]] == ["Ann cuts "]
        assert (moved.result()["turn"], moved.result()["legal"][0]) == (his["turn"], "cut 1")


def test_with_no_change_the_view_comes_back_unchanged(client, stranger, monkeypatch):
    monkeypatch.setattr(waiting, "WAIT_SECONDS", 0.01)
    hers = start(client, INVITE)
    assert next_view(client, hers) == next_view(client, hers) == hers
    assert stranger.get(f"/api/games/{hers['id']}?after=0").status_code == 404
    assert client.get(f"/api/games/{hers['id']}?after=soon").status_code == 422
    accept(stranger, hers)
    assert next_view(client, hers)["legal"]


def test_a_change_that_a_tick_missed_is_found_by_the_sweep(client, elsewhere, monkeypatch):
    monkeypatch.setattr(Changes, "recent", lambda *_: {})
    monkeypatch.setattr(waiting, "_SWEEP_SECONDS", 0)
    with monkeypatch.context() as briefly:
        briefly.setattr(waiting, "WAIT_SECONDS", 0.01)
        hers = next_view(client, start(client, INVITE))
    accept(elsewhere, hers)
    assert next_view(client, hers)["legal"]


def test_each_sees_the_other_come_and_go(client, elsewhere, monkeypatch):
    monkeypatch.setattr(waiting, "GRACE_SECONDS", 0.2)
    hers, his = seat_both(client, elsewhere)
    assert not hers["seats"][1]["present"]
    assert next_view(elsewhere, his, here=1)["seats"][1]["present"]
    # He asks no more.
    while (hers := next_view(client, hers))["seats"][1]["present"]:
        pass
    assert (hers["version"], hers["turn"]) == (his["version"] + 2, 0)


def test_those_whom_a_dead_server_vouched_for_are_let_go(client, stranger, database):
    hers, _ = seat_both(client, stranger)
    with database.write() as connection:
        connection.exec_driver_sql(f"UPDATE seats SET server = 'dead', heard = {time.time() - 50}")
    Changes(database).renew(trusted_seconds=100)
    assert fetch(client, hers)["seats"][1]["present"]
    Changes(database).renew(trusted_seconds=10)
    assert not next_view(client, hers)["seats"][1]["present"]


def test_past_the_limit_a_wait_is_refused_at_once(app, monkeypatch):
    monkeypatch.setattr(waiting, "MOST_WAITING", 0)
    with TestClient(app, SITE) as client:
        assert client.get(f"/api/games/{start(client)['id']}?after=0").status_code == 429
