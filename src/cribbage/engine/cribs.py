"""What a crib will count, given my throw, the starter, and what the other seat tends to throw."""

import numpy as np

from cribbage.engine.compiler import compiled, hot
from cribbage.engine.ranks import (
    HAND_SCORES,
    JACK,
    MEMBERS,
    THROWS,
    Array,
    crib_of,
    unseen_ranks,
    ways,
)


@compiled
def likely_throws(habit: Array, unseen: Array, starter_rank: int) -> Array:
    """The chance of each throw by the other player. `unseen` includes the starter."""
    ranks = unseen_ranks(unseen)
    ranks[starter_rank] -= 1
    throws, whole = np.empty(THROWS), 0.0
    for throw in range(THROWS):
        throws[throw] = habit[throw] * ways(2, throw, ranks)
        whole += throws[throw]
    for throw in range(THROWS):
        throws[throw] /= whole
    return throws


@hot
def crib_by_ranks(rank_points: Array, mine: int, rank: int, throws: Array, crib: Array) -> None:
    """The chance of each count of the crib: row 0 if they threw no jack, row 1 if they did."""
    for points in range(HAND_SCORES):
        crib[0, points] = crib[1, points] = 0
    for throw in range(THROWS):
        jack = MEMBERS[2, throw, 0] == JACK or MEMBERS[2, throw, 1] == JACK
        crib[int(jack), rank_points[crib_of(mine, throw), rank]] += throws[throw]


@hot
def crib_with_suits(crib: Array, two: Array, starter: int, unseen: Array, odds: Array) -> None:
    """Fill `odds` with the chance of each count of the crib, with nobs and the flush."""
    suit = starter % 4
    nobs = JACK * 4 + suit
    mine = int(two[0] == nobs or two[1] == nobs)
    theirs = nobs_odds(starter, unseen)
    flush = 0.0
    if two[0] % 4 == suit and two[1] % 4 == suit:
        left = -1
        for card in range(suit, 52, 4):
            left += unseen[card]
        flush = left * (left - 1) / (45 * 44)
    odds.fill(0)
    for points in range(HAND_SCORES - 1):  # Ranks alone make 28 at most.
        odds[points + mine] += crib[0, points] + crib[1, points] * (1 - theirs)
        odds[min(points + mine + 1, HAND_SCORES - 1)] += crib[1, points] * theirs
    if flush > 0:
        for points in range(HAND_SCORES - 6, -1, -1):
            odds[points + 5] += odds[points] * flush
            odds[points] *= 1 - flush


@hot
def nobs_odds(starter: int, unseen: Array) -> float:
    """The chance that a hidden jack is of the starter's suit."""
    if starter // 4 == JACK or not unseen[JACK * 4 + starter % 4]:
        return 0.0
    jacks = 0
    for suit in range(4):
        jacks += unseen[JACK * 4 + suit]
    return 1 / jacks
