"""Players that choose at random. Their HTTP is bare, as they share the cores with the server."""

import asyncio
import gzip
import random
import secrets
import time
from typing import Any, NamedTuple

import msgspec

from cribbage.web.players import COOKIE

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


class Player:
    def __init__(self, port: int, number: int = 0, token: str | None = None) -> None:
        self.port = port
        self.token = token or secrets.token_urlsafe(32)
        self.choices = random.Random(number)
        self.come_from(number)
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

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
        content = b"" if body is None else msgspec.json.encode(body)
        head = f"{method} {path} HTTP/1.1\r\n{self._headers}Content-Length: {len(content)}\r\n\r\n"
        began = time.perf_counter()
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                status, answer = await self._exchange(head.encode() + content)
        except (OSError, EOFError):
            self.close()
            status, answer = 0, None
        return Answer(status, answer, time.perf_counter() - began)

    async def _exchange(self, request: bytes) -> tuple[int, Any]:
        self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self._streams
        writer.write(request)
        status_line, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().split("\r\n")[:-2]
        headers = dict(line.split(": ", 1) for line in lines)
        content = await reader.readexactly(int(headers["content-length"]))
        if "content-encoding" in headers:
            content = gzip.decompress(content)
        is_json = "json" in headers["content-type"]
        return int(status_line.split()[1]), msgspec.json.decode(content) if is_json else content

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None


def expect(status: int, answer: Answer) -> Any:
    if answer.status != status:
        raise RuntimeError(f"expected {status}, but got {answer.status}: {answer.body}")
    return answer.body
