"""A record's header: which game it is, under what rules, and where its cards came from."""

import datetime
import re
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from msgspec.structs import replace

from cribbage.cards import to_codes
from cribbage.errors import IllegalError, UnreadableError
from cribbage.records import players
from cribbage.records.gaps import read_gaps
from cribbage.records.lines import (
    STAMP,
    Header,
    cards_in,
    labels_in,
    on_line,
    scores_in,
    whole_number,
)
from cribbage.records.players import one_line
from cribbage.records.record import SHORT_LABELS, YOU, Player, Record
from cribbage.rules.game import Game
from cribbage.rules.shuffle import AnyShuffle, ChosenShuffle, Shuffle
from cribbage.rules.terms import Counting, Seat
from cribbage.rules.variant import Layout, Variant
from cribbage.rules.variants import VARIANTS, rules_for
from cribbage.text import quoted

T = TypeVar("T")

_USUAL_GAME = "two-player"
_SEED_AWAITED = "awaited"


def header_of(record: Record) -> dict[str, str]:
    game, rules = record.game, record.game.rules
    header = {
        "game": rules.name,
        "id": record.id,
        "date": record.date,
        "target": game.layout.target,
        "score": "-".join(map(str, game.layout.by_side(rules.head_start))),
        **players.header_of(record),
        "first dealer": rules.first_dealer is not None and record.labels[rules.first_dealer],
        "counting": record.counting,
        "match points": rules.match_points and "yes",
        "assisted": record.assisted and "yes",
        "stand-ins": to_codes(record.stand_ins),
        "not noted": ", ".join(map(str, record.gaps)),
        "device": record.on_device and "yes",
        "given steps": record.played_out and str(record.given_steps),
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


def record_begun(header: Header) -> Record:
    """The game before its first step. Nothing is dealt from its shuffle, since the steps say."""
    name = _read(header, "game", _one_of({name: name for name in VARIANTS})) or _USUAL_GAME
    layout = VARIANTS[name].layout
    _refuse_what_does_not_suit(header, name, layout)
    seated = players.seated_in(header, len(layout.seats))
    if not seated and len(layout.seats) > len(SHORT_LABELS):
        raise UnreadableError(
            f"line {header['game'].line}: a {name} game needs a line for each seat, "
            "such as 'seat 0: person Ann'"
        )
    if not seated:
        _refuse(header, ("reader",), "without seats")
    labels = labels_in(header)
    seat_of = _one_of(dict(zip(labels, layout.seats, strict=False)))
    readers = _read(header, "reader", lambda text: tuple(map(seat_of, text.split(", "))))
    rules = _rules_in(header, name, seated, _read(header, "first dealer", seat_of))
    return Record(
        replace(Game.new(rules), shuffle=_shuffle_in(header, len(layout.seats))),
        seated or players.named_in(header)[: len(layout.seats)],
        date=_read(header, "date", read_date),
        assisted=bool(_read(header, "assisted", _YES_OR_NO)),
        id=_read(header, "id", str) or None,
        sealed="seal" in header or (_read(header, STAMP, int) or 1) > 1,
        labels=labels,
        readers=readers or (YOU,),
        gaps=_read(header, "not noted", read_gaps) or (),
        on_device=bool(_read(header, "device", _YES_OR_NO)),
        stand_ins=_read(header, "stand-ins", cards_in) or (),
        given_steps=_read(header, "given steps", whole_number),
    )


def _refuse_what_does_not_suit(header: Header, name: str, layout: Layout) -> None:
    if "secret" not in header:
        _refuse(header, ("given steps",), "without a secret")
    if layout.alone:
        of_a_race = ("target", "opponent", "first dealer", "match points", "score", "stand-ins")
        _refuse(header, (*of_a_race, "given steps"), "in Solitaire")
    else:
        _refuse(header, ("pack", "chosen"), f"in a {name} game")


def _rules_in(
    header: Header, name: str, seated: tuple[Player, ...], first_dealer: Seat | None
) -> Variant[Any]:
    counting = _read(header, "counting", _WAY_OF_COUNTING)
    counted_by = players.counting_for(seated, counting or Counting.AUTOMATIC)
    target = _read(
        header, "target", lambda text: rules_for(name, (), whole_number(text)).layout.target
    )
    with on_line(header["counting"].line if counting else 1):
        rules = rules_for(name, counted_by, target, first_dealer)
    if _read(header, "match points", _YES_OR_NO):
        rules = rules.for_match_points()
    return _read(header, "score", lambda text: rules.starting_at(scores_in(text))) or rules


def _shuffle_in(header: Header, seats: int) -> AnyShuffle | None:
    if secret := _read(header, "secret", _hexadecimal):
        _refuse(header, ("pack", "chosen", "stand-ins", "not noted"), "beside a secret")
        return _read(header, "seed", lambda seed: _seeded(secret, seed, seats)) or Shuffle(secret)
    reason = _read(header, "chosen", str) or "typed"
    return _read(header, "pack", lambda pack: ChosenShuffle(cards_in(pack), reason))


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
        if text not in choices:
            raise UnreadableError(f"{quoted(text)} is not one of: {', '.join(choices)}")
        return choices[text]

    return choose


_YES_OR_NO = _one_of({"yes": True, "no": False})
_WAY_OF_COUNTING = _one_of({mode.value: mode for mode in Counting})


def read_date(text: str) -> str:
    try:
        padded = re.sub(r"(?<=-)(?=[0-9](-|$))", "0", text)
        return datetime.date.fromisoformat(padded).isoformat()
    except ValueError:
        raise UnreadableError(f"{quoted(text)} is not a date written as 2026-03-14") from None


def _hexadecimal(text: str) -> str:
    if not re.fullmatch("[0-9a-f]+", text):
        raise UnreadableError(f"{quoted(text)} is not hexadecimal digits, 0-9 and a-f")
    return text


def _seeded(secret: str, seed: str, seats: int) -> Shuffle:
    if len(seeds := seed.split(":")) > seats:
        raise IllegalError("there are more seeds than seats")
    shuffle = Shuffle(secret, (None,) * len(seeds))
    for seat, given in enumerate(seeds):
        if given != _SEED_AWAITED:
            shuffle = shuffle.seeded(seat, given)
    return shuffle
