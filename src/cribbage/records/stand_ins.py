"""Cards that stand in for those that nobody saw, in the last deal of a game from a real board.

The rules need whole hands, so a record makes some up. None is ever shown, played or counted.
"""

from cribbage.cards import Cards
from cribbage.errors import IllegalError
from cribbage.rules import events as e
from cribbage.rules.terms import Seat


def without_stand_ins(events: list[e.Event], stand_ins: Cards) -> list[e.Event]:
    deals = [at for at, event in enumerate(events) if isinstance(event, e.NewDeal)]
    last_deal = max(deals, default=0)
    return events[:last_deal] + [
        e.seen_by(None, event) if any_of(stand_ins, getattr(event, "cards", ())) else event
        for event in events[last_deal:]
        if not (isinstance(event, e.Uncounted) and any_of(stand_ins, event.cards))
    ]


def without_unseen_hands(
    events: list[e.Event], deals: list[int], readers: tuple[Seat, ...]
) -> list[e.Event]:
    """In these deals, the others' hands were made up from the cards that they played."""
    told, deal = [], 0
    for event in events:
        deal = event.number if isinstance(event, e.NewDeal) else deal
        told.append(e.seen_by(readers[0], event) if deal in deals else event)
    return told


def require_seen(cards: Cards, stand_ins: Cards) -> None:
    if stand_ins and any_of(stand_ins, cards):
        raise IllegalError("that takes cards which the record does not give")


def any_of(stand_ins: Cards, cards: Cards) -> bool:
    return any(card in cards for card in stand_ins)
