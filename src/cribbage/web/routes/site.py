"""Routes that concern no game: feedback and health."""

from msgspec import Struct
from starlette.responses import Response

from cribbage.store.feedback import add_message
from cribbage.web.api import Call, json_response, route
from cribbage.web.limits import FEEDBACK
from cribbage.web.warming import Warming


class Feedback(Struct):
    message: str
    id: str | None = None


def send_feedback(call: Call) -> Response:
    sent = call.json(Feedback)
    add_message(call.services.database, sent.message, sent.id)
    return json_response({"stored": True}, 201)


def health(call: Call) -> Response:
    call.services.database.ping()
    warming: Warming = call.request.app.state.warming
    if warming.failed:
        cause = "the engine cannot start: the server's log says why"
        return json_response({"engine": "failed", "error": cause}, 503, {"Retry-After": "2"})
    return json_response({"engine": "ready" if warming.ready.is_set() else "warming"})


ROUTES = [
    route("POST", "/api/feedback", send_feedback, rate=FEEDBACK),
    route("GET", "/api/health", health),
]
