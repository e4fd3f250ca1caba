"""The chance of winning after each discard.

It is summed over the starter, how the keep pegs, the other hand and the crib, in the order that
points are pegged. All chances here are pone's.
"""

import numpy as np

from cribbage.engine.compiler import hot, inlined, kernel
from cribbage.engine.cribs import crib_by_ranks, crib_with_suits, likely_throws
from cribbage.engine.ranks import (
    DEALER,
    HAND_SCORES,
    JACK,
    PONE,
    SPLITS,
    Array,
    set_of,
    suit_points,
    unseen_cards,
)
from cribbage.engine.tables import HOLES, Habits

PEGS = 16  # The pegging tables stop at 15 points a side,
RACE = 8  # and know who gets there first for needs up to 8.
_CRIBS = 32  # The counts that a crib can have, rounded up to whole vectors.


@kernel
def weigh_discards(
    six: Array,
    seat: int,
    pone_hole: int,
    dealer_hole: int,
    habits: Habits,
    pone_first: Array,
    after_show: Array,
    rank_points: Array,
) -> tuple[Array, Array]:
    """For each of the 15 splits: my chance with each starter; my mean hand, crib and pegging."""
    chances, means = np.zeros((15, 52)), np.zeros((15, 3))
    unseen = unseen_cards(six)
    splits = np.empty((15, 6), np.int64)
    pegging = np.empty((2, 15, PEGS, PEGS), np.float32)  # Without heels, and with.
    pegged_out = np.empty((2, 15))
    for split in range(15):
        for at in range(6):
            splits[split, at] = six[SPLITS[split, at]]
        keep = set_of(splits[split, :4])
        for heels in range(2):
            pegged_out[heels, split], means[split, 2] = _peg(
                habits,
                pone_first,
                seat,
                keep,
                pone_hole,
                dealer_hole + 2 * heels,
                pegging[heels, split],
            )

    outlook = np.empty((PEGS + HAND_SCORES, 3 * _CRIBS), np.float32)
    crib, by_crib = np.empty((2, HAND_SCORES)), np.empty(_CRIBS, np.float32)
    odds = np.empty(HAND_SCORES)
    for rank in range(13):
        heels = int(rank == JACK)
        hands = habits.hands[1 - seat, rank]
        _count_other_hand(after_show[pone_hole:], dealer_hole + 2 * heels, seat, hands, outlook)
        throws = likely_throws(habits.throws[1 - seat], unseen, rank)
        for split in range(15):
            four, two = splits[split, :4], splits[split, 4:]
            crib_by_ranks(rank_points, set_of(two), rank, throws, crib)
            known = -1
            for starter in range(4 * rank, 4 * rank + 4):
                if unseen[starter]:
                    hand = rank_points[set_of(four), rank] + suit_points(four, starter, False)
                    if hand != known:
                        _after_each_crib(outlook, pegging[heels, split], seat, hand, by_crib)
                        known = hand
                    crib_with_suits(crib, two, starter, unseen, odds)
                    chance = pegged_out[heels, split]
                    for points in range(HAND_SCORES):
                        chance += odds[points] * by_crib[points]
                        means[split, 1] += odds[points] * points / 46
                    chances[split, starter] = chance if seat == PONE else 1 - chance
                    means[split, 0] += hand / 46
    return chances, means


@hot
def _peg(
    habits: Habits,
    pone_first: Array,
    seat: int,
    keep: int,
    pone_hole: int,
    dealer_hole: int,
    going_on: Array,
) -> tuple[float, float]:
    """Pone's chance of pegging out, and my mean lead. `going_on` gets the plays that end short."""
    pone_need, dealer_need = HOLES - pone_hole, HOLES - dealer_hole
    first = 0.0  # The dealer may be out on heels.
    if dealer_need > 0:
        first = pone_first[seat, keep, min(pone_need, RACE) - 1, min(dealer_need, RACE) - 1] / 255
    roots = habits.pegging[seat, keep]
    whole = out = lead = 0.0
    for pone in range(PEGS):
        for dealer in range(PEGS):
            weight = float(roots[pone, dealer]) ** 2
            whole += weight
            lead += weight * (pone - dealer)
            going_on[pone, dealer] = weight if pone < pone_need and dealer < dealer_need else 0
            if pone >= pone_need:
                out += weight * (first if dealer >= dealer_need else 1)
    for pone in range(PEGS):
        for dealer in range(PEGS):
            going_on[pone, dealer] *= np.float32(1 / whole)
    return out / whole, (lead if seat == PONE else -lead) / whole


@hot
def _count_other_hand(board: Array, hole: int, seat: int, hands: Array, outlook: Array) -> None:
    """Pone's chance by [pone's gain, dealer's gain], with the other player's hand to be added."""
    rows = PEGS if seat == DEALER else len(outlook)
    columns = outlook.shape[1] if seat == DEALER else 2 * _CRIBS
    for pone in range(rows):
        row = outlook[pone]
        row.fill(0)
        for points in range(HAND_SCORES):
            if hands[points] > 0:
                source = board[pone + points * seat]
                _add(row, hands[points], source, hole + points * (1 - seat), columns)


@hot
def _after_each_crib(outlook: Array, pegging: Array, seat: int, hand: int, by_crib: Array) -> None:
    by_crib.fill(0)
    for pone in range(PEGS):
        row = outlook[pone + hand * (1 - seat)]
        for dealer in range(PEGS):
            if pegging[pone, dealer] > 0:
                _add(by_crib, pegging[pone, dealer], row, dealer + hand * seat, len(by_crib))


@inlined
def _add(sums: Array, weight: float, source: Array, start: int, size: int) -> None:
    for at in range(size):  # Unsigned indexes let this loop vectorise.
        sums[np.uint64(at)] += weight * source[np.uint64(start + at)]
