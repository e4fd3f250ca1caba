"""What Python asks of a kernel, and what it answers. Cards are numbers, and chances are pone's."""

from collections.abc import Iterable
from itertools import combinations

import numpy as np
from numpy import bool_, float64, int64

from cribbage.cards import DECK, Card, Cards
from cribbage.engine.structs import Array, Struct, field
from cribbage.engine.tables import RANKS

SPLIT_COUNT = 15
MOST_SECOND_HANDS = 256
LEAD = 3  # Prospects are the three endings, and then this: pone's pegging less the dealer's.
PROSPECTS = 4

# The ways to split six cards: the places of the four kept, then of the two thrown.
SPLITS = np.array(
    [[*(at for at in range(6) if at not in two), *two] for two in combinations(range(6), 2)]
)
_NUMBERS = {card: number for number, card in enumerate(DECK)}


def numbers(cards: Iterable[Card]) -> list[int]:
    return [_NUMBERS[card] for card in cards]


def splits_of(hand: Cards) -> Array:
    """In the order of a position's options."""
    return np.take(numbers(sorted(hand)), SPLITS)


class DiscardQuestion(Struct):
    splits: Array = field(int64, SPLIT_COUNT, 6)  # Each is the keep, then the throw.
    split_count: int = field(int64)
    seat: int = field(int64)
    holes: Array = field(int64, 2)
    with_skunks: bool = field(bool_)  # If not, their chances may be left at 0, which is quicker.
    # Only for playing out: how many deals for each starter, and which.
    deals: int = field(int64)
    seed: int = field(int64)


class DiscardAnswer(Struct):
    prospects: Array = field(float64, SPLIT_COUNT, 52, PROSPECTS)  # By starter.
    hands: Array = field(float64, SPLIT_COUNT)  # Mean points.
    cribs: Array = field(float64, SPLIT_COUNT)
    products: Array = field(float64, SPLIT_COUNT, SPLIT_COUNT)  # Of playouts, for `heats`.


class LikingAnswer(Struct):
    likings: Array = field(float64, SPLIT_COUNT)


class PlayQuestion(Struct):
    cards: Array = field(int64, 7)  # My keep with those still held first, my throw, the starter.
    laid: Array = field(int64, 8)
    laid_by: Array = field(int64, 8)
    laid_count: int = field(int64)
    new_count: bool = field(bool_)  # Whether the count has restarted since the last card.
    seat: int = field(int64)
    holes: Array = field(int64, 2)  # As of now.
    skunk_worth: float = field(float64)  # Beside a win.
    with_skunks: bool = field(bool_)  # If not, their chances may be left at 0, which is quicker.
    grain: float = field(float64)  # Hands and lines less likely than this are only sampled.


class PlayAnswer(Struct):
    prospects: Array = field(float64, RANKS, PROSPECTS)  # The lead is from this card on.


class SolitaireQuestion(Struct):
    splits: Array = field(int64, SPLIT_COUNT, 6)
    split_count: int = field(int64)
    others: Array = field(int64, MOST_SECOND_HANDS, 6)  # What the deal's other hand may be.
    other_count: int = field(int64)
    other_has_thrown: bool = field(bool_)  # If so, its throw is its last two cards.
    unseen: Array = field(int64, 52)
    unseen_count: int = field(int64)
    surplus: int = field(int64)  # The total, less what wins.
    deals_to_come: int = field(int64)
    pegs: bool = field(bool_)
    # What the play adds to the deals to come, for each card left of a rank; and to their spread.
    by_rank: Array = field(float64, RANKS)
    stretch: float = field(float64)


class SolitaireAnswer(Struct):
    figures: Array = field(float64, SPLIT_COUNT, 5)  # The chance; the mean hand, crib, deal, play.
    products: Array = field(float64, SPLIT_COUNT, SPLIT_COUNT)  # Sums, as `heats` wants them.


class PeggingQuestion(Struct):
    keeps: Array = field(int64, SPLIT_COUNT**2, 2, 4)  # Hand 1's and Hand 2's.
    count: int = field(int64)


class PeggingAnswer(Struct):
    points: Array = field(int64, SPLIT_COUNT**2)
