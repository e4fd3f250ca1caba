"""What every route has on a server: the player, the limits, a thread to run on, and JSON."""

import threading
from collections.abc import Callable, Mapping

import starlette.routing
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from cribbage.api import visits
from cribbage.api.routing import Answer, Route
from cribbage.session.games import Games
from cribbage.session.players import Players
from cribbage.store.database import Database
from cribbage.store.games import SqlGames
from cribbage.store.history import SqlHistory
from cribbage.store.players import SqlPlayers
from cribbage.web import cookies
from cribbage.web.limits import RateLimiter
from cribbage.web.pools import FairPool, Pool


class Services:
    """What one serving process shares among its requests."""

    def __init__(self, database: Database, elsewhere: Callable[[], list[str]] = list) -> None:
        self.database = database
        self.elsewhere = elsewhere  # The addresses at which other devices can reach this server.
        self.listeners: list[Callable[[str, int], object]] = []
        self.stores = visits.Stores(Games(SqlGames(database), self._changed), SqlHistory(database))
        self.players = Players(SqlPlayers(database))
        self.engine_ready = threading.Event()
        self.rates = RateLimiter()
        # Apart, so that games can still be seen while changes wait for the database.
        self.reading, self.changing = Pool(threads=8, queue=2000), Pool(threads=8, queue=2000)
        # One thread, since each one more would take Python's lock from the moves more often.
        self.slow = FairPool(threads=1, queue=200)

    def _changed(self, game_id: str, version: int) -> None:
        for listener in self.listeners:
            listener(game_id, version)


class Visit(visits.Visit):
    """A request to a server, which knows its player by a cookie."""

    def __init__(self, request: Request, services: Services, body: bytes) -> None:
        super().__init__(services.stores, request.path_params, request.query_params, body)
        self.request = request
        self.services = services
        self.token: str | None = None
        self._player: str | None = None

    @property
    def device(self) -> str:
        """Only an answer that asked who the player is carries the cookie."""
        self.token = self.token or cookies.token_of(self.request)
        return cookies.device_of(self.token)

    @property
    def player(self) -> str:
        self._player = self._player or self.services.players.player_of(self.device)
        return self._player

    @player.setter
    def player(self, player: str) -> None:
        self._player = player


def served(route: Route[Visit]) -> starlette.routing.Route:
    """Here a handler may also return a Response."""

    async def endpoint(request: Request) -> Response:
        if route.rate:
            request.app.state.services.rates.spend(route.rate, _address(request))
        body = await _read_body(request, route.body_bytes)
        return await answer(request, route.handler, body, slow=route.slow)

    return starlette.routing.Route(route.path, endpoint, methods=[route.method])


async def answer(
    request: Request,
    handler: Callable[[Visit], object],
    body: bytes = b"",
    *,
    slow: bool | Callable[[Visit], bool] = False,
) -> Response:
    services: Services = request.app.state.services
    visit = Visit(request, services, body)
    if slow(visit) if callable(slow) else slow:
        pool: Pool = services.slow
    else:
        pool = services.reading if request.method == "GET" else services.changing
    return await pool.run(lambda: _finish(visit, handler(visit)), _address(request))


def _address(request: Request) -> str:
    return request.client.host if request.client else ""


def json_response(
    content: object, status: int = 200, headers: Mapping[str, str] | None = None
) -> Response:
    return _response(Answer(content, status, headers))


def _response(answer: Answer[object]) -> Response:
    return Response(answer.body, answer.status, answer.headers, answer.media_type)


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


def _finish(visit: Visit, content: object) -> Response:
    response = content if isinstance(content, Response) else _response(Answer.of(content))
    if visit.token:
        cookies.set_cookie(response, visit.token, visit.request)
    return response
