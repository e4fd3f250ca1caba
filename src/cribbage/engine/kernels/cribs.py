"""What a crib will count, given my throw, the starter, and what the other player may have kept."""

from cribbage.engine.kernels.compiler import as_int, inlined, kernel
from cribbage.engine.kernels.lanes import WIDTH, Lanes, load, spread, store, total
from cribbage.engine.kernels.ranks import JACK_AT, MEMBERS, crib_of, ways
from cribbage.engine.structs import Array
from cribbage.engine.tables import THROWS, Tables
from cribbage.engine.wasm.workspace import MARGIN, THROW_ROW, Crib, Leanings, Unseen


@inlined
def allow_for_keep(crib: Crib, leanings: Leanings, keep: int, weight: float) -> None:
    """Add the throws that go with one keep to `crib.leaning`."""
    for start in range(0, THROW_ROW, WIDTH):
        more = spread(weight) * load(leanings.throws[keep], start)
        store(crib.leaning, start, load(crib.leaning, start) + more)


@kernel
def likely_throws(crib: Crib, ranks: Array) -> None:
    """Fill `crib.throws`. `ranks` is how many of each are neither mine nor the starter."""
    whole = 0.0
    for throw in range(THROWS):
        crib.throws[throw] = crib.leaning[throw] * ways(as_int(2), throw, ranks)
        whole += crib.throws[throw]
    for throw in range(THROWS):
        crib.throws[throw] /= whole


@kernel
def crib_by_ranks(tables: Tables, crib: Crib, my_throw: int, starter_rank: int) -> None:
    for jack in range(2):
        store(crib.by_ranks[jack], MARGIN, spread(0))
    for throw in range(THROWS):
        jack = as_int((MEMBERS[2, throw, 0] == JACK_AT) | (MEMBERS[2, throw, 1] == JACK_AT))
        points = tables.rank_points[crib_of(my_throw, throw), starter_rank]
        crib.by_ranks[jack, MARGIN + points] += crib.throws[throw]


@kernel
def crib_with_suits(crib: Crib, two: Array, starter: int, unseen: Unseen) -> None:
    """Fill `crib.odds` from `crib.by_ranks`, with nobs and the flush."""
    suit = starter & 3
    nobs = JACK_AT * 4 + suit
    mine, theirs = as_int(two[0] == nobs or two[1] == nobs), nobs_odds(starter, unseen)
    odds = _counts(crib, mine, theirs)
    if two[0] & 3 == suit and two[1] & 3 == suit:
        left = suited = 0
        for card in range(52):
            hidden = unseen.cards[card] * (card != starter)
            left, suited = left + hidden, suited + hidden * (card & 3 == suit)
        flush = suited * (suited - 1) / (left * (left - 1))
        odds = odds + spread(flush) * (_counts(crib, mine + 5, theirs) - odds)
        odds = odds * spread(1 / total(odds))  # The greatest counts have no room for a flush.
    store(crib.odds, 0, odds)


@inlined
def _counts(crib: Crib, extra: int, nobs: float) -> Lanes:
    """With so many points more, and this chance that a jack of theirs is nobs."""
    start, with_jack = MARGIN - extra, crib.by_ranks[1]
    plain = load(crib.by_ranks[0], start) + spread(1 - nobs) * load(with_jack, start)
    return plain + spread(nobs) * load(with_jack, start - 1)


@inlined
def nobs_odds(starter: int, unseen: Unseen) -> float:
    """The chance that a hidden jack is of the starter's suit."""
    if starter >> 2 == JACK_AT or not unseen.cards[JACK_AT * 4 + (starter & 3)]:
        return 0.0
    jacks = 0
    for suit in range(4):
        jacks += unseen.cards[JACK_AT * 4 + suit]
    return 1 / jacks
