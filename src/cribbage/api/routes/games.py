"""Starting, resuming and playing games."""

import logging
from functools import partial

from msgspec import Struct

from cribbage.api.limits import NEW_GAMES, Rate
from cribbage.api.positions import start_at
from cribbage.api.requests import ApiRequest
from cribbage.api.routing import Answer, Home, Route
from cribbage.errors import UnreadableError
from cribbage.records.writing import write_record
from cribbage.rules.terms import Seat
from cribbage.rules.variants import VARIANTS
from cribbage.session import rematches
from cribbage.session.errors import DamagedGameError
from cribbage.session.openings import NewGame, Winnable, ask_for_rematch, open_game
from cribbage.session.table import Table
from cribbage.views.games import CurrentGame, GamesGoing, View, game_view, going_view

log = logging.getLogger(__name__)

LISTS = Rate("requests for the list of games", burst=1000, per_minute=1200)


class SentMove(Struct):
    turn: int
    move: str


class RematchWanted(Struct):
    date: str | None = None
    await_seed: bool = False


def start_game(request: ApiRequest) -> Answer[View]:
    wanted = request.json(NewGame)
    start = None if wanted.position is None else start_at(wanted.position, wanted.game)
    table = open_game(request.games, request.player, wanted, start)
    return Answer(view_for(request, table, since=0), 201, {"Location": f"/api/games/{table.id}"})


def current_game(request: ApiRequest) -> CurrentGame:
    kind = request.query.get("game", "")
    if kind not in VARIANTS:
        raise UnreadableError("say which game: ?game=two-player or ?game=solitaire")
    try:
        table = request.games.current(request.player, kind)
    except DamagedGameError as error:
        # It stays in the database for the host, but must not keep its player from a new game.
        log.error("%s", error)
        table = None
    return CurrentGame(view_for(request, table) if table else None)


def list_games_going(request: ApiRequest) -> GamesGoing:
    tables = request.games.going(request.player)
    return GamesGoing([going_view(table, request.player) for table in tables])


def show_game(request: ApiRequest) -> View:
    return view_for(request, request.games.load(request.player, request.game_id))


def make_move(request: ApiRequest) -> View:
    sent = request.json(SentMove)
    table = request.games.move(request.player, request.game_id, request.turn(sent.turn), sent.move)
    return view_for(request, table)


def ask_for_next_game(request: ApiRequest) -> View:
    sent = request.json(RematchWanted, optional=True)
    table = ask_for_rematch(
        request.games, request.player, request.game_id, sent.date, await_seed=sent.await_seed
    )
    return view_for(request, table)


def take_back_rematch(request: ApiRequest) -> View:
    take_back = partial(rematches.taken_back, player=request.player)
    return view_for(request, request.games.change(request.player, request.game_id, take_back))


def game_record(request: ApiRequest) -> str:
    return write_record(request.games.finished(request.player, request.game_id).record)


def view_for(request: ApiRequest, table: Table, since: int | None = None) -> View:
    return game_view(table, seat_for(request, table), request.since if since is None else since)


def seat_for(request: ApiRequest, table: Table) -> Seat:
    """In pass and play, `?seat=` chooses among the player's own."""
    return table.seat_of(request.player, request.seat)


def _needs_search(request: ApiRequest) -> bool:
    """Whether the engine must play through packs, or hands, to find this game's."""
    wanted = request.json(NewGame)
    return isinstance(wanted.shuffle, Winnable) or wanted.position is not None


# Routes are tried in turn, and nearly every request is a move or a wait. "current" is no game's id.
ROUTES = [
    Route("POST", "/api/games/{id}/moves", make_move, Home.GAME),
    Route("GET", "/api/games/current", current_game, Home.CURRENT_GAME),
    Route("GET", "/api/games/{id}", show_game, Home.GAME),
    Route(
        "POST",
        "/api/games",
        start_game,
        Home.NEW_GAME,
        rate=NEW_GAMES,
        slow=_needs_search,
    ),
    Route("GET", "/api/games", list_games_going, Home.BOTH, rate=LISTS, dear=True),
    Route("POST", "/api/games/{id}/rematch", ask_for_next_game, Home.GAME, rate=NEW_GAMES),
    Route("DELETE", "/api/games/{id}/rematch", take_back_rematch, Home.GAME),
    Route("GET", "/api/games/{id}/record", game_record, Home.GAME),
]
