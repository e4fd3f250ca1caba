"""Pone's prospects after each discard, until the game is late.

They are summed over the starter, how the keep pegs, the other hand and the crib, in the order that
points are pegged. Late in the game only the mean points are wanted from here, as the play then
depends too much on the cards and the score for a table; `playouts` gives the prospects.
"""

from cribbage.engine.kernels.compiler import as_float, as_int, inlined, kernel
from cribbage.engine.kernels.cribs import (
    allow_for_keep,
    crib_by_ranks,
    crib_with_suits,
    likely_throws,
)
from cribbage.engine.kernels.lanes import WIDTH, load, spread, store
from cribbage.engine.kernels.leanings import ANY_KEEP, leanings_at
from cribbage.engine.kernels.prospects import add_to, game_over
from cribbage.engine.kernels.ranks import JACK_AT, copies, heels, look_at, set_of, show_points, ways
from cribbage.engine.layout import Array
from cribbage.engine.questions import LEAD, DiscardAnswer, DiscardQuestion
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
from cribbage.engine.workspace import CRIBS, Sums, Workspace

_STARTERS = 46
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
    sums, odds = work.sums, work.crib.odds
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
                _after_each_crib(question, sums, split, rank, hand)
                known = hand
            crib_with_suits(work.crib, two, starter, work.unseen)
            prospects = answer.prospects[split, starter]
            pegged_out = sums.pegged_out[as_int(rank == JACK_AT), split]
            for ending in range(3):
                chance, by_crib = pegged_out[ending], sums.by_crib[ending]
                for points in range(CRIBS - 1):
                    a_point = by_crib[points] - by_crib[points + 1]
                    chance += odds[points] * (by_crib[points] + lead * a_point)
                prospects[ending] = chance
            prospects[LEAD] = pegged_out[LEAD] + lead
            answer.hands[split] += hand / _STARTERS
            for points in range(CRIBS):
                answer.cribs[split] += odds[points] * points / _STARTERS


@kernel
def _foresee_other_hand(tables: Tables, question: DiscardQuestion, work: Workspace) -> None:
    """What the other hand will count with each starter, and what was thrown from it."""
    leanings = leanings_at(tables, work, 1 - question.seat, question.holes)
    hands, ranks = work.sums.hands, work.unseen.ranks
    hands.fill(0)
    work.crib.leaning.fill(0)
    for keep in range(KEEPS):
        dealt, nobs = ways(as_int(4), keep, ranks), copies(keep, as_int(JACK_AT)) / 4
        # A belief must allow for any keep, but here that would only flatter my chances.
        flush = dealt * _SUITED * max(leanings.keeps[1, keep] - ANY_KEEP, 0)
        plain = dealt * (1 - _SUITED * (flush > 0)) * max(leanings.keeps[0, keep] - ANY_KEEP, 0)
        allow_for_keep(work.crib, leanings, keep, plain + flush)
        for rank in range(RANKS):
            starters = max(ranks[rank] - copies(keep, rank), 0)
            points, with_nobs = tables.rank_points[keep, rank], nobs * (rank != JACK_AT)
            hands[rank, points] += starters * plain * (1 - with_nobs)
            hands[rank, points + 1] += starters * plain * with_nobs
            if flush > 0:
                hands[rank, points + 4] += starters * flush * 0.8
                hands[rank, points + 5] += starters * flush * 0.2  # The starter is of that suit.
    for rank in range(RANKS):
        whole = 1e-9
        for points in range(HAND_SCORES):
            whole += hands[rank, points]
        for points in range(HAND_SCORES):
            hands[rank, points] /= whole


@kernel
def _peg(tables: Tables, question: DiscardQuestion, sums: Sums, split: int) -> None:
    """Fill in `going_on` and `pegged_out`. The second has the mean lead of all plays."""
    roots = tables.pegging[question.seat, set_of(question.splits[split, :4])]
    whole = lead = 0.0
    for pone in range(PEGS):
        for dealer in range(PEGS):
            weight = as_float(roots[pone, dealer]) * roots[pone, dealer]
            whole, lead = whole + weight, lead + weight * (pone - dealer)
    for jack in range(2):
        going_on, pegged_out = sums.going_on[jack, split], sums.pegged_out[jack, split]
        pegged_out.fill(0)
        for pone in range(PEGS):
            for dealer in range(PEGS):
                weight = as_float(roots[pone, dealer]) * roots[pone, dealer] / whole
                pone_hole = question.holes[PONE] + pone
                dealer_hole = question.holes[DEALER] + 2 * jack + dealer
                if max(pone_hole, dealer_hole) >= HOLES:  # It is not late, so not both are.
                    add_to(pegged_out, weight, game_over(pone_hole, dealer_hole, 0.0))
                    weight = 0.0
                going_on[pone, dealer] = weight
        pegged_out[LEAD] = lead / whole


@inlined
def _can_end(question: DiscardQuestion, ending: int) -> bool:
    """Nobody past the skunk line can be skunked, which saves summing that."""
    if ending == WINS or not question.with_skunks:
        return ending == WINS
    return bool(question.holes[PONE if ending == SKUNKED else DEALER] <= SKUNK_LINE)


@kernel
def _count_other_hand(tables: Tables, question: DiscardQuestion, sums: Sums, rank: int) -> None:
    """Fill `by_gains` by [pone's gain, dealer's gain], with the other player's hand to be added."""
    seat, pone, dealer = question.seat, question.holes[PONE], question.holes[DEALER]
    dealer += heels(4 * rank)
    rows = PEGS if seat == DEALER else PEGS + HAND_SCORES
    for ending in range(3):
        board = tables.after_show[ending]
        for gain in range(rows if _can_end(question, ending) else 0):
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
    question: DiscardQuestion, sums: Sums, split: int, rank: int, hand: int
) -> None:
    seat, going_on = question.seat, sums.going_on[as_int(rank == JACK_AT), split]
    for ending in range(3):
        chances = spread(0)
        if ending == SKUNKS and _can_end(question, ending):
            chances = spread(_counts_out_for_a_skunk(question, sums, going_on, rank, hand))
        for pone in range(PEGS if _can_end(question, ending) else 0):
            row = sums.by_gains[ending, pone + hand * (1 - seat)]
            for dealer in range(PEGS):
                if going_on[pone, dealer] > 0:
                    after = load(row, dealer + hand * seat)
                    chances = chances + spread(going_on[pone, dealer]) * after
        store(sums.by_crib[ending], 0, chances)


@inlined
def _counts_out_for_a_skunk(
    question: DiscardQuestion, sums: Sums, going_on: Array, rank: int, hand: int
) -> float:
    """The chance that pone counts out while the dealer's pegging leaves them short of the line."""
    chance, short = 0.0, SKUNK_LINE + 1 - question.holes[DEALER] - heels(4 * rank)
    for pone in range(PEGS):
        need = HOLES - question.holes[PONE] - pone
        out = 1.0 if question.seat == PONE and hand >= need else 0.0
        for points in range(max(need, 0), HAND_SCORES if question.seat == DEALER else 0):
            out += sums.hands[rank, points]
        for dealer in range(min(short, PEGS) if out > 0 else 0):
            chance += out * going_on[pone, dealer]
    return chance
