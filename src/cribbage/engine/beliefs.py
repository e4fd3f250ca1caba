"""Beliefs: one weight for each set of ranks that the other player may hold.

Every card that they lay, and every go, shares the weights out by how likely that choice was.
"""

from cribbage.engine.compiler import compiled, hot, inlined, kernel
from cribbage.engine.ranks import MEMBERS, MINUS, PLUS, SIZES, Array
from cribbage.engine.tables import HOLES
from cribbage.engine.the_play import (
    GO,
    Node,
    after_card,
    after_go,
    card_odds,
    cards_of,
    first_node,
    points_of,
    policy_row,
)
from cribbage.engine.workspace import Search

_MOST_FOR_A_CARD = 14  # Four of a kind that also makes 15 or 31.


@kernel
def pegged_so_far(laid: Array, mine: Array, seat: int, new_count: bool, piles: Array) -> Node:
    """The node at which I am now to play."""
    node = first_node()
    for at in range(len(laid)):
        while _must_go(piles, node, seat if mine[at] else 1 - seat, laid[at] // 4):
            node = after_go(node)
        node = after_card(piles, node, laid[at] // 4)
    while node.turn != seat or (new_count and node.pile != 0):
        node = after_go(node)
    return node


@inlined
def _must_go(piles: Array, node: Node, player: int, rank: int) -> bool:
    """Whether a go must come before this player can lay this rank."""
    return node.turn != player or rank >= piles[node.pile]["fits"]


@compiled
def follow(
    search: Search, piles: Array, policy: Array, laid: Array, mine: Array, now: Node, belief: Array
) -> int:
    """Update the belief by the play so far. Return the set that they have shown."""
    node, shown, seat = first_node(), 0, search["seat"]
    for at in range(len(laid)):
        rank = laid[at] // 4
        while _must_go(piles, node, seat if mine[at] else 1 - seat, rank):
            node = _note_go(piles, node, seat, belief)
        if not mine[at]:
            held = cards_of(node, node.turn)
            split_belief(search, piles, policy, node, belief, 0)
            for rest in range(SIZES[held - 1]):
                belief[rest] = search["beliefs"][0, rank, rest]
            shown = PLUS[4 - held, shown, rank]
        node = after_card(piles, node, rank)
    while node.turn != seat or node.pile != now.pile:
        node = _note_go(piles, node, seat, belief)
    held, whole = cards_of(node, 1 - seat), 0.0
    for hand in range(SIZES[held]):
        whole += belief[hand]
    for hand in range(SIZES[held]):
        belief[hand] = belief[hand] / whole if whole > 0 else 1 / SIZES[held]
    return shown


@hot
def _note_go(piles: Array, node: Node, seat: int, belief: Array) -> Node:
    held = cards_of(node, node.turn)
    if node.turn != seat and held > 0:
        for hand in range(SIZES[held]):
            if MEMBERS[held, hand, 0] < piles[node.pile]["fits"]:
                belief[hand] = 0
    return after_go(node)


@hot
def split_belief(
    search: Search, piles: Array, policy: Array, node: Node, belief: Array, depth: int
) -> None:
    """Share a belief among the other player's choices."""
    held = cards_of(node, node.turn)
    if held == 2:  # Nearly every node, so it gets a copy of the loop compiled for two cards.
        _split_hands(search, piles, policy, node, belief, depth, 2)
    else:
        _split_hands(search, piles, policy, node, belief, depth, held)


@inlined
def _split_hands(
    search: Search, piles: Array, policy: Array, node: Node, belief: Array, depth: int, held: int
) -> None:
    pile, weights, odds = piles[node.pile], policy[policy_row(node) :], search["odds"]
    after, likelihood = search["beliefs"][depth], search["likelihood"][depth]
    need, habit = HOLES - search["holes"][node.turn] - points_of(node, node.turn), search["habit"]
    for rank in range(pile["fits"]):
        for rest in range(SIZES[held - 1]):
            after[rank, rest] = 0
    if pile["fits"] < 13:
        for hand in range(SIZES[held]):
            after[GO, hand] = 0
    likelihood.fill(0)
    for hand in range(SIZES[held]):
        weight = belief[hand]
        if weight == 0:
            continue
        if MEMBERS[held, hand, 0] >= pile["fits"]:
            after[GO, hand] = weight
            likelihood[GO] += weight
            continue
        fitting, odds[0, 0] = 1, 1
        if held > 1 and MEMBERS[held, hand, 1] < pile["fits"]:
            fitting = card_odds(pile, weights, held, hand, habit, odds)
            if need <= _MOST_FOR_A_CARD:
                _prefer_winners(pile["points"], MEMBERS[held, hand], fitting, need, odds[0])
        for at in range(fitting):
            rank = MEMBERS[held, hand, at]
            after[rank, MINUS[held, hand, at]] += weight * odds[0, at]
            likelihood[rank] += weight * odds[0, at]


@inlined
def _prefer_winners(points: Array, ranks: Array, fitting: int, need: int, odds: Array) -> None:
    """Anyone who can peg out is all but sure to."""
    whole = 0.0
    for at in range(fitting):
        odds[at] += 100 * (points[ranks[at]] >= need)
        whole += odds[at]
    for at in range(fitting):
        odds[at] /= whole
