"""What stands before every route: the checks of its headers, and the security headers."""

import re
from collections.abc import Collection

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cribbage.site.page import POLICY
from cribbage.web.connections import HEAD_BYTES
from cribbage.web.refusals import refusal

LOOPBACK_NAMES = ("localhost", "127.0.0.1", "[::1]")

_PORT = re.compile(r":[0-9]*$")
_POLICY = f"{POLICY}; frame-ancestors 'none'"
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"cross-origin-opener-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
]


class Guard:
    """With `names`, answers to those and to loopback's only, which defeats DNS rebinding."""

    def __init__(self, app: ASGIApp, names: Collection[str] | None) -> None:
        self._app = app
        self._names = None if names is None else {*LOOPBACK_NAMES, *map(str.lower, names)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = message["headers"]
                message["headers"] = [*own, *_HEADERS]
                if b"cache-control" not in dict(own):
                    message["headers"].append((b"cache-control", b"no-store"))
            await send(message)

        answer = self._refusal(scope["method"], Headers(scope=scope)) or self._app
        await answer(scope, receive, send_with_headers)

    def _refusal(self, method: str, headers: Headers) -> Response | None:
        # Granian refuses much larger ones itself, but lets its buffer run over by a read.
        if sum(len(name) + len(value) for name, value in headers.raw) > HEAD_BYTES:
            return refusal(431, f"the headers are over the limit of {HEAD_BYTES:,} bytes")
        name = _PORT.sub("", headers.get("host", "").lower())
        if self._names is not None and name not in self._names:
            cause = f"this server does not answer to {name[:80]!r}: see its option --public-name"
            return refusal(400, cause)
        if method not in ("GET", "HEAD") and _from_another_origin(headers):
            return refusal(403, "a page from another origin may not change anything here")
        return None


def _from_another_origin(headers: Headers) -> bool:
    """A browser says where a request comes from, in one header or the other. Programs need not."""
    if site := headers.get("sec-fetch-site"):
        return site != "same-origin"
    origin = headers.get("origin")
    host = headers.get("host", "").lower()
    return origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}")
