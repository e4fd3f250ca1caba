"""The show on the analysis board, where what was counted at the table has the last word."""

from collections.abc import Sequence

from msgspec import Struct

from cribbage.cards import JACK, Card, Cards
from cribbage.cards.scoring import flush, total
from cribbage.coach.following import Followed, naming_at
from cribbage.language.calls import call_hand
from cribbage.notes.entries import YOU
from cribbage.rules import events as e
from cribbage.rules.terms import Part
from cribbage.views.options import AsGiven


class Maybe(Struct):
    """What a hand would count, had its suits been kinder."""

    why: str
    points: int


class Tallied(Struct):
    """A count of the show. It lacks any cards that were not `seen`."""

    title: str
    seat: int
    part: Part
    cards: list[str]
    seen: bool
    points: int
    call: str
    maybe: list[Maybe]


def tallied(count: e.Counted, deal: Followed, given: AsGiven) -> Tallied:
    layout, situation = deal.situation.standing.layout, deal.situation
    cards = tuple([card for card in count.cards if card not in deal.cards.unseen])
    seen, worth = cards == count.cards, count.worth
    if seen:
        call = f"{call_hand(count.items).capitalize()}."
        call += f" Pegged as {count.points}." * (count.points != worth)
    else:
        hands = dict(enumerate(situation.hands))
        noted = situation.crib_total if count.part is Part.CRIB else hands.get(count.seat)
        call = "Not noted, so only its sure points." if noted is None else "As noted."
    title = naming_at(layout).cards_of(count.seat, count.part)
    if count.seat != YOU and len(layout.seats) == 2:
        title = f"Their {count.part}"
    maybe = _maybe(given.cards((*cards, count.starter)), count) if seen else []
    return Tallied(
        title, count.seat, count.part, given.codes(cards), seen, count.points, call, maybe
    )


def _maybe(five: Cards, count: e.Counted) -> list[Maybe]:
    """Only what the cards as they were given leave open, after the count without it."""
    *hand, starter = five
    jacks = [card for card in hand if card.rank == JACK]
    more = {}
    if jacks and starter.rank != JACK and not all(card.suit for card in (*jacks, starter)):
        more["Nobs"] = 1
    is_hand, pegged = count.part is Part.HAND, total(flush(count.cards, count.starter, crib=False))
    if is_hand and _could_be_one_suit(hand):
        more["Flush"] = len(hand)
    if _could_be_one_suit(five):
        more["Flush with cut"] = len(five) + len(jacks) - pegged * is_hand
    worth = count.worth
    options = [Maybe(why, worth + points) for why, points in more.items()]
    return [Maybe("No", worth), *options] if options else []


def _could_be_one_suit(cards: Sequence[Card]) -> bool:
    """And are not known to be."""
    suits = {card.suit for card in cards}
    return "" in suits and len(suits) <= 2 and len({card.rank for card in cards}) == len(cards)
