"""A solved strategy cut down to a policy that is small enough to ship, and back again."""

import numpy as np

from cribbage.engine.compiler import as_int, compiled, hot
from cribbage.engine.ranks import MEMBERS, SIZES, Array, is_repeat
from cribbage.engine.the_play import (
    CERTAIN,
    GO,
    Node,
    card_odds,
    cards_of,
    first_node,
    policy_row,
    policy_size,
    slot_of,
)
from cribbage.engine.training.solver import Solver, Walk, fill_strategy, reach_after
from cribbage.engine.training.tree import IMPOSSIBLE, Tree, after, is_ending, ranks_open

_ANY_KEEP = 0.1  # Odd keeps need a strategy too.


def cut_down(solver: Solver, rare: float) -> Array:
    """Nodes that share a row are averaged. Choices rarer than `rare` are left to habit."""
    size = policy_size(len(solver.tree.piles))
    masses, rows = np.zeros(size, np.float32), np.zeros((size // 13, 2), np.int64)
    solver.walk["reach"][0] = solver.priors + _ANY_KEEP
    _gather(solver.walk, solver.tree, first_node(), 0, 0, 1.0, masses, rows)
    leads = float(masses[: 13 * SIZES[3]].sum())
    return _round_off(solver.tree.piles, masses, rows, rare * leads)


def adopt(solver: Solver, policy: Array, cards: int) -> None:
    """Put a policy in the place of the average strategy, for the first `cards` of each seat."""
    _spread(solver.tree, first_node(), 0, policy, cards, np.empty((2, 4), np.float32))


@hot
def _gather(
    walk: Walk,
    tree: Tree,
    node: Node,
    at: int,
    depth: int,
    weight: float,
    masses: Array,
    rows: Array,
) -> None:
    """Add how often each choice is made to its slot. `rows` gets each row's cards held and pile."""
    if is_ending(node):
        return
    held, ranks, unshown = cards_of(node, node.turn), ranks_open(tree.piles, node), walk["unshown"]
    strategy, reach, onward = (
        walk["strategy"][depth],
        walk["reach"][depth],
        walk["reach"][depth + 1],
    )
    fill_strategy(tree.average[tree.slots[at] :], held, ranks, strategy, walk["sums"])
    mover, waiting, others = node.turn, 1 - node.turn, 0.0
    for hand in range(SIZES[cards_of(node, waiting)]):
        onward[waiting, hand] = reach[waiting, hand]
        others += reach[waiting, hand]
    row = policy_row(node) if held > 1 else 0
    if held > 1 and rows[row // 13, 0] == 0:
        rows[row // 13, 0], rows[row // 13, 1] = held, node.pile
    for choice in range(14):
        child = as_int(tree.children[at, choice])
        if child == IMPOSSIBLE:
            continue
        if reach_after(held, ranks, choice, strategy, reach[mover], onward[mover]) == 0:
            continue
        for rest in range(SIZES[held - 1] if held > 1 and choice != GO else 0):
            masses[row + choice * SIZES[held - 1] + rest] += weight * others * onward[mover, rest]
        line = weight * (1 if choice == GO else unshown[choice])
        unshown[choice] -= 1
        _gather(walk, tree, after(tree.piles, node, choice), child, depth + 1, line, masses, rows)
        unshown[choice] += 1


@compiled
def _round_off(piles: Array, masses: Array, rows: Array, least: float) -> Array:
    """Weights are written only where they depart from the card that habit would lay."""
    policy, odds = np.zeros(len(masses), np.uint8), np.empty((2, 4), np.float32)
    for start in np.flatnonzero(rows[:, 0]):
        held, pile = rows[start, 0], piles[rows[start, 1]]
        mass, weights = masses[start * 13 :], policy[start * 13 :]
        for hand in range(SIZES[held]):
            cards = [at for at in range(held) if not is_repeat(held, hand, at)]
            whole = sum([mass[slot_of(held, hand, at)] for at in cards])
            by_habit = 0.0
            if MEMBERS[held, hand, 0] < pile["fits"]:
                for at in range(card_odds(pile, weights, held, hand, 0.0, odds)):
                    by_habit += odds[0, at] * mass[slot_of(held, hand, at)]
            if whole - by_habit > max(least, whole / 2 / CERTAIN):
                for at in cards:
                    slot = slot_of(held, hand, at)
                    weights[slot] = round(float(CERTAIN * mass[slot] / whole))
    return policy


@hot
def _spread(tree: Tree, node: Node, at: int, policy: Array, cards: int, odds: Array) -> None:
    if is_ending(node):
        return
    held, pile = cards_of(node, node.turn), tree.piles[node.pile]
    average, weights = tree.average[tree.slots[at] :], policy[policy_row(node) :]
    for hand in range(SIZES[held] if held > 4 - cards else 0):
        if MEMBERS[held, hand, 0] < pile["fits"]:
            for card in range(card_odds(pile, weights, held, hand, 0.0, odds)):
                if not is_repeat(held, hand, card):
                    average[slot_of(held, hand, card)] = odds[0, card]
    for choice in range(14):
        child = as_int(tree.children[at, choice])
        if child != IMPOSSIBLE:
            _spread(tree, after(tree.piles, node, choice), child, policy, cards, odds)
