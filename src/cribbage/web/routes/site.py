"""Routes that concern no game: feedback and health."""

from msgspec import Struct
from starlette.responses import Response

from cribbage.store.feedback import add_message
from cribbage.web.api import Visit, json_response, route
from cribbage.web.limits import FEEDBACK
from cribbage.web.warming import Warming


class Feedback(Struct):
    message: str
    id: str | None = None


def send_feedback(visit: Visit) -> Response:
    sent = visit.json(Feedback)
    add_message(visit.services.database, sent.message, sent.id)
    return json_response({"stored": True}, 201)


def health(visit: Visit) -> Response:
    visit.services.database.ping()
    warming: Warming = visit.request.app.state.warming
    if warming.failed:
        cause = "the engine cannot start: the server's log says why"
        return json_response({"engine": "failed", "error": cause}, 503, {"Retry-After": "2"})
    return json_response({"engine": "ready" if warming.ready.is_set() else "warming"})


ROUTES = [
    route("POST", "/api/feedback", send_feedback, rate=FEEDBACK),
    route("GET", "/api/health", health),
]
