"""Hints, reviews, replays and the analyser. docs/coach.md describes the answers."""

from msgspec import Struct

from cribbage.coach.analysis import analyse
from cribbage.coach.hints import hint
from cribbage.coach.replay import replay_json
from cribbage.coach.review import review_json
from cribbage.errors import UnreadableError
from cribbage.games.views import Json, plain
from cribbage.store.errors import StaleTurnError
from cribbage.text import quoted
from cribbage.web.api import Call, route
from cribbage.web.limits import ANALYSIS

_SWITCH = {"1": True, "true": True, "0": False, "false": False}


class HintWanted(Struct):
    turn: int


def give_hint(call: Call) -> Json:
    turn, saved = call.json(HintWanted).turn, call.saved_game()
    if turn != saved.turn:
        raise StaleTurnError(turn)
    given = hint(saved.game.position())
    call.games.mark_assisted(saved)
    return {
        "move": given.choice.move,
        "cards": plain(given.choice.cards),
        "win": given.choice.win,
        "advice": given.advice,
        "reason": given.reason,
        "text": given.text,
    }


def review_game(call: Call) -> Json:
    saved = call.finished_game()
    return {"id": saved.id, **review_json(saved.game)}


def replay_game(call: Call) -> Json:
    saved = call.finished_game()
    return {"id": saved.id, "turn": saved.turn, **replay_json(saved.game)}


def analyse_cards(call: Call) -> Json:
    return analyse(
        call.query.get("cards", ""),
        dealer=_switch(call, "dealer"),
        score=call.query.get("score", ""),
        target=call.number("target", 121),
        crib=_switch(call, "crib"),
    )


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
