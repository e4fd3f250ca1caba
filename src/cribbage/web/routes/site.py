"""Routes that concern no game: feedback and health."""

from msgspec import Struct

from cribbage.api.routing import Answer, Home, Route
from cribbage.store.feedback import add_message
from cribbage.web.api import ServerRequest
from cribbage.web.limits import FEEDBACK
from cribbage.web.warming import Warming


class Feedback(Struct):
    message: str
    id: str | None = None


def send_feedback(request: ServerRequest) -> Answer[dict[str, bool]]:
    sent = request.json(Feedback)
    add_message(request.services.database, sent.message, sent.id)
    return Answer({"stored": True}, 201)


def health(request: ServerRequest) -> Answer[dict[str, str]]:
    request.services.database.ping()
    warming: Warming = request.http.app.state.warming
    if warming.failed:
        cause = "the engine cannot start: the server's log says why"
        return Answer({"engine": "failed", "error": cause}, 503, {"Retry-After": "2"})
    return Answer({"engine": "ready" if warming.ready.is_set() else "warming"})


ROUTES = [
    Route("POST", "/api/feedback", send_feedback, Home.SERVER, rate=FEEDBACK),
    Route("GET", "/api/health", health, Home.SERVER),
]
