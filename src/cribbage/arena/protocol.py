"""The engine protocol: one JSON object a line, each way. docs/protocol.md describes it."""

import json
from typing import Any, TypeVar

from cribbage import engine
from cribbage.cards import Card, Cards, from_code
from cribbage.errors import CribbageError, IllegalError, UnreadableError
from cribbage.rules.cribbage.described import DiscardPosition, PlayPosition, by_seat
from cribbage.rules.moves import Action
from cribbage.rules.positions import Position, RacePosition, SolitairePosition, ToPlay
from cribbage.text import require_short

MAX_LINE = 10_000

Json = dict[str, Any]
T = TypeVar("T")

_TYPE_NAMES = {list: "a list", str: "text", int: "a whole number", bool: "true or false"}


def answer(line: str, level: str, seed: int | None) -> Json:
    """The reply to one request, or to one that cannot be answered, the reason."""
    try:
        position = read_request(line)
        cards = engine.choose(position, level, seed)
    except CribbageError as error:
        return {"error": str(error)}
    return {"card": str(cards[0])} if position.action is Action.PLAY else {"cards": _codes(cards)}


def read_request(line: str) -> Position:
    request = _read_object(line)
    match _field(request, "ask", str):
        case "discard":
            return by_seat(
                DiscardPosition(
                    _cards(request, "hand"),
                    *_standing(request),
                    match_points=_match_points(request),
                )
            )
        case "play":
            return _read_play(request)
        case "solitaire":
            cards = (_cards(request, name) for name in ("hand", "kept", "crib", "seen"))
            hand, kept, crib, seen = cards
            return SolitairePosition(hand, kept, crib, seen, _field(request, "total", int))
    raise UnreadableError('"ask" must be "discard", "play" or "solitaire"')


def write_request(position: RacePosition) -> str:
    request: Json = {"ask": "discard", "hand": _codes(position.hand)}
    if position.action is Action.PLAY:
        request |= {
            "ask": "play",
            "discarded": _codes(position.discarded),
            "starter": str(position.starter),
            "played": [
                {"card": str(card), "by": "me" if mine else "them"} for card, mine in position.turns
            ],
            "pile": _codes(position.pile),
            "count": position.count,
        }
    request |= {
        "dealer": position.is_dealer,
        "scores": position.standing,
        "target": position.target,
    }
    return json.dumps(request | ({"match_points": True} if position.match_points else {}))


def read_reply(line: str) -> Cards:
    reply = _read_object(line)
    if "error" in reply:
        raise IllegalError(f"it reported an error: {str(reply['error'])[:200]}")
    return (_card(reply, "card"),) if "card" in reply else _cards(reply, "cards")


def _read_play(request: Json) -> ToPlay:
    played = []
    for entry in _field(request, "played", list):
        if not isinstance(entry, dict) or entry.get("by") not in ("me", "them"):
            raise UnreadableError('each of "played" must be like {"card":"7D","by":"me"} or "them"')
        played.append((_card(entry, "card"), entry["by"] == "me"))
    position = by_seat(
        PlayPosition(
            _cards(request, "hand"),
            _cards(request, "discarded"),
            _card(request, "starter"),
            tuple(played),
            _cards(request, "pile"),
            *_standing(request),
            match_points=_match_points(request),
        )
    )
    if _field(request, "count", int) != position.count:
        raise IllegalError(f'"count" is not the sum of the pile, which is {position.count}')
    return position


def _standing(request: Json) -> tuple[bool, tuple[int, int], int]:
    scores = _field(request, "scores", list)
    if [type(score) for score in scores] != [int, int]:
        raise UnreadableError('"scores" must be two whole numbers, [mine, theirs]')
    return _field(request, "dealer", bool), (scores[0], scores[1]), _field(request, "target", int)


def _match_points(request: Json) -> bool:
    return "match_points" in request and _field(request, "match_points", bool)


def _read_object(line: str) -> Json:
    require_short(line, MAX_LINE, "a line")
    try:
        found = json.loads(line)
    except (ValueError, RecursionError):
        raise UnreadableError(f"{line[:40]!r} is not JSON") from None
    if not isinstance(found, dict):
        raise UnreadableError("a line must hold one JSON object")
    return found


def _field(source: Json, name: str, kind: type[T]) -> T:
    if name not in source:
        raise UnreadableError(f'"{name}" is missing')
    value: T = source[name]
    if type(value) is not kind:
        raise UnreadableError(f'"{name}" must be {_TYPE_NAMES[kind]}')
    return value


def _card(source: Json, name: str) -> Card:
    return from_code(_field(source, name, str))


def _cards(source: Json, name: str) -> Cards:
    return tuple([from_code(str(code)) for code in _field(source, name, list)])


def _codes(cards: Cards) -> list[str]:
    return [str(card) for card in cards]
