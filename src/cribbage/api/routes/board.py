"""The analysis board. docs/analysis.md describes its address, and docs/http.md its answer."""

from cribbage.api.limits import ANALYSIS
from cribbage.api.routes.games import seat_for
from cribbage.api.routing import Home, Route
from cribbage.api.visits import Visit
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


def analyse_cards(visit: Visit) -> Analysis:
    return analysis_view(_analysed(visit), crib=visit.switch("crib"))


def show_board(visit: Visit) -> Board:
    found = _followed(visit) if visit.query.get("kept") else _analysed(visit)
    return board_view(found, crib=visit.switch("crib"))


def find_position(visit: Visit) -> dict[str, str]:
    table = visit.games.finished(visit.player, visit.game_id)
    return {"address": address_at(table.record, visit.number("at", 0), seat_for(visit, table))}


def _analysed(visit: Visit) -> Analysed:
    return analyse(
        visit.query.get("cards", ""),
        dealer=visit.switch("dealer"),
        score=visit.query.get("score", ""),
        target=visit.number("target", 121),
        crib=visit.switch("crib"),
    )


def _followed(visit: Visit) -> Followed:
    def cards(name: str) -> Cards:
        text = visit.query.get(name)
        return as_typed(parse_cards_or_ranks(text)) if text else ()

    scores, dealer = standing_in(visit.query.get("score", ""), dealer=visit.switch("dealer"))
    played, gos = read_play(visit.query.get("played", ""))
    situation = Situation(
        kept=cards("kept"),
        dealer=dealer,
        played=played,
        starter=starter_in(cards("starter")),
        discarded=cards("discarded"),
        scores=scores,
        target=visit.number("target", 121),
        gos=gos,
        their_discard=cards("theirs"),
    )
    return follow(situation, visit.number("total", 0) if "total" in visit.query else None)


ROUTES = [
    Route("GET", "/api/analysis", analyse_cards, Home.ANYWHERE, rate=ANALYSIS, slow=True),
    Route("GET", "/api/board", show_board, Home.ANYWHERE, rate=ANALYSIS, slow=True),
    Route("GET", "/api/games/{id}/position", find_position, Home.GAME, rate=ANALYSIS, slow=True),
]
