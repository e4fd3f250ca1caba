"""Pone's prospects after each discard, until the game is late.

They are summed over the starter, how the keep pegs, the other hand and the crib, in the order that
points are pegged. Late in the game only the mean points are wanted from here, as the play then
depends too much on the cards and the score for a table; `playouts` gives the prospects.
"""

import numpy as np

from cribbage.engine.kernels.compiler import as_float, as_index, as_int, inlined, kernel
from cribbage.engine.kernels.cribs import (
    allow_for_keep,
    crib_by_ranks,
    crib_with_suits,
    likely_throws,
)
from cribbage.engine.kernels.lanes import WIDTH, load, spread, store, total
from cribbage.engine.kernels.leanings import lean_to_all, leanings_at
from cribbage.engine.kernels.prospects import add_to, game_over
from cribbage.engine.kernels.ranks import (
    JACK_AT,
    copies,
    has_no_pair,
    heels,
    look_at,
    member,
    set_of,
    show_points,
    ways,
)
from cribbage.engine.kernels.understudy import is_late
from cribbage.engine.tables import (
    DEALER,
    HAND_SCORES,
    HOLES,
    KEEPS,
    PEGS,
    PONE,
    RANKS,
    SKUNK_LINE,
    SKUNKED,
    SKUNKS,
    WINS,
    Tables,
)
from cribbage.engine.wasm.questions import LEAD, DiscardAnswer, DiscardQuestion
from cribbage.engine.wasm.workspace import CRIBS, Plays, Sums, Workspace

_STARTERS = 46
_COUNTS = np.arange(CRIBS, dtype=np.float32)
_SELDOM = 1e-3  # A keep that is made less often than this, in all 9 million deals, is left out.
_SUITED = 1 / 64  # The chance that four different ranks are of one suit.


@kernel
def weigh_discards(
    tables: Tables, question: DiscardQuestion, work: Workspace, answer: DiscardAnswer
) -> None:
    sums, unseen = work.sums, work.unseen
    look_at(unseen, question.splits[0])
    _foresee_other_hand(tables, question, work)
    answer.hands.fill(0)
    answer.cribs.fill(0)
    for split in range(question.split_count):
        _peg(tables, question, sums, split)
    for rank in range(RANKS):
        if unseen.ranks[rank] > 0:
            unseen.ranks[rank] -= 1
            likely_throws(work.crib, unseen.ranks)
            unseen.ranks[rank] += 1
            _count_other_hand(tables, question, sums, rank)
            for split in range(question.split_count):
                _weigh(tables, question, work, answer, split, rank)


@kernel
def _weigh(
    tables: Tables,
    question: DiscardQuestion,
    work: Workspace,
    answer: DiscardAnswer,
    split: int,
    rank: int,
) -> None:
    """One split, with each starter of a rank."""
    sums, plays = work.sums, work.sums.plays[as_int(rank == JACK_AT), split]
    four, two = question.splits[split, :4], question.splits[split, 4:]
    removal = tables.removal[question.seat, set_of(four)]
    # The starter and my throw cannot be in the other hand, which makes some cards safer to lay.
    lead = (as_float(removal[rank]) + removal[two[0] >> 2] + removal[two[1] >> 2]) / 100
    crib_by_ranks(tables, work.crib, set_of(two), rank)
    known = -1
    for starter in range(4 * rank, 4 * rank + 4):
        if work.unseen.cards[starter]:
            hand = show_points(tables.rank_points, four, starter, False)
            if hand != known:
                _after_each_crib(question, sums, plays, rank, hand, lead)
                known = hand
            crib_with_suits(work.crib, two, starter, work.unseen)
            prospects, odds = answer.prospects[split, starter], load(work.crib.odds, 0)
            for ending in range(3):
                prospects[ending] = plays.pegged_out[ending]
                if _is_summed(question, ending):
                    prospects[ending] += total(odds * load(sums.by_crib[ending], 0))
            prospects[LEAD] = plays.pegged_out[LEAD] + lead
            answer.hands[split] += hand / _STARTERS
            answer.cribs[split] += total(odds * load(_COUNTS, 0)) / _STARTERS


@kernel
def _foresee_other_hand(tables: Tables, question: DiscardQuestion, work: Workspace) -> None:
    """What the other hand will count with each starter, and what was thrown from it."""
    leanings = leanings_at(tables, work, 1 - question.seat, question.holes)
    lean_to_all(tables, leanings)
    hands, ranks = work.sums.hands, work.unseen.ranks
    hands.fill(0)
    work.crib.leaning.fill(0)
    for keep in range(KEEPS):
        dealt, plain = ways(as_int(4), keep, ranks), leanings.keeps[0, keep]
        suited = dealt * _SUITED * has_no_pair(keep)
        flush = suited * leanings.keeps[1, keep]
        if dealt * plain + flush > _SELDOM:
            allow_for_keep(work.crib, leanings, keep, dealt)
            if not is_late(question.holes):
                for_flush = flush - suited * plain
                _count_keep(tables, work, keep, (dealt - suited) * plain, flush, for_flush)
    for rank in range(RANKS):
        whole = 1e-9
        for points in range(HAND_SCORES):
            hands[rank, points] = max(hands[rank, points], 0)
            whole += hands[rank, points]
        for points in range(HAND_SCORES):
            hands[rank, points] /= whole


@inlined
def _count_keep(
    tables: Tables, work: Workspace, keep: int, plain: float, flush: float, for_flush: float
) -> None:
    """Add to `Sums.hands`, given how often a keep is made plain, as a flush, and only for that."""
    ranks, jacks = work.unseen.ranks, copies(keep, as_int(JACK_AT))
    for at in range(4):
        ranks[member(4, keep, at)] -= 1
    for rank in range(RANKS):
        counts = work.sums.hands[rank, as_int(tables.rank_points[keep, rank]) :]
        starters, nobs = as_float(ranks[rank]), jacks * (rank != JACK_AT)
        counts[0] += starters * plain * (1 - nobs / 4)
        counts[1] += starters * plain * nobs / 4
        if flush > 0:
            counts[4] += starters * flush * 0.8
            counts[5 + nobs] += starters * flush * 0.2  # The starter is of that suit.
            # It takes the place of a keep that would have counted only a little more by its ranks.
            counts[1] -= starters * for_flush
    for at in range(4):
        ranks[member(4, keep, at)] += 1


@kernel
def _peg(tables: Tables, question: DiscardQuestion, sums: Sums, split: int) -> None:
    """Fill in a split's `Sums.plays`."""
    roots = tables.pegging[question.seat, set_of(question.splits[split, :4])]
    whole = lead = 0.0
    for pone in range(PEGS):
        for dealer in range(PEGS):
            weight = as_float(roots[pone, dealer]) * roots[pone, dealer]
            whole, lead = whole + weight, lead + weight * (pone - dealer)
    for jack in range(2):
        plays = sums.plays[jack, split]
        plays.pegged_out.fill(0)
        plays.length = 0
        for pone in range(PEGS):
            for dealer in range(PEGS):
                if roots[pone, dealer] == 0:
                    continue
                chance = as_float(roots[pone, dealer]) * roots[pone, dealer] / whole
                pone_hole = question.holes[PONE] + pone
                dealer_hole = question.holes[DEALER] + 2 * jack + dealer
                if max(pone_hole, dealer_hole) >= HOLES:  # It is not late, so not both are.
                    add_to(plays.pegged_out, chance, game_over(pone_hole, dealer_hole, 0.0))
                else:
                    pegged = plays.going_on[plays.length]
                    pegged.pone, pegged.dealer, pegged.chance = pone, dealer, chance
                    plays.length += 1
        plays.pegged_out[LEAD] = lead / whole


@inlined
def _is_summed(question: DiscardQuestion, ending: int) -> bool:
    """No ending is in a late game, and nobody past the skunk line can be skunked."""
    if ending == WINS or not question.with_skunks:
        return ending == WINS and not is_late(question.holes)
    return bool(question.holes[PONE if ending == SKUNKED else DEALER] <= SKUNK_LINE)


@kernel
def _count_other_hand(tables: Tables, question: DiscardQuestion, sums: Sums, rank: int) -> None:
    """Fill `by_gains` by [pone's gain, dealer's gain], with the other player's hand to be added."""
    seat, pone, dealer = question.seat, question.holes[PONE], question.holes[DEALER]
    dealer += heels(4 * rank)
    rows = PEGS if seat == DEALER else PEGS + HAND_SCORES
    for ending in range(3):
        board = tables.after_show[ending]
        for gain in range(rows if _is_summed(question, ending) else 0):
            for start in range(0, PEGS + CRIBS + CRIBS * seat, WIDTH):
                chances = spread(0)
                for points in range(HAND_SCORES):
                    if sums.hands[rank, points] > 0:
                        row = board[pone + gain + points * seat]
                        after = load(row, dealer + start + points * (1 - seat))
                        chances = chances + spread(sums.hands[rank, points]) * after
                store(sums.by_gains[ending, gain], start, chances)


@kernel
def _after_each_crib(
    question: DiscardQuestion, sums: Sums, plays: Plays, rank: int, hand: int, lead: float
) -> None:
    """Fill `by_crib`. A part of a point more in pone's `lead` is as much less in the crib."""
    pones, dealers = hand * (1 - question.seat), hand * question.seat
    for ending in range(3):
        if not _is_summed(question, ending):
            continue
        chances, by_gains, row = spread(0), sums.by_gains[ending], sums.by_crib[ending]
        if ending == SKUNKS:
            chances = spread(_counts_out_for_a_skunk(question, sums, plays, rank, hand))
        for at in range(plays.length):
            pegged = plays.going_on[as_index(at)]
            after = load(by_gains[as_index(pones + pegged.pone)], dealers + pegged.dealer)
            chances = chances + spread(pegged.chance) * after
        store(row, 0, chances)
        row[CRIBS] = row[CRIBS - 1]
        store(row, 0, chances + spread(lead) * (chances - load(row, 1)))


@inlined
def _counts_out_for_a_skunk(
    question: DiscardQuestion, sums: Sums, plays: Plays, rank: int, hand: int
) -> float:
    """The chance that pone counts out while the dealer's pegging leaves them short of the line."""
    chance, short = 0.0, SKUNK_LINE + 1 - question.holes[DEALER] - heels(4 * rank)
    for at in range(plays.length):
        pegged = plays.going_on[at]
        need = HOLES - question.holes[PONE] - pegged.pone
        out = 1.0 if question.seat == PONE and hand >= need else 0.0
        for points in range(need, HAND_SCORES if question.seat == DEALER else 0):
            out += sums.hands[rank, points]
        chance += out * pegged.chance * (pegged.dealer < short)
    return chance
