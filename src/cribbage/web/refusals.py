"""An error leaves as {"error": cause}, with the status that fits it. A lost person gets a page."""

import logging
from typing import cast

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from cribbage.api.routing import refusal_of, status_of
from cribbage.errors import CribbageError
from cribbage.session.errors import DamagedGameError
from cribbage.store.errors import StoreError
from cribbage.web.api import json_response
from cribbage.web.pages import Pages

log = logging.getLogger(__name__)

_ROUTER_SAYS = {
    "Not Found": "there is nothing at this address",
    "Method Not Allowed": "this address does not take this method",
}


def refusal(status: int, cause: str, headers: dict[str, str] | None = None) -> Response:
    return json_response(refusal_of(cause), status, headers)


def _wants_a_page(request: Request) -> bool:
    accepted = request.headers.get("accept", "")
    return accepted.startswith("text/html") and not request.scope["path"].startswith("/api/")


async def refuse(request: Request, error: Exception) -> Response:
    match error:
        case HTTPException(status_code=404) if _wants_a_page(request):
            return cast(Pages, request.app.state.pages).nowhere()
        case HTTPException(status_code=status, detail=cause, headers=headers):
            return refusal(status, _ROUTER_SAYS.get(cause, cause), dict(headers or {}))
        case StoreError(cause=cause):
            log.error("%s", error)
            return refusal(503, cause, {"Retry-After": "2"})
        case CribbageError():
            if isinstance(error, DamagedGameError):
                log.error("%s", error)
            return refusal(status_of(error), str(error))
        case ClientDisconnect():
            return refusal(400, "the request was cut short")
    return refusal(500, "the server has a fault, which its log describes")


HANDLERS = dict.fromkeys((HTTPException, CribbageError, ClientDisconnect, Exception), refuse)
