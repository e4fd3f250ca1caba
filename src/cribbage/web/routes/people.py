"""Play between people: invitations and phrases."""

from msgspec import Struct

from cribbage.api.limits import Rate
from cribbage.api.routes.games import view_for
from cribbage.api.routing import Home, Route
from cribbage.language.table_talk import Phrase
from cribbage.views.games import View
from cribbage.views.tables import Invitation, invitation_view
from cribbage.web.api import Visit

INVITATIONS = Rate("requests for invitations", burst=1000, per_minute=300)
PHRASES = Rate("phrases", burst=100, per_minute=60)


class Acceptance(Struct, forbid_unknown_fields=True):
    name: str | None = None
    await_seed: bool = False


class Said(Struct):
    phrase: Phrase


def show_invitation(visit: Visit) -> Invitation:
    return invitation_view(visit.games.invited_to(visit.player, visit.path["token"]), visit.player)


def accept_invitation(visit: Visit) -> View:
    token, sent = visit.path["token"], visit.json(Acceptance, optional=True)
    table = visit.games.join(visit.player, token, sent.name, await_seed=sent.await_seed)
    return view_for(visit, table, since=0)


def say_phrase(visit: Visit) -> View:
    phrase = visit.json(Said).phrase
    return view_for(visit, visit.games.say(visit.player, visit.game_id, phrase, visit.seat))


ROUTES = [
    Route("GET", "/api/invites/{token}", show_invitation, Home.SERVER, rate=INVITATIONS),
    Route("POST", "/api/invites/{token}", accept_invitation, Home.SERVER, rate=INVITATIONS),
    Route("POST", "/api/games/{id}/phrases", say_phrase, Home.SERVER, rate=PHRASES),
]
