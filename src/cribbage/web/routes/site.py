"""Routes that concern no game: feedback and health."""

from msgspec import Struct
from starlette.responses import Response

from cribbage.store.feedback import add_message
from cribbage.web.api import Call, json_response, route
from cribbage.web.limits import FEEDBACK


class Feedback(Struct):
    message: str
    id: str | None = None


def send_feedback(call: Call) -> Response:
    sent = call.json(Feedback)
    add_message(call.services.database, sent.message, sent.id)
    return json_response({"stored": True}, 201)


def health(call: Call) -> dict[str, str]:
    call.services.database.ping()
    return {"engine": "ready" if call.services.engine_ready.is_set() else "warming"}


ROUTES = [
    route("POST", "/api/feedback", send_feedback, rate=FEEDBACK),
    route("GET", "/api/health", health),
]
