"""Events, each with its sentence. Hidden cards are an empty list."""

from typing import Any, assert_never

from msgspec import Struct

from cribbage.cards.scoring import total
from cribbage.language.calls import call_hand, call_peg, near_misses, summary_of
from cribbage.language.naming import Naming
from cribbage.language.narration import narrate
from cribbage.language.words import text_of
from cribbage.records.record import Record
from cribbage.rules import events as e
from cribbage.rules.terms import Part, Result, Seat
from cribbage.views.parts import (
    Call,
    Item,
    Label,
    Piece,
    called,
    codes,
    itemised,
    pieces,
    seat_label,
)


class _Told(Struct, tag_field="type", tag=e.type_name):
    text: str
    words: list[Piece]


class _Done(_Told):
    by: Label
    seat: int


class CutForDeal(_Done):
    card: str
    position: int | None


class CutTied(_Told):
    pass


class NewDeal(_Told):
    number: int
    dealer: Label
    seat: int
    order: list[int]  # The seats as they lead and show. The crib is shown after the last.


class Dealt(_Done):
    """With the part "crib", these go straight to the crib of `seat`, and nobody sees them."""

    part: Part
    cards: list[str]
    size: int


class Discarded(_Done):
    part: Part
    cards: list[str]
    size: int
    crib: Label


class StarterTurned(CutForDeal):
    pass


class Played(_Done):
    card: str
    count: int


class Go(_Done):
    count: int
    cards: list[str]


class CountEnded(_Told):
    count: int


class Pegged(_Done):
    part: Part
    items: list[Item]
    points: int
    score: int
    call: str
    brief: str


class Shown(_Done):
    part: Part
    cards: list[str]
    starter: str
    title: str


class Uncounted(Shown):
    items: list[Item]
    total: int
    call: str
    calls: list[Call]
    summary: str | None
    misses: list[str]


class Counted(Uncounted):
    claim: int | None
    points: int
    score: int


class Claimed(_Done):
    part: Part
    claim: int


class Challenged(_Done):
    """`claim` is what the opponent made it, or null if they accepted the count."""

    claim: int | None


class Resigned(_Done):
    pass


class Won(_Done):
    scores: list[int]
    skunks: int
    skunked: list[int]
    match_points: int


class Finished(_Told):
    total: int
    result: Result


GameEvent = (
    CutForDeal
    | CutTied
    | NewDeal
    | Dealt
    | Discarded
    | StarterTurned
    | Played
    | Go
    | CountEnded
    | Pegged
    | Shown
    | Counted
    | Uncounted
    | Claimed
    | Challenged
    | Resigned
    | Won
    | Finished
)


def event_view(event: e.Event, record: Record, reader: Seat, naming: Naming) -> GameEvent:
    words = narrate(event, naming)
    told = text_of(words), pieces(words)

    def by(seat: Seat) -> tuple[str, list[Piece], Label, Seat]:
        return *told, seat_label(record, seat, reader), seat

    match event:
        case e.Played(seat, card, count):
            return Played(*by(seat), str(card), count)
        case e.Pegged(seat, part, items, points, score):
            call = "as noted" if part is Part.BOARD else call_peg(items)
            brief = call.removeprefix("a ").capitalize()
            return Pegged(*by(seat), part, itemised(items), points, score, call, brief)
        case e.CutForDeal(seat, card, place):
            return CutForDeal(*by(seat), str(card), place)
        case e.CutTied():
            return CutTied(*told)
        case e.NewDeal(number, dealer):
            seats = list(record.game.layout.seats)
            order = seats[dealer + 1 :] + seats[: dealer + 1]
            return NewDeal(*told, number, seat_label(record, dealer, reader), dealer, order)
        case e.Dealt(seat, part, cards, size):
            return Dealt(*by(seat), part, codes(cards), size)
        case e.Discarded(seat, part, cards, size, crib):
            return Discarded(*by(seat), part, codes(cards), size, seat_label(record, crib, reader))
        case e.StarterTurned(seat, card, place):
            return StarterTurned(*by(seat), str(card), place)
        case e.Go(seat, count, cards):
            return Go(*by(seat), count, codes(cards))
        case e.CountEnded(count):
            return CountEnded(*told, count)
        case e.Shown(seat):
            return Shown(*by(seat), **_shown(event, naming))
        case e.Counted(seat, claim=claim, points=points, score=score):
            return Counted(
                *by(seat), **_count(event, naming), claim=claim, points=points, score=score
            )
        case e.Uncounted(seat):
            return Uncounted(*by(seat), **_count(event, naming))
        case e.Claimed(seat, part, claim):
            return Claimed(*by(seat), part, claim)
        case e.Challenged(seat, claim):
            return Challenged(*by(seat), claim)
        case e.Resigned(seat):
            return Resigned(*by(seat))
        case e.Won(seat, scores, skunked):
            mine_first = list(scores[reader:] + scores[:reader])
            return Won(*by(seat), mine_first, event.skunks, list(skunked), event.match_points)
        case e.Finished(points, result):
            return Finished(*told, points, result)
        case _:
            assert_never(event)


def _shown(event: e.Shown | e.Counted | e.Uncounted, naming: Naming) -> dict[str, Any]:
    return {
        "part": event.part,
        "cards": codes(event.cards),
        "starter": str(event.starter),
        "title": naming.cards_of(event.seat, event.part),
    }


def _count(event: e.Counted | e.Uncounted, naming: Naming) -> dict[str, Any]:
    items = event.items
    return _shown(event, naming) | {
        "items": itemised(items),
        "total": total(items),
        "call": call_hand(items),
        "calls": called(items),
        "summary": summary_of(items),
        "misses": list(near_misses(event.cards, event.starter, crib=event.part is Part.CRIB)),
    }
