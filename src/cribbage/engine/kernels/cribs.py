"""What a crib will count, given my throw, the starter, and what the other player may have kept."""

from cribbage.engine.kernels.compiler import as_int, as_single, inlined, kernel
from cribbage.engine.kernels.ranks import JACK_AT, MEMBERS, crib_of, ways
from cribbage.engine.layout import Array
from cribbage.engine.tables import HAND_SCORES, THROWS, Tables
from cribbage.engine.workspace import Crib, Leanings, Unseen


@inlined
def allow_for_keep(crib: Crib, leanings: Leanings, keep: int, chance: float) -> None:
    """Add the throws that go with one keep to `crib.leaning`."""
    weight = as_single(chance / leanings.keeps[0, keep])
    for throw in range(THROWS):
        crib.leaning[throw] += weight * leanings.throws[keep, throw]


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
    crib.by_ranks.fill(0)
    for throw in range(THROWS):
        jack = MEMBERS[2, throw, 0] == JACK_AT or MEMBERS[2, throw, 1] == JACK_AT
        points = tables.rank_points[crib_of(my_throw, throw), starter_rank]
        crib.by_ranks[as_int(jack), points] += crib.throws[throw]


@kernel
def crib_with_suits(crib: Crib, two: Array, starter: int, unseen: Unseen) -> None:
    """Fill `crib.odds` from `crib.by_ranks`, with nobs and the flush."""
    suit, odds = starter & 3, crib.odds
    nobs = JACK_AT * 4 + suit
    mine, theirs = as_int(two[0] == nobs or two[1] == nobs), nobs_odds(starter, unseen)
    odds.fill(0)
    for points in range(HAND_SCORES - 1):  # Ranks alone make 28 at most.
        odds[points + mine] += crib.by_ranks[0, points] + crib.by_ranks[1, points] * (1 - theirs)
        odds[points + mine + 1] += crib.by_ranks[1, points] * theirs
    if two[0] & 3 == suit and two[1] & 3 == suit:
        left = suited = 0
        for card in range(52):
            hidden = unseen.cards[card] * (card != starter)
            left, suited = left + hidden, suited + hidden * (card & 3 == suit)
        flush = suited * (suited - 1) / (left * (left - 1))
        for points in range(HAND_SCORES - 6, -1, -1):
            odds[points + 5] += odds[points] * flush
            odds[points] *= 1 - flush


@inlined
def nobs_odds(starter: int, unseen: Unseen) -> float:
    """The chance that a hidden jack is of the starter's suit."""
    if starter >> 2 == JACK_AT or not unseen.cards[JACK_AT * 4 + (starter & 3)]:
        return 0.0
    jacks = 0
    for suit in range(4):
        jacks += unseen.cards[JACK_AT * 4 + suit]
    return 1 / jacks
