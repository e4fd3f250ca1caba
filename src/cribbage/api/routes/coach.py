"""Hints, reviews, replays and par. docs/http.md describes the answers."""

from msgspec import Struct

from cribbage.api.limits import ANALYSIS
from cribbage.api.routes.games import seat_for
from cribbage.api.routing import Home, Route
from cribbage.api.visits import Visit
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


def give_hint(visit: Visit) -> HintView:
    turn = visit.turn(visit.json(HintWanted).turn)
    return hint_view(visit.games.hint(visit.player, visit.game_id, turn))


def give_remark(visit: Visit) -> RemarkView:
    turn = visit.turn(visit.json(HintWanted).turn)
    return remark_view(visit.games.remark(visit.player, visit.game_id, turn))


def list_par_holes(visit: Visit) -> ParHoles:
    return ParHoles(par_holes(_target(visit)))


def chart_par(visit: Visit) -> ParChart:
    return par_chart(_target(visit))


def _target(visit: Visit) -> int:
    check_target(target := visit.number("target", 121))
    return target


def review_game(visit: Visit) -> Review:
    table = visit.games.finished(visit.player, visit.game_id)
    review = review_view(table.record, seat_for(visit, table))
    review.id = table.id
    return review


def replay_game(visit: Visit) -> View:
    table = visit.games.finished(visit.player, visit.game_id)
    return replay_view(table, seat_for(visit, table))


ROUTES = [
    Route("POST", "/api/games/{id}/hint", give_hint, Home.GAME, rate=ANALYSIS),
    Route("POST", "/api/games/{id}/remark", give_remark, Home.GAME, rate=ANALYSIS),
    Route("GET", "/api/par", list_par_holes, Home.ANYWHERE, rate=ANALYSIS),
    Route("GET", "/api/par/chart", chart_par, Home.ANYWHERE, rate=ANALYSIS, slow=True),
    Route("GET", "/api/games/{id}/review", review_game, Home.GAME, rate=ANALYSIS, slow=True),
    Route("GET", "/api/games/{id}/replay", replay_game, Home.GAME, rate=ANALYSIS, slow=True),
]
