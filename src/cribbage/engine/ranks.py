"""Cards as the kernels see them.

A rank is 0 to 12 and a card is rank * 4 + suit. A *set* is a multiset of up to four ranks, known
by its size and its number within that size: there are 1,820 keeps and 91 throws.
"""

from collections.abc import Iterable
from itertools import combinations, combinations_with_replacement
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cribbage.cards import DECK, Card
from cribbage.engine.compiler import compiled, inlined

Array = NDArray[Any]

PONE, DEALER = 0, 1
JACK = 10
KEEPS, THROWS = 1820, 91
HAND_SCORES = 30

_SETS = [list(combinations_with_replacement(range(13), size)) for size in range(5)]
_NUMBER_OF_SET = {ranks: number for sets in _SETS for number, ranks in enumerate(sets)}
_NUMBER_OF_CARD = {card: number for number, card in enumerate(DECK)}


def _set_tables() -> tuple[Array, Array, Array]:
    members = np.zeros((5, KEEPS, 4), np.int8)
    plus = np.zeros((4, len(_SETS[3]), 13), np.int16)
    minus = np.zeros((5, KEEPS, 4), np.int16)
    for size in range(1, 5):
        sets = np.array(_SETS[size])
        members[size, : len(sets), :size] = sets
        for at in range(size):
            rest = [_NUMBER_OF_SET[ranks[:at] + ranks[at + 1 :]] for ranks in _SETS[size]]
            minus[size, : len(sets), at] = rest
            plus[size - 1, rest, sets[:, at]] = np.arange(len(sets))
    return members, plus, minus


SIZES = np.array([len(sets) for sets in _SETS])
# MEMBERS[size, set] lists its ranks, low to high. PLUS[size, set, rank] is the set with one more,
# and MINUS[size, set, i] the set without its i-th member.
MEMBERS, PLUS, MINUS = _set_tables()

# The 15 ways to split six sorted cards: the places of the four kept, then of the two thrown.
SPLITS = np.array(
    [[*(at for at in range(6) if at not in two), *two] for two in combinations(range(6), 2)]
)


def numbers(cards: Iterable[Card]) -> Array:
    return np.array([_NUMBER_OF_CARD[card] for card in cards], np.int64)


@compiled
def unseen_cards(seen: Array) -> Array:
    unseen = np.ones(52, np.int64)
    for card in seen:
        unseen[card] = 0
    return unseen


@compiled
def unseen_ranks(unseen: Array) -> Array:
    ranks = np.zeros(13, np.int64)
    for card in range(52):
        ranks[card // 4] += unseen[card]
    return ranks


@inlined
def set_of(cards: Array) -> int:
    number = 0
    for size in range(len(cards)):
        number = PLUS[size, number, cards[size] // 4]
    return number


@inlined
def crib_of(throw: int, other_throw: int) -> int:
    three = PLUS[2, throw, MEMBERS[2, other_throw, 0]]
    return int(PLUS[3, three, MEMBERS[2, other_throw, 1]])


@inlined
def is_repeat(size: int, number: int, at: int) -> bool:
    """Whether a set's member has the rank of the one before it, and so is no new choice."""
    return at > 0 and MEMBERS[size, number, at] == MEMBERS[size, number, at - 1]


@inlined
def ways(size: int, number: int, unseen: Array) -> float:
    """In how many ways a set can be dealt, given how many of each rank are unseen."""
    count, repeats = 1.0, 0
    for at in range(size):
        repeats = repeats + 1 if is_repeat(size, number, at) else 0
        count *= max(unseen[MEMBERS[size, number, at]] - repeats, 0) / (repeats + 1)
    return count


@inlined
def suit_points(four: Array, starter: int, crib: bool) -> int:
    """Flush and nobs. The rest of a count is one look-up by ranks."""
    nobs, suited = 0, True
    for card in four:
        nobs += card == JACK * 4 + starter % 4
        suited &= card % 4 == four[0] % 4
    if suited and starter % 4 == four[0] % 4:
        return nobs + 5
    return nobs + 4 * (suited and not crib)


@inlined
def show_points(rank_points: Array, four: Array, starter: int, crib: bool) -> int:
    return int(rank_points[set_of(four), starter // 4]) + suit_points(four, starter, crib)
