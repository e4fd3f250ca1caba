"""Generated requests to every route: none gets a 5xx, and none that is refused changes a thing."""

import json
import re
from urllib.parse import quote

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cribbage.web.app import API_ROUTES
from tests.store.databases import contents
from tests.web.playing import SOLITAIRE, TWO_PLAYER, finish, play, start, views

FIELDS = ["game", "target", "level", "counting", "await_seed", "rematch", "shuffle", "kind"]
FIELDS += ["date", "code", "turn", "move", "message"]
QUERIES = ["game", "since", "offset", "line", "cards", "score", "target", "dealer", "crib"]
HEADERS = ["Cookie", "Origin", "Host", "Accept-Encoding", "Content-Type", "If-None-Match"]
AWKWARD = ["", " ", "\0", "\ud800", "%", "' OR 1=1 --", "../..", "<b>", "٣", "²", "ß", "9" * 5000]
WORDS = ["cut", "discard", "play", "claim", "shuffle", "undo", "5H", "5h", "XX", "-1", "0", "99"]
WORDS += ["solitaire", "two-player", "daily", "shared", "replay", "2026-02-30", "121-0*", "true"]

text = st.one_of(
    st.sampled_from(AWKWARD),
    st.lists(st.sampled_from(WORDS + AWKWARD), max_size=4).map(" ".join),
    st.text(st.characters(), max_size=20),
)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | text,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(FIELDS), inner, max_size=3)
    ),
    max_leaves=4,
)
broken = st.binary(max_size=40) | st.sampled_from(
    [b'{"turn":' * 9000, b'{"x":' + b"[" * 90_000, b'{"turn":' + b"9" * 5000 + b"}", b"\xff\xfe{}"]
)


def in_address(words):
    return quote(words, safe="", errors="surrogatepass").replace(".", "%2E")


def nearly_right(view, record):
    """A body that some route would take, with one part wrong."""
    right = [{"turn": view["turn"], "move": "cut 1"}, {"message": "hello"}, TWO_PLAYER, SOLITAIRE]
    chosen = [{"kind": "daily", "date": ""}, {"kind": "shared", "code": ""}]
    chosen += [{"kind": "replay", "game": view["id"]}]
    objects = st.one_of(
        st.sampled_from(right).flatmap(spoilt),
        st.sampled_from(chosen).flatmap(spoilt).map(lambda pack: SOLITAIRE | {"shuffle": pack}),
        text.map(lambda move: {"turn": view["turn"], "move": move}),
        text.map(lambda game_id: TWO_PLAYER | {"rematch": game_id}),
    )
    lines = record.splitlines()
    records = st.builds(
        lambda at, words: "\n".join([*lines[:at], f"{lines[at][:6]}{words}", *lines[at + 1 :]]),
        st.integers(0, len(lines) - 1),
        text,
    )
    return (objects.map(json.dumps) | records).map(lambda body: body.encode(errors="replace"))


def spoilt(body):
    fields = st.sampled_from(list(body)) | st.sampled_from(FIELDS)
    return st.builds(lambda field, value: body | {field: value}, fields, values)


@pytest.fixture
def table(client):
    """Games in every phase, and the record of the finished one."""
    waiting = [
        start(client, await_seed=True),
        start(client),
        play(client, start(client, SOLITAIRE)),
    ]
    for phase in ("discard", "play", "claim"):
        game = views(client, start(client, counting="muggins"))
        waiting.append(next(view for view in game if view["phase"] == phase))
    over = finish(client, start(client, SOLITAIRE))
    return [*waiting, over], client.get(f"/api/games/{over['id']}/record").text


def test_generated_requests_to_every_route(client, database, table):
    games, record = table
    bodies = {view["id"]: nearly_right(view, record) for view in games}
    statuses = set()

    @settings(
        max_examples=30,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(data=st.data())
    def ask(route, data):
        game_id = data.draw(st.sampled_from(list(bodies)))
        named = data.draw(mostly(game_id, text.map(in_address)))
        path = re.sub(r"\{\w+\}", named, route.path)
        query = data.draw(st.dictionaries(st.sampled_from(QUERIES), text, max_size=2))
        address = path + "?" + "&".join(f"{name}={in_address(query[name])}" for name in query)
        method = data.draw(mostly(min(route.methods), st.sampled_from(["PUT", "POST", "OPTIONS"])))
        body = data.draw(bodies[game_id] | broken | values.map(json.dumps))
        odd = st.dictionaries(st.sampled_from(HEADERS), st.binary(max_size=20), max_size=2)
        headers = data.draw(mostly({}, odd))

        before, cookies = contents(database), dict(client.cookies)
        response = client.request(method, address, content=body, headers=headers)
        client.cookies = cookies
        statuses.add(response.status_code)
        assert response.status_code < 500
        if response.is_error:
            assert response.json()["error"]
            assert contents(database) == before

    # Deleting comes last, to leave the other routes their games.
    for route in sorted(API_ROUTES, key=lambda route: "DELETE" in route.methods):
        ask(route)
        statuses.add(client.put(route.path).status_code)
    assert statuses >= {200, 404, 405, 409, 422}


def mostly(right, wrong):
    return st.integers(0, 4).flatmap(lambda luck: wrong if luck == 4 else st.just(right))
