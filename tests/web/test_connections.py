"""Bodies that keep the server waiting, by a clock that the tests move."""

import asyncio

import pytest
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route

from cribbage.web.connections import BodyDeadline


async def endpoint(request):
    if request.url.path != "/refuse":
        await request.body()
    if request.url.path == "/poll":
        await asyncio.sleep(90)
    return Response(status_code=403 if request.url.path == "/refuse" else 200)


async def converse(path, script):
    """Sends the bytes and waits the seconds. Returns the answer's status, and when it came."""
    now, arrived, answers = 0, asyncio.Queue(), []
    asyncio.get_running_loop().time = lambda: now

    async def send(message):
        answers.append((message.get("status"), now))

    app = BodyDeadline(Starlette(routes=[Route(path, endpoint, methods=["POST"])]))
    scope = {"type": "http", "method": "POST", "path": path}
    scope["headers"] = [(b"content-length", b"100000")]
    serving = asyncio.create_task(app(scope, arrived.get, send))
    for step in [b"", *script, 200]:
        for _ in range(step if isinstance(step, int) else 1):
            if isinstance(step, int):
                now += 1
            else:
                arrived.put_nowait({"type": "http.request", "body": step, "more_body": True})
            for _ in range(5):
                await asyncio.sleep(0)
    await serving
    return answers[0]


@pytest.mark.parametrize(
    ("path", "script", "answer"),
    [
        pytest.param("/", [], (408, 20), id="no body"),
        pytest.param("/", [b"x" * 90_000], (408, 20), id="most of a body"),
        pytest.param("/", [b"x", 3] * 20, (408, 21), id="a trickle"),
        pytest.param("/", [10, b"x" * 10_000] * 10, (200, 100), id="a slow upload"),
        pytest.param("/poll", [b"x" * 100_000], (200, 90), id="an answer that takes long"),
        pytest.param("/refuse", [b"x", 1] * 20, (403, 2), id="a body that is not wanted"),
    ],
)
def test_only_the_clients_delays_count(path, script, answer):
    assert asyncio.run(converse(path, script)) == answer
