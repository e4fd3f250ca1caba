"""A request from the page, answered from the rows that its browser stores."""

import re
from collections.abc import Iterable, Mapping
from urllib.parse import parse_qsl, unquote

import msgspec

from cribbage.api.requests import ApiRequest, Stores
from cribbage.api.routes import ROUTES
from cribbage.api.routing import Answer, Home, Route, refusal_of, status_of
from cribbage.device.club_copies import club_copy_routes
from cribbage.device.store import PLAYER, DeviceStore
from cribbage.errors import CribbageError
from cribbage.records.writing import with_reader, write_record
from cribbage.session.games import Games
from cribbage.session.storage import GOING, IN_HISTORY

NEEDS_A_SERVER = 501


class Outcome(msgspec.Struct):
    """An answer, and what must be stored before it is shown."""

    status: int
    type: str
    body: str
    changes: dict[str, str | None]
    # These let the page find its table, and judge an upgrade, before Python has started.
    current: dict[str, str]
    going: list[str]


class _DeviceRequest(ApiRequest):
    player = PLAYER


class Device:
    def __init__(self, rows: Iterable[str] = ()) -> None:
        self._store = DeviceStore(rows)
        self._stores = Stores(Games(self._store, on_device=True), self._store, self._store.clubs)
        own = [
            Route("GET", "/device/copies", self._list_copies, Home.GAME),
            Route("PUT", "/device/copies/{id}", self._note_copy, Home.GAME),
            Route("GET", "/device/records/{id}", self._own_record, Home.GAME),
            *club_copy_routes(self._store.clubs),
        ]
        self._routes = [(_pattern(route.path), route) for route in [*ROUTES, *own]]

    def ask(self, method: str, address: str, body: bytes = b"") -> str:
        """An `Outcome`, as JSON."""
        try:
            answer = self._answer(method, address, bytes(body))
        except CribbageError as error:
            answer = Answer(refusal_of(str(error)), status_of(error))
        store = self._store
        outcome = Outcome(
            answer.status,
            answer.media_type,
            answer.body.decode(),
            store.take_changes(),
            {kind: row.id for kind, row in store.current_rows().items()},
            [row.id for row in store.rows(*GOING)],
        )
        return msgspec.json.encode(outcome).decode()

    def _answer(self, method: str, address: str, body: bytes) -> Answer[object]:
        path, _, query = address.partition("?")
        for pattern, route in self._routes:
            if route.method == method and (found := pattern.fullmatch(unquote(path))):
                if len(body) > route.body_bytes:
                    cause = f"the body is over the limit of {route.body_bytes:,} bytes"
                    return Answer(refusal_of(cause), 413)
                asked = dict(parse_qsl(query, keep_blank_values=True))
                return Answer.of(
                    route.handler(_DeviceRequest(self._stores, found.groupdict(), asked, body))
                )
        return Answer(refusal_of("this needs a server"), NEEDS_A_SERVER)

    # For joining the player's history on a server

    def _list_copies(self, _: ApiRequest) -> Mapping[str, str | None]:
        return {row.id: row.copy for row in self._store.rows(*IN_HISTORY)}

    def _note_copy(self, request: ApiRequest) -> Mapping[str, str | None]:
        self._store.amend(request.game_id, copy=request.json(str))
        return {}

    def _own_record(self, request: ApiRequest) -> str:
        table = request.games.finished(PLAYER, request.game_id)
        return with_reader(write_record(table.record), table.seats_of(PLAYER))


def _pattern(path: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", path))
