"""A game as the player may see it, ready for JSON."""

import re
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any

from cribbage.cards import DECK, Card
from cribbage.cards.scoring import count_of, total
from cribbage.games import events as e
from cribbage.games.narration import narrate
from cribbage.games.solitaire import Solitaire
from cribbage.games.solitaire_rules import CARDS_A_DEAL, TO_BEAT
from cribbage.games.terms import Part, Seat
from cribbage.games.two_player import TwoPlayer
from cribbage.language.calls import call_hand, call_peg, calls, near_misses
from cribbage.rules.shuffle import ChosenShuffle, Shuffle

Json = dict[str, Any]


def view(game: TwoPlayer | Solitaire, since: int = 0) -> Json:
    """Where the game stands for the player, with its events from number `since` on."""
    since = min(since, len(game.events))
    table = _two_player(game) if isinstance(game, TwoPlayer) else _solitaire(game)
    return {
        "game": game.kind,
        "phase": game.phase.value,
        "over": game.over,
        "counting": game.state.counting.value,
        "assisted": game.assisted,
        "hand": plain(game.hand(Seat.YOU)),
        "legal": game.legal_moves if game.to_move is Seat.YOU else [],
        "starter": plain(game.state.starter),
        "deal": game.state.deal,
        **table,
        **_origin(game),
        "first_event": since,
        "events": [event_json(e.seen_by(Seat.YOU, event)) for event in game.events[since:]],
    }


def _two_player(game: TwoPlayer) -> Json:
    state = game.state
    return {
        "target": state.target,
        "level": game.opponent,
        "scores": list(state.scores),
        "dealer": state.dealer.value if state.deal else None,
        "pile": plain(state.pile),
        "count": count_of(state.pile),
        "winner": plain(state.winner),
    }


def _solitaire(game: Solitaire) -> Json:
    state = game.state
    return {
        "to_beat": TO_BEAT,
        "scores": [state.total],
        "deal_score": state.deal_score,
        "crib": plain(state.crib),
        "deck": len(DECK) - CARDS_A_DEAL * state.deal,
        "can_undo": game.can_undo,
    }


def _origin(game: TwoPlayer | Solitaire) -> Json:
    match game.shuffle:
        case Shuffle(secret, seed) as shuffle:
            revealed = secret if game.over else None
            return {"commitment": shuffle.commitment, "seed": seed, "secret": revealed}
        case ChosenShuffle(reason=reason):
            return {"chosen": reason}
    return {}


def event_json(event: e.Event) -> Json:
    """An event with its `type` and its words. Hidden cards are an empty list."""
    data: Json = {"type": type_name(type(event).__name__), **plain(event), "text": narrate(event)}
    if isinstance(event, e.Pegged):
        data["call"] = call_peg(event.items)
    elif isinstance(event, e.Counted | e.Uncounted):
        data["total"] = total(event.items)
        data["call"] = call_hand(event.items)
        data["calls"] = plain(list(calls(event.items)))
        data["misses"] = list(near_misses(event.cards, event.starter, crib=event.part is Part.CRIB))
    elif isinstance(event, e.Won):
        data["scores"] = list(event.scores)
    return data


def plain(value: object) -> Any:
    """Cards as codes, named tuples and dataclasses as objects, other tuples as lists."""
    if isinstance(value, Card | str):
        return str(value)
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        return plain(value._asdict())
    if isinstance(value, tuple | list):
        return [plain(member) for member in value]
    if isinstance(value, dict):
        return {plain(key): plain(member) for key, member in value.items()}
    if is_dataclass(value):
        return {field.name: plain(getattr(value, field.name)) for field in fields(value)}
    return value


@cache
def type_name(class_name: str) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "-", class_name).lower()
