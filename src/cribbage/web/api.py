"""What every route has on a server: the player, the limits, a thread to run on, and JSON."""

import threading
from collections.abc import Callable, Collection, Mapping

import starlette.routing
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from cribbage.api.requests import ApiRequest, Stores
from cribbage.api.routing import Answer, Route
from cribbage.session.club_links import ClubLinks
from cribbage.session.games import Games
from cribbage.session.players import Players
from cribbage.store.clubs import SqlClubLinks, SqlClubs
from cribbage.store.database import Database
from cribbage.store.games import SqlGames
from cribbage.store.history import SqlHistory
from cribbage.store.players import SqlPlayers
from cribbage.store.push import SqlPush
from cribbage.web import cookies
from cribbage.web.limits import RateLimiter
from cribbage.web.pools import Asker, FairPool, Pool


class Services:
    """What one serving process shares among its requests."""

    def __init__(
        self,
        database: Database,
        elsewhere: Callable[[], list[str]] = list,
        push_origins: Collection[str] = (),
    ) -> None:
        self.database = database
        self.elsewhere = elsewhere  # The addresses at which other devices can reach this server.
        self.listeners: list[Callable[[str, int], object]] = []
        games = Games(SqlGames(database), self._changed)
        self.stores = Stores(games, SqlHistory(database), SqlClubs(database))
        self.club_links = ClubLinks(SqlClubLinks(database), self.stores.clubs)
        self.players = Players(SqlPlayers(database))
        self.push, self.push_origins = SqlPush(database), push_origins
        self.engine_ready = threading.Event()
        self.rates = RateLimiter()
        # Apart, so that games can still be seen while changes wait for the database.
        self.reading, self.changing = Pool(threads=8, queue=2000), Pool(threads=8, queue=2000)
        # Few threads, since each one more takes Python's lock from the moves more often.
        self.slow = FairPool(threads=3, queue=200)
        self.dear = Pool(threads=4, queue=2000, turns_with=self.slow)

    def _changed(self, game_id: str, version: int) -> None:
        for listener in self.listeners:
            listener(game_id, version)


class ServerRequest(ApiRequest):
    """A request to a server, which knows its player by a cookie."""

    def __init__(self, http: Request, services: Services, body: bytes) -> None:
        super().__init__(services.stores, http.path_params, http.query_params, body)
        self.http = http
        self.services = services
        self.token = cookies.token_of(http)
        self.identified = False  # Only an answer that asked who the player is carries the cookie.
        self._player: str | None = None

    @property
    def device(self) -> str:
        self.identified = True
        return cookies.device_of(self.token)

    @property
    def games(self) -> Games:
        return self.stores.games.by_device(self.device)

    @property
    def player(self) -> str:
        self._player = self._player or self.services.players.player_of(self.device)
        return self._player

    @player.setter
    def player(self, player: str) -> None:
        self._player = player


def served(route: Route[ServerRequest]) -> starlette.routing.Route:
    """Here a handler may also return a Response."""

    async def endpoint(http: Request) -> Response:
        if route.rate:
            http.app.state.services.rates.spend(route.rate, _address(http))
        body = await _read_body(http, route.body_bytes)
        return await answer(http, route.handler, body, slow=route.slow, dear=route.dear)

    return starlette.routing.Route(route.path, endpoint, methods=[route.method])


async def answer(
    http: Request,
    handler: Callable[[ServerRequest], object],
    body: bytes = b"",
    *,
    slow: bool | Callable[[ServerRequest], bool] = False,
    dear: bool = False,
) -> Response:
    services: Services = http.app.state.services
    request = ServerRequest(http, services, body)
    if slow(request) if callable(slow) else slow:
        pool: Pool = services.slow
    elif dear:
        pool = services.dear
    else:
        pool = services.reading if http.method == "GET" else services.changing
    asker = Asker(_address(http), request.token)
    return await pool.run(lambda: _finish(request, handler(request)), asker)


def _address(http: Request) -> str:
    return http.client.host if http.client else ""


def json_response(
    content: object, status: int = 200, headers: Mapping[str, str] | None = None
) -> Response:
    return _response(Answer(content, status, headers))


def _response(answer: Answer[object]) -> Response:
    return Response(answer.body, answer.status, answer.headers, answer.media_type)


async def _read_body(http: Request, limit: int) -> bytes:
    too_large = HTTPException(413, f"the body is over the limit of {limit:,} bytes")
    # Unlike int, float reads any number of leading zeros.
    if float(http.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    async for chunk in http.stream():
        body += chunk
        if len(body) > limit:
            raise too_large
    return bytes(body)


def _finish(request: ServerRequest, content: object) -> Response:
    response = content if isinstance(content, Response) else _response(Answer.of(content))
    if request.identified:
        cookies.set_cookie(response, request.token, request.http)
    return response
