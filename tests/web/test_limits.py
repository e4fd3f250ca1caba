import asyncio
import datetime
import json
import queue
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from starlette.exceptions import HTTPException
from starlette.testclient import TestClient

from cribbage import engine
from cribbage.api.limits import ANALYSIS, BODY_BYTES, NEW_GAMES, Rate
from cribbage.coach import shuffles
from cribbage.store.feedback import messages
from cribbage.web.limits import FEEDBACK, RateLimiter
from cribbage.web.pools import Asker, FairPool, Pool
from tests.web.playing import SITE, SOLITAIRE, play, start

PATIENCE = 30


@pytest.mark.parametrize(
    ("message", "status"),
    [("🂡" * 10_000, 201), ("a" * 10_001, 422), ("", 422), (" \n\t", 422), (None, 422)],
    ids=["longest", "too long", "empty", "blank", "null"],
)
def test_feedback_has_1_to_10000_characters(client, database, message, status):
    response = client.post("/api/feedback", content=json.dumps({"message": message}))
    assert response.status_code == status
    assert messages(database) == ([(datetime.date.today(), message)] if status == 201 else [])


def test_a_body_past_the_limit_is_refused_whether_or_not_it_says_its_length(client):
    body = json.dumps(SOLITAIRE).encode().ljust(BODY_BYTES)
    assert client.post("/api/games", content=body).status_code == 201
    for content in (body + b" ", iter([body, b" "])):
        response = client.post("/api/games", content=content)
        assert response.status_code == 413
        assert response.json() == {"error": "the body is over the limit of 131,072 bytes"}


def test_a_body_may_have_a_byte_order_mark_and_a_padded_length(client):
    body = json.dumps(SOLITAIRE).encode("utf-8-sig")
    headers = {"Content-Length": str(len(body)).zfill(5000)}
    assert client.post("/api/games", content=body, headers=headers).status_code == 201


def test_an_address_past_a_rate_is_refused_but_plays_on(app, client):
    view = start(client, SOLITAIRE)
    rates = app.state.services.rates = RateLimiter(clock=lambda: 0)
    neighbour = TestClient(app, SITE, client=("192.0.2.7", 5000))
    for rate, method, path, body in (
        (NEW_GAMES, "POST", "/api/games", SOLITAIRE),
        (FEEDBACK, "POST", "/api/feedback", {"message": "hello"}),
        (ANALYSIS, "GET", "/api/analysis?cards=5H+5D+5C+JS+5S", None),
    ):
        for _ in range(rate.burst - 1):
            rates.spend(rate, "testclient")
        assert client.request(method, path, json=body).is_success
        response = client.request(method, path, json=body)
        assert response.status_code == 429
        assert f"too many {rate.name}" in response.json()["error"]
        assert int(response.headers["retry-after"]) >= 1
        assert neighbour.request(method, path, json=body).is_success
    assert play(client, view)["turn"] == 1


def allowed(limiter, address):
    try:
        limiter.spend(Rate("tries", burst=2, per_minute=6), address)
    except HTTPException:
        return False
    return True


def test_an_allowance_comes_back_with_time_but_never_past_its_burst():
    seconds = [0, 0, 0, 9, 11, 11, 1000, 1000, 1000]
    limiter = RateLimiter(clock=iter(seconds).__next__)
    answers = [allowed(limiter, "192.0.2.7") for _ in seconds]
    assert answers == [True, True, False, False, True, False, True, True, False]


def test_one_ipv6_network_shares_one_allowance():
    limiter = RateLimiter(clock=lambda: 0)
    addresses = ["2001:db8::1", "2001:db8::2", "2001:db8::3", "2001:db8:0:1::1"]
    assert [allowed(limiter, address) for address in addresses] == [True, True, False, True]
    assert all(allowed(limiter, f"::ffff:192.0.2.{last}") for last in range(5))


def started_of(pool, askers):
    """Whose work starts while none can finish, and whose is refused."""
    started, finish = queue.Queue(), threading.Event()

    def work(asker):
        started.put(asker)
        finish.wait(PATIENCE)

    async def burst():
        asked = [asyncio.create_task(pool.run(partial(work, x), Asker(*x))) for x in askers]
        running = {await asyncio.to_thread(started.get, timeout=PATIENCE) for _ in range(3)}
        finish.set()
        results = await asyncio.gather(*asked, return_exceptions=True)
        return running, [asker for asker, result in zip(askers, results, strict=True) if result]

    return asyncio.run(burst())


def test_a_device_gets_one_thread_and_a_full_queue_refuses():
    askers = ["a1", "a1", "a1", "a2", "a3", "a4"]
    assert started_of(Pool(threads=3, queue=2), askers) == ({"a1", "a2", "a3"}, ["a4"])


def test_no_address_gets_every_thread_for_slow_work_or_the_whole_queue():
    askers = ["a1", "a1", "a2", "a3", "a4", "b5"]
    assert started_of(FairPool(threads=3, queue=6), askers) == ({"a1", "a2", "b5"}, ["a4"])


def test_moves_and_other_players_lists_are_answered_while_slow_work_is_stuck(client, monkeypatch):
    searching, found = threading.Event(), threading.Event()

    def search(form):
        searching.set()
        assert found.wait(PATIENCE)
        return shuffles.daily("2026-12-25", form)

    monkeypatch.setattr(shuffles, "winnable", search)
    view = start(client)
    with ThreadPoolExecutor(21) as pool:
        burst = [
            pool.submit(start, client, SOLITAIRE, shuffle={"kind": "winnable"}) for _ in range(20)
        ]
        assert searching.wait(PATIENCE)
        own_list = pool.submit(client.get, "/api/games")
        assert play(client, view)["turn"] == 1
        assert client.get("/api/games", headers={"Cookie": "another=device"}).status_code == 200
        assert not any(request.done() for request in (*burst, own_list))
        found.set()
    assert own_list.result().status_code == 200
    assert len({request.result()["id"] for request in burst}) == 20


def test_the_page_and_solitaire_do_not_wait_for_the_engine(app, monkeypatch):
    compiled = threading.Event()
    monkeypatch.setattr(engine, "warm_up", partial(compiled.wait, PATIENCE))
    with TestClient(app, SITE) as client:
        assert client.get("/").status_code == 200
        assert play(client, start(client, SOLITAIRE))["turn"] == 1
        assert client.get("/api/health").json() == {"engine": "warming"}
        compiled.set()
        assert app.state.services.engine_ready.wait(PATIENCE)
        assert client.get("/api/health").json() == {"engine": "ready"}
