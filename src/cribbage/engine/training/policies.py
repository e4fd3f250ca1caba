"""A solved strategy cut down to a policy that is small enough to ship, and back again."""

from typing import NamedTuple

import numpy as np

from cribbage.engine.kernels.compiler import as_int, inlined, kernel
from cribbage.engine.kernels.forecast import (
    CERTAIN,
    by_policy,
    cards_that_fit,
    find_row,
    most_appealing,
)
from cribbage.engine.kernels.ranks import is_repeat, member, without
from cribbage.engine.kernels.the_play import GO, Node, after, cards_of, first_node
from cribbage.engine.structs import Array
from cribbage.engine.tables import DEALER, PONE, SETS, Policy
from cribbage.engine.training.solver import Solver, Walk, fill_strategy, reach_after
from cribbage.engine.training.tree import IMPOSSIBLE, Tree, is_ending, ranks_open
from cribbage.engine.wasm.workspace import Forecast

_ANY_KEEP = 0.05  # Odd keeps need a strategy too,
_ANY_CARD = 0.1  # and so do odd cards from the other player.
# Laying a card only sometimes hides the hand, though no loss shows. This is what that is taken to
# be worth in points, by the cards held.
_MIXING = (0.0, 0.0, 0.1, 1.0, 1.0)
_NO_HISTORY = np.iinfo(np.int64).max
_SELDOM = 0.003  # A hand that comes to a node less often than this is left out.
_MOST_DEPARTURES = 15_000_000


class Departures(NamedTuple):
    """Each hand, at each node, that does not always lay its most appealing card."""

    histories: Array
    hands: Array
    weights: Array
    masses: Array  # What leaving it out would cost.
    found: Array  # One number: how many of these there are.


def empty(policy: Policy) -> None:
    policy.histories[...] = _NO_HISTORY
    policy.starts[...] = policy.hands[...] = policy.weights[...] = 0


def cut_down(solver: Solver, policy: Policy) -> None:
    """As many departures as there is room for, the costliest first. The rest are left to habit."""
    kinds = (np.int64, np.uint16, np.uint16, np.float32)
    histories, hands, weights, masses = (np.zeros(_MOST_DEPARTURES, kind) for kind in kinds)
    departures = Departures(histories, hands, weights, masses, np.zeros(1, np.int64))
    solver.price(_ANY_CARD)
    for hero in (PONE, DEALER):
        solver.walk.hero, solver.walk.reach[0] = hero, solver.priors + _ANY_KEEP
        _gather(solver.walk, solver.tree, first_node(), 0, 0, 1.0, departures)
    chosen = np.argsort(np.negative(masses[: departures.found[0]]), kind="stable")[: Policy.ENTRIES]
    first_in_row = np.sort(np.unique(histories[chosen], return_index=True)[1])
    if len(first_in_row) > Policy.ROWS:
        chosen = chosen[: first_in_row[Policy.ROWS]]
    chosen = chosen[np.lexsort((hands[chosen], histories[chosen]))]
    rows, starts = np.unique(histories[chosen], return_index=True)
    empty(policy)
    policy.histories[: len(rows)] = rows
    policy.starts[: len(rows)], policy.starts[len(rows) :] = starts, len(chosen)
    policy.hands[: len(chosen)], policy.weights[: len(chosen)] = hands[chosen], weights[chosen]


def adopt(solver: Solver, policy: Policy) -> None:
    """Put a policy in the place of the average strategy, to measure it."""
    _spread(solver.tree, first_node(), 0, policy, Forecast.blank())


@kernel
def _gather(
    walk: Walk, tree: Tree, node: Node, at: int, depth: int, weight: float, departures: Departures
) -> None:
    if is_ending(node) or cards_of(node, walk.hero) <= 1:
        return
    held, ranks, unshown = cards_of(node, node.turn), ranks_open(tree.piles, node), walk.unshown
    strategy, reach, onward = walk.strategy[depth], walk.reach[depth], walk.reach[depth + 1]
    fill_strategy(tree.average[tree.slots[at] :], held, ranks, strategy, walk.sums)
    mover, waiting, others = node.turn, 1 - node.turn, 0.0
    for hand in range(SETS[cards_of(node, waiting)]):
        onward[waiting, hand] = reach[waiting, hand]
        others += reach[waiting, hand]
    if mover == walk.hero:
        for hand in range(SETS[held]):
            if reach[mover, hand] > _SELDOM:
                _note(
                    tree, node, at, strategy, hand, reach[mover, hand], weight * others, departures
                )
    elif held > 1:
        for rank, rest in np.ndindex(ranks, SETS[held - 1]):
            strategy[rank, rest] += _ANY_CARD * (1 / held - strategy[rank, rest])
    for choice in range(GO + 1):
        child = as_int(tree.children[at, choice])
        if child == IMPOSSIBLE:
            continue
        if reach_after(held, ranks, choice, strategy, reach[mover], onward[mover]) == 0:
            continue
        line = weight * (1 if choice == GO else unshown[choice])
        unshown[choice] -= 1
        _gather(walk, tree, after(tree.piles, node, choice), child, depth + 1, line, departures)
        unshown[choice] += 1


@inlined
def _note(
    tree: Tree,
    node: Node,
    place: int,
    strategy: Array,
    hand: int,
    mine: float,
    others: float,
    departures: Departures,
) -> None:
    held = cards_of(node, node.turn)
    fitting = cards_that_fit(held, hand, ranks_open(tree.piles, node))
    obvious = most_appealing(tree.piles[node.pile], held, hand, fitting)
    weights = departing = 0
    for at in range(fitting):
        if not is_repeat(held, hand, at):
            weight = round(CERTAIN * strategy[member(held, hand, at), without(held, hand, at)])
            weights |= weight << 4 * at
            departing += weight * (at != obvious)
    found = departures.found[0]
    if departing > 0 and found < len(departures.hands):
        slot = member(held, hand, obvious) * SETS[held - 1] + without(held, hand, obvious)
        loss = max(-tree.regrets[tree.slots[place] + slot], 0)
        mass = mine * (loss + _MIXING[held] * others * departing / CERTAIN)
        departures.histories[found], departures.hands[found] = node.history, hand
        departures.weights[found], departures.masses[found] = weights, mass
        departures.found[0] += 1


@kernel
def _spread(tree: Tree, node: Node, at: int, policy: Policy, forecast: Forecast) -> None:
    if is_ending(node):
        return
    held, average = cards_of(node, node.turn), tree.average[tree.slots[at] :]
    find_row(policy, forecast, node.history)
    for hand in range(SETS[held] if held > 1 else 0):
        fitting = cards_that_fit(held, hand, ranks_open(tree.piles, node))
        by_policy(forecast, tree.piles[node.pile], held, hand, fitting)
        for card in range(fitting):
            if not is_repeat(held, hand, card):
                slot = member(held, hand, card) * SETS[held - 1] + without(held, hand, card)
                average[slot] = forecast.odds[card]
    for choice in range(GO + 1):
        child = as_int(tree.children[at, choice])
        if child != IMPOSSIBLE:
            _spread(tree, after(tree.piles, node, choice), child, policy, forecast)
