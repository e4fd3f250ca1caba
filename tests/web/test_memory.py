import random

import pytest
from starlette.testclient import TestClient

from cribbage.store.database import Database
from cribbage.web.app import create_app
from cribbage.web.routes.memory import COOKIE_BYTES
from tests.web.playing import SITE


@pytest.fixture
def client(tmp_path):
    with Database(str(tmp_path / "games.db")) as database:
        yield TestClient(create_app(database), SITE)


def test_what_is_remembered_comes_back_in_a_cookie_of_its_own_path(client):
    cookie = client.put("/api/memory/settings", json={"theme": "dark"}).headers["set-cookie"]
    assert "Path=/api/memory" in cookie
    assert "HttpOnly" in cookie
    recalled = {"settings": {"theme": "dark"}, "pledges": None, "witnessed": None}
    assert client.get("/api/memory").json() == recalled


def test_a_long_list_keeps_its_first_items(client):
    noise = random.Random(0).randbytes
    games = [{"id": noise(8).hex(), "seed": noise(48).hex()} for _ in range(40)]
    kept = client.put("/api/memory/pledges", json=games).json()["kept"]
    assert 20 <= kept < 40
    assert len(client.cookies["cribbage_pledges"]) <= COOKIE_BYTES
    assert client.get("/api/memory").json()["pledges"] == games[:kept]


@pytest.mark.parametrize(
    ("name", "memory", "status"),
    [
        ("player", {}, 404),
        ("settings", "dark", 422),
        ("settings", {"noise": random.Random(0).randbytes(4000).hex()}, 413),
    ],
)
def test_anything_else_is_refused(client, name, memory, status):
    response = client.put(f"/api/memory/{name}", json=memory)
    assert (response.status_code, list(response.cookies)) == (status, [])


@pytest.mark.parametrize("cookie", ["", "x", "%%%", "eJwDAAAAAAE"])
def test_a_damaged_cookie_is_no_memory(client, cookie):
    client.cookies["cribbage_settings"] = cookie
    assert client.get("/api/memory").json()["settings"] is None
