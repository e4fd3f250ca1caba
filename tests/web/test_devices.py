"""One player on several devices."""

import time

import pytest
from starlette.testclient import TestClient

from cribbage.store.games import SqlGames
from cribbage.store.players import SqlPlayers
from cribbage.web.app import create_app
from tests.store.databases import contents
from tests.web.pairs import INVITE, seat_both
from tests.web.playing import SITE, SOLITAIRE, fetch, finish, play, start


@pytest.fixture
def device(app):
    return lambda: TestClient(app, SITE)


def code_from(client):
    return client.post("/api/me/code").json()["code"]


def join(client, code):
    return client.post("/api/me/devices", json={"code": code})


def going(client):
    return {game["id"] for game in client.get("/api/games").json()["games"]}


def test_a_code_joins_the_games_history_and_settings_of_both(device):
    phone, tablet = device(), device()
    for client, settings in (
        (phone, {"speed": "fast", "name": "Ann"}),
        (tablet, {"speed": "slow", "sound": True}),
    ):
        finish(client, start(client, SOLITAIRE))
        client.post("/api/me/settings", json=settings)
    tablet.post("/api/history/import", content=phone.get("/api/history/export").text)
    games = [start(phone, SOLITAIRE), start(tablet, SOLITAIRE), start(tablet, INVITE)]
    me = join(tablet, code_from(phone).lower().replace("-", " ").replace("0", "o")).json()
    assert me == phone.get("/api/me").json()
    assert (me["settings"], me["devices"]) == ({"speed": "fast", "name": "Ann", "sound": True}, 2)
    assert going(phone) == going(tablet) == {game["id"] for game in games}
    assert [client.get("/api/history").json()["total"] for client in (phone, tablet)] == [2, 2]
    assert play(tablet, games[0])["turn"] == play(phone, games[1])["turn"] == 1


def test_devices_that_were_joined_come_along(device):
    a, b, c, d = (device() for _ in range(4))
    games = {start(each, INVITE)["id"] for each in (a, b, c, d)}
    for one, other in ((b, a), (d, c), (d, b)):
        me = join(one, code_from(other)).json()
    assert me["devices"] == 4
    assert [going(each) for each in (a, b, c, d)] == [games] * 4


def test_a_code_works_once_and_briefly_and_is_not_stored(device, database, monkeypatch):
    phone = device()
    replaced, code = code_from(phone), code_from(phone)
    assert code.replace("-", "") not in str(contents(database))
    assert [join(device(), each).status_code for each in (replaced, code, code)] == [404, 200, 404]
    code, later = code_from(phone), time.time() + 601
    monkeypatch.setattr(time, "time", lambda: later)
    assert join(device(), code).status_code == 404


@pytest.mark.parametrize("kind", ["code", "recovery"])
def test_opponents_are_not_joined_until_their_game_is_deleted(device, database, kind):
    ann, bob = device(), device()
    hers, _ = seat_both(ann, bob)
    code = bob.post(f"/api/me/{kind}").json()["url"].partition("#")[2]

    def assert_refused():
        before, refusal = contents(database), join(ann, code)
        assert refusal.status_code == 409
        assert "someone you have a game with" in refusal.json()["error"]
        assert contents(database) == before

    assert_refused()
    play(ann, hers, "resign")
    assert_refused()
    his = bob.get("/api/history").json()
    assert ann.delete("/api/history").status_code == 200
    me = join(ann, code).json()
    assert me["devices"] + me["unseen_devices"] == 2
    assert [seat["mine"] for seat in fetch(ann, hers)["seats"]] == [False, True]
    assert ann.get("/api/history").json()["games"] == his["games"]


def test_a_game_that_was_left_keeps_nobody_apart(device, monkeypatch):
    phone, tablet = device(), device()
    view, _ = seat_both(phone, tablet)
    view, later = play(phone, view), time.time() + 4 * 24 * 60 * 60
    monkeypatch.setattr(time, "time", lambda: later)
    play(phone, view, "leave")
    assert join(phone, code_from(tablet)).json()["devices"] == 2


def test_guessing_is_stopped(device):
    guesser = device()
    statuses = [join(guesser, f"{guess:010}").status_code for guess in range(25)]
    assert (statuses[:20], statuses[-1]) == ([404] * 20, 429)


def test_a_recovery_link_lasts_until_it_is_replaced(device):
    lost = device()
    game = start(lost, INVITE)
    old, new = (lost.post("/api/me/recovery").json()["url"].partition("#")[2] for _ in range(2))
    assert join(device(), old).status_code == 404
    for found in (device(), device()):
        assert join(found, new).json()["recovery"]
        assert going(found) == {game["id"]}
    assert found.delete("/api/me/devices").json() == {
        "settings": {},
        "devices": 1,
        "unseen_devices": 0,
        "recovery": False,
    }
    assert (going(found), going(lost)) == ({game["id"]}, set())
    assert join(lost, new).status_code == 404


def counted(client):
    me = client.get("/api/me").json()
    return me["devices"], me["unseen_devices"]


def recovery_key(client):
    return client.post("/api/me/recovery").json()["url"].partition("#")[2]


def test_after_a_recovery_a_device_is_counted_only_once_it_comes_back(device):
    first, second, third = device(), device(), device()
    key = recovery_key(first)
    for lost, found in enumerate((second, third), 1):
        join(found, key)
        assert counted(found) == (1, lost)
    assert counted(first) == counted(third) == (2, 1)


def meanwhile(monkeypatch, action):
    """Once the next change has been worked out, and before it is stored."""
    save = SqlGames.save

    def late(store, change):
        monkeypatch.setattr(SqlGames, "save", save)
        assert action().status_code == 200
        return save(store, change)

    monkeypatch.setattr(SqlGames, "save", late)


@pytest.mark.parametrize("kept_first", [True, False])
def test_a_rematch_that_races_a_cut_off_goes_to_the_device_that_was_kept(
    device, monkeypatch, kept_first
):
    kept, lost, bob = device(), device(), device()
    join(lost, code_from(kept)) if kept_first else join(kept, code_from(lost))
    game = play(kept, seat_both(kept, bob)[0], "resign")
    kept.post(f"/api/games/{game['id']}/rematch")
    meanwhile(monkeypatch, lambda: kept.delete("/api/me/devices"))
    again = bob.post(f"/api/games/{game['id']}/rematch").json()["rematch"]["game"]
    assert [x.get(f"/api/games/{again}").status_code for x in (kept, lost)] == [200, 404]
    own = start(lost)["id"]
    assert (going(lost), own in going(kept)) == ({own}, False)


def test_a_device_that_is_cut_off_is_sent_no_view_however_it_waits(app, stranger):
    with TestClient(app, SITE) as lost:
        kept = TestClient(app, SITE)
        join(kept, code_from(lost))
        game, _ = seat_both(lost, stranger)
        path = f"/api/games/{game['id']}"
        assert lost.get(f"{path}?after=0").status_code == 200
        kept.delete("/api/me/devices")
        for after in (game["version"], 0):
            assert lost.get(f"{path}?after={after}").status_code == 404


def test_a_game_that_is_started_while_its_device_is_joined_is_on_the_list(
    device, database, monkeypatch
):
    phone, tablet = device(), device()
    code = code_from(phone)
    tablet.get("/api/me")
    through_another_server = TestClient(create_app(database), SITE, cookies=tablet.cookies)
    meanwhile(monkeypatch, lambda: join(through_another_server, code))
    game = start(tablet)
    assert going(phone) == going(tablet) == {game["id"]}


def test_a_device_that_was_cut_off_can_load_its_file_again(device, database):
    lost, kept, elsewhere = device(), device(), device()
    finish(elsewhere, start(elsewhere, SOLITAIRE))
    file = elsewhere.get("/api/history/export").text

    def added():
        return lost.post("/api/history/import", content=file).json()["added"]

    assert added() == 1
    join(kept, code_from(lost))
    kept.delete("/api/me/devices")
    assert [added(), added()] == [1, 0]
    with database.write() as connection:  # As an earlier release cut a device off.
        connection.exec_driver_sql("UPDATE seats SET player = 'renamed'")
    assert [added(), added()] == [1, 0]


@pytest.mark.parametrize("before", [{}, {"name": "Ann"}])
def test_two_settings_that_are_changed_at_once_are_both_kept(device, monkeypatch, before):
    client, tablet = device(), device()
    client.post("/api/me/settings", json=before) if before else client.get("/api/me")
    join(tablet, code_from(client))
    replace = SqlPlayers.replace_settings

    def late(*arguments):
        monkeypatch.setattr(SqlPlayers, "replace_settings", replace)
        tablet.post("/api/me/settings", json={"speed": "fast"})
        return replace(*arguments)

    monkeypatch.setattr(SqlPlayers, "replace_settings", late)
    me = client.post("/api/me/settings", json={"sound": True}).json()
    assert me["settings"] == before | {"speed": "fast", "sound": True}


def test_settings_have_a_limit(client):
    assert client.post("/api/me/settings", json={"a": 1, "b": "\0"}).status_code == 200
    assert "4,096" in client.post("/api/me/settings", json={"c": "x" * 5000}).json()["error"]
    assert client.post("/api/me/settings", json={"a": None}).json()["settings"] == {"b": "\0"}


@pytest.mark.parametrize(
    ("site", "elsewhere", "url", "travels"),
    [
        ("http://localhost", [], "http://localhost/join/x", False),
        ("http://localhost", ["http://192.0.2.7:8121/"], "http://192.0.2.7:8121/join/x", True),
        ("https://crib.example", ["http://192.0.2.7:8121/"], "https://crib.example/join/x", True),
    ],
)
def test_a_link_uses_an_address_that_travels_if_there_is_one(
    database, site, elsewhere, url, travels
):
    client = TestClient(create_app(database, None, lambda: elsewhere), site)
    link = client.post("/api/links", json={"path": "/join/x"}).json()
    assert (link["url"], link["travels"], link["qr"][0][:7]) == (url, travels, "1111111")
    assert client.post("/api/links", json={"path": "/game/x"}).json()["url"].endswith("/game/x")
    assert client.post("/api/links", json={"path": "@elsewhere.example"}).status_code == 422
