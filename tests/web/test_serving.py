"""Real server processes: starting, stopping, being killed, and sharing a database."""

import asyncio
import json
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection

import httpx2
import psutil
import pytest

from benchmarks.hosting import faults
from benchmarks.hosting.servers import Server
from cribbage.web.cookies import COOKIE
from cribbage.web.options import Options
from tests.web.pairs import INVITE
from tests.web.playing import SOLITAIRE, fetch, play, start
from tests.web.processes import PATIENCE, running, visit


def test_a_killed_server_loses_no_acknowledged_move(location):
    with Server(location) as serving:
        tally = asyncio.run(faults.kills(serving, count=1, players=8))
    assert tally["moves cut off"] > 0
    assert tally["games finished and verified"] >= 4
    assert tally["games between people finished and verified"] >= 2
    assert tally["games that lost or repeated a move"] == 0


def test_cribbage_alone_serves_on_loopback_and_opens_the_page(tmp_path):
    browser = f"{sys.executable} -c 'import sys; print(\"opened\", sys.argv[1])' %s"
    home = {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    elsewhere = {"CRIBBAGE_HOST": "127.0.0.2", "CRIBBAGE_PORT": "0", "CRIBBAGE_DB": ""}
    with (
        running(BROWSER=browser, **home, **elsewhere) as (process, address),
        visit(address) as page,
    ):
        assert address.startswith("http://127.0.0.1:")
        assert str(tmp_path) in process.stdout.readline()
        assert process.stdout.readline() == f"opened {address}\n"
        assert page.get("/").status_code == 200
        assert page.get("/", headers={"Host": "example.org"}).status_code == 400
        start(page, SOLITAIRE)
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=PATIENCE) == ("", "")
    assert {path.name for path in tmp_path.rglob("*.db*")} == {"cribbage.db", "cribbage.db-lock"}


def test_a_server_that_is_told_to_stop_first_finishes_the_request_in_hand(tmp_path):
    body = json.dumps(SOLITAIRE).encode()
    head = "POST /api/games HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\n"
    with running("serve", "--port", 0, "--db", tmp_path / "cribbage.db") as (process, address):
        place = ("127.0.0.1", httpx2.URL(address).port)
        with socket.create_connection(place) as idle, socket.create_connection(place) as busy:
            busy.sendall(f"{head}Content-Length: {len(body)}\r\n\r\n".encode())
            assert b"100 Continue" in busy.recv(1000)
            process.terminate()
            assert idle.recv(1000) == b""
            busy.sendall(body)
            assert b"201 Created" in busy.recv(1000)
        assert process.communicate(timeout=PATIENCE)[1] == ""
        assert process.returncode == 0


@pytest.mark.parametrize("headers", [{}, {"Connection": "close"}])
def test_a_client_that_sends_a_huge_body_before_it_listens_still_hears_why_not(tmp_path, headers):
    with Server(str(tmp_path / "cribbage.db")) as serving:
        connection = HTTPConnection("127.0.0.1", serving.port, PATIENCE)
        connection.request("POST", "/api/feedback", bytes(10_000_000), headers)
        with connection.getresponse() as response:
            assert response.status == 413
            assert "over the limit" in json.load(response)["error"]


def test_workers_take_their_options_from_the_environment_and_die_with_their_parent(tmp_path):
    options = {
        "CRIBBAGE_DB": str(tmp_path / "hosted.db"),
        "CRIBBAGE_PORT": "0",
        "CRIBBAGE_WORKERS": "2",
        "CRIBBAGE_PUBLIC_NAME": "crib.example.org www.example.org",
        "CRIBBAGE_ACCESS_LOG": "1",
    }
    proxied = {"Host": "www.example.org", "X-Forwarded-For": "192.0.2.7", "Connection": "close"}
    with running("serve", **options) as (process, address), visit(address, headers=proxied) as page:
        view = start(page, SOLITAIRE)
        while not view["over"]:
            view = play(page, view)
            assert fetch(page, view) == view
        page.get("/one%0Atwo")
        assert len(workers_of(process)) == 2
        process.kill()
        # The pipes close only when the last worker has gone.
        log = process.communicate(timeout=PATIENCE)[1]
    assert r"192.0.2.7 GET '/one\ntwo' 404" in log
    assert (tmp_path / "hosted.db").exists()


def workers_of(process):
    children = psutil.Process(process.pid).children()
    return [
        child
        for child in children
        if child.status() != psutil.STATUS_ZOMBIE and "--multiprocessing-fork" in child.cmdline()
    ]


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def is_healthy(address):
    with suppress(httpx2.TransportError), visit(address) as page:
        return page.get("/api/health").status_code == 200


def test_a_killed_worker_is_replaced(tmp_path):
    with running("serve", "--port", 0, "--db", tmp_path / "cribbage.db") as (process, address):
        (victim,) = workers_of(process)
        victim.kill()
        until(lambda: not victim.is_running() and is_healthy(address))
        process.terminate()
        log = process.communicate(timeout=PATIENCE)[1]
    assert (process.returncode, log.count("Unexpected exit")) == (0, 1)


def test_a_worker_that_hangs_says_where_and_exits():
    script = """
import asyncio, time
from cribbage.web import workers
async def hang():
    async with workers._in_service(print):
        await asyncio.sleep(0)
        time.sleep(60)
workers._HUNG_SECONDS = 0.1
asyncio.run(hang())
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (run.returncode, "in hang" in run.stderr) == (1, True)


@pytest.mark.parametrize("stop", ["SIGTERM", "SIGINT", "SIGHUP", "SIGKILL"])
def test_however_it_is_stopped_every_long_poll_is_answered_and_the_port_is_freed(tmp_path, stop):
    with (
        running("serve", "--port", 0, "--db", tmp_path / "cribbage.db") as (process, address),
        visit(address) as page,
        ExitStack() as stack,
    ):
        view, port = start(page, INVITE), httpx2.URL(address).port
        path = f"/api/games/{view['id']}?after={view['version']}"
        polls = [HTTPConnection("127.0.0.1", port, PATIENCE) for _ in range(100)]
        for poll in polls:
            stack.enter_context(closing(poll))
            poll.request("GET", path, headers={"Cookie": f"{COOKIE}={page.cookies[COOKIE]}"})
        with visit(address) as last_in_line:
            assert last_in_line.get("/api/health").status_code == 200
        process.send_signal(getattr(signal, stop))
        # One that was left to wait would be cut off with its worker.
        assert [poll.getresponse().status for poll in polls] == [200] * len(polls)
        assert process.communicate(timeout=PATIENCE)[1] == ""
    socket.create_server(("127.0.0.1", port)).close()


def test_a_client_that_is_slow_or_sends_huge_headers_is_cut_off(tmp_path):
    hasty = "import cribbage.web.connections as limits; limits.REQUEST_SECONDS = 1"
    (tmp_path / "sitecustomize.py").write_text(hasty)
    post = b"POST /api/feedback HTTP/1.1\r\nHost: localhost\r\n"
    answers = {
        b"": b"",
        post: b"",
        post + b"Content-Length: 100\r\n\r\n{": b"408",
        post + b"Transfer-Encoding: chunked\r\n\r\n1\r\n{\r\n": b"408",
        post + b"Padding: " + b"x" * 66_000 + b"\r\n\r\n": b"431",
    }
    options = ["--port", 0, "--db", tmp_path / "cribbage.db"]
    with running("serve", *options, PYTHONPATH=str(tmp_path)) as (_, address):
        for request, status in answers.items():
            place = ("127.0.0.1", httpx2.URL(address).port)
            with socket.create_connection(place, PATIENCE) as client, client.makefile("rb") as sent:
                client.sendall(request)
                assert sent.read()[9:12] == status


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="needs IPv6")
def test_every_ipv6_address_takes_ipv4_too_and_still_believes_loopbacks_proxy(tmp_path):
    options = ["--host", "::", "--port", 0, "--public-name", "a.test", "--db", tmp_path / "a.db"]
    with (
        running("serve", *options) as (_, address),
        visit(address.replace("[::1]", "127.0.0.1")) as proxy,
    ):

        def send_for(player):
            forwarded = {"X-Forwarded-For": player}
            return proxy.post("/api/feedback", json={}, headers=forwarded).status_code

        assert 429 in [send_for("192.0.2.7") for _ in range(110)]
        assert send_for("192.0.2.8") == 422


@pytest.mark.parametrize("names", [(), ("crib.example.org",)])
def test_only_a_server_open_to_the_network_and_given_no_name_answers_to_any(names):
    options = Options(public_names=names)
    assert set(options.names("127.0.0.1")) == {"127.0.0.1", *names}
    assert (options.names("0.0.0.0") is None) == (not names)
