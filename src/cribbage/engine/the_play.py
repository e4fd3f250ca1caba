"""The play as both players see it, and a model of how a player chooses in it.

The search, the solver and self-play all move through the play with `after_card` and `after_go`.
"""

from typing import NamedTuple

import numpy as np

from cribbage.engine.compiler import as_int, inlined
from cribbage.engine.ranks import DEALER, MEMBERS, MINUS, PONE, SIZES, Array, is_repeat

GO = 13  # As a choice, it comes after the 13 ranks.

# The other player is taken to follow the equilibrium, but for a share of ordinary habits. Near the
# end good players chase exact holes, and an equilibrium for points says less about them.
HABIT, HABIT_NEAR_THE_END = 0.3, 0.55

# A policy gives each choice a weight out of CERTAIN. A player's first two cards depend on all that
# has been laid, and the third on the pile and on how many cards the other player holds.
CERTAIN = 15
_FIRST_ROWS, _SECOND_ROWS = 1 + 13, 13**2 + 13**3
_SECOND_START = _FIRST_ROWS * 13 * 455
_THIRD_START = _SECOND_START + _SECOND_ROWS * 13 * 91


class Node(NamedTuple):
    pile: int
    opening: int  # The first three cards, as one number.
    turn: int
    go_said: int  # The other player cannot add to this pile.
    pone_cards: int
    dealer_cards: int
    pone_points: int
    dealer_points: int


@inlined
def first_node() -> Node:
    return Node(0, 0, PONE, 0, 4, 4, 0, 0)


@inlined
def cards_of(node: Node, seat: int) -> int:
    return node.dealer_cards if seat == DEALER else node.pone_cards


@inlined
def points_of(node: Node, seat: int) -> int:
    return node.dealer_points if seat == DEALER else node.pone_points


@inlined
def is_over(node: Node) -> bool:
    return node.pone_cards + node.dealer_cards == 0


@inlined
def after_card(piles: Array, node: Node, rank: int) -> Node:
    pile, points = int(piles[node.pile]["next"][rank]), int(piles[node.pile]["points"][rank])
    cards = node.pone_cards + node.dealer_cards
    points += cards == 1 and pile != 0  # One for last.
    again = int(node.go_said and pile != 0)
    by_dealer, by_pone = node.turn, 1 - node.turn
    return Node(
        as_int(pile),
        node.opening * 13 + rank + 1 if cards > 5 else node.opening,
        node.turn if again else 1 - node.turn,
        again,
        node.pone_cards - by_pone,
        node.dealer_cards - by_dealer,
        node.pone_points + by_pone * points,
        node.dealer_points + by_dealer * points,
    )


@inlined
def after_go(node: Node) -> Node:
    """The player to move has no card that fits. The second to find so pegs the go."""
    go = node.go_said
    return Node(
        0 if go else node.pile,
        node.opening,
        1 - node.turn,
        1 - go,
        node.pone_cards,
        node.dealer_cards,
        node.pone_points + go * (1 - node.turn),
        node.dealer_points + go * node.turn,
    )


@inlined
def forced(piles: Array, node: Node, last: int) -> Node:
    """The move of a player who holds at most one card, of rank `last`."""
    can_play = cards_of(node, node.turn) > 0 and last < piles[node.pile]["fits"]
    return after_card(piles, node, last) if can_play else after_go(node)


def policy_size(pile_count: int) -> int:
    return _THIRD_START + pile_count * 3 * 13 * 13


@inlined
def policy_row(node: Node) -> int:
    """Where a node's weights start. They are laid out by rank, then by the set left in hand."""
    held = cards_of(node, node.turn)
    if held == 4:
        return node.opening * 13 * 455
    if held == 3:
        return _SECOND_START + (node.opening - _FIRST_ROWS) * 13 * 91
    return _THIRD_START + (node.pile * 3 + min(cards_of(node, 1 - node.turn), 2)) * 13 * 13


@inlined
def card_odds(pile: Array, weights: Array, held: int, hand: int, habit: float, odds: Array) -> int:
    """Fill `odds` with the chance of laying each member of `hand`; return how many of them fit.

    `weights` is a policy from this node's row on. It is silent where the most appealing card is
    the right one. A share, `habit`, of ordinary play is blended in.
    """
    fitting, obvious, appeal, weight = 0, 0, np.float32(0), np.float32(0)
    for at in range(held):
        rank = MEMBERS[held, hand, at]
        if rank >= pile["fits"]:
            break
        fitting += 1
        odds[0, at] = odds[1, at] = 0
        if not is_repeat(held, hand, at):
            odds[0, at] = weights[slot_of(held, hand, at)]
            odds[1, at] = pile["appeal"][rank]
            weight, appeal = weight + odds[0, at], appeal + odds[1, at]
            obvious = at if odds[1, at] > odds[1, obvious] else obvious
    if weight == 0:
        odds[0, obvious] = weight = np.float32(1)
    by_policy, by_habit = np.float32(1 - habit) / weight, np.float32(habit) / appeal
    for at in range(fitting):
        odds[0, at] = odds[0, at] * by_policy + odds[1, at] * by_habit
    return fitting


@inlined
def slot_of(held: int, hand: int, at: int) -> int:
    """Where in a row the weight is of laying one member of a hand."""
    return int(MEMBERS[held, hand, at] * SIZES[held - 1] + MINUS[held, hand, at])
