"""How often the other player makes each keep and throw at a score, over every six cards."""

from math import comb

from cribbage.engine.kernels.compiler import as_float, inlined, kernel
from cribbage.engine.kernels.ranks import copies, has_no_pair
from cribbage.engine.kernels.understudy import exp, fill_liking, stretches
from cribbage.engine.layout import Array
from cribbage.engine.tables import KEEPS, RANKS, STRETCHES, THROWS, Tables
from cribbage.engine.workspace import Leanings, Workspace

_SHARPNESS = 8.0  # Less than the understudy's own, as players differ.
_ANY_SPLIT = 0.002  # Anything might be kept or thrown by someone.
ANY_KEEP = _ANY_SPLIT * comb(48, 2)  # What that adds to the leaning to each keep.


@kernel
def leanings_at(tables: Tables, work: Workspace, seat: int, holes: Array) -> Leanings:
    """A deal's discard and its plays all need the same, so the last answer is kept."""
    leanings: Leanings = work.leanings[seat]
    late, pone, dealer = stretches(holes)
    taste = 1 + (late * STRETCHES + pone) * STRETCHES + dealer
    if leanings.taste != taste:
        fill_liking(tables, seat, holes, work.liking)
        _find_pulls(tables, work)
        for keep in range(KEEPS):
            _lean(tables, work, keep, leanings)
        leanings.taste = taste
    return leanings


@kernel
def _find_pulls(tables: Tables, work: Workspace) -> None:
    """A split is chosen in proportion to its keep's pull times its throw's."""
    liking = work.liking
    best_keep, best_throw = liking.keeps[0, 0], liking.throws[0]
    for keep in range(KEEPS):
        best_keep = max(best_keep, liking.keeps[0, keep])
    for throw in range(THROWS):
        best_throw = max(best_throw, liking.throws[throw])
    for throw in range(THROWS):
        work.pull_of_throws[throw] = exp(_SHARPNESS * (liking.throws[throw] - best_throw))
    work.pull_of_sixes.fill(0)
    for keep in range(KEEPS):
        for flush in range(2):
            behind = min(liking.keeps[flush, keep] - best_keep, 0)
            work.pull_of_keeps[flush, keep] = exp(_SHARPNESS * behind)
        _count_copies(keep, work.copies)
        throw = 0
        for low in range(RANKS):
            for high in range(low, RANKS):
                # In how many ways the two can be taken back out of the six.
                lows, highs = work.copies[low] + 1, work.copies[high] + 1
                splits = lows * (lows + 1) / 2 if low == high else lows * highs
                pull = work.pull_of_keeps[0, keep] * work.pull_of_throws[throw]
                work.pull_of_sixes[tables.sixes[keep, throw]] += splits * pull
                throw += 1


@inlined
def _lean(tables: Tables, work: Workspace, keep: int, leanings: Leanings) -> None:
    plain = flush = 0.0
    throw, may_be_flush = 0, has_no_pair(keep)
    _count_copies(keep, work.copies)
    for low in range(RANKS):
        for high in range(low, RANKS):
            # What share of the ways to deal this throw the keep leaves.
            lows, highs = 4 - work.copies[low], 4 - work.copies[high]
            left = lows * (lows - 1) * (1 / 12) if low == high else lows * highs * (1 / 16)
            dealt = left * (6 if low == high else 16)
            rivals, pull = work.pull_of_sixes[tables.sixes[keep, throw]], work.pull_of_throws[throw]
            chosen = work.pull_of_keeps[0, keep] * pull / rivals + _ANY_SPLIT
            leanings.throws[keep, throw] = chosen * left
            plain += chosen * dealt
            if may_be_flush:
                pull *= work.pull_of_keeps[1, keep]
                flush += (pull / (pull + rivals) + _ANY_SPLIT) * dealt
            throw += 1
    leanings.keeps[0, keep], leanings.keeps[1, keep] = plain, max(flush, plain) * may_be_flush


@inlined
def _count_copies(keep: int, counts: Array) -> None:
    for rank in range(RANKS):
        counts[rank] = as_float(copies(keep, rank))
