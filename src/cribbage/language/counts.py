"""Counts of cards that come from outside. Each is checked, scored, and can say itself aloud."""

from typing import NamedTuple

from cribbage.cards import Card, Cards, to_codes
from cribbage.cards.given import CardsLike, read_cards, unsuited, without_suits
from cribbage.cards.notation import parse_hand, parse_play
from cribbage.cards.scoring import (
    MAX_COUNT,
    Kind,
    Scores,
    count_of,
    score_hand,
    score_pile,
    total,
)
from cribbage.errors import IllegalError
from cribbage.language.calls import call_hand, call_peg, calls, name_of


class HandCount(NamedTuple):
    """What a hand or crib is worth. With `ranks_only`, flush and nobs were not counted."""

    total: int
    items: Scores
    hand: Cards
    starter: Card
    ranks_only: bool

    def __str__(self) -> str:
        return call_hand(self.items)

    def _repr_html_(self) -> str:
        from cribbage.cards.drawing import drawn

        rows = [(call.words, call.cards, str(call.points)) for call in calls(self.items)]
        cards = [("Hand", self.hand), ("Starter", (self.starter,))]
        return drawn(f"Total {self.total}", [*cards, *rows])


class PileCount(NamedTuple):
    """What the newest card of a pile pegs, and the count that it makes."""

    total: int
    items: Scores
    count: int  # type: ignore[assignment]  # The game's word matters more than tuple.count.

    def __str__(self) -> str:
        return call_peg(self.items)

    def _repr_html_(self) -> str:
        from cribbage.cards.drawing import drawn

        rows = [(name_of(item), item.cards, str(item.points)) for item in self.items]
        return drawn(f"Pegs {self.total}, at a count of {self.count}", rows)


def count_hand(
    cards: CardsLike, starter: Card | str | None = None, *, crib: bool = False
) -> HandCount:
    """Count four cards and the starter. Given five, the starter is the last unless marked."""
    if isinstance(cards, str):
        hand, turned, ranks_only = parse_hand(cards if starter is None else f"{cards} [{starter}]")
    else:
        five, ranks_only = read_cards(cards if starter is None else (*cards, starter))
        if len(five) != 5:
            raise IllegalError(f"a count needs five cards, four and the starter, not {len(five)}")
        hand, turned = five[:4], five[4]
    if crib and len(hand) != 4:
        raise IllegalError(f"a crib is four cards and the starter, not {len(hand)}")
    items = score_hand(hand, turned, crib=crib)
    if ranks_only:
        items = without_suits(tuple([item for item in items if item.kind is not Kind.NOBS]))
        hand, turned = unsuited(hand), Card(turned.rank, "")
    return HandCount(total(items), items, hand, turned, ranks_only)


def count_pile(cards: CardsLike) -> PileCount:
    """What the last of the cards laid since the count restarted pegs, apart from any go."""
    pile, ranks_only = parse_play(cards) if isinstance(cards, str) else read_cards(cards)
    if not pile:
        raise IllegalError("a pile needs at least one card")
    if (count := count_of(pile)) > MAX_COUNT:
        shown = to_codes(unsuited(pile) if ranks_only else pile)
        raise IllegalError(f"{shown} takes the count to {count}, past {MAX_COUNT}")
    items = score_pile(pile)
    return PileCount(total(items), without_suits(items) if ranks_only else items, count)
