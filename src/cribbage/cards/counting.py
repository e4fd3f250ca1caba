"""The total of a count without its items, for when many are wanted."""

from functools import cache

from cribbage.cards import JACK, Card, Cards
from cribbage.cards.scoring import fifteens, flush, pairs, runs, total


@cache  # Five cards have only 6,175 sets of ranks.
def points_in(ranks: tuple[int, ...]) -> int:
    """The fifteens, pairs and runs among some ranks, which are in order."""
    cards = [Card(rank, "") for rank in ranks]
    return total((*fifteens(cards), *pairs(cards), *runs(cards)))


def quick_count(hand: Cards, starter: Card, *, crib: bool = False) -> int:
    """Cards without suits make no flush and no nobs."""
    points = points_in(tuple(sorted([starter.rank, *[card.rank for card in hand]])))
    if not starter.suit:
        return points
    if hand[0].suit == hand[1].suit == hand[-1].suit:
        points += total(flush(hand, starter, crib=crib))
    return points + ((JACK, starter.suit) in hand)
