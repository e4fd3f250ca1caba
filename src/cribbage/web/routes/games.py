"""Starting, resuming and playing games."""

import logging
from functools import partial

from msgspec import Struct
from starlette.responses import PlainTextResponse, Response

from cribbage.errors import UnreadableError
from cribbage.records.writing import write_record
from cribbage.rules.terms import Seat
from cribbage.rules.variants import VARIANTS
from cribbage.session.errors import DamagedGameError
from cribbage.session.openings import NewGame, Winnable, open_game
from cribbage.session.table import Table
from cribbage.views.games import CurrentGame, View, game_view
from cribbage.web.api import Visit, json_response, route
from cribbage.web.limits import NEW_GAMES

log = logging.getLogger(__name__)


class SentMove(Struct):
    turn: int
    move: str


def start_game(visit: Visit) -> Response:
    table = open_game(visit.games, visit.player, visit.json(NewGame))
    return json_response(
        view_for(visit, table, since=0), 201, {"Location": f"/api/games/{table.id}"}
    )


def current_game(visit: Visit) -> CurrentGame:
    kind = visit.query.get("game", "")
    if kind not in VARIANTS:
        raise UnreadableError("say which game: ?game=two-player or ?game=solitaire")
    try:
        table = visit.games.current(visit.player, kind)
    except DamagedGameError as error:
        # It stays in the database for the host, but must not keep its player from a new game.
        log.error("%s", error)
        table = None
    return CurrentGame(view_for(visit, table) if table else None)


def make_move(visit: Visit) -> View:
    sent = visit.json(SentMove)
    return view_for(
        visit, visit.at_table(partial(visit.games.move, turn=sent.turn, move=sent.move))
    )


def game_record(visit: Visit) -> Response:
    return PlainTextResponse(write_record(visit.games.finished(visit.player, visit.game_id).record))


def view_for(visit: Visit, table: Table, since: int | None = None) -> View:
    return game_view(table, seat_for(visit, table), visit.since if since is None else since)


def seat_for(visit: Visit, table: Table) -> Seat:
    """In pass and play, `?seat=` chooses among the player's own."""
    if visit.seat is not None and visit.seat in table.seats_of(visit.player):
        return visit.seat
    return table.seat_of(visit.player)


def _needs_search(visit: Visit) -> bool:
    """Whether the engine must play through packs to find this game's."""
    return isinstance(visit.json(NewGame).shuffle, Winnable)


ROUTES = [
    route("POST", "/api/games/{id}/moves", make_move),
    route("POST", "/api/games", start_game, rate=NEW_GAMES, slow=_needs_search),
    route("GET", "/api/games/current", current_game),
    route("GET", "/api/games/{id}/record", game_record),
]
