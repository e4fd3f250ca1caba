"""Hints, reviews, replays and par. docs/http.md describes the answers."""

from msgspec import Struct

from cribbage.api.limits import ANALYSIS
from cribbage.api.requests import ApiRequest
from cribbage.api.routes.games import seat_for
from cribbage.api.routing import Home, Route
from cribbage.rules.refusals import check_target
from cribbage.views.coaching import (
    ParChart,
    ParHoles,
    RemarkView,
    par_chart,
    par_holes,
    remark_view,
)
from cribbage.views.games import HintView, View, hint_view, replay_view
from cribbage.views.review import Review, review_view


class HintWanted(Struct):
    turn: int


def give_hint(request: ApiRequest) -> HintView:
    turn = request.turn(request.json(HintWanted).turn)
    return hint_view(request.games.hint(request.player, request.game_id, turn))


def give_remark(request: ApiRequest) -> RemarkView:
    turn = request.turn(request.json(HintWanted).turn)
    return remark_view(request.games.remark(request.player, request.game_id, turn))


def list_par_holes(request: ApiRequest) -> ParHoles:
    return ParHoles(par_holes(_target(request)))


def chart_par(request: ApiRequest) -> ParChart:
    return par_chart(_target(request))


def _target(request: ApiRequest) -> int:
    check_target(target := request.number("target", 121))
    return target


def review_game(request: ApiRequest) -> Review:
    table = request.games.finished(request.player, request.game_id)
    review = review_view(table.record, seat_for(request, table))
    review.id = table.id
    return review


def replay_game(request: ApiRequest) -> View:
    table = request.games.finished(request.player, request.game_id)
    return replay_view(table, seat_for(request, table))


ROUTES = [
    Route("POST", "/api/games/{id}/hint", give_hint, Home.GAME, rate=ANALYSIS, dear=True),
    Route("POST", "/api/games/{id}/remark", give_remark, Home.GAME, rate=ANALYSIS, dear=True),
    Route("GET", "/api/par", list_par_holes, Home.ANYWHERE, rate=ANALYSIS),
    Route("GET", "/api/par/chart", chart_par, Home.ANYWHERE, rate=ANALYSIS, slow=True),
    Route("GET", "/api/games/{id}/review", review_game, Home.GAME, rate=ANALYSIS, slow=True),
    Route("GET", "/api/games/{id}/replay", replay_game, Home.GAME, rate=ANALYSIS, slow=True),
]
