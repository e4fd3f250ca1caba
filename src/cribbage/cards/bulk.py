"""Many counts at once, with NumPy. A test holds it equal to `scoring` on every class of hand."""

from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cribbage.cards import DECK, JACK, RANKS, SUITS
from cribbage.errors import IllegalError, UnreadableError

# Small enough for a batch to stay in the processor's cache through all its passes.
_BATCH = 1 << 15


def count_many(hands: ArrayLike, *, crib: bool = False) -> NDArray[np.int64]:
    """The totals of an array whose last axis is four cards and the starter.

    Each card is its `Card.number`, from 0 to 51. The answer has the other axes' shape.
    """
    numbers = _as_integers(hands)
    rows = numbers.reshape(-1, 5)
    totals = np.empty(len(rows), np.int64)
    for start in range(0, len(rows), _BATCH):
        cards = _checked_columns(rows[start : start + _BATCH], start)
        totals[start : start + _BATCH] = _count(cards, crib=crib)
    return totals.reshape(numbers.shape[:-1])


def _as_integers(hands: ArrayLike) -> NDArray[np.integer]:
    try:
        numbers = np.asarray(hands)
    except ValueError:
        raise UnreadableError("every hand in an array needs the same number of cards") from None
    if numbers.shape[-1:] != (5,):
        raise UnreadableError(f"the last axis must be five cards, but the shape is {numbers.shape}")
    if numbers.dtype.kind not in "iu":
        raise UnreadableError(f"cards in an array are whole numbers, not {numbers.dtype}")
    return numbers


def _checked_columns(rows: NDArray[np.integer], first_row: int) -> NDArray[np.uint8]:
    if rows.min() < 0 or rows.max() >= len(DECK):
        row, column = np.argwhere((rows < 0) | (rows >= len(DECK)))[0]
        raise UnreadableError(f"hand {first_row + row}: a card is 0 to 51, not {rows[row, column]}")
    cards = rows.T.astype(np.uint8, order="C")
    for one, other in combinations(cards, 2):
        if (same := one == other).any():
            row = same.argmax()
            raise IllegalError(f"hand {first_row + row}: {DECK[one[row]]} appears twice")
    return cards


def _count(cards: NDArray[np.uint8], *, crib: bool) -> NDArray[np.uint8]:
    points, suits = points_of_ranks(cards >> 2), cards & 3

    four_alike = (suits[0] == suits[1:4]).all(axis=0)
    five_alike = four_alike & (suits[0] == suits[4])
    points += (five_alike if crib else four_alike) * np.uint8(4)
    points += five_alike

    nobs = suits[4] + (JACK - 1) * len(SUITS)
    points += (cards[:4] == nobs).any(axis=0)
    return points


def points_of_ranks(ranks: NDArray[np.integer]) -> NDArray[np.uint8]:
    """Fifteens, pairs and runs, for ranks from 0 to 12. The first axis is the cards of a hand."""
    if len(ranks) != 5:
        return _worked_out(ranks.astype(np.uint8) + np.uint8(1))
    place = np.zeros(ranks.shape[1:], np.int32)
    for rank in ranks:
        place = place * len(RANKS) + rank
    return _every_five().take(place)


@cache
def _every_five() -> NDArray[np.uint8]:
    """The points of every five ranks, in every order."""
    return _worked_out(np.indices((len(RANKS),) * 5, np.uint8).reshape(5, -1) + np.uint8(1))


def _worked_out(ranks: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Here an ace is 1."""
    values = np.minimum(ranks, 10)
    points = np.zeros(ranks.shape[1:], np.uint8)
    for size in range(2, len(ranks) + 1):
        for group in combinations(values, size):
            points[sum(group) == 15] += 2
    for one, other in combinations(ranks, 2):
        points[one == other] += 2

    # How many there are of each rank, with none below the ace or above the king.
    held = [(ranks == rank).sum(axis=0, dtype=np.uint8) for rank in range(len(RANKS) + 2)]
    for size in range(3, len(ranks) + 1):
        for low in range(1, len(held) - size):
            ways = np.prod(held[low : low + size], axis=0, dtype=np.uint8)
            ways[(held[low - 1] > 0) | (held[low + size] > 0)] = 0  # It is part of a longer run.
            points += ways * np.uint8(size)
    return points
