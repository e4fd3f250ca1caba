"""Cookies that hold a copy of what the page remembers. The server stores none of it.

Safari may drop what a script has stored after seven days away, but not a cookie set from here.
"""

import base64
import zlib
from typing import Any

import msgspec
from starlette.exceptions import HTTPException
from starlette.responses import Response

from cribbage.api.routing import Home, Route
from cribbage.web.api import ServerRequest, json_response
from cribbage.web.cookies import set_lasting_cookie

PATH = "/api/memory"
NAMES = ("settings", "pledges", "witnessed")
# All three fit in the 8 kB that nginx allows a request's header, and one in an answer's 4 kB.
COOKIE_BYTES = 2400
BODY_BYTES = 32 * 1024

Memory = dict[str, Any] | list[Any]


def recall(request: ServerRequest) -> dict[str, Memory | None]:
    return {name: _unpack(request.http.cookies.get(f"cribbage_{name}", "")) for name in NAMES}


def remember(request: ServerRequest) -> Response:
    """A list is cut short to fit, so its newest items should come first."""
    name = request.http.url.path.rpartition("/")[2]
    memory: Memory = request.json(Memory)  # type: ignore[arg-type]
    while len(packed := _pack(memory)) > COOKIE_BYTES:
        if not isinstance(memory, list):
            raise HTTPException(413, f"{name} does not fit in a cookie of {COOKIE_BYTES:,} bytes")
        memory = memory[: len(memory) * 9 // 10]
    response = json_response({"kept": len(memory)})
    set_lasting_cookie(response, f"cribbage_{name}", packed, request.http, PATH)
    return response


def _pack(memory: Memory) -> str:
    return base64.urlsafe_b64encode(zlib.compress(msgspec.json.encode(memory))).decode().rstrip("=")


def _unpack(cookie: str) -> Memory | None:
    try:
        text = zlib.decompressobj().decompress(base64.urlsafe_b64decode(cookie + "=="), BODY_BYTES)
        memory: Memory = msgspec.json.decode(text, type=Memory)
    except (ValueError, zlib.error, msgspec.DecodeError, RecursionError):
        return None
    return memory


ROUTES = [
    Route("GET", PATH, recall, Home.SERVER),
    *(
        Route("PUT", f"{PATH}/{name}", remember, Home.SERVER, body_bytes=BODY_BYTES)
        for name in NAMES
    ),
]
