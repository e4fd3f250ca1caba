"""The cards that one player has not seen in a deal, dealt at random to fit those that they have."""

import random
from collections.abc import Callable, Sequence
from typing import NamedTuple

from cribbage.cards import DECK, Card, Cards, without
from cribbage.errors import IllegalError
from cribbage.rules.terms import Seat
from cribbage.rules.variant import Layout

_MOST_TRIES = 40  # To find a hand that its player would have kept.


class Known(NamedTuple):
    """What one seat knows of a deal. Until it discards, all its cards are `kept`."""

    layout: Layout
    seat: Seat
    kept: Cards
    discarded: Cards = ()
    starter: Card | None = None
    played: tuple[tuple[Seat, Card], ...] = ()
    # By seat, the most room that there has been under 31 when it did not play.
    room: Sequence[int] = (0, 0, 0, 0)

    def laid_by(self, seat: Seat) -> Cards:
        return tuple([card for by, card in self.played if by == seat])


class Hands(NamedTuple):
    """By seat, the cards kept and the cards sent to the crib, or yet to be. Then the pack."""

    kept: list[Cards]
    sent: list[Cards]
    pack: list[Card]

    def dealt(self, seat: Seat) -> Cards:
        return tuple(sorted(self.kept[seat] + self.sent[seat]))


def any_hands(known: Known, dice: random.Random) -> Hands:
    """Every way to deal is equally likely, among those that bear out each go."""
    layout, room = known.layout, known.room
    kept = [known.kept if seat == known.seat else known.laid_by(seat) for seat in layout.seats]
    seen = {*sum(kept, known.discarded), known.starter}
    pack = [card for card in DECK if card not in seen]
    dice.shuffle(pack)
    # Whoever has the fewest cards to draw from draws first.
    for seat in sorted(layout.seats, key=room.__getitem__, reverse=True):
        if seat != known.seat:
            kept[seat] += _draw(pack, layout.kept - len(kept[seat]), above=room[seat])
    sent = [known.discarded if x == known.seat else _draw(pack, layout.sent) for x in layout.seats]
    return Hands(kept, sent, pack)


def likely_hands(known: Known, dice: random.Random, sends: Callable[[Seat, Cards], Cards]) -> Hands:
    """Each other seat is dealt again until what it `sends` agrees with its play so far.

    If no deal does, its play was odd, and it has any cards that fit.
    """
    kept, sent, pack = hands = any_hands(known, dice)
    for seat in [seat for seat in known.layout.seats if seat != known.seat]:
        laid, room = known.laid_by(seat), known.room[seat]
        for _ in range(_MOST_TRIES):
            discard = sends(seat, hands.dealt(seat))
            keep = without(hands.dealt(seat), discard)
            if set(laid) <= set(keep) and all(card.value > room for card in without(keep, laid)):
                kept[seat], sent[seat] = keep, discard
                break
            pack += without(hands.dealt(seat), laid)
            dice.shuffle(pack)
            kept[seat] = laid + _draw(pack, known.layout.kept - len(laid), above=room)
            sent[seat] = _draw(pack, known.layout.sent)
    return hands


def _draw(pack: list[Card], number: int, above: int = 0) -> Cards:
    cards = tuple([card for card in pack if card.value > above][:number])
    if len(cards) < number:
        raise IllegalError("too few high cards are left for a player to have said go")
    for card in cards:
        pack.remove(card)
    return cards
