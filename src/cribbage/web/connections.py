"""How long a client may keep the server waiting. The server itself may take as long as it needs.

A connection only notes when it is due, and one sweep a second finds the late ones. Those that wait
for an answer are off the clock, so thousands of them cost no timers and no sweeping.
"""

import asyncio
import socket
import time
from typing import Any, ClassVar

import uvicorn
from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from cribbage.web.refusals import refusal

REQUEST_SECONDS = 20
# Longer than a proxy keeps an idle connection, so that it is never cut in mid-request.
IDLE_SECONDS = 75
HEAD_BYTES = 64 * 1024
_SLOWEST_BYTES_A_SECOND = 1000
_TICKS_A_SECOND = 10


class _Outgoing:
    """Uvicorn writes an answer's head and body apart, which would cost two packets for one."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._head: bytes | None = None  # Empty once it has gone.

    def write(self, data: bytes) -> None:
        if self._head is None:
            self._head = data
            asyncio.get_running_loop().call_soon(self._send)  # In case no body follows at once.
        else:
            self._send(data)

    def _send(self, more: bytes = b"") -> None:
        data, self._head = (self._head or b"") + more, b""
        if data and not self._transport.is_closing():
            self._transport.write(data)

    def close(self) -> None:
        self._send()
        self._transport.close()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)


class Connection(HttpToolsProtocol):
    on_the_clock: ClassVar[set["Connection"]] = set()

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.on_the_clock.add(self)
        self._due = time.monotonic() + REQUEST_SECONDS
        self._head_bytes: int | None = None  # A number only while headers are arriving.
        if self.client:
            # A socket for both families writes IPv4's addresses in IPv6's way.
            self.client = (self.client[0].removeprefix("::ffff:"), self.client[1])

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.on_the_clock.discard(self)

    def pause_writing(self) -> None:
        super().pause_writing()
        self.on_the_clock.add(self)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._head_bytes is not None:
            self._head_bytes += len(data)
            if self._head_bytes > HEAD_BYTES:
                self._hang_up(431, f"the headers are over the limit of {HEAD_BYTES:,} bytes")

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._due, self._head_bytes = time.monotonic() + REQUEST_SECONDS, 0

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()
        if self.cycle:
            self.cycle.transport = _Outgoing(self.transport)  # type: ignore[assignment]

    def on_body(self, body: bytes) -> None:
        """A slow upload earns time as it comes, and a trickle does not."""
        earned = self._due + len(body) / _SLOWEST_BYTES_A_SECOND
        self._due = min(earned, time.monotonic() + REQUEST_SECONDS)
        super().on_body(body)

    def on_response_complete(self) -> None:
        self._due = time.monotonic() + IDLE_SECONDS
        if self in self.connections:
            self.on_the_clock.add(self)
        super().on_response_complete()

    def close_if_late(self, now: float) -> None:
        if self._awaits_our_answer():
            self.on_the_clock.discard(self)
            return
        if now < self._due:
            return
        if self.transport.is_closing():
            self.transport.abort()  # It has not read what it was sent.
            return
        self._due = now + IDLE_SECONDS
        if self._head_bytes is not None or (self.cycle and not self.cycle.response_started):
            self._hang_up(408, "the request took too long to arrive")
        self.transport.close()

    def _awaits_our_answer(self) -> bool:
        asked = self.cycle and not (self.cycle.more_body or self.cycle.response_complete)
        return bool(asked or self.pipeline) and not self.flow.write_paused

    def _hang_up(self, status: int, cause: str) -> None:
        if self.transport.is_closing():
            return
        answer = refusal(status, cause, {"connection": "close"})
        head = b"".join(b"%s: %s\r\n" % header for header in answer.raw_headers)
        self.transport.write(STATUS_LINE[status] + head + b"\r\n" + answer.body)
        self.transport.close()


class Server(uvicorn.Server):
    """For a configuration whose `http` is `Connection`."""

    async def on_tick(self, counter: int) -> bool:
        if counter % _TICKS_A_SECOND == 0:
            self.every_second()
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        if waiting := self.lifespan.state.get("waiting"):
            waiting.close()
        await super().shutdown(sockets)

    def every_second(self) -> None:
        now = time.monotonic()
        for connection in Connection.on_the_clock & self.server_state.connections:
            connection.close_if_late(now)
