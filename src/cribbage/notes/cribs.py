"""Two cards to stand for the other player's discard, in a crib that nobody wrote down."""

from itertools import combinations

from cribbage.cards import Card, Cards, to_codes
from cribbage.cards.counting import quick_count
from cribbage.errors import IllegalError

_FLUSH_AND_NOBS = 6


def filling(sent: Cards, starter: Card, spare: Cards, points: int | None) -> Cards:
    """They bring the crib to `points`. Without that, they add as little as any two could."""

    def count(two: Cards) -> int:
        return quick_count(sent + two, starter, crib=True)

    least = {_ranks(two): count(two) for two in _of_each_two_ranks(spare, starter)}
    if points is None:
        points = min(least.values())
    every_two = combinations(sorted(spare, reverse=True), 2)
    twos = (two for two in every_two if 0 <= points - least[_ranks(two)] <= _FLUSH_AND_NOBS)
    if found := next((two for two in twos if count(two) == points), None):
        return found
    raise IllegalError(f"no crib with {to_codes(sent)} and the starter {starter} counts {points}")


def _ranks(two: Cards) -> frozenset[int]:
    return frozenset([two[0].rank, two[1].rank])


def _of_each_two_ranks(spare: Cards, starter: Card) -> list[Cards]:
    """Off the starter's suit where they can be, since only that suit makes a flush or nobs."""
    by_rank: dict[int, Cards] = {}
    for card in sorted(spare, key=lambda card: card.suit == starter.suit):
        by_rank[card.rank] = (*by_rank.get(card.rank, ()), card)
    pairs = [alike[:2] for alike in by_rank.values() if len(alike) > 1]
    return [*combinations([alike[0] for alike in by_rank.values()], 2), *pairs]
