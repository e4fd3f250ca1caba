"""The analysis board. docs/analysis.md describes its address, and docs/http.md its answer."""

from cribbage.api.limits import ANALYSIS
from cribbage.api.requests import ApiRequest, whole_number
from cribbage.api.routes.games import seat_for
from cribbage.api.routing import Home, Route
from cribbage.cards import Cards
from cribbage.cards.given import as_typed
from cribbage.cards.notation import parse_cards_or_ranks, parse_score
from cribbage.coach.addresses import address_at
from cribbage.coach.analysis import Analysed, analyse
from cribbage.coach.following import Followed, follow
from cribbage.coach.situations import Situation, starter_in
from cribbage.coach.standings import Standing, race_named, seat_called, standing_in
from cribbage.notes.entries import YOU
from cribbage.notes.lines import MAX_LENGTH
from cribbage.notes.spoken import read_play
from cribbage.rules.variants import TWO_PLAYER
from cribbage.views.analysis import Analysis, analysis_view
from cribbage.views.board import Board, board_view
from cribbage.views.notes import Notes, notes_view


def analyse_cards(request: ApiRequest) -> Analysis:
    return analysis_view(_analysed(request), crib=request.switch("crib"))


def show_board(request: ApiRequest) -> Board:
    found = _followed(request) if request.query.get("kept") else _analysed(request)
    return board_view(found, crib=request.switch("crib"))


def read_notes(request: ApiRequest) -> Notes:
    return notes_view(request.body)


def find_position(request: ApiRequest) -> dict[str, str]:
    table = request.games.finished(request.player, request.game_id)
    return {"address": address_at(table.record, request.number("at", 0), seat_for(request, table))}


def _standing(request: ApiRequest) -> Standing:
    query = request.query
    target = request.number("target", 0) if "target" in query else None
    rules = race_named(query.get("variant", TWO_PLAYER.name), target)
    rules = rules.for_match_points() if request.switch("match_points") else rules
    if query.get("dealer") in ("left", "partner", "right"):
        dealer = seat_called(query["dealer"], rules.layout)
    else:
        dealer = YOU if request.switch("dealer") else rules.layout.seats[-1]
    return standing_in(rules, query.get("score", ""), dealer, star_decides=True)


def _analysed(request: ApiRequest) -> Analysed:
    cards, crib = request.query.get("cards", ""), request.switch("crib")
    return analyse(cards, _standing(request), crib=crib, count=request.switch("count"))


def _followed(request: ApiRequest) -> Followed:
    def cards(name: str) -> Cards:
        text = request.query.get(name)
        return as_typed(parse_cards_or_ranks(text)) if text else ()

    def count(text: str) -> int | None:
        return whole_number("a count", text.strip()) if text.strip() else None

    standing, after = _standing(request), request.query.get("after")
    situation = Situation(
        standing,
        kept=cards("kept"),
        play=tuple(read_play(request.query.get("played", ""))),
        starter=starter_in(cards("starter")),
        discarded=cards("discarded"),
        rest_of_crib=cards("theirs"),
        hands=tuple(map(count, request.query.get("hands", "").split(",", 4))),
        crib_total=count(request.query.get("total", "")),
        after=parse_score(after, len(standing.scores)).scores if after else None,
    )
    return follow(situation)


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
