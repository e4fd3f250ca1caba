"""A row in the table of routes, and what its handler gives back."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import msgspec

from cribbage.api.limits import BODY_BYTES, Rate
from cribbage.api.visits import Visit
from cribbage.errors import CribbageError
from cribbage.session.errors import ConflictError, DamagedGameError, NotFoundError

_STATUSES = {DamagedGameError: 410, NotFoundError: 404, ConflictError: 409, CribbageError: 422}


class Route(NamedTuple):
    """`handler` returns an `Answer`, or just its content. The other fields are for a server."""

    method: str
    path: str
    handler: Callable[[Visit], object]
    rate: Rate | None = None
    slow: bool | Callable[[Visit], bool] = False  # Slow work is kept from stalling moves.
    body_bytes: int = BODY_BYTES
    brief: bool = False  # It takes a moment, changes one game at most, and can be run again.


class Answer(NamedTuple):
    """A string is sent as plain text, and any other content as JSON."""

    content: object
    status: int = 200
    headers: Mapping[str, str] | None = None

    @classmethod
    def of(cls, returned: object) -> "Answer":
        return returned if isinstance(returned, cls) else cls(returned)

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
