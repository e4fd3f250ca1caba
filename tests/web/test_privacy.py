"""The cookie, other players, other origins and other host names."""

import re

import pytest
from starlette.testclient import TestClient

from cribbage.store.database import Database
from cribbage.web.app import API_ROUTES, create_app
from cribbage.web.cookies import COOKIE
from tests.store.databases import contents
from tests.web.playing import SITE, SOLITAIRE, fetch, finish, send, start

CURRENT = "/api/games/current?game=solitaire"


def cookie_flags(response):
    return {flag.strip().lower() for flag in response.headers["set-cookie"].split(";")[1:]}


def test_the_cookie_is_private_long_lived_and_secure_behind_https(client):
    flags = {"httponly", "max-age=34560000", "path=/", "samesite=lax"}
    assert cookie_flags(client.get(CURRENT)) == flags
    proxied = client.get(CURRENT, headers={"X-Forwarded-Proto": "https"})
    assert cookie_flags(proxied) == flags | {"secure"}


def test_only_an_answer_that_cannot_be_cached_sets_the_cookie(client):
    for path in ("/", "/solitaire", "/static/css/base.css", "/api/health", "/nowhere"):
        assert "set-cookie" not in client.get(path).headers
    assert "set-cookie" not in client.post("/api/feedback", json={"message": "hello"}).headers
    assert client.get(CURRENT).headers["cache-control"] == "no-store"
    assert list(client.cookies) == [COOKIE]


@pytest.mark.parametrize("token", ["", "local", "a" * 44, "'; DROP TABLE games; --"])
def test_a_cookie_that_we_did_not_make_is_replaced(client, token):
    response = client.get(CURRENT, headers={"Cookie": f"{COOKIE}={token}"})
    assert re.fullmatch(r"[\w-]{43}", response.cookies[COOKIE])


def test_the_database_holds_no_cookie_address_or_browser(app, database):
    visitor = TestClient(app, SITE, client=("192.0.2.7", 5000), headers={"User-Agent": "Lynx"})
    finish(visitor, start(visitor, SOLITAIRE))
    visitor.post("/api/feedback", json={"message": "hello", "email": "me@example.org"})
    stored = str(contents(database))
    assert "hello" in stored
    for private in (visitor.cookies[COOKIE], "192.0.2.7", "Lynx", "example.org"):
        assert private not in stored


def test_to_another_player_a_game_does_not_exist(client, stranger, database):
    views = [start(client), finish(client, start(client, SOLITAIRE))]
    before = contents(database)
    routes = [route for route in API_ROUTES if "{id}" in route.path]
    assert len(routes) >= 3
    for route in routes:
        for game_id in [*(view["id"] for view in views), "0" * 20]:
            path, body = (
                route.path.format(id=game_id),
                {"turn": 0, "move": "cut 1", "phrase": "Hello"},
            )
            response = stranger.request(min(route.methods), path, json=body)
            assert response.status_code == 404
            assert response.json() == {"error": "you have no game with this id"}
    assert contents(database) == before


def test_another_origin_can_change_nothing(client, database):
    view = start(client)
    before = contents(database)
    for headers in (
        {"Origin": "https://example.org"},
        {"Origin": "http://localhost:3000"},
        {"Origin": "http://localhost.example.org"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site", "Origin": SITE},
    ):
        assert send(client, view, headers=headers).status_code == 403
        assert client.post("/api/games", json=SOLITAIRE, headers=headers).status_code == 403
        assert client.delete("/api/history", headers=headers).status_code == 403
        assert "access-control-allow-origin" not in client.get(CURRENT, headers=headers).headers
    assert contents(database) == before


def test_our_own_page_and_a_link_from_anywhere_are_welcome(client):
    view = start(client)
    view = send(client, view, headers={"Origin": SITE}).json()
    view = send(client, view, headers={"Sec-Fetch-Site": "same-origin", "Origin": SITE}).json()
    assert fetch(client, view)["turn"] == 2
    assert client.get("/", headers={"Sec-Fetch-Site": "cross-site"}).status_code == 200


@pytest.mark.parametrize(
    ("names", "host", "status"),
    [
        ((), "localhost:8121", 200),
        ((), "127.0.0.1:8121", 200),
        ((), "[::1]:8121", 200),
        ((), "example.org", 400),
        ((), "localhost.example.org:8121", 400),
        ((), "", 400),
        (("Crib.example.org",), "crib.Example.org:443", 200),
        (("crib.example.org",), "example.org", 400),
        (None, "example.org", 200),
    ],
)
def test_a_server_answers_only_to_its_own_names(tmp_path, names, host, status):
    with TestClient(create_app(Database(tmp_path / "cribbage.db"), names), SITE) as client:
        for path in ("/", "/api/health"):
            assert client.get(path, headers={"Host": host}).status_code == status


def test_every_answer_carries_a_strict_policy(client):
    for path in ("/", "/api/health", "/nowhere", "/api/games/none"):
        headers = client.get(path).headers
        rules = [rule.split() for rule in headers["content-security-policy"].split(";")]
        allowed = {(what, source) for what, *sources in rules for source in sources}
        beyond_our_own = {each for each in allowed if each[1] not in ("'none'", "'self'")}
        assert ("default-src", "'none'") in allowed
        assert beyond_our_own == {("script-src", "'wasm-unsafe-eval'")}
        assert headers["x-content-type-options"] == "nosniff"
