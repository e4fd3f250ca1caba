"""Being told of one's turn. Every message goes to a stand-in on loopback."""

import re
import time
from contextlib import ExitStack

import pytest
from starlette.testclient import TestClient

from cribbage.push import sender
from cribbage.push.endpoints import allowed_origin
from cribbage.store.database import Database
from cribbage.store.push import SqlPush
from cribbage.store.upkeep import back_up
from cribbage.web.app import create_app
from tests.store.databases import contents
from tests.web.pairs import INVITE, accept, seat_both, turns
from tests.web.playing import SITE, fetch, finish, play, start
from tests.web.push_service import PATIENCE, Browser, PushService, claims_signed_by
from tests.web.tables import move

PUSH = "/api/me/push"


@pytest.fixture
def service():
    with PushService() as service:
        yield service
        service.shutdown()


@pytest.fixture
def app(database, service):
    return create_app(database, push_origins=[service.origin])


@pytest.fixture
def device(app):
    """Its server sends nothing, as if it were killed after each change."""
    return lambda: TestClient(app, SITE)


@pytest.fixture
def ann(device):
    return device()


@pytest.fixture
def bob(device):
    return device()


@pytest.fixture
def send_all(location, database, service, monkeypatch):
    """Two other servers start, and stop once nothing is due."""
    monkeypatch.setattr(sender, "TICK_SECONDS", 0.005)

    def run(until=lambda: not SqlPush(database).due()):
        with ExitStack() as stack:
            for _ in range(2):
                app = create_app(Database(location), push_origins=[service.origin])
                stack.enter_context(TestClient(app, SITE))
            deadline = time.monotonic() + PATIENCE
            while not until():
                assert time.monotonic() < deadline
                time.sleep(0.005)

    return run


def subscribed(client, service):
    browser = service.browser()
    assert client.post(PUSH, json=browser.subscription).status_code == 201
    return browser


def told(browser):
    return [browser.next_message()["body"] for _ in range(browser.posts.qsize())]


def execute(database, sql):
    with database.write() as connection:
        connection.exec_driver_sql(sql)


@pytest.fixture
def his_turn(ann, bob, service):
    """The game, and the phone of the player whose turn it has just become."""
    hers, _ = seat_both(ann, bob)
    phone = subscribed(bob, service)
    return play(ann, hers), phone


@pytest.mark.parametrize("how", ["subscribes", "joins a phone that has"])
def test_a_player_is_told_of_the_very_next_move(ann, bob, device, service, send_all, how):
    hers, _ = seat_both(ann, bob)
    if how == "subscribes":
        phone = subscribed(bob, service)
    else:
        phone = subscribed(other := device(), service)
        code = bob.post("/api/me/code").json()["code"]
        assert other.post("/api/me/devices", json={"code": code}).is_success
    play(ann, hers)
    send_all()
    assert told(phone) == ["It is your turn."]


def test_a_turn_is_told_once_by_whichever_server_is_alive(bob, his_turn, send_all, service):
    game, phone = his_turn
    send_all()
    assert phone.next_message() == {
        "game": game["id"],
        "title": "Cribbage with Ann",
        "body": "It is your turn.",
        "waiting": 1,
    }
    assert (phone.headers["Topic"], phone.headers["Content-Encoding"]) == (game["id"], "aes128gcm")
    assert int(phone.headers["TTL"]) > 0
    claims = claims_signed_by(bob.get(PUSH).json()["key"], phone.headers["Authorization"])
    assert (claims["aud"], claims["sub"]) == (service.origin, "https://localhost")
    assert 3600 < claims["exp"] - time.time() < 24 * 3600
    play(bob, fetch(bob, game))
    send_all()
    assert told(phone) == []


def test_a_guest_a_result_and_a_rematch_are_told(ann, bob, service, send_all):
    phone, game, said = subscribed(ann, service), start(ann, INVITE), []
    rematch = f"/api/games/{game['id']}/rematch"
    for act in (
        lambda: accept(bob, game),
        lambda: bob.post(f"/api/games/{game['id']}/phrases", json={"phrase": "Hello"}),
        lambda: move(bob, game, "resign"),
        lambda: bob.post(rematch),
        lambda: bob.delete(rematch),
        lambda: ann.post(rematch),
        lambda: move(bob, game, "leave"),
    ):
        assert act().status_code == 200
        send_all()
        said.append(told(phone))
    assert said == [
        ["Bob has sat down, and it is your turn."],
        [],
        ["Bob resigns. You win, 0 to 0."],
        ["Bob would like a rematch."],
        [None],
        [],
        ["Bob will not be playing another game."],
    ]


def test_through_a_game_each_has_news_just_while_it_waits_for_them(ann, bob, service, database):
    phones = [subscribed(each, service).subscription["endpoint"] for each in (ann, bob)]
    game, _ = seat_both(ann, bob, quick=True)
    before, push = None, SqlPush(database)
    for views in turns(ann, bob, game):
        due = {phones.index(each.to.endpoint): each for each in push.due()}
        for seat, view in enumerate(views):
            moved = before and before[seat]["turn"] < view["turn"]
            if moved or not (view["legal"] or view["over"]):
                assert seat not in due
            elif before and not before[seat]["legal"]:
                assert re.fullmatch(
                    r"It is your turn(, at \d+ to \d+)?\.|.* wins?, .*", due[seat].body
                )
        before = views


def test_a_game_alone_is_never_news(ann, service, database):
    subscribed(ann, service)
    finish(ann, start(ann))
    assert contents(database)["push_outbox"] == []


def test_a_move_on_one_device_takes_the_notification_off_another(
    bob, device, his_turn, service, send_all
):
    game, phone = his_turn
    send_all()
    desktop = device()
    desktop.post("/api/me/devices", json=bob.post("/api/me/code").json())
    play(desktop, fetch(desktop, game))
    send_all()
    assert told(phone) == ["It is your turn.", None]


def test_nothing_comes_at_the_table_but_it_does_if_that_was_only_a_last_sign(
    his_turn, database, send_all
):
    _, phone = his_turn
    execute(database, f"UPDATE seats SET server = 'here', heard = {time.time()}")
    ticks = iter(range(30))
    send_all(until=lambda: next(ticks, None) is None)
    assert told(phone) == []
    execute(database, "UPDATE seats SET server = NULL, heard = NULL")
    send_all()
    assert told(phone) == ["It is your turn."]


def test_one_who_stays_at_the_table_is_never_told(his_turn, database, send_all):
    execute(database, f"UPDATE seats SET server = 'here', heard = {time.time()}")
    execute(database, "UPDATE push_outbox SET noted = noted - 120")
    send_all()
    assert (told(his_turn[1]), contents(database)["push_outbox"]) == ([], [])


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_has_expired_is_ended(bob, his_turn, send_all, status):
    his_turn[1].replies.append((status, {}))
    send_all()
    assert not bob.get(PUSH).json()["subscribed"]


def test_too_many_holds_back_every_message_for_as_long_as_is_asked(
    ann, bob, his_turn, send_all, database
):
    _, phone = his_turn
    phone.replies.append((429, {"Retry-After": "600"}))
    send_all()
    play(ann, seat_both(ann, bob)[0])
    for seconds, posts in ((0, 1), (550, 0), (60, 2)):
        execute(database, f"UPDATE push_subscriptions SET paused_until = paused_until - {seconds}")
        execute(database, f"UPDATE push_outbox SET due = due - {seconds}")
        send_all()
        assert len(told(phone)) == posts


def test_a_service_that_fails_is_tried_again(his_turn, send_all, database):
    _, phone = his_turn
    phone.replies.append((503, {}))
    for _ in range(3):
        send_all()
        execute(database, "UPDATE push_outbox SET due = due - 60")
    assert told(phone) == ["It is your turn."] * 2


def test_a_redirect_is_not_followed(his_turn, service, send_all, database):
    elsewhere = service.browser()
    his_turn[1].replies.append((307, {"Location": elsewhere.subscription["endpoint"]}))
    send_all()
    assert (len(told(his_turn[1])), told(elsewhere), contents(database)["push_outbox"]) == (
        1,
        [],
        [],
    )


def test_moves_go_on_while_a_service_hangs(app, ann, bob, his_turn, monkeypatch):
    game, phone = his_turn
    monkeypatch.setattr(sender, "TICK_SECONDS", 0.005)
    phone.may_answer.clear()
    with TestClient(app, SITE):
        phone.next_message()
        assert next(views for views in turns(ann, bob, game) if views[0]["phase"] == "play")
        phone.may_answer.set()


def test_a_device_that_is_cut_off_or_opts_out_is_told_no_more(
    ann, bob, device, his_turn, service, send_all
):
    game, lost = his_turn
    kept = device()
    kept.post("/api/me/devices", json=bob.post("/api/me/code").json())
    phone = subscribed(kept, service)
    kept.delete("/api/me/devices")
    move(ann, game, "resign")
    send_all()
    assert (told(lost), len(told(phone))) == ([], 1)
    assert kept.delete(PUSH).json()["subscribed"] is False
    ann.post(f"/api/games/{game['id']}/rematch")
    send_all()
    assert told(phone) == []


def test_the_key_is_in_a_backup(ann, database, tmp_path):
    back_up(database, str(tmp_path / "copy.db"))
    with Database(tmp_path / "copy.db") as copy:
        assert TestClient(create_app(copy), SITE).get(PUSH).json() == ann.get(PUSH).json()


def test_a_subscription_that_cannot_be_used_is_refused(ann, service, database):
    good = service.browser().subscription
    for cause, bad in {
        "--push-origin": Browser("https://push.example.org/x").subscription,
        "not ones that a browser made": good | {"keys": good["keys"] | {"p256dh": "A" * 87}},
        "browser made": good | {"keys": good["keys"] | {"auth": "A" * 40}},
        "keys": {"endpoint": good["endpoint"]},
    }.items():
        response = ann.post(PUSH, json=bad)
        assert (response.status_code, cause in response.json()["error"]) == (422, True)
    assert contents(database)["push_subscriptions"] == []


@pytest.mark.parametrize(
    ("endpoint", "allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b-c_d", True),
        ("https://web.push.apple.com/QGw", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAA==", True),
        ("https://wns2-by3p.notify.windows.com/w/?token=a%2bb", True),
        ("https://push.example.org:443/x", True),
        ("http://fcm.googleapis.com/x", False),
        ("https://fcm.googleapis.com:8443/x", False),
        ("https://fcm.googleapis.com.example.org/x", False),
        ("https://fcm.googleapis.com@example.org/x", False),
        ("https://example.org\\@fcm.googleapis.com/x", False),
        ("https://example.org/fcm.googleapis.com", False),
        ("https://notpush.apple.com/x", False),
        ("https://push.example.org.test/x", False),
        ("https://fcm.googleapis.com/x\nHost: example.org", False),
        ("", False),
    ],
)
def test_only_known_services_and_named_origins_are_allowed(endpoint, allowed):
    assert bool(allowed_origin(endpoint, ["https://push.example.org"])) == allowed
