"""The total of a count without its items, for when many are wanted."""

from collections.abc import Iterable
from functools import cache

from cribbage.cards import JACK, KING, SUITS, Card, Cards
from cribbage.cards.scoring import flush, pairs, runs, total


@cache  # There are only a few thousand sets of up to five ranks.
def points_in(ranks: tuple[int, ...]) -> int:
    """The fifteens, pairs and runs among some ranks, which are in order."""
    cards = [Card(rank, "") for rank in ranks]
    sums = [0]  # Of every set of them, which is quicker than naming each fifteen.
    for card in cards:
        sums += [card.value + so_far for so_far in sums]
    return 2 * sums.count(15) + total((*pairs(cards), *runs(cards)))


def quick_count(hand: Cards, starter: Card, *, crib: bool = False) -> int:
    ranks = tuple(sorted([starter.rank, *[card.rank for card in hand]]))
    return points_in(ranks) + _suit_points(hand, starter, crib=crib)


def counts_with(hand: Cards, starters: Iterable[Card]) -> list[int]:
    """A hand's count with each starter."""
    by_rank = _with_each_rank(tuple(sorted([card.rank for card in hand])))
    by_suit = {suit: _suit_points(hand, Card(KING, suit), crib=False) for suit in ("", *SUITS)}
    return [by_rank[rank] + by_suit[suit] for rank, suit in starters]


@cache
def _with_each_rank(ranks: tuple[int, ...]) -> dict[int, int]:
    return {rank: points_in(tuple(sorted((*ranks, rank)))) for rank in range(1, KING + 1)}


def _suit_points(hand: Cards, starter: Card, *, crib: bool) -> int:
    """Cards without suits make no flush and no nobs."""
    if not starter.suit:
        return 0
    nobs = (JACK, starter.suit) in hand
    if hand[0].suit == hand[1].suit == hand[-1].suit:
        return nobs + total(flush(hand, starter, crib=crib))
    return int(nobs)
