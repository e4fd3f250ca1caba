"""Play between people: invitations and phrases."""

from msgspec import Struct

from cribbage.api.limits import Rate
from cribbage.api.routes.games import view_for
from cribbage.api.routing import Home, Route
from cribbage.language.table_talk import Phrase
from cribbage.views.games import View
from cribbage.views.tables import Invitation, invitation_view
from cribbage.web.api import ServerRequest

INVITATIONS = Rate("requests for invitations", burst=1000, per_minute=300)
PHRASES = Rate("phrases", burst=100, per_minute=60)


class Acceptance(Struct, forbid_unknown_fields=True):
    name: str | None = None
    await_seed: bool = False


class Said(Struct):
    phrase: Phrase


def show_invitation(request: ServerRequest) -> Invitation:
    return invitation_view(
        request.games.invited_to(request.player, request.path["token"]), request.player
    )


def accept_invitation(request: ServerRequest) -> View:
    token, sent = request.path["token"], request.json(Acceptance, optional=True)
    table = request.games.join(request.player, token, sent.name, await_seed=sent.await_seed)
    return view_for(request, table, since=0)


def say_phrase(request: ServerRequest) -> View:
    phrase = request.json(Said).phrase
    return view_for(
        request, request.games.say(request.player, request.game_id, phrase, request.seat)
    )


ROUTES = [
    Route("GET", "/api/invites/{token}", show_invitation, Home.SERVER, rate=INVITATIONS),
    Route("POST", "/api/invites/{token}", accept_invitation, Home.SERVER, rate=INVITATIONS),
    Route("POST", "/api/games/{id}/phrases", say_phrase, Home.SERVER, rate=PHRASES),
]
