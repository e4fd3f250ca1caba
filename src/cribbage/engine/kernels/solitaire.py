"""The chance of beating 101 after each Solitaire discard.

This deal is summed over every unseen starter, and over the best reply of the other hand. The deals
to come are judged by how rich a pack they are left.
"""

import numpy as np

from cribbage.engine.choices import TIE_BREAK
from cribbage.engine.kernels.compiler import as_float, as_index, as_int, kernel
from cribbage.engine.kernels.playouts import arrange
from cribbage.engine.kernels.ranks import JACK_AT, crib_of, heels, set_of, suit_points
from cribbage.engine.structs import Array
from cribbage.engine.tables import PAR, RANKS, STEPS, Tables
from cribbage.engine.wasm.questions import SPLIT_COUNT, SolitaireAnswer, SolitaireQuestion
from cribbage.engine.wasm.workspace import SolitaireCounts, Workspace


@kernel
def weigh_solitaire(
    tables: Tables, question: SolitaireQuestion, work: Workspace, answer: SolitaireAnswer
) -> None:
    """Average over the other hands, each of which takes the best of its splits."""
    counts, unseen = work.solitaire, question.unseen[: question.unseen_count]
    first_reply = SPLIT_COUNT - 1 if question.other_has_thrown else 0  # The last keeps the order.
    answer.figures.fill(0)
    for split in range(question.split_count):
        _count(tables, question.splits[split], unseen, counts.mine[split])
    for other in range(question.other_count):
        starters = counts.starters[: _find_starters(question.others[other], unseen, counts)]
        _place(tables, question, starters, counts)
        for reply in range(first_reply, SPLIT_COUNT):
            arrange(question.others[other], reply, counts.replies[reply])
            _count(tables, counts.replies[reply], starters, counts.theirs[reply])
        for split in range(question.split_count):
            best = (-1.0, 0.0, 0.0, 0.0)
            for reply in range(first_reply, SPLIT_COUNT):
                deal = _deal(tables, question, counts, split, reply, starters)
                if deal[0] + TIE_BREAK * deal[3] > best[0] + TIE_BREAK * best[3]:
                    best = deal
            for figure in range(4):
                answer.figures[split, figure] += best[figure] / len(starters) / question.other_count


@kernel
def _find_starters(other: Array, unseen: Array, counts: SolitaireCounts) -> int:
    size = 0
    for card in unseen:
        held = False
        for at in range(6):
            held |= other[at] == card
        counts.starters[size] = card
        size += not held
    return size


@kernel
def _count(tables: Tables, split: Array, starters: Array, points: Array) -> None:
    four = split[:4]
    by_ranks = tables.rank_points[set_of(four)]
    for starter in starters:
        nobs = JACK_AT * 4 + (starter & 3)
        points[0, starter] = by_ranks[starter >> 2] + suit_points(four, starter, False)
        points[1, starter] = split[4] == nobs or split[5] == nobs


@kernel
def _place(
    tables: Tables, question: SolitaireQuestion, starters: Array, counts: SolitaireCounts
) -> None:
    """Where each starter leaves the game in the outlook, before this deal's points."""
    richness, ranks, pull = tables.richness[question.deals_to_come], counts.ranks, counts.pull
    ranks.fill(0)
    pull.fill(0)
    for card in starters:
        ranks[card >> 2] += 1
    whole = 0.0
    for rank in range(RANKS):
        for other in range(RANKS):
            pull[rank] += richness[rank, other] * ranks[other]
        whole += ranks[rank] * pull[rank]
    for card in starters:
        rest = whole - 2 * pull[card >> 2] + richness[card >> 2, card >> 2]
        counts.places[card] = PAR + as_int(np.rint(STEPS * (question.surplus + rest)))


@kernel
def _deal(
    tables: Tables,
    question: SolitaireQuestion,
    counts: SolitaireCounts,
    split: int,
    reply: int,
    starters: Array,
) -> tuple[float, float, float, float]:
    """Sums over the starters: of the chance of winning, my hand, the crib and the whole deal."""
    two, others = question.splits[split, 4:], counts.replies[reply, 4:]
    mine, theirs = counts.mine[split], counts.theirs[reply]
    cribs = tables.rank_points[crib_of(set_of(two), set_of(others))]
    outlook, suit = tables.outlook[question.deals_to_come], two[0] & 3
    suited = two[1] & 3 == suit and others[0] & 3 == suit and others[1] & 3 == suit
    chance, hands, crib_points, deals = 0.0, 0, 0, 0
    for card in starters:
        starter = as_index(card)
        crib = cribs[as_index(card >> 2)] + mine[1, starter] + theirs[1, starter]
        crib += 5 * (suited and card & 3 == suit)
        points = mine[0, starter] + theirs[0, starter] + crib + heels(card)
        chance += outlook[as_index(counts.places[starter] + STEPS * points)]
        hands, crib_points, deals = hands + mine[0, starter], crib_points + crib, deals + points
    return chance, as_float(hands), as_float(crib_points), as_float(deals)
