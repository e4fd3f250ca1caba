"""Play between people: invitations, the list of games, phrases, rematches and tallies."""

from msgspec import Struct

from cribbage.language.table_talk import Phrase
from cribbage.session.openings import ask_for_rematch
from cribbage.views.games import GamesGoing, View, going_view
from cribbage.views.history import Opponents, opponent_view
from cribbage.views.tables import Invitation, invitation_view
from cribbage.web.api import Visit, route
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
    await_seed: bool = False


def show_invitation(visit: Visit) -> Invitation:
    return invitation_view(visit.games.invited_to(visit.request.path_params["token"]), visit.player)


def accept_invitation(visit: Visit) -> View:
    token, sent = visit.request.path_params["token"], visit.json(Acceptance, optional=True)
    table = visit.games.join(visit.player, token, sent.name, await_seed=sent.await_seed)
    return view_for(visit, table, since=0)


def list_games_going(visit: Visit) -> GamesGoing:
    tables = visit.games.going(visit.player)
    return GamesGoing([going_view(table, table.seat_of(visit.player)) for table in tables])


def say_phrase(visit: Visit) -> View:
    phrase = visit.json(Said).phrase
    return view_for(visit, visit.games.say(visit.player, visit.game_id, phrase))


def ask_for_next_game(visit: Visit) -> View:
    sent = visit.json(RematchWanted, optional=True)
    table = ask_for_rematch(
        visit.games, visit.player, visit.game_id, sent.date, await_seed=sent.await_seed
    )
    return view_for(visit, table)


def list_opponents(visit: Visit) -> Opponents:
    game_id, opponents = visit.query.get("game"), history_of(visit).opponents()
    return Opponents([opponent_view(games) for games in opponents if game_id in (None, *games)])


ROUTES = [
    route("GET", "/api/games", list_games_going, rate=LISTS),
    route("GET", "/api/invites/{token}", show_invitation, rate=INVITATIONS),
    route("POST", "/api/invites/{token}", accept_invitation, rate=INVITATIONS),
    route("POST", "/api/games/{id}/phrases", say_phrase, rate=PHRASES),
    route("POST", "/api/games/{id}/rematch", ask_for_next_game, rate=NEW_GAMES),
    route("GET", "/api/opponents", list_opponents, rate=ANALYSIS),
]
