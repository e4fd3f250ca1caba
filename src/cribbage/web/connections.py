"""The limits on a request as it arrives. Granian times its headers, and the rest is here."""

import asyncio
import math
from contextlib import suppress

from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

REQUEST_SECONDS = 20
STOPPING_SECONDS = 10  # For the requests in hand, once a server is told to stop.
HEAD_BYTES = 64 * 1024
_SLOWEST_BYTES_A_SECOND = 1000
_LINGER_SECONDS = 2


class BodyDeadline:
    """Middleware. Only the client's delays count: an answer may take as long as it needs."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and (length := _body_length(scope)):
            upload = _Upload(length, receive, send)
            receive, send = upload.receive, upload.send
        await self._app(scope, receive, send)


def _body_length(scope: Scope) -> float:
    headers = dict(scope["headers"])
    # Unlike int, float reads any number of leading zeros.
    return math.inf if b"transfer-encoding" in headers else float(headers.get(b"content-length", 0))


class _Upload:
    def __init__(self, length: float, receive: Receive, send: Send) -> None:
        self._bytes_left, self._receive, self._send = length, receive, send
        self._now = asyncio.get_running_loop().time
        self._deadline = self._now() + REQUEST_SECONDS

    async def receive(self) -> Message:
        """A slow body earns time as it comes, and a trickle does not."""
        if not self._bytes_left:
            return await self._receive()
        try:
            async with asyncio.timeout_at(self._deadline):
                message = await self._receive()
        except TimeoutError:
            self._bytes_left = 0
            raise HTTPException(408, "the request took too long to arrive") from None
        size = len(message.get("body", b""))
        self._bytes_left = self._bytes_left - size if message.get("more_body") else 0
        earned = self._deadline + size / _SLOWEST_BYTES_A_SECOND
        self._deadline = min(earned, self._now() + REQUEST_SECONDS)
        # Granian would tell of the end in one more message, at the cost of a trip between threads.
        return {**message, "more_body": self._bytes_left > 0}

    async def send(self, message: Message) -> None:
        """A refused client may first finish sending, since hanging up would hide the answer."""
        if self._bytes_left:
            with suppress(TimeoutError):
                async with asyncio.timeout(_LINGER_SECONDS):
                    while (await self._receive()).get("more_body"):
                        pass
            self._bytes_left = 0
        await self._send(message)
