"""Pone's prospects after each card that I can lay.

The search is expectimax to the end of the play, over the cards as both players see them. It
carries a belief about the other hand, and never looks at one hand as if it were face up.
"""

from cribbage.engine.choices import TIE_BREAK
from cribbage.engine.kernels.beliefs import follow, node_now, split_belief
from cribbage.engine.kernels.bits import less_lowest, lowest
from cribbage.engine.kernels.compiler import as_float, as_index, as_int, inlined, kernel
from cribbage.engine.kernels.forecast import HABIT, begin_play, cards_that_fit
from cribbage.engine.kernels.leanings import leanings_at
from cribbage.engine.kernels.leaves import at_the_end, foresee_crib, foresee_keeps
from cribbage.engine.kernels.prospects import Prospects, add_to, mean, nothing, plus
from cribbage.engine.kernels.ranks import heels, is_repeat, look_at, member, set_of, without
from cribbage.engine.kernels.the_play import (
    GO,
    Node,
    after,
    after_card,
    after_go,
    cards_of,
    fits,
    forced,
    is_over,
    pegged_out,
)
from cribbage.engine.tables import DEALER, PONE, Tables
from cribbage.engine.wasm.questions import LEAD, PlayAnswer, PlayQuestion
from cribbage.engine.wasm.workspace import Belief, Search, Workspace

# Late in the game the other player is expected to be the understudy, but far less sure of itself.
# This is how sure it should be to foresee the cards that this search lays.
_SHARPNESS = 0.7


@kernel
def weigh_plays(
    tables: Tables, question: PlayQuestion, work: Workspace, answer: PlayAnswer
) -> None:
    search, seat, now = work.search, question.seat, node_now(tables.piles, question)
    search.seat, search.skunk_worth, search.grain = seat, question.skunk_worth, question.grain
    pone = question.holes[PONE] - now.pone_points
    dealer = question.holes[DEALER] - now.dealer_points
    begin_play(search.forecast, pone, dealer, HABIT, _SHARPNESS)
    # Scores from outside may leave out points already pegged, and so start before the board.
    dealt_at = search.corner
    dealt_at[PONE], dealt_at[DEALER] = max(pone, 0), max(dealer - heels(question.cards[6]), 0)
    leanings = leanings_at(tables, work, 1 - seat, dealt_at)
    look_at(work.unseen, question.cards)
    foresee_keeps(tables, question, work, leanings)
    follow(tables, question, search)
    foresee_crib(tables, question, work, leanings)

    held = cards_of(now, seat)
    hand = set_of(question.cards[:held])
    answer.prospects.fill(0)
    for at in range(cards_that_fit(held, hand, fits(tables.piles, now))):
        if not is_repeat(held, hand, at):
            rank, rest = member(held, hand, at), without(held, hand, at)
            node = after_card(tables.piles, now, rank)
            prospects = _search(tables, search, node, rest, search.belief, as_int(0))
            add_to(answer.prospects[rank], 1.0, prospects)
            answer.prospects[rank, LEAD] -= now.pone_points - now.dealer_points


@kernel
def _search(
    tables: Tables, search: Search, node: Node, hand: int, belief: Belief, depth: int
) -> Prospects:
    held, theirs = cards_of(node, search.seat), cards_of(node, 1 - search.seat)
    if pegged_out(node, search.forecast.holes):
        return at_the_end(search, node, as_int(0))
    if held <= 1 and theirs <= 1:
        return _last_cards(tables, search, node, hand, belief)

    if node.turn == search.seat:
        fitting = cards_that_fit(held, hand, fits(tables.piles, node))
        best, most = nothing(), -1e9
        for at in range(fitting):
            if not is_repeat(held, hand, at):
                child = after_card(tables.piles, node, member(held, hand, at))
                prospects = _search(tables, search, child, without(held, hand, at), belief, depth)
                merit = _merit(search, prospects)
                if merit > most:
                    best, most = prospects, merit
        if fitting > 0:
            return best
    if node.turn == search.seat or theirs == 0:
        return _search(tables, search, after_go(node), hand, belief, depth)

    choices = split_belief(tables, search, node, belief, search.beliefs[depth], search.grain)
    sums, followed = nothing(), 0.0
    while choices:
        choice, choices = lowest(choices), less_lowest(choices)
        onward, child = search.beliefs[as_index(depth), choice], after(tables.piles, node, choice)
        if held <= 1 and theirs == 2 and choice != GO:  # As most are, so this saves a call.
            prospects = _last_cards(tables, search, child, hand, onward)
        else:
            prospects = _search(tables, search, child, hand, onward, depth + 1)
        sums, followed = plus(sums, onward.reach, prospects), followed + onward.reach
    return mean(sums, followed)


@inlined
def _last_cards(
    tables: Tables, search: Search, start: Node, mine: int, belief: Belief
) -> Prospects:
    """Neither player has a choice left, so each card that they may hold plays itself out."""
    if start.turn == search.seat and _goes_on(search, start):  # The same whatever they hold.
        start = forced(tables.piles, start, mine)
    sums, whole = nothing(), 0.0
    for at in range(belief.length):
        holding, node = belief.holdings[at], start
        while _goes_on(search, node):
            last = mine if node.turn == search.seat else as_int(holding.hand)
            node = forced(tables.piles, node, last)
        sums = plus(sums, as_float(holding.weight), at_the_end(search, node, as_int(holding.keep)))
        whole += holding.weight
    return mean(sums, whole)


@inlined
def _goes_on(search: Search, node: Node) -> bool:
    return not (is_over(node) or pegged_out(node, search.forecast.holes))


@inlined
def _merit(search: Search, prospects: Prospects) -> float:
    skunks = search.skunk_worth * (prospects.skunks - prospects.skunked)
    for_pone = prospects.wins + skunks + TIE_BREAK * prospects.lead
    return for_pone if search.seat == PONE else -for_pone
