"""Real server processes: starting, stopping, being killed, and sharing a database."""

import asyncio
import json
import os
import signal
import socket
import subprocess
import sys
import time
from collections import Counter
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection

import httpx2
import psutil
import pytest

from benchmarks.hosting import faults
from benchmarks.hosting.servers import Server
from cribbage import engine
from cribbage.web import server
from tests.web.playing import SOLITAIRE, fetch, play, start

PATIENCE = 60


def visit(address, **options):
    return httpx2.Client(base_url=address, trust_env=False, timeout=PATIENCE, **options)


@contextmanager
def running(*args, **variables):
    """The process and its address. Its log is for the test to collect."""
    command = [sys.executable, "-m", "cribbage", *map(str, args)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=os.environ | variables, **pipes) as process:
        try:
            yield process, process.stdout.readline().split()[-1]
        finally:
            process.kill()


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


def test_a_client_that_sends_a_huge_body_before_it_listens_still_hears_why_not(tmp_path):
    with Server(str(tmp_path / "cribbage.db")) as serving:
        connection = HTTPConnection("127.0.0.1", serving.port, PATIENCE)
        connection.request("POST", "/api/feedback", bytes(10_000_000), {"Connection": "close"})
        with connection.getresponse() as response:
            assert response.status == 413
            assert "over the limit" in json.load(response)["error"]


def test_workers_take_their_options_from_the_environment_and_die_with_their_supervisor(tmp_path):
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
        children = psutil.Process(process.pid).children()
        assert sum("--multiprocessing-fork" in child.cmdline() for child in children) == 2
        process.kill()
        # The pipes close only when the last worker has gone.
        assert "192.0.2.7" in process.communicate(timeout=PATIENCE)[1]
    assert (tmp_path / "hosted.db").exists()


def connections_held(process, port):
    """By each worker that has any."""
    workers = psutil.Process(process.pid).children()
    return Counter(
        worker for worker in workers for each in worker.net_connections() if each.laddr[1] == port
    )


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the workers share one socket")
def test_workers_are_dealt_connections_in_turn_and_a_killed_one_is_replaced(tmp_path):
    engine.warm_up()  # A worker that is compiling may go quiet, and is then passed over.
    options = ["--port", 0, "--workers", 2, "--db", tmp_path / "cribbage.db"]
    with running("serve", *options) as (process, address), ExitStack() as stack:
        port = httpx2.URL(address).port

        def burst(size):
            clients = [HTTPConnection("127.0.0.1", port, PATIENCE) for _ in range(size)]
            for client in clients:
                stack.enter_context(closing(client)).request("GET", "/api/health")
            return {json.load(client.getresponse())["engine"] for client in clients}

        def until_both_serve():
            deadline = time.monotonic() + PATIENCE
            while burst(2) != {"ready"} or len(connections_held(process, port)) < 2:
                assert time.monotonic() < deadline
                time.sleep(0.2)
            return connections_held(process, port)

        before = until_both_serve()
        burst(20)
        assert connections_held(process, port) == before + Counter(dict.fromkeys(before, 10))
        victim, survivor = before
        victim.kill()
        while victim.is_running():
            time.sleep(0.05)
        assert until_both_serve().keys() & before.keys() == {survivor}
        process.terminate()
        log = process.communicate(timeout=PATIENCE)[1]
    assert (process.returncode, log.count("a worker ended with status -9")) == (0, 1)


@pytest.mark.parametrize("names", [(), ("crib.example.org",)])
def test_only_a_server_open_to_the_network_and_given_no_name_answers_to_any(names):
    options = server.Options(public_names=names)
    assert set(server._names(options, "127.0.0.1")) == {"127.0.0.1", *names}
    assert (server._names(options, "0.0.0.0") is None) == (not names)
