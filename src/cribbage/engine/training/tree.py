"""The public tree of the play: a node is the cards and gos so far, whatever the hands."""

from typing import NamedTuple

import numpy as np

from cribbage.engine.kernels.compiler import as_int, compiled, inlined, kernel
from cribbage.engine.kernels.the_play import (
    GO,
    Node,
    after_card,
    after_go,
    cards_of,
    first_node,
    fits,
    forced,
    is_over,
)
from cribbage.engine.structs import Array
from cribbage.engine.tables import DEALER, RANKS, SETS

NO_CARD = RANKS
IMPOSSIBLE = -1  # A card that does not fit, is the fifth of its rank, or that a go has denied.
_MOST_NODES = 3_000_000


class Tree(NamedTuple):
    children: Array  # [node, choice]. Endings, where no choice is left, are not listed.
    slots: Array  # Where a node's regrets start. They are by rank, then by the set left.
    regrets: Array
    average: Array
    endings: Array  # Pone's lead by [pile, turn, go said, pone's card, dealer's card].
    piles: Array


def build(piles: Array) -> Tree:
    children = np.full((_MOST_NODES, GO + 1), IMPOSSIBLE, np.int32)
    slots, used = np.zeros(_MOST_NODES, np.int64), np.zeros(2, np.int64)
    _grow(piles, first_node(), np.full(RANKS, 4), np.zeros(2, np.int64), children, slots, used)
    regrets, average = np.zeros(used[1], np.float32), np.zeros(used[1], np.float32)
    return Tree(children, slots, regrets, average, _endings(piles), piles)


@inlined
def is_ending(node: Node) -> bool:
    return node.pone_cards <= 1 and node.dealer_cards <= 1


@inlined
def ranks_open(piles: Array, node: Node) -> int:
    """How many ranks the player to move might lay."""
    return fits(piles, node) if cards_of(node, node.turn) else 0


@kernel
def _grow(
    piles: Array,
    node: Node,
    unshown: Array,
    lowest: Array,
    children: Array,
    slots: Array,
    used: Array,
) -> int:
    """`lowest` is the least rank that each seat can hold; `used` counts nodes and regrets."""
    if is_ending(node):
        return 0
    at, held, ranks = as_int(used[0]), cards_of(node, node.turn), ranks_open(piles, node)
    slots[at] = used[1]
    used[0] += 1
    used[1] += ranks * SETS[held - 1] if held > 1 else 0
    before = lowest[node.turn]
    for rank in range(before, ranks):
        if unshown[rank]:
            unshown[rank] -= 1
            child = after_card(piles, node, rank)
            children[at, rank] = _grow(piles, child, unshown, lowest, children, slots, used)
            unshown[rank] += 1
    if ranks < RANKS:
        lowest[node.turn] = max(before, ranks)
        children[at, GO] = _grow(piles, after_go(node), unshown, lowest, children, slots, used)
        lowest[node.turn] = before
    return at


@compiled
def _endings(piles: Array) -> Array:
    endings = np.zeros((len(piles), 2, 2, NO_CARD + 1, NO_CARD + 1), np.float32)
    for pile, turn, go_said, pone, dealer in np.ndindex(endings.shape):
        node = Node(pile, 0, turn, go_said, int(pone != NO_CARD), int(dealer != NO_CARD), 0, 0)
        while not is_over(node):
            node = forced(piles, node, dealer if node.turn == DEALER else pone)
        endings[pile, turn, go_said, pone, dealer] = node.pone_points - node.dealer_points
    return endings
