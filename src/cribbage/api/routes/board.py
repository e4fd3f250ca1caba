"""The analysis board. docs/analysis.md describes its address, and docs/http.md its answer."""

from cribbage.api.limits import ANALYSIS
from cribbage.api.requests import ApiRequest
from cribbage.api.routes.games import seat_for
from cribbage.api.routing import Home, Route
from cribbage.cards import Cards
from cribbage.cards.given import as_typed
from cribbage.cards.notation import parse_cards_or_ranks
from cribbage.coach.addresses import address_at
from cribbage.coach.analysis import Analysed, analyse, standing_in
from cribbage.coach.following import Followed, follow
from cribbage.coach.situations import Situation, starter_in
from cribbage.coach.transcripts import read_play
from cribbage.views.analysis import Analysis, analysis_view
from cribbage.views.board import Board, board_view


def analyse_cards(request: ApiRequest) -> Analysis:
    return analysis_view(_analysed(request), crib=request.switch("crib"))


def show_board(request: ApiRequest) -> Board:
    found = _followed(request) if request.query.get("kept") else _analysed(request)
    return board_view(found, crib=request.switch("crib"))


def find_position(request: ApiRequest) -> dict[str, str]:
    table = request.games.finished(request.player, request.game_id)
    return {"address": address_at(table.record, request.number("at", 0), seat_for(request, table))}


def _analysed(request: ApiRequest) -> Analysed:
    return analyse(
        request.query.get("cards", ""),
        dealer=request.switch("dealer"),
        score=request.query.get("score", ""),
        target=request.number("target", 121),
        crib=request.switch("crib"),
        match_points=request.switch("match_points"),
    )


def _followed(request: ApiRequest) -> Followed:
    def cards(name: str) -> Cards:
        text = request.query.get(name)
        return as_typed(parse_cards_or_ranks(text)) if text else ()

    scores, dealer = standing_in(request.query.get("score", ""), dealer=request.switch("dealer"))
    played, gos = read_play(request.query.get("played", ""))
    situation = Situation(
        kept=cards("kept"),
        dealer=dealer,
        played=played,
        starter=starter_in(cards("starter")),
        discarded=cards("discarded"),
        scores=scores,
        target=request.number("target", 121),
        gos=gos,
        their_discard=cards("theirs"),
        match_points=request.switch("match_points"),
    )
    return follow(situation, request.number("total", 0) if "total" in request.query else None)


ROUTES = [
    Route("GET", "/api/analysis", analyse_cards, Home.ANYWHERE, rate=ANALYSIS, slow=True),
    Route("GET", "/api/board", show_board, Home.ANYWHERE, rate=ANALYSIS, slow=True),
    Route("GET", "/api/games/{id}/position", find_position, Home.GAME, rate=ANALYSIS, slow=True),
]
