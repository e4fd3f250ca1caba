"""What every /api route shares: the player, the limits, a thread to run on, and JSON."""

import codecs
import gzip
import re
import threading
from collections.abc import Callable, Mapping
from typing import TypeVar

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cribbage.errors import UnreadableError
from cribbage.session.games import Games
from cribbage.store.database import Database
from cribbage.store.games import SqlGames
from cribbage.web import players
from cribbage.web.limits import BODY_BYTES, FairLane, Lane, Rate, RateLimiter

T = TypeVar("T")

# An answer that fits in a packet or so gains nothing from being smaller.
_COMPRESS_FROM_BYTES = 2048


class Services:
    """What one serving process shares among its requests."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.games = Games(SqlGames(database))
        self.engine_ready = threading.Event()
        self.rates = RateLimiter()
        self.quick_lane = Lane(threads=8, queue=2000)
        # One thread, since each one more would take Python's lock from the moves more often.
        self.slow_lane = FairLane(threads=1, queue=200)


class Call:
    """One request, as its handler sees it."""

    def __init__(self, request: Request, services: Services, body: bytes) -> None:
        self.request = request
        self.services = services
        self.games = services.games
        self.query = request.query_params
        self.body = body
        self.token: str | None = None

    @property
    def player(self) -> str:
        """Only an answer that asked who the player is carries the cookie."""
        self.token = self.token or players.token_of(self.request)
        return players.player_of(self.token)

    @property
    def game_id(self) -> str:
        return str(self.request.path_params["id"])

    def json(self, shape: type[T]) -> T:
        try:
            return msgspec.json.decode(self.body.removeprefix(codecs.BOM_UTF8), type=shape)
        except msgspec.ValidationError as error:
            raise UnreadableError(f"the body is not as expected: {error}"[:200]) from None
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise UnreadableError(f"the body is not JSON: {error}"[:200]) from None

    def number(self, name: str, default: int) -> int:
        """A whole number from the query."""
        text = self.query.get(name)
        if text is None:
            return default
        if not re.fullmatch(r"[0-9]{1,9}", text):
            raise UnreadableError(f"{name} is a whole number from 0 up, not {text[:20]!r}")
        return int(text)


def route(
    method: str,
    path: str,
    handler: Callable[[Call], object],
    *,
    rate: Rate | None = None,
    slow: bool | Callable[[Call], bool] = False,
    body_bytes: int = BODY_BYTES,
) -> Route:
    """`handler` returns a Response, or what to send as JSON. `slow` work cannot stall moves."""

    async def endpoint(request: Request) -> Response:
        services: Services = request.app.state.services
        address = request.client.host if request.client else ""
        if rate:
            services.rates.spend(rate, address)
        call = Call(request, services, await _read_body(request, body_bytes))
        is_slow = slow(call) if callable(slow) else slow
        lane = services.slow_lane if is_slow else services.quick_lane
        return await lane.run(lambda: _finish(call, handler(call)), address)

    return Route(path, endpoint, methods=[method], name=handler.__name__)


def json_response(
    content: object, status: int = 200, headers: Mapping[str, str] | None = None
) -> Response:
    return Response(msgspec.json.encode(content), status, headers, "application/json")


def accepts_gzip(request: Request) -> bool:
    offer = request.headers.get("accept-encoding", "").lower().replace(" ", "")
    return any(re.fullmatch(r"gzip(;q=.*[1-9].*)?", coding) for coding in offer.split(","))


async def _read_body(request: Request, limit: int) -> bytes:
    too_large = HTTPException(413, f"the body is over the limit of {limit:,} bytes")
    # Unlike int, float reads any number of leading zeros.
    if float(request.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise too_large
    return bytes(body)


def _finish(call: Call, answer: object) -> Response:
    response = answer if isinstance(answer, Response) else json_response(answer)
    if call.token:
        players.set_cookie(response, call.token, call.request)
    if len(response.body) >= _COMPRESS_FROM_BYTES and accepts_gzip(call.request):
        response.body = gzip.compress(response.body, compresslevel=3)
        response.headers["Content-Encoding"] = "gzip"
        response.headers["Content-Length"] = str(len(response.body))
    return response
