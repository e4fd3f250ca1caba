"""A device asks to be told of its player's turn, or to be told no more."""

from typing import Annotated

from msgspec import Meta, Struct

from cribbage.api.limits import Rate
from cribbage.api.routing import Answer, Home, Route
from cribbage.errors import IllegalError
from cribbage.push.endpoints import allowed_origin
from cribbage.store.push import Subscription
from cribbage.views.players import Push
from cribbage.web.api import ServerRequest

SUBSCRIPTIONS = Rate("subscriptions", burst=200, per_minute=60)

Key = Annotated[str, Meta(pattern="^[A-Za-z0-9_=-]{16,100}$")]


class Keys(Struct):
    p256dh: Key
    auth: Key


class Subscribed(Struct):
    """A browser's `PushSubscription`."""

    endpoint: str
    keys: Keys


def show_push(request: ServerRequest) -> Push:
    from cribbage.push.delivery import public_key

    push = request.services.push
    return Push(public_key(push.secret), push.is_subscribed(request.device))


def subscribe(request: ServerRequest) -> Answer[Push]:
    from cribbage.push.delivery import check_keys

    sent = request.json(Subscribed)
    if not allowed_origin(sent.endpoint, request.services.push_origins):
        raise IllegalError(
            "the endpoint is not at a push service that this server knows: see its option "
            "--push-origin"
        )
    site = (request.http.url.hostname or "localhost")[:255]
    subscription = Subscription(
        request.device, sent.endpoint, sent.keys.p256dh, sent.keys.auth, site
    )
    check_keys(subscription)
    request.services.push.subscribe(subscription)
    return Answer(show_push(request), 201)


def unsubscribe(request: ServerRequest) -> Push:
    request.services.push.unsubscribe(request.device)
    return show_push(request)


ROUTES = [
    Route("GET", "/api/me/push", show_push, Home.SERVER),
    Route("POST", "/api/me/push", subscribe, Home.SERVER, rate=SUBSCRIPTIONS),
    Route("DELETE", "/api/me/push", unsubscribe, Home.SERVER, rate=SUBSCRIPTIONS),
]
