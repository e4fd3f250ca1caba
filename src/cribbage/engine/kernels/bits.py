"""Any number of cards as one number, with a bit for each card of the pack."""

from collections.abc import Callable
from math import comb
from typing import Any

import numba.extending
import numpy as np

from cribbage.engine.kernels.compiler import as_index, as_int, inlined
from cribbage.engine.kernels.dice import Thrower, random_bits
from cribbage.engine.kernels.ranks import JACK_AT
from cribbage.engine.tables import RANKS
from cribbage.engine.wasm.more_seats import MOST_CARDS

PACK = 2**52 - 1
_CLUBS = PACK // 15
# What a card adds to the number of a set, by [how many of the set are lower, rank].
_PLACE_VALUES = np.array(
    [[comb(rank + lower, lower + 1) for rank in range(RANKS)] for lower in range(MOST_CARDS)],
    np.uint16,
)
_NUMBA: Any = numba


def _instruction(emit: Callable[[Any, Any], Any]) -> Any:
    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return emit(builder, *values)

    return _NUMBA.extending.intrinsic(lambda _, bits: (_NUMBA.int64(_NUMBA.int64), lower))


size: Callable[[int], int] = _instruction(lambda builder, bits: builder.ctpop(bits))
lowest: Callable[[int], int] = _instruction(
    lambda builder, bits: builder.cttz(bits, _NUMBA.core.cgutils.false_bit)
)


@inlined
def less_lowest(cards: int) -> int:
    return cards & cards - 1


@inlined
def below(rank: int) -> int:
    """All the cards of lower ranks."""
    return (1 << 4 * rank) - 1


@inlined
def of_rank(rank: int) -> int:
    return 15 << 4 * rank


@inlined
def of_suit(card: int) -> int:
    return _CLUBS << (card & 3)


@inlined
def is_flush(cards: int) -> bool:
    return cards & ~of_suit(lowest(cards)) == 0


@inlined
def nobs(cards: int, starter: int) -> int:
    return cards >> JACK_AT * 4 + (starter & 3) & 1


@inlined
def set_number(cards: int) -> int:
    """Among the sets of ranks of its size, in order of their highest, then their next highest."""
    number = lower = 0
    while cards:
        number += as_int(_PLACE_VALUES[as_index(lower), as_index(lowest(cards) >> 2)])
        cards, lower = less_lowest(cards), lower + 1
    return number


@inlined
def draw(thrower: Thrower, cards: int, wanted: int) -> int:
    """So many of these at random, or all of them if there are too few."""
    drawn, wanted = 0, min(wanted, size(cards))
    while size(drawn) < wanted:
        darts = random_bits(thrower)
        for _ in range(8):
            drawn |= cards & as_int(size(drawn) < wanted) << (darts & 63)
            darts >>= 6
    return drawn
