"""A record's header: which game it is, under what rules, and where its cards came from."""

import datetime
import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from cribbage.cards import to_codes
from cribbage.cards.notation import parse_cards
from cribbage.engine import LEVELS
from cribbage.errors import UnreadableError
from cribbage.records.lines import STAMP, Header, names_in, on_line, whole_number
from cribbage.records.record import YOU, Player, Record
from cribbage.rules.game import Game
from cribbage.rules.refusals import check_target
from cribbage.rules.shuffle import AnyShuffle, ChosenShuffle, Shuffle
from cribbage.rules.terms import Counting, Seat
from cribbage.rules.variants import VARIANTS, rules_for
from cribbage.text import quoted, tidied

T = TypeVar("T")

_NAME_LENGTH = 60
_SEED_AWAITED = "awaited"


def header_of(record: Record) -> dict[str, str]:
    game, rules = record.game, record.game.rules
    header = {
        "game": rules.name,
        "id": record.id,
        "date": record.date,
        "target": game.layout.target,
        "player": _one_line(record.players[YOU].name or ""),
        "opponent": _one_line(record.opponent(YOU) or ""),
        "first dealer": rules.first_dealer is not None and record.labels[rules.first_dealer],
        "counting": rules.counting[YOU],
        "assisted": record.assisted and "yes",
        "stand-ins": to_codes(game.stand_ins),
        **_origin_of(game.shuffle),
    }
    return {key: str(value) for key, value in header.items() if value}


def _origin_of(shuffle: AnyShuffle | None) -> dict[str, str]:
    match shuffle:
        case Shuffle(secret, seeds):
            seed = ":".join([_SEED_AWAITED if seed is None else seed for seed in seeds])
            return {"commitment": shuffle.commitment, "secret": secret, "seed": seed}
        case ChosenShuffle(cards, reason):
            return {"chosen": _one_line(reason), "pack": to_codes(cards)}
    return {}


def record_begun(header: Header, first_dealer: Seat | None = None) -> Record:
    """The game before its first step, and without its shuffle, so that it deals nothing itself."""
    counting = _read(header, "counting", _one_of({mode.value: mode for mode in Counting}))
    name = _read(header, "game", _one_of({name: name for name in VARIANTS})) or "two-player"
    if rules_for(name).layout.alone:
        _refuse(header, ("target", "opponent", "first dealer", "stand ins"), "in Solitaire")
    else:
        _refuse(header, ("pack", "chosen"), f"in a {name} game")
    target = _read(header, "target", _target)
    if "first dealer" in header:
        first_dealer = _read(header, "first dealer", _one_of(names_in(header)))
    with on_line(header["counting"].line if counting else 1):
        game = Game.new(rules_for(name, (counting,) if counting else (), target, first_dealer))
    you, other = (_read(header, key, _one_line) or None for key in ("player", "opponent"))
    players = (Player(you), Player(level=other) if other in LEVELS else Player(other))
    return Record(
        game._replace(stand_ins=_read(header, "stand ins", parse_cards) or ()),
        players[: len(game.layout.seats)],
        _read(header, "date", read_date),
        bool(_read(header, "assisted", _one_of({"yes": True, "no": False}))),
        _read(header, "id", _one_line) or None,
        _read(header, STAMP, int) or 1,
    )


def shuffle_in(header: Header) -> AnyShuffle | None:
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


def read_date(text: str) -> str:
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
    return Shuffle(secret, (None,)) if seed == _SEED_AWAITED else Shuffle(secret).seeded(YOU, seed)
