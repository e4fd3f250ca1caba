"""A row in the table of routes, and what its handler gives back."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec

from cribbage.api.limits import BODY_BYTES, Rate
from cribbage.api.requests import ApiRequest
from cribbage.errors import CribbageError
from cribbage.session.errors import ConflictError, DamagedGameError, NotFoundError

T = TypeVar("T")
V = TypeVar("V", bound=ApiRequest)

_STATUSES = {DamagedGameError: 410, NotFoundError: 404, ConflictError: 409, CribbageError: 422}


class Home(StrEnum):
    """Who answers a route for a player who has both a server and a kept device."""

    GAME = "game"  # Whichever of them keeps the game.
    NEW_GAME = "new-game"  # The device, unless the game needs the server.
    CURRENT_GAME = "current-game"  # The device if it has such a game, and otherwise the server.
    BOTH = "both"  # A list is made of both answers, and what is deleted goes from both.
    HISTORY = "history"  # As ANYWHERE, once the device has sent its finished games.
    ANYWHERE = "anywhere"  # The server if it can be reached, and otherwise the device.
    CLUB = "club"  # The device, whose copy of each club is kept in step with the server's.
    SERVER = "server"  # It needs other people, a cookie or the host, or can wait for a signal.


class Route(NamedTuple, Generic[V]):
    """`handler` returns an `Answer`, or just its content. Later fields are for a server."""

    method: str
    path: str
    handler: Callable[[V], object]
    home: Home
    rate: Rate | None = None
    slow: bool | Callable[[V], bool] = False  # Slow work is kept from stalling moves.
    dear: bool = False  # It has other threads, but takes turns with its device's slow work.
    body_bytes: int = BODY_BYTES


class Answer(NamedTuple, Generic[T]):
    """A string is sent as plain text, and any other content as JSON."""

    content: T
    status: int = 200
    headers: Mapping[str, str] | None = None

    @staticmethod
    def of(returned: object) -> "Answer[Any]":
        return returned if isinstance(returned, Answer) else Answer(returned)

    @property
    def media_type(self) -> str:
        return "text/plain" if isinstance(self.content, str) else "application/json"

    @property
    def body(self) -> bytes:
        content = self.content
        return content.encode() if isinstance(content, str) else msgspec.json.encode(content)


def status_of(error: CribbageError) -> int:
    return next(status for kind, status in _STATUSES.items() if isinstance(error, kind))


def refusal_of(cause: str) -> dict[str, str]:
    # The cause may quote the client's text, and half a surrogate pair cannot be sent.
    return {"error": cause.encode(errors="replace").decode()}
