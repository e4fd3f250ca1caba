"""A record's header: which game it is, under what rules, and where its cards came from."""

import datetime
import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from cribbage.cards import to_codes
from cribbage.cards.notation import parse_cards
from cribbage.errors import UnreadableError
from cribbage.games.record_lines import Header, names_in, on_line, whole_number
from cribbage.games.solitaire import Solitaire
from cribbage.games.terms import Counting, Seat
from cribbage.games.two_player import TwoPlayer
from cribbage.rules.positions import check_target
from cribbage.rules.shuffle import ChosenShuffle, Shuffle
from cribbage.text import quoted, tidied

T = TypeVar("T")

_NAME_LENGTH = 60
_SEED_AWAITED = "awaited"


def header_of(game: TwoPlayer | Solitaire) -> dict[str, object]:
    """Empty values are not written."""
    header: dict[str, object] = {"game": game.kind, "date": game.date}
    if isinstance(game, TwoPlayer):
        header["target"] = game.state.target
        header["opponent"] = _one_line(game.opponent or "")
        header["first dealer"] = game.first_dealer
    header["counting"] = game.state.counting
    header["assisted"] = game.assisted and "yes"
    header["stand-ins"] = to_codes(game.stand_ins)
    match game.shuffle:
        case Shuffle(secret, seed) as shuffle:
            header["commitment"] = shuffle.commitment
            header["secret"] = secret
            header["seed"] = _SEED_AWAITED if seed is None else seed
        case ChosenShuffle(cards, reason):
            header["chosen"] = _one_line(reason)
            header["pack"] = to_codes(cards)
    return header


def new_game(header: Header, first_dealer: Seat | None = None) -> TwoPlayer | Solitaire:
    """The game before its first step, and without its shuffle, so that it deals nothing itself."""
    counting = _read(header, "counting", _one_of({mode.value: mode for mode in Counting}))
    counting = counting or Counting.AUTOMATIC
    game: TwoPlayer | Solitaire
    if _read(header, "game", _one_of({TwoPlayer.kind: False, Solitaire.kind: True})):
        _refuse(header, ("target", "opponent", "first dealer", "stand ins"), "in Solitaire")
        with on_line(header.get("counting", header["game"]).line):
            game = Solitaire(None, counting)
    else:
        _refuse(header, ("pack", "chosen"), "in a two-player game")
        target = _read(header, "target", _target) or 121
        first_dealer = _read(header, "first dealer", _one_of(names_in(header))) or first_dealer
        opponent = _read(header, "opponent", _one_line) or None
        game = TwoPlayer(None, target, counting, first_dealer, opponent)
    game.date = _read(header, "date", _date)
    game.assisted = bool(_read(header, "assisted", _one_of({"yes": True, "no": False})))
    game.stand_ins = _read(header, "stand ins", parse_cards) or ()
    return game


def shuffle_in(header: Header) -> Shuffle | ChosenShuffle | None:
    if secret := _read(header, "secret", _hexadecimal):
        _refuse(header, ("pack", "chosen", "stand ins"), "beside a secret")
        return _read(header, "seed", lambda seed: _seeded(secret, seed)) or Shuffle(secret)
    reason = _read(header, "chosen", _one_line) or "typed"
    return _read(header, "pack", lambda pack: ChosenShuffle(parse_cards(pack), reason))


def _read(header: Header, key: str, reader: Callable[[str], T]) -> T | None:
    if key not in header:
        return None
    with on_line(header[key].line):
        return reader(header[key].text)


def _refuse(header: Header, keys: tuple[str, ...], where: str) -> None:
    for key in keys:
        if key in header:
            raise UnreadableError(f"line {header[key].line}: '{key}' has no meaning {where}")


def _one_of(choices: Mapping[str, T]) -> Callable[[str], T]:
    def choose(text: str) -> T:
        if text.lower() not in choices:
            raise UnreadableError(f"{quoted(text)} is not one of: {', '.join(choices)}")
        return choices[text.lower()]

    return choose


def _one_line(text: str) -> str:
    """A name that can neither end its line, start a comment, nor drive a terminal."""
    safe = "".join(char if char.isprintable() and char != "#" else " " for char in tidied(text))
    return " ".join(safe.split())[:_NAME_LENGTH].strip()


def _target(text: str) -> int:
    check_target(target := whole_number(text))
    return target


def _date(text: str) -> str:
    try:
        return datetime.date.fromisoformat(text).isoformat()
    except ValueError:
        raise UnreadableError(f"{quoted(text)} is not a date written as 2026-03-14") from None


def _hexadecimal(text: str) -> str:
    if not re.fullmatch("[0-9a-fA-F]+", text):
        raise UnreadableError(f"{quoted(text)} is not hexadecimal digits, 0-9 and a-f")
    return text.lower()


def _seeded(secret: str, seed: str) -> Shuffle:
    seed = seed.lower()
    return Shuffle(secret, None) if seed == _SEED_AWAITED else Shuffle(secret).seeded(seed)
