"""Beliefs: a weight for each keep that the other player may have made.

Every card that they lay, and every go, shares the weights out by how likely that choice was.
"""

from cribbage.engine.kernels.compiler import as_float, as_index, as_int, inlined, kernel
from cribbage.engine.kernels.forecast import card_odds, come_to
from cribbage.engine.kernels.ranks import member, without
from cribbage.engine.kernels.the_play import GO, Node, after, cards_of, first_node, fits
from cribbage.engine.structs import Array
from cribbage.engine.tables import Tables
from cribbage.engine.wasm.questions import PlayQuestion
from cribbage.engine.wasm.workspace import Belief, Search

_GOLDEN = 0.6180339887  # Its multiples are spread evenly, once their whole parts are dropped.
_CRUMBS = 2**40  # In a grain. Whole numbers are compared without a branch.


@inlined
def next_choice(piles: Array, question: PlayQuestion, node: Node) -> int:
    """What was really done at a node of the play so far, or -1 at the one where I am to play."""
    at = 8 - node.pone_cards - node.dealer_cards
    if at == question.laid_count:
        here = node.turn == question.seat and not (question.new_count and node.pile != 0)
        return -1 if here else GO
    rank = as_int(question.laid[at] >> 2)
    return rank if node.turn == question.laid_by[at] and rank < fits(piles, node) else GO


@kernel
def node_now(piles: Array, question: PlayQuestion) -> Node:
    node = first_node()
    while next_choice(piles, question, node) >= 0:
        node = after(piles, node, next_choice(piles, question, node))
    return node


@kernel
def follow(tables: Tables, question: PlayQuestion, search: Search) -> None:
    """Update `search.belief` by the play so far."""
    node = first_node()
    while next_choice(tables.piles, question, node) >= 0:
        choice = next_choice(tables.piles, question, node)
        if node.turn != search.seat:
            split_belief(tables, search, node, search.belief, search.beliefs[0], 0.0)
            rescale(search.beliefs[0, choice], search.belief)
        node = after(tables.piles, node, choice)


@kernel
def rescale(belief: Belief, certain: Belief) -> None:
    """Make a belief's weights add up to one."""
    for at in range(belief.length):
        old, new = belief.holdings[at], certain.holdings[at]
        new.keep, new.hand, new.weight = old.keep, old.hand, old.weight / belief.reach
    certain.length, certain.reach = belief.length, 1.0


@inlined
def hold(belief: Belief, keep: int, hand: int, weight: float, wanted: bool) -> None:
    """One that is not wanted is written and then left out, which is quicker than to guess wrong."""
    holding = belief.holdings[as_index(belief.length)]
    holding.keep, holding.hand, holding.weight = keep, hand, weight
    belief.length += wanted
    belief.reach += weight * wanted


@kernel
def split_belief(
    tables: Tables, search: Search, node: Node, belief: Belief, by_choice: Array, grain: float
) -> int:
    """Share a belief among the other player's choices. Returns a bit for each that has a share.

    Shares smaller than `grain` are added up as they come, and whichever fills a grain stands for
    them all. So on average nothing is lost, and no more than 1 / `grain` lines are followed.
    """
    for choice in range(GO + 1):
        by_choice[choice].length, by_choice[choice].reach = 0, 0.0
    come_to(tables, search.forecast, node)
    grain, held = min(grain, belief.reach / 2), cards_of(node, node.turn)
    # Nearly every node is one of these, so each gets a copy of the loop compiled for it.
    if held == 2:
        _split(tables, search, _holding(node, 2), belief, by_choice, grain)
    elif held == 3:
        _split(tables, search, _holding(node, 3), belief, by_choice, grain)
    else:
        _split(tables, search, node, belief, by_choice, grain)
    choices = 0
    for choice in range(GO + 1):
        choices |= as_int(by_choice[choice].length > 0) << choice
    return choices


@inlined
def _holding(node: Node, held: int) -> Node:
    """The same node, with the mover's number of cards spelled out for the compiler."""
    pone, dealer = (node.pone_cards, held) if node.turn else (held, node.dealer_cards)
    return Node(
        node.pile, node.history, node.turn, node.go_said,
        pone, dealer, node.pone_points, node.dealer_points,
    )  # fmt: skip


@inlined
def _split(
    tables: Tables, search: Search, node: Node, belief: Belief, by_choice: Array, grain: float
) -> None:
    held, start = cards_of(node, node.turn), _GOLDEN * belief.holdings[0].keep
    crumbs, scale = as_int(_CRUMBS * (start - as_int(start))), _CRUMBS / grain if grain else 0.0
    for index in range(belief.length):
        holding = belief.holdings[index]
        keep, hand, weight = as_int(holding.keep), as_int(holding.hand), as_float(holding.weight)
        fitting = card_odds(tables, search.forecast, node, hand, as_int(search.shows[keep].points))
        if fitting == 0:
            hold(by_choice[GO], keep, hand, weight, True)
        for at in range(fitting):
            share = weight * search.forecast.odds[at]
            small = share <= grain
            crumbs += as_int(share * scale) * small
            full = crumbs > _CRUMBS
            crumbs -= _CRUMBS * full
            onward, rest = by_choice[member(held, hand, at)], without(held, hand, at)
            hold(onward, keep, rest, share + (grain - share) * small, full | (not small))
