"""Clients that keep the server waiting, by a clock that the tests move."""

import asyncio
from itertools import chain
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
import uvicorn
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from cribbage.web import connections
from cribbage.web.connections import Connection, Server

GET = b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"
POLL = GET.replace(b"/", b"/poll", 1)
POST = b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100000\r\n\r\n"


async def app(scope, receive, send):
    try:
        await Request(scope, receive).body()
    except ClientDisconnect:
        return
    if scope["path"] == "/poll":
        await asyncio.Event().wait()
    await Response()(scope, receive, send)


async def converse(script, clock):
    """Sends the bytes and waits the seconds. Returns when it was hung up on, and each status."""
    config = uvicorn.Config(app, http=Connection, log_config=None, access_log=False)
    server, transport = Server(config), Mock(get_extra_info=lambda *_: None)
    transport.is_closing = lambda: transport.close.called
    connection = Connection(config, server.server_state, {})
    connection.connection_made(transport)
    steps = [[step] if isinstance(step, bytes) else [None] * step for step in script]
    for step in chain.from_iterable(steps):
        if step:
            connection.data_received(step)
        else:
            clock.now += 1
            await server.on_tick(0)
        await asyncio.sleep(0)
        if transport.close.called:
            break
    sent = [call.args[0] for call in transport.write.call_args_list]
    statuses = [int(each[9:12]) for each in sent if each.startswith(b"HTTP/")]
    return clock.now if transport.close.called else None, statuses


@pytest.mark.parametrize(
    ("script", "closed_at", "statuses"),
    [
        pytest.param([99], 20, [], id="silent"),
        pytest.param([GET[:20], 99], 20, [408], id="half a head"),
        pytest.param([GET[:-2], *[5, b"a: b\r\n"] * 9], 20, [408], id="a trickle of headers"),
        pytest.param([POST, b"x" * 90_000, 99], 20, [408], id="half a body"),
        pytest.param([POST, *[b"x", 3] * 20], 21, [408], id="a trickle of body"),
        pytest.param([POST, *[10, b"x" * 10_000] * 10], None, [200], id="a slow upload"),
        pytest.param([POLL, 99], None, [], id="an answer that takes long"),
        pytest.param([POLL, POST, 99], None, [], id="a request behind it"),
        pytest.param([GET, 70, GET, 70], None, [200, 200], id="kept alive"),
        pytest.param([GET, *[30, b"\r\n"] * 9], 75, [200], id="blank lines"),
        pytest.param([GET, 30, GET[:20], 99], 50, [200, 408], id="half a second request"),
        pytest.param([GET[:-2], *[b"a: " + b"b" * 9999 + b"\r\n"] * 9], 0, [431], id="a huge head"),
    ],
)
def test_only_the_clients_delays_count(monkeypatch, script, closed_at, statuses):
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr(connections, "time", SimpleNamespace(monotonic=lambda: clock.now))
    assert asyncio.run(converse(script, clock)) == (closed_at, statuses)


@pytest.mark.parametrize(("method", "body"), [(b"GET", b"fifteen two"), (b"HEAD", b"")])
@pytest.mark.parametrize("headers", [b"", b"Connection: close\r\n"])
def test_an_answer_goes_in_one_write(method, body, headers):
    async def ask():
        answer = Response("fifteen two")
        config = uvicorn.Config(answer, http=Connection, log_config=None, access_log=False)
        transport = Mock(get_extra_info=lambda *_: None)
        transport.is_closing = lambda: transport.close.called
        connection = Connection(config, Server(config).server_state, {})
        connection.connection_made(transport)
        connection.data_received(method + b" / HTTP/1.1\r\n" + headers + b"\r\n")
        for _ in range(3):
            await asyncio.sleep(0)
        return [call.args[0] for call in transport.write.call_args_list]

    (written,) = asyncio.run(ask())
    assert written.startswith(b"HTTP/1.1 200")
    assert written.endswith(b"\r\n\r\n" + body)
