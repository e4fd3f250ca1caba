"""Play between people: invitations, the list of games, phrases, rematches and tallies."""

from msgspec import Struct

from cribbage.language.table_talk import Phrase
from cribbage.session.openings import ask_for_rematch
from cribbage.views.games import GamesGoing, View, going_view
from cribbage.views.history import Opponents, opponent_view
from cribbage.views.tables import Invitation, invitation_view
from cribbage.web.api import Call, route
from cribbage.web.limits import ANALYSIS, NEW_GAMES, Rate
from cribbage.web.routes.games import view_for
from cribbage.web.routes.history import history_of

INVITATIONS = Rate("requests for invitations", burst=1000, per_minute=300)
LISTS = Rate("requests for the list of games", burst=1000, per_minute=1200)
PHRASES = Rate("phrases", burst=100, per_minute=60)


class Acceptance(Struct, forbid_unknown_fields=True):
    name: str | None = None
    await_seed: bool = False


class Said(Struct):
    phrase: Phrase


class RematchWanted(Struct):
    date: str | None = None


def show_invitation(call: Call) -> Invitation:
    return invitation_view(call.games.invited_to(call.request.path_params["token"]), call.player)


def accept_invitation(call: Call) -> View:
    token, sent = call.request.path_params["token"], call.json(Acceptance, optional=True)
    table = call.games.join(call.player, token, sent.name, await_seed=sent.await_seed)
    return view_for(call, table, since=0)


def list_games_going(call: Call) -> GamesGoing:
    tables = call.games.going(call.player)
    return GamesGoing([going_view(table, table.seat_of(call.player)) for table in tables])


def say_phrase(call: Call) -> View:
    phrase = call.json(Said).phrase
    return view_for(call, call.games.say(call.player, call.game_id, phrase))


def ask_for_next_game(call: Call) -> View:
    date = call.json(RematchWanted, optional=True).date
    return view_for(call, ask_for_rematch(call.games, call.player, call.game_id, date))


def list_opponents(call: Call) -> Opponents:
    game_id, opponents = call.query.get("game"), history_of(call).opponents()
    return Opponents([opponent_view(games) for games in opponents if game_id in (None, *games)])


ROUTES = [
    route("GET", "/api/games", list_games_going, rate=LISTS),
    route("GET", "/api/invites/{token}", show_invitation, rate=INVITATIONS),
    route("POST", "/api/invites/{token}", accept_invitation, rate=INVITATIONS),
    route("POST", "/api/games/{id}/phrases", say_phrase, rate=PHRASES),
    route("POST", "/api/games/{id}/rematch", ask_for_next_game, rate=NEW_GAMES),
    route("GET", "/api/opponents", list_opponents, rate=ANALYSIS),
]
