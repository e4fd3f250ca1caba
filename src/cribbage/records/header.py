"""A record's header: which game it is, under what rules, and where its cards came from."""

import datetime
import re
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from cribbage.cards import to_codes
from cribbage.cards.notation import parse_cards, parse_score
from cribbage.errors import IllegalError, UnreadableError
from cribbage.records import players
from cribbage.records.gaps import read_gaps
from cribbage.records.lines import STAMP, Header, folded, names_in, on_line, whole_number
from cribbage.records.players import one_line
from cribbage.records.record import SEAT_LABELS, SHORT_LABELS, YOU, Record
from cribbage.rules.game import Game
from cribbage.rules.shuffle import AnyShuffle, ChosenShuffle, Shuffle
from cribbage.rules.terms import Counting, Seat
from cribbage.rules.variant import Variant
from cribbage.rules.variants import VARIANTS, rules_for
from cribbage.text import quoted

T = TypeVar("T")

_SEED_AWAITED = "awaited"


def header_of(record: Record) -> dict[str, str]:
    game, rules = record.game, record.game.rules
    header = {
        "game": rules.name,
        "id": record.id,
        "date": record.date,
        "target": game.layout.target,
        "score": "-".join(map(str, rules.head_start)),
        **players.header_of(record),
        "first dealer": rules.first_dealer is not None and record.labels[rules.first_dealer],
        "counting": record.counting,
        "assisted": record.assisted and "yes",
        "stand-ins": to_codes(record.stand_ins),
        "not noted": ", ".join(map(str, record.gaps)),
        "device": record.on_device and "yes",
        **_origin_of(game.shuffle),
    }
    return {key: str(value) for key, value in header.items() if value}


def _origin_of(shuffle: AnyShuffle | None) -> dict[str, str]:
    match shuffle:
        case Shuffle(secret, seeds):
            seed = ":".join([_SEED_AWAITED if seed is None else seed for seed in seeds])
            return {"commitment": shuffle.commitment, "secret": secret, "seed": seed}
        case ChosenShuffle(cards, reason):
            return {"chosen": one_line(reason), "pack": to_codes(cards)}
    return {}


def record_begun(header: Header, first_dealer: Seat | None = None) -> Record:
    """The game before its first step, and without its shuffle, so that it deals nothing itself."""
    counting = _read(header, "counting", _one_of({mode.value: mode for mode in Counting}))
    name = _read(header, "game", _one_of({name: name for name in VARIANTS})) or "two-player"
    if rules_for(name).layout.alone:
        _refuse(
            header, ("target", "score", "opponent", "first dealer", "stand ins"), "in Solitaire"
        )
    else:
        typed_only = () if name == "two-player" else ("score", "stand ins")
        _refuse(header, ("pack", "chosen", *typed_only), f"in a {name} game")
    target = _read(
        header, "target", lambda text: rules_for(name, (), whole_number(text)).layout.target
    )
    if "first dealer" in header:
        first_dealer = _read(header, "first dealer", _one_of(names_in(header)))
    seated = players.seated_in(header, len(rules_for(name).layout.seats))
    if not seated and len(rules_for(name).layout.seats) > len(SHORT_LABELS):
        raise UnreadableError(
            f"line {header['game'].line}: a {name} game needs a line for each seat, "
            "such as 'seat 0: person Ann'"
        )
    if not seated:
        _refuse(header, ("reader",), "without seats")
    counted_by = players.counting_for(seated, counting or Counting.AUTOMATIC)
    with on_line(header["counting"].line if counting else 1):
        rules = rules_for(name, counted_by, target, first_dealer)
    game = Game.new(_read(header, "score", lambda text: _from_score(rules, text)) or rules)
    return Record(
        game,
        seated or players.named_in(header)[: len(game.layout.seats)],
        _read(header, "date", read_date),
        bool(_read(header, "assisted", _YES_OR_NO)),
        _read(header, "id", one_line) or None,
        (_read(header, STAMP, int) or 1) > 1,
        SEAT_LABELS if seated else SHORT_LABELS,
        _read(header, "reader", lambda text: _seats(text, header)) or (YOU,),
        _read(header, "not noted", read_gaps) or (),
        on_device=bool(_read(header, "device", _YES_OR_NO)),
        stand_ins=_read(header, "stand ins", parse_cards) or (),
    )


def shuffle_in(header: Header) -> AnyShuffle | None:
    if secret := _read(header, "secret", _hexadecimal):
        _refuse(header, ("pack", "chosen", "stand ins", "not noted"), "beside a secret")
        return _read(header, "seed", lambda seed: _seeded(secret, seed)) or Shuffle(secret)
    reason = _read(header, "chosen", one_line) or "typed"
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
        if folded(text) not in choices:
            raise UnreadableError(f"{quoted(text)} is not one of: {', '.join(choices)}")
        return choices[folded(text)]

    return choose


_YES_OR_NO = _one_of({"yes": True, "no": False})


def _from_score(rules: Variant[Any], text: str) -> Variant[Any]:
    """A star in it says who deals first."""
    scores, you_deal = parse_score(text)
    dealer = rules.first_dealer if you_deal is None else int(not you_deal)
    if rules.first_dealer not in (None, dealer):
        raise IllegalError(f"the star in {quoted(text)} marks the other player as the dealer")
    return rules_for(rules.name, rules.counting, rules.layout.target, dealer).starting_at(scores)


def _seats(text: str, header: Header) -> tuple[Seat, ...]:
    return tuple([_one_of(names_in(header))(name.strip()) for name in text.split(",")])


def read_date(text: str) -> str:
    try:
        padded = re.sub(r"(?<=-)(?=[0-9](-|$))", "0", text)
        return datetime.date.fromisoformat(padded).isoformat()
    except ValueError:
        raise UnreadableError(f"{quoted(text)} is not a date written as 2026-03-14") from None


def _hexadecimal(text: str) -> str:
    if not re.fullmatch("[0-9a-fA-F]+", text):
        raise UnreadableError(f"{quoted(text)} is not hexadecimal digits, 0-9 and a-f")
    return text.lower()


def _seeded(secret: str, seed: str) -> Shuffle:
    seeds = seed.lower().split(":")
    shuffle = Shuffle(secret, (None,) * len(seeds))
    for seat, given in enumerate(seeds):
        if given != _SEED_AWAITED:
            shuffle = shuffle.seeded(seat, given)
    return shuffle
