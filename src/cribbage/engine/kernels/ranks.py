"""Cards and sets of ranks, as the kernels see them."""

from itertools import combinations_with_replacement

import numpy as np

from cribbage.engine.kernels.compiler import as_index, as_int, inlined, kernel
from cribbage.engine.structs import Array
from cribbage.engine.tables import KEEPS, RANKS, SETS
from cribbage.engine.wasm.workspace import Unseen

JACK_AT = 10  # Its place among the ranks, which count from 0 here.


def _set_tables() -> tuple[Array, Array, Array]:
    sets = [list(combinations_with_replacement(range(RANKS), size)) for size in range(5)]
    numbers = {ranks: number for of_size in sets for number, ranks in enumerate(of_size)}
    members = np.zeros((5, KEEPS, 4), np.uint8)
    plus = np.zeros((4, SETS[3], RANKS), np.uint16)
    minus = np.zeros((5, KEEPS, 4), np.uint16)
    for size in range(1, 5):
        members[size, : SETS[size], :size] = sets[size]
        for at in range(size):
            rests = [numbers[ranks[:at] + ranks[at + 1 :]] for ranks in sets[size]]
            minus[size, : SETS[size], at] = rests
            plus[size - 1, rests, members[size, : SETS[size], at]] = np.arange(SETS[size])
    return members, plus, minus


MEMBERS, PLUS, MINUS = _set_tables()
_SMALLER_SETS = np.cumsum((0, *SETS[:3]))  # Than each size.


@inlined
def small_set(size: int, number: int) -> int:
    """A set's number among all those of up to three ranks."""
    return as_int(_SMALLER_SETS[as_index(size)]) + number


@inlined
def member(size: int, number: int, at: int) -> int:
    """One of a set's ranks, which run from low to high."""
    return as_int(MEMBERS[as_index(size), as_index(number), as_index(at)])


@inlined
def without(size: int, number: int, at: int) -> int:
    """The set less one of its members."""
    return as_int(MINUS[as_index(size), as_index(number), as_index(at)])


@inlined
def with_rank(size: int, number: int, rank: int) -> int:
    return as_int(PLUS[as_index(size), as_index(number), as_index(rank)])


@inlined
def is_repeat(size: int, number: int, at: int) -> bool:
    """Whether a set's member has the rank of the one before it, and so is no new choice."""
    return at > 0 and member(size, number, at) == member(size, number, at - 1)


@inlined
def copies(keep: int, rank: int) -> int:
    found = 0
    for at in range(4):
        found += MEMBERS[4, keep, at] == rank
    return found


@inlined
def has_no_pair(keep: int) -> bool:
    ranks = MEMBERS[4, keep]
    return bool(ranks[0] != ranks[1] and ranks[1] != ranks[2] and ranks[2] != ranks[3])


@inlined
def set_of(cards: Array | tuple[int, ...]) -> int:
    number = as_int(0)
    for size in range(len(cards)):
        number = with_rank(size, number, cards[size] >> 2)
    return number


@inlined
def crib_of(throw: int, other_throw: int) -> int:
    return as_int(PLUS[3, PLUS[2, throw, MEMBERS[2, other_throw, 0]], MEMBERS[2, other_throw, 1]])


@kernel
def look_at(unseen: Unseen, seen: Array) -> None:
    unseen.cards.fill(1)
    unseen.ranks.fill(4)
    for card in seen:
        unseen.cards[card] = 0
        unseen.ranks[card >> 2] -= 1


@inlined
def ways(size: int, number: int, ranks: Array) -> float:
    """In how many ways a set can be dealt, given how many there are of each rank."""
    count, orders, repeats = 1, 1, 0
    for at in range(size):
        repeats = repeats + 1 if is_repeat(size, number, at) else 0
        count *= max(ranks[member(size, number, at)] - repeats, 0)
        orders *= repeats + 1
    return count / orders


@inlined
def is_flush(four: Array | tuple[int, ...]) -> bool:
    return bool(((four[0] ^ four[1]) | (four[0] ^ four[2]) | (four[0] ^ four[3])) & 3 == 0)


@inlined
def suit_points(four: Array, starter: int, crib: bool) -> int:
    """Flush and nobs. The rest of a count is one look-up by ranks."""
    nobs = 0
    for at in range(4):
        nobs += four[at] == JACK_AT * 4 + (starter & 3)
    if not is_flush(four):
        return nobs
    return nobs + (5 if (starter ^ four[0]) & 3 == 0 else 0 if crib else 4)


@inlined
def show_points(rank_points: Array, four: Array, starter: int, crib: bool) -> int:
    by_ranks = rank_points[as_index(set_of(four)), as_index(starter >> 2)]
    return as_int(by_ranks) + suit_points(four, starter, crib)


@inlined
def heels(starter: int) -> int:
    return 2 if starter >> 2 == JACK_AT else 0
