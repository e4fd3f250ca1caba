"""How often the other player makes each keep and throw at a score, over every six cards.

From six cards, a split is chosen in proportion to its keep's pull times its throw's. The ways to
make one split of ranks are the orders of the six, over those of the keep and of the throw. So once
each pull is divided by its own orders, one sum for each six is all that is needed.
"""

from itertools import chain, combinations_with_replacement
from math import comb

import numpy as np

from cribbage.engine.kernels.compiler import inlined, kernel
from cribbage.engine.kernels.ranks import has_no_pair
from cribbage.engine.kernels.understudy import exp, fill_liking, stretches
from cribbage.engine.structs import Array
from cribbage.engine.tables import KEEPS, RANKS, SIXES, STRETCHES, THROWS, Tables
from cribbage.engine.wasm.workspace import Leanings, Liking, Workspace

LOOSE = 3.0  # Late in the game, where this best foresees what the master keeps.
_FIRM = 24.0  # Until it is late. A looser player would flatter every discard of mine.
_LEFT = comb(48, 2) / comb(52, 2)  # The share of all throws that a keep leaves in the pack.
# A belief must allow that anything might be kept or thrown. This is what that adds to a leaning.
ANY_THROW, ANY_KEEP = 0.002 * _LEFT, 0.002 * comb(48, 2)
_DEEPEST = 500  # No keep's pull is less than e to minus this, so a product of pulls is never 0.
_TRACE = 1e-9  # Numbers too near 0 are slow to work with.


def _ways_and_orders(size: int) -> tuple[Array, Array]:
    """For each set: in how many ways a full pack deals it, and the orders of its equal ranks."""
    ranks = chain.from_iterable(combinations_with_replacement(range(RANKS), size))
    sets = np.fromiter(ranks, int).reshape(-1, size)
    earlier = np.tril(sets[:, :, None] == sets[:, None], -1).sum(axis=2)
    orders = (earlier + 1).prod(axis=1)
    return ((4 - earlier).prod(axis=1) // orders).astype(np.uint16), orders.astype(np.uint16)


_WAYS_OF_THROW, _ORDERS_OF_THROW = _ways_and_orders(2)
_WAYS_OF_KEEP, _ORDERS_OF_KEEP = _ways_and_orders(4)
_WAYS_OF_SIX, _ = _ways_and_orders(6)
_THROW_WEIGHTS = _WAYS_OF_THROW.astype(float)


@kernel
def leanings_at(tables: Tables, work: Workspace, seat: int, holes: Array) -> Leanings:
    """Ready for `lean`. A deal's discard and its plays all need the same, so it is kept."""
    leanings: Leanings = work.leanings[seat]
    late, pone, dealer = stretches(holes)
    taste = 1 + (late * STRETCHES + pone) * STRETCHES + dealer
    if leanings.taste != taste:
        fill_liking(tables, seat, holes, work.liking)
        begin_leanings(tables, work.liking, LOOSE if late else _FIRM, leanings)
        leanings.taste = taste
    return leanings


@kernel
def begin_leanings(tables: Tables, liking: Liking, sharpness: float, leanings: Leanings) -> None:
    _find_pulls(liking, sharpness, leanings)
    sixes, throws = leanings.pull_of_sixes, leanings.pull_of_throws
    leanings.keeps.fill(0)
    sixes.fill(0)
    for keep in range(KEEPS):
        pull = leanings.pull_of_keeps[0, keep]
        for throw in range(THROWS):
            sixes[tables.sixes[keep, throw]] += pull * throws[throw]
    for six in range(SIXES):
        sixes[six] = _WAYS_OF_SIX[six] / sixes[six]
    for throw in range(THROWS):
        throws[throw] /= _WAYS_OF_THROW[throw]


@kernel
def lean_to_all(tables: Tables, leanings: Leanings) -> None:
    for keep in range(KEEPS):
        lean(tables, leanings, keep)


@kernel
def lean(tables: Tables, leanings: Leanings, keep: int) -> None:
    """Fill in one keep's `keeps` and `throws`. Once a card is laid, most are never wanted."""
    if leanings.keeps[0, keep] > 0:
        return
    pull = leanings.pull_of_keeps[0, keep] / _WAYS_OF_KEEP[keep]
    suited = leanings.pull_of_keeps[1, keep] / _WAYS_OF_KEEP[keep]
    plain = flush = 0.0
    for throw in range(THROWS):
        share = leanings.pull_of_throws[throw] * leanings.pull_of_sixes[tables.sixes[keep, throw]]
        leanings.throws[keep, throw] = pull * share + _TRACE
        dealt = share * _THROW_WEIGHTS[throw]
        plain += pull * dealt
        if suited > 0:  # A flush is one more rival for the six, with a pull of its own.
            flush += suited * dealt / (1 + suited * share * (1 / _LEFT))
    leanings.keeps[0, keep] = plain + _TRACE
    leanings.keeps[1, keep] = (max(flush, plain) + _TRACE) * (suited > 0)


@inlined
def _find_pulls(liking: Liking, sharpness: float, leanings: Leanings) -> None:
    keeps, throws = liking.keeps[0], liking.throws
    (worst, best_keep), (_, best_throw) = _span(keeps), _span(throws)
    sharpness = min(sharpness, _DEEPEST / max(best_keep - worst, 1))
    for keep in range(KEEPS):
        pull = _pull(sharpness * (keeps[keep] - best_keep))
        leanings.pull_of_keeps[0, keep] = pull / _ORDERS_OF_KEEP[keep]
        behind = min(liking.keeps[1, keep] - best_keep, 0)
        leanings.pull_of_keeps[1, keep] = _pull(sharpness * behind) * has_no_pair(keep)
    for throw in range(THROWS):
        pull = _pull(sharpness * (throws[throw] - best_throw))
        leanings.pull_of_throws[throw] = pull / _ORDERS_OF_THROW[throw]


@inlined
def _span(likings: Array) -> tuple[float, float]:
    least = most = likings[0]
    for at in range(len(likings)):
        least, most = min(least, likings[at]), max(most, likings[at])
    return least, most


@inlined
def _pull(power: float) -> float:
    """`exp` that reaches further down, so that the poorest keeps are still told apart."""
    root = exp(power / 4)
    return root * root * root * root
