"""Two cards to stand for the other player's discard, in a crib that nobody wrote down."""

from itertools import combinations

from cribbage.cards import Card, Cards, to_codes
from cribbage.cards.counting import quick_count
from cribbage.errors import IllegalError


def filling(sent: Cards, starter: Card, spare: Cards, points: int | None) -> Cards:
    """They bring the crib to `points`. Without that, they add as little as any two could."""

    def count(two: Cards) -> int:
        return quick_count(sent + two, starter, crib=True)

    twos = combinations(sorted(spare, reverse=True), 2)
    if points is None:
        return min(twos, key=count)
    if found := next((two for two in twos if count(two) == points), None):
        return found
    raise IllegalError(f"no crib with {to_codes(sent)} and the starter {starter} counts {points}")
