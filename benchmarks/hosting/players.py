"""Players that choose at random. Their HTTP is bare, as they share the cores with the server."""

import asyncio
import random
import secrets
import time
import zlib
from functools import partial
from typing import Any, NamedTuple

import httptools
import msgspec

from cribbage.web.cookies import COOKIE

AGAINST_MASTER = {"game": "two-player", "target": 121, "level": "master"}
CLUB = 200  # So many players share each address, as a proxy would report it.
PATIENCE_SECONDS = 120
RETRY_SECONDS = 0.1
GIVE_UP_SECONDS = 300

View = dict[str, Any]


class Answer(NamedTuple):
    status: int  # 0 if none came.
    body: Any
    seconds: float


class _Line(asyncio.Protocol):
    """One connection, with one request on it at a time."""

    transport: asyncio.Transport

    def __init__(self, *, reads: bool) -> None:
        self._headers, self._content, self._reads = dict[bytes, bytes](), b"", reads
        self.on_header = self._headers.__setitem__
        self._parser = httptools.HttpResponseParser(self)
        self.data_received = self._parser.feed_data
        self._answer: asyncio.Future[tuple[int, Any]] | None = None

    def send(self, request: bytes) -> asyncio.Future[tuple[int, Any]]:
        if self.transport.is_closing():
            raise EOFError
        self._headers.clear()
        self._content = b""
        self._answer = asyncio.get_running_loop().create_future()
        self.transport.write(request)
        return self._answer

    def on_body(self, content: bytes) -> None:
        if self._reads:
            self._content += content

    def on_message_complete(self) -> None:
        content = self._content
        if content and b"content-encoding" in self._headers:
            content = zlib.decompress(content, wbits=31)
        if content and b"json" in self._headers[b"content-type"]:
            content = msgspec.json.decode(content)
        if self._answer and not self._answer.done():
            self._answer.set_result((self._parser.get_status_code(), content))

    def connection_lost(self, error: Exception | None) -> None:
        if self._answer and not self._answer.done():
            self._answer.set_exception(EOFError())


class Player:
    """One who `reads` no answers cannot hold up the others' clocks by unpacking a large one."""

    def __init__(
        self, port: int, number: int = 0, token: str | None = None, *, reads: bool = True
    ) -> None:
        self.port, self._reads = port, reads
        self.token = token or secrets.token_urlsafe(32)
        self.choices = random.Random(number)
        self.come_from(number)
        self._line: _Line | None = None

    def come_from(self, number: int) -> None:
        self._headers = (
            f"Host: 127.0.0.1\r\nCookie: {COOKIE}={self.token}\r\nAccept-Encoding: gzip\r\n"
            f"X-Forwarded-For: 192.0.2.{number // CLUB % 256}\r\n"
        )

    async def start(self, game: object = AGAINST_MASTER) -> Answer:
        return await self.ask("POST", "/api/games", game)

    async def move(self, view: View, move: str | None = None) -> Answer:
        body = {"turn": view["turn"], "move": move or self.choices.choice(view["legal"])}
        return await self.ask("POST", f"/api/games/{view['id']}/moves", body)

    async def finish(self, view: View) -> View:
        while not view["over"]:
            view = expect(200, await self.move(view))
        return view

    async def insist(self, method: str, path: str, body: object = None, status: int = 0) -> Any:
        async with asyncio.timeout(GIVE_UP_SECONDS):
            while (answer := await self.ask(method, path, body)).status in (0, 429, 503):
                await asyncio.sleep(RETRY_SECONDS)
        return expect(status or (201 if method == "POST" else 200), answer)

    async def ask(self, method: str, path: str, body: object = None) -> Answer:
        content = body if isinstance(body, bytes) else msgspec.json.encode(body) if body else b""
        head = f"{method} {path} HTTP/1.1\r\n{self._headers}Content-Length: {len(content)}\r\n\r\n"
        began = time.perf_counter()
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                status, answer = await self._exchange(head.encode() + content)
        except (OSError, EOFError):
            self.close()
            status, answer = 0, None
        except asyncio.CancelledError:
            self.close()  # Or its answer would be taken for the next request's.
            raise
        return Answer(status, answer, time.perf_counter() - began)

    async def _exchange(self, request: bytes) -> tuple[int, Any]:
        if self._line is None:
            connect = asyncio.get_running_loop().create_connection
            line = partial(_Line, reads=self._reads)
            transport, self._line = await connect(line, "127.0.0.1", self.port)
            self._line.transport = transport
        return await self._line.send(request)

    def close(self) -> None:
        if self._line:
            self._line.transport.close()
        self._line = None


def expect(status: int, answer: Answer) -> Any:
    if answer.status != status:
        raise RuntimeError(f"expected {status}, but got {answer.status}: {answer.body}")
    return answer.body
