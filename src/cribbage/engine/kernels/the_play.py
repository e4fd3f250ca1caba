"""The play as both players see it.

The search, the solver and playouts all move through it with `after_card` and `after_go`.
"""

from typing import NamedTuple

from cribbage.engine.kernels.compiler import as_index, as_int, inlined
from cribbage.engine.structs import Array
from cribbage.engine.tables import CHOICES, DEALER, HOLES, PONE, RANKS, Pile

GO = RANKS  # As a choice, it comes after the ranks.


class Node(NamedTuple):
    pile: int
    history: int  # Four bits for each choice, the newest lowest: the rank or GO, plus one.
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
def need_of(node: Node, holes: Array, seat: int) -> int:
    """`holes` is where the pegs stood before the first card."""
    return HOLES - as_int(holes[as_index(seat)]) - points_of(node, seat)


@inlined
def pegged_out(node: Node, holes: Array) -> bool:
    return bool(max(holes[PONE] + node.pone_points, holes[DEALER] + node.dealer_points) >= HOLES)


@inlined
def is_over(node: Node) -> bool:
    return node.pone_cards + node.dealer_cards == 0


@inlined
def pile_of(piles: Array, node: Node) -> Pile:
    pile: Pile = piles[as_index(node.pile)]
    return pile


@inlined
def fits(piles: Array, node: Node) -> int:
    """The ranks below this can be laid."""
    return as_int(pile_of(piles, node).fits)


@inlined
def choice_before(node: Node, moves: int) -> int:
    """An entry of the history, counting back from 0. It is 0 before the first card."""
    return node.history >> 4 * moves & CHOICES - 1


@inlined
def after_card(piles: Array, node: Node, rank: int) -> Node:
    before = pile_of(piles, node)
    pile, points = as_int(before.next[as_index(rank)]), as_int(before.points[as_index(rank)])
    points += node.pone_cards + node.dealer_cards == 1 and pile != 0  # One for last.
    again = node.go_said if pile != 0 else 0
    by_dealer, by_pone = node.turn, 1 - node.turn
    return Node(
        pile,
        node.history << 4 | rank + 1,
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
        node.history << 4 | GO + 1,
        1 - node.turn,
        1 - go,
        node.pone_cards,
        node.dealer_cards,
        node.pone_points + go * (1 - node.turn),
        node.dealer_points + go * node.turn,
    )


@inlined
def after(piles: Array, node: Node, choice: int) -> Node:
    return after_go(node) if choice == GO else after_card(piles, node, choice)


@inlined
def forced(piles: Array, node: Node, last: int) -> Node:
    """The move of a player who holds at most one card, of rank `last`."""
    can_play = cards_of(node, node.turn) > 0 and last < fits(piles, node)
    return after_card(piles, node, last) if can_play else after_go(node)
