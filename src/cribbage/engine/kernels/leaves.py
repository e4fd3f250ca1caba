"""The leaves of the search: pone's prospects once the play has ended.

By then the other keep is known by its ranks, and the suits that it has shown hint at the rest.
"""

from cribbage.engine.kernels.beliefs import hold, rescale
from cribbage.engine.kernels.compiler import as_float, as_index, as_int, inlined, kernel
from cribbage.engine.kernels.cribs import (
    allow_for_keep,
    crib_by_ranks,
    crib_with_suits,
    likely_throws,
    nobs_odds,
)
from cribbage.engine.kernels.lanes import WIDTH, load, spread, store
from cribbage.engine.kernels.leanings import ANY_KEEP, ANY_THROW, lean
from cribbage.engine.kernels.prospects import Prospects, game_over, nothing, plus, read_off
from cribbage.engine.kernels.ranks import (
    JACK_AT,
    MEMBERS,
    copies,
    set_of,
    show_points,
    ways,
    with_rank,
)
from cribbage.engine.kernels.the_play import Node, pegged_out
from cribbage.engine.tables import (
    DEALER,
    HOLES,
    PONE,
    SETS,
    SKUNK_LINE,
    SKUNKS,
    THROWS,
    WINS,
    Tables,
)
from cribbage.engine.wasm.questions import PlayQuestion
from cribbage.engine.wasm.workspace import CRIBS, MOST_PEGGED, Leanings, Search, Workspace

# The chance that four different ranks are of one suit, given that so many of them are.
_SUITED = (1 / 64, 1 / 64, 1 / 16, 1 / 4, 1.0)


@kernel
def foresee_keeps(
    tables: Tables, question: PlayQuestion, work: Workspace, leanings: Leanings
) -> None:
    """Set up the belief before any card, and what each keep in it would count.

    Only keeps with the cards that they have laid are in it. The suits of those are allowed for
    here, and their order later.
    """
    search, unseen, starter = work.search, work.unseen, question.cards[6]
    shown, suit, jacks_shown, nobs_shown = 0, -1, 0, False
    for at in range(question.laid_count):
        if question.laid_by[at] != question.seat:
            card = question.laid[at]
            suit = card & 3 if shown == 0 or suit == card & 3 else -1
            shown, jacks_shown = shown + 1, jacks_shown + (card >> 2 == JACK_AT)
            nobs_shown |= card == JACK_AT * 4 + (starter & 3)
    suited = _SUITED[shown] if shown == 0 or suit >= 0 else 0.0
    search.flush_points = 5 if suit == starter & 3 else 4
    search.belief.length, search.belief.reach = 0, 0.0
    for rest in range(SETS[4 - shown]):
        keep = _with_their_cards(question, 4 - shown, rest)
        lean(tables, leanings, keep)
        flush = suited if leanings.keeps[1, keep] > 0 else 0.0
        for at in range(4 if suit >= 0 else 0):
            flush *= unseen.cards[MEMBERS[4, keep, at] * 4 + suit]
        as_flush = flush * (leanings.keeps[1, keep] + ANY_KEEP)
        leaning = as_flush + (1 - flush) * (leanings.keeps[0, keep] + ANY_KEEP)
        show = search.shows[keep]
        show.points, show.flush = tables.rank_points[keep, starter >> 2], as_flush / leaning
        dealt = ways(as_int(4), keep, unseen.ranks)
        hold(search.belief, keep, keep, leaning * dealt, dealt > 0)
    rescale(search.belief, search.belief)
    for at in range(question.laid_count):
        unseen.cards[question.laid[at]] = 0
    nobs = nobs_odds(starter, unseen)
    for at in range(search.belief.length):
        keep = as_int(search.belief.holdings[at].keep)
        hidden_jacks = max(copies(keep, as_int(JACK_AT)) - jacks_shown, 0)
        search.shows[keep].nobs = 1.0 if nobs_shown else min(nobs * hidden_jacks, 1.0)


@inlined
def _with_their_cards(question: PlayQuestion, size: int, number: int) -> int:
    """Sets keep their order when the same ranks are added to each."""
    for at in range(question.laid_count):
        if question.laid_by[at] != question.seat:
            size, number = size + 1, with_rank(size, number, question.laid[at] >> 2)
    return number


@kernel
def foresee_crib(
    tables: Tables, question: PlayQuestion, work: Workspace, leanings: Leanings
) -> None:
    """Count my hand, and work out the crib from the keeps that they may still have."""
    search, crib, two, starter = work.search, work.crib, question.cards[4:6], question.cards[6]
    search.my_points = show_points(tables.rank_points, question.cards[:4], starter, False)
    crib.leaning.fill(0)
    weights = 0.0
    for at in range(search.belief.length):
        holding = search.belief.holdings[at]
        weight = holding.weight / (leanings.keeps[0, holding.keep] + ANY_KEEP)
        allow_for_keep(crib, leanings, as_int(holding.keep), weight)
        weights += weight
    for throw in range(THROWS):
        crib.leaning[throw] += weights * ANY_THROW
    likely_throws(crib, work.unseen.ranks)
    crib_by_ranks(tables, crib, set_of(two), starter >> 2)
    crib_with_suits(crib, two, starter, work.unseen)

    pone, dealer = question.holes[PONE], question.holes[DEALER]
    search.corner[PONE], search.corner[DEALER] = pone, dealer
    least = search.my_points if search.seat == PONE else 0  # That pone can gain.
    for ending in range(3):
        loser = dealer if ending == SKUNKS else pone
        summed = ending == WINS or (question.with_skunks and loser <= SKUNK_LINE)
        for gain in range(least, min(MOST_PEGGED + CRIBS, HOLES - pone)):
            row, source = search.before_crib[ending, gain], tables.after_show[ending, pone + gain]
            for start in range(0, len(row), WIDTH):
                sums = spread(0)
                for points in range(CRIBS if summed else 0):
                    sums = sums + spread(crib.odds[points]) * load(source, dealer + start + points)
                store(row, start, sums)


@inlined
def at_the_end(search: Search, node: Node, their_keep: int) -> Prospects:
    holes, lead = search.forecast.holes, as_float(node.pone_points - node.dealer_points)
    pone, dealer = holes[PONE] + node.pone_points, holes[DEALER] + node.dealer_points
    if pegged_out(node, holes):
        return game_over(pone, dealer, lead)
    show = search.shows[their_keep]
    points, nobs, flush = as_int(show.points), as_float(show.nobs), as_float(show.flush)
    sums = _with_nobs(search, pone, dealer, points, nobs, 1 - flush, nothing())
    if flush > 0:
        sums = _with_nobs(search, pone, dealer, points + search.flush_points, nobs, flush, sums)
    return Prospects(sums.wins, sums.skunks, sums.skunked, lead)


@inlined
def _with_nobs(
    search: Search, pone: int, dealer: int, points: int, nobs: float, odds: float, sums: Prospects
) -> Prospects:
    if nobs > 0:
        sums = plus(sums, odds * nobs, _after_hands(search, pone, dealer, points + 1))
    return plus(sums, odds * (1 - nobs), _after_hands(search, pone, dealer, points))


@inlined
def _after_hands(search: Search, pone: int, dealer: int, theirs: int) -> Prospects:
    mine = search.my_points
    pone += mine if search.seat == PONE else theirs
    if pone >= HOLES:
        return game_over(pone, dealer, 0.0)
    dealer += theirs if search.seat == PONE else mine
    row = min(pone - search.corner[PONE], MOST_PEGGED + CRIBS - 1)
    column = min(dealer - search.corner[DEALER], MOST_PEGGED + CRIBS - 1)
    return read_off(search.before_crib, as_index(row), as_index(column), 0.0)
