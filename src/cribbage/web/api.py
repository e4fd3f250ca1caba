"""What every route has on a server: the player, the limits, a thread to run on, and JSON."""

import threading
from collections.abc import Callable, Mapping
from typing import TypeVar
from urllib.parse import parse_qsl

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cribbage.api import visits
from cribbage.api.limits import BODY_BYTES, Rate
from cribbage.api.routing import Answer
from cribbage.session.devices import Devices
from cribbage.session.drafts import Draft
from cribbage.session.errors import NoSuchGameError
from cribbage.session.games import Games
from cribbage.store.database import Database
from cribbage.store.devices import SqlDevices
from cribbage.store.games import SqlGames
from cribbage.store.history import SqlHistory
from cribbage.web import players
from cribbage.web.lanes import Batches, FairLane, Lane
from cribbage.web.limits import RateLimiter

T = TypeVar("T")


class Services:
    """What one serving process shares among its requests."""

    def __init__(self, database: Database, elsewhere: Callable[[], list[str]] = list) -> None:
        self.database = database
        self.elsewhere = elsewhere  # The addresses at which other devices can reach this server.
        self.listeners: list[Callable[[str, int], object]] = []
        store = SqlGames(database)
        self.games = Games(store, self._changed)
        self.stores = visits.Stores(self.games, SqlHistory(database))
        self.devices = Devices(SqlDevices(database))
        self.engine_ready = threading.Event()
        self.rates = RateLimiter()
        self.quick_lane = Lane(threads=8, queue=2000)
        # One thread, since each one more would take Python's lock from the moves more often.
        self.slow_lane = FairLane(threads=1, queue=200)
        self.commits = Batches(store.make_changes, queue=2000)

    def _changed(self, game_id: str, version: int) -> None:
        for listener in self.listeners:
            listener(game_id, version)


class Visit(visits.Visit):
    """A request to a server, which knows its player by a cookie."""

    def __init__(self, request: Request, services: Services, body: bytes) -> None:
        super().__init__(services.stores, request.path_params, query_of(request), body)
        self.request = request
        self.services = services
        self.token: str | None = None
        self._player: str | None = None

    @property
    def device(self) -> str:
        """Only an answer that asked who the player is carries the cookie."""
        self.token = self.token or players.token_of(self.request)
        return players.player_of(self.token)

    @property
    def player(self) -> str:
        self._player = self._player or self.services.devices.player_of(self.device)
        return self._player

    @player.setter
    def player(self, player: str) -> None:
        self._player = player

    def at_table(self, act: Callable[[str, str], T]) -> T:
        """This usually spares a query.

        Most devices are their own player. One that has joined another has no games of its own.
        """
        try:
            self._player = self.device
            return act(self.player, self.game_id)
        except NoSuchGameError:
            self._player = None
            return act(self.player, self.game_id)


def route(
    method: str,
    path: str,
    handler: Callable[[Visit], object],
    rate: Rate | None = None,
    slow: bool | Callable[[Visit], bool] = False,
    body_bytes: int = BODY_BYTES,
    brief: bool = False,
) -> Route:
    """As `api.routing.Route`, but here `handler` may also return a Response."""

    async def endpoint(request: Request) -> Response:
        if rate:
            request.app.state.services.rates.spend(rate, _address(request))
        body = await _read_body(request, body_bytes)
        return await answer(request, handler, body, slow=slow, brief=brief)

    return Route(path, endpoint, methods=[method], name=handler.__name__)


async def answer(
    request: Request,
    handler: Callable[[Visit], object],
    body: bytes = b"",
    *,
    slow: bool | Callable[[Visit], bool] = False,
    brief: bool = False,
) -> Response:
    services: Services = request.app.state.services
    visit = Visit(request, services, body)
    is_slow = slow(visit) if callable(slow) else slow
    if brief and not is_slow and services.database.is_sqlite:
        return _finish(visit, await _drafted(visit, handler))
    lane = services.slow_lane if is_slow else services.quick_lane
    return await lane.run(lambda: _finish(visit, handler(visit)), _address(request))


async def _drafted(visit: Visit, handler: Callable[[Visit], object]) -> object:
    """SQLite's readers wait for nobody, so only the change needs a thread, and it shares a commit.

    If someone else changes the game meanwhile, the handler is run again, after theirs.
    """
    services = visit.services
    while True:
        visit.games = draft = Draft(services.games)
        if services.engine_ready.is_set() and services.slow_lane.idle:
            content = handler(visit)
        else:  # It may have to wait for the engine.
            content = await services.quick_lane.run(lambda: handler(visit), _address(visit.request))
        if draft.noted is None:
            return content
        change, record = draft.noted
        if await services.commits.run(change):
            services.games.stored(change, record)
            return content


def query_of(request: Request) -> dict[str, str]:
    """As `request.query_params`, which takes several times as long."""
    query = request.scope["query_string"]
    return dict(parse_qsl(query.decode("latin-1"), keep_blank_values=True)) if query else {}


def _address(request: Request) -> str:
    return request.client.host if request.client else ""


def json_response(
    content: object, status: int = 200, headers: Mapping[str, str] | None = None
) -> Response:
    return _response(Answer(content, status, headers))


def _response(answer: Answer) -> Response:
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
        players.set_cookie(response, visit.token, visit.request)
    return response
