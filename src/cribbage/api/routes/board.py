"""The analysis board. docs/analysis.md describes its address, and docs/http.md its answer."""

from cribbage.api.limits import ANALYSIS
from cribbage.api.positions import deal_at, standing_at
from cribbage.api.requests import ApiRequest
from cribbage.api.routes.games import seat_for
from cribbage.api.routing import Home, Route
from cribbage.coach.addresses import address_at
from cribbage.coach.analysis import Analysed, analyse
from cribbage.notes.lines import MAX_LENGTH
from cribbage.views.analysis import Analysis, analysis_view
from cribbage.views.board import Board, board_view
from cribbage.views.notes import Notes, notes_view


def analyse_cards(request: ApiRequest) -> Analysis:
    return analysis_view(_analysed(request), crib=request.switch("crib"))


def show_board(request: ApiRequest) -> Board:
    found = deal_at(request.query) if request.query.get("kept") else _analysed(request)
    return board_view(found, crib=request.switch("crib"))


def read_notes(request: ApiRequest) -> Notes:
    return notes_view(request.body)


def find_position(request: ApiRequest) -> dict[str, str]:
    table = request.games.finished(request.player, request.game_id)
    at, to_come = request.number("at", 0), request.switch("next")
    return {"address": address_at(table.record, at, seat_for(request, table), to_come=to_come)}


def _analysed(request: ApiRequest) -> Analysed:
    cards, crib = request.query.get("cards", ""), request.switch("crib")
    return analyse(cards, standing_at(request.query), crib=crib, count=request.switch("count"))


ROUTES = [
    Route("GET", "/api/analysis", analyse_cards, Home.ANYWHERE, rate=ANALYSIS, slow=True),
    Route("GET", "/api/board", show_board, Home.ANYWHERE, rate=ANALYSIS, slow=True),
    Route(
        "POST",
        "/api/notes",
        read_notes,
        Home.ANYWHERE,
        rate=ANALYSIS,
        slow=True,
        body_bytes=MAX_LENGTH,
    ),
    Route("GET", "/api/games/{id}/position", find_position, Home.GAME, rate=ANALYSIS, slow=True),
]
