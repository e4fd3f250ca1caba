"""Deals between understudies, and the tables that are averages over them."""

import numpy as np

from cribbage.engine.kernels.compiler import as_float, as_index, as_int, compiled, inlined, kernel
from cribbage.engine.kernels.forecast import begin_play
from cribbage.engine.kernels.leanings import ANY_KEEP, begin_leanings, lean_to_all
from cribbage.engine.kernels.playouts import CRIB, cut, discard, play_on, shuffle
from cribbage.engine.kernels.ranks import copies, heels, set_of, ways
from cribbage.engine.kernels.the_play import first_node
from cribbage.engine.kernels.understudy import fill_liking
from cribbage.engine.structs import Array
from cribbage.engine.tables import DEALER, KEEPS, PEGS, PONE, RANKS, Tables
from cribbage.engine.wasm.workspace import Playout, Workspace

# Level games, from all along the board.
_LEVEL_SCORES = np.array([(hole + 5, hole) for hole in range(2, 90, 4)])
_SHARPNESS = 8.0  # Less than the understudy's, so that the play is solved for odd keeps too.
POINTS_A_DEAL = ("pone's pegging", "pone's hand", "dealer's pegging", "dealer's hand", "crib")


@inlined
def deal_cards(playout: Playout, number: int) -> int:
    """Pone's six are the top of the pack and the dealer's the next. Returns the starter.

    The same number always gives the same cards, and then the same dice.
    """
    playout.dice = as_index(number) << as_index(8)
    for card in range(52):
        playout.pack[card] = card
    shuffle(playout, as_int(52), as_int(13))
    return as_int(playout.pack[12])


@kernel
def sit_down(tables: Tables, playout: Playout, holes: Array) -> None:
    for seat in range(2):
        fill_liking(tables, seat, holes, playout.likings[seat])


@kernel
def deal_and_discard(playout: Playout, number: int) -> int:
    starter = deal_cards(playout, number)
    for seat in range(2):
        discard(playout.pack[6 * seat : 6 * seat + 6], playout.likings[seat], playout.splits[seat])
    return starter


def level_keeps(tables: Tables) -> Array:
    """How often each seat makes each keep in a level game, for each way that it can be dealt."""
    work, keeps = Workspace.blank(), np.zeros((2, KEEPS))
    for holes in _LEVEL_SCORES:
        for seat in (PONE, DEALER):
            fill_liking(tables, seat, holes, work.liking)
            begin_leanings(tables, work.liking, _SHARPNESS, work.leanings[seat])
            lean_to_all(tables, work.leanings[seat])
            plain, flush = work.leanings[seat].keeps
            keeps[seat] += np.where(flush > 0, plain + (flush - plain) / 64, plain) + ANY_KEEP
    return keeps


@compiled
def points_a_deal(tables: Tables, playout: Playout, deals: int) -> Array:
    """The means of POINTS_A_DEAL in level games. Heels is with the dealer's pegging."""
    sums, each = np.zeros(5), deals // len(_LEVEL_SCORES)
    for at in range(len(_LEVEL_SCORES)):
        holes = _LEVEL_SCORES[at].copy()
        sit_down(tables, playout, holes)
        for number in range(at * each, (at + 1) * each):
            starter = deal_and_discard(playout, number)
            cut(tables, playout, holes, starter)
            pones, dealers = set_of(playout.splits[PONE, :4]), set_of(playout.splits[DEALER, :4])
            end = play_on(tables, playout, first_node(), pones, dealers)
            sums[0] += end.pone_points
            sums[1] += playout.shows[PONE]
            sums[2] += end.dealer_points + heels(starter)
            sums[3] += playout.shows[DEALER]
            sums[4] += playout.shows[CRIB]
    return sums / (each * len(_LEVEL_SCORES))


@compiled
def peg_every_keep(tables: Tables, playout: Playout, seat: int, others: Array, plays: int) -> None:
    """Fill in one seat's `Tables.pegging` and `Tables.removal`. `others` is as in `level_keeps`."""
    begin_play(playout.forecast, as_int(0), as_int(0), 0.0, 0.0)
    unseen, shares = np.zeros(RANKS, np.int64), np.zeros(KEEPS)
    tally, leads, counts = np.zeros((PEGS, PEGS)), np.zeros(RANKS), np.zeros(RANKS)
    for keep in range(KEEPS):
        for rank in range(RANKS):
            unseen[rank], leads[rank], counts[rank] = 4 - copies(keep, rank), 0, 0
        whole = lead = 0.0
        for other in range(KEEPS):
            whole += others[other] * ways(as_int(4), other, unseen)
            shares[other] = whole
        tally.fill(0)
        other = as_int(0)
        for play in range(plays):
            # The other keeps come in their exact proportions, which cuts the noise.
            while shares[other] < whole * (play + 0.5) / plays:
                other += 1
            pones, dealers = (keep, other) if seat == PONE else (other, keep)
            end = play_on(tables, playout, first_node(), pones, dealers)
            tally[min(end.pone_points, PEGS - 1), min(end.dealer_points, PEGS - 1)] += 1
            lead += (end.pone_points - end.dealer_points) / plays
            for rank in range(RANKS):
                left = unseen[rank] - copies(other, rank)  # Any of which might be out of play.
                counts[rank] += left
                leads[rank] += left * (end.pone_points - end.dealer_points)
        for pone, dealer in np.ndindex(PEGS, PEGS):
            share = as_float(tally[pone, dealer]) / plays
            tables.pegging[seat, keep, pone, dealer] = round(255 * share**0.5)
        for rank in range(RANKS):
            change = leads[rank] / counts[rank] - lead if counts[rank] > 0 else 0.0
            tables.removal[seat, keep, rank] = min(max(round(100 * change), -127), 127)
