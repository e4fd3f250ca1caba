"""Hints, reviews, replays and the analyser. docs/coach.md describes the answers."""

from msgspec import Struct

from cribbage.coach.analysis import analyse
from cribbage.errors import UnreadableError
from cribbage.text import quoted
from cribbage.views.analysis import Analysis, analysis_view
from cribbage.views.games import HintView, View, hint_view, replay_view
from cribbage.views.review import Review, review_view
from cribbage.web.api import Call, route
from cribbage.web.limits import ANALYSIS
from cribbage.web.routes.games import seat_for

_SWITCH = {"1": True, "true": True, "0": False, "false": False}


class HintWanted(Struct):
    turn: int


def give_hint(call: Call) -> HintView:
    turn = call.json(HintWanted).turn
    return hint_view(call.games.hint(call.player, call.game_id, turn))


def review_game(call: Call) -> Review:
    table = call.games.finished(call.player, call.game_id)
    review = review_view(table.record, seat_for(call, table))
    review.id = table.id
    return review


def replay_game(call: Call) -> View:
    table = call.games.finished(call.player, call.game_id)
    return replay_view(table, seat_for(call, table))


def analyse_cards(call: Call) -> Analysis:
    crib = _switch(call, "crib")
    found = analyse(
        call.query.get("cards", ""),
        dealer=_switch(call, "dealer"),
        score=call.query.get("score", ""),
        target=call.number("target", 121),
        crib=crib,
    )
    return analysis_view(found, crib=crib)


def _switch(call: Call, name: str) -> bool:
    text = call.query.get(name, "false")
    if text not in _SWITCH:
        raise UnreadableError(f"{name} is true or false, not {quoted(text)}")
    return _SWITCH[text]


ROUTES = [
    route("POST", "/api/games/{id}/hint", give_hint, rate=ANALYSIS),
    route("GET", "/api/games/{id}/review", review_game, rate=ANALYSIS, slow=True),
    route("GET", "/api/games/{id}/replay", replay_game, rate=ANALYSIS, slow=True),
    route("GET", "/api/analysis", analyse_cards, rate=ANALYSIS, slow=True),
]
