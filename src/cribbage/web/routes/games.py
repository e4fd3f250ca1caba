"""Starting, resuming and playing games."""

import logging

from msgspec import Struct
from starlette.responses import PlainTextResponse, Response

from cribbage.errors import UnreadableError
from cribbage.games.record import write_record
from cribbage.games.solitaire import Solitaire
from cribbage.games.two_player import TwoPlayer
from cribbage.games.views import Json, view
from cribbage.store.errors import DamagedGameError
from cribbage.store.games import SavedGame
from cribbage.web.api import Call, json_response, route
from cribbage.web.limits import NEW_GAMES
from cribbage.web.routes.new_games import needs_search, new_game

log = logging.getLogger(__name__)


class Move(Struct):
    turn: int
    move: str


def start_game(call: Call) -> Response:
    saved = call.games.start(call.player, new_game(call))
    return json_response(saved_view(saved, 0), 201, {"Location": f"/api/games/{saved.id}"})


def current_game(call: Call) -> Json:
    kind = call.query.get("game")
    if kind not in (TwoPlayer.kind, Solitaire.kind):
        raise UnreadableError("say which game: ?game=two-player or ?game=solitaire")
    since = _since(call)
    try:
        saved = call.games.current(call.player, kind)
    except DamagedGameError as error:
        # It stays in the database for the host, but must not keep its player from a new game.
        log.error("%s", error)
        saved = None
    return {"game": saved and saved_view(saved, since)}


def show_game(call: Call) -> Json:
    return saved_view(call.saved_game(), _since(call))


def make_move(call: Call) -> Json:
    # All that can be refused is read first, since a refused request must change nothing.
    sent, since = call.json(Move), _since(call)
    return saved_view(call.games.move(call.player, call.game_id, sent.turn, sent.move), since)


def game_record(call: Call) -> Response:
    return PlainTextResponse(write_record(call.finished_game().game))


def saved_view(saved: SavedGame, since: int | None = None) -> Json:
    """By default, with the events of the latest move."""
    first = saved.first_event if since is None else since
    return {"id": saved.id, "turn": saved.turn, **view(saved.game, first)}


def _since(call: Call) -> int | None:
    return call.number("since", 0) if "since" in call.query else None


ROUTES = [
    route("POST", "/api/games/{id}/moves", make_move),
    route("POST", "/api/games", start_game, rate=NEW_GAMES, slow=needs_search),
    route("GET", "/api/games/current", current_game),
    route("GET", "/api/games/{id}", show_game),
    route("GET", "/api/games/{id}/record", game_record),
]
