"""The equilibrium of the play, by discounted counterfactual regret minimisation.

Each node of the public tree carries a vector over the sets that a player may hold. Card removal
is public too: each card shown multiplies a line's weight by how many of its rank were still
unshown, which leaves the two players' vectors independent.
"""

from math import factorial, prod

import numpy as np
from numpy import float32, int64

from cribbage.engine.kernels.compiler import as_int, inlined, kernel
from cribbage.engine.kernels.ranks import MEMBERS, PLUS
from cribbage.engine.kernels.the_play import GO, Node, after, cards_of, first_node
from cribbage.engine.structs import Array, Struct, field
from cribbage.engine.tables import DEALER, KEEPS, PONE, RANKS, SETS
from cribbage.engine.training.tree import IMPOSSIBLE, NO_CARD, Tree, build, is_ending, ranks_open

_DEPTH = 24
_LEARN, _BEST_RESPONSE, _WEIGH, _PRICE = range(4)

HAND_WITH = np.ascontiguousarray(PLUS.transpose(0, 2, 1))  # [size, rank, rest]
_REPEATS = np.array([prod(map(factorial, np.bincount(keep))) for keep in MEMBERS[4]])


class Walk(Struct):
    """The room for one walk of the tree. The hero is the seat whose values are wanted."""

    hero: int = field(int64)
    mode: int = field(int64)
    discount: float = field(float32)  # On positive regrets. Negative ones are halved.
    iteration_weight: float = field(float32)
    slips: float = field(float32)
    unshown: Array = field(float32, GO + 1)
    reach: Array = field(float32, _DEPTH, 2, KEEPS)
    values: Array = field(float32, _DEPTH, KEEPS)
    sums: Array = field(float32, KEEPS)
    strategy: Array = field(float32, _DEPTH, RANKS, SETS[3])
    by_card: Array = field(float32, _DEPTH, RANKS, SETS[3])


class Solver:
    def __init__(self, piles: Array) -> None:
        self.tree, self.walk, self.iterations = build(piles), Walk.blank(), 0
        self.walk.unshown[:] = 4
        self.priors = np.ones((2, KEEPS), float32)

    def expect(self, keeps: Array) -> None:
        """`keeps` is how often each seat makes each keep, for each way that it can be dealt."""
        self.priors[...] = keeps / _REPEATS / keeps.mean(axis=1, keepdims=True)

    def iterate(self) -> None:
        self.iterations += 1
        self.walk.discount = 1 - 1 / (self.iterations**1.5 + 1)
        self.walk.iteration_weight = self.iterations**3
        for hero in (PONE, DEALER):
            self._value(hero, _LEARN)

    def exploitability(self) -> float:
        """Points a deal that a best response gains from the average strategy, over both seats."""
        gains = self._value(PONE, _BEST_RESPONSE) + self._value(DEALER, _BEST_RESPONSE)
        return gains / 2 / self._value(PONE, _WEIGH)

    def price(self, slips: float) -> None:
        """Replace the regrets by what each card gains over the average strategy.

        The other player follows it too, but for a share of `slips`. No more can then be learned.
        """
        self.walk.slips = slips
        for hero in (PONE, DEALER):
            self._value(hero, _PRICE)

    def _value(self, hero: int, mode: int) -> float:
        self.walk.hero, self.walk.mode = hero, mode
        _walk(self.walk, self.tree, first_node(), 0, 0, self.priors[1 - hero], 1.0)
        return float(self.walk.values[0].astype(float) @ self.priors[hero])


@kernel
def _walk(
    walk: Walk, tree: Tree, node: Node, at: int, depth: int, reach: Array, weight: float
) -> None:
    """Leave in `values[depth]` the hero's value for each set held, against the other's `reach`."""
    hero, learning, unshown = walk.hero, walk.mode == _LEARN, walk.unshown
    values, below = walk.values[depth], walk.values[depth + 1]
    if is_ending(node):
        _end(walk, tree, node, reach, weight, values)
        return
    held, ranks = cards_of(node, node.turn), ranks_open(tree.piles, node)
    hands, rests = SETS[cards_of(node, hero)], SETS[max(held - 1, 0)]
    regrets, average = tree.regrets[tree.slots[at] :], tree.average[tree.slots[at] :]
    strategy, by_card = walk.strategy[depth], walk.by_card[depth]
    fill_strategy(regrets if learning else average, held, ranks, strategy, walk.sums)
    if walk.mode == _PRICE and node.turn != hero and held > 1:
        for rank, rest in np.ndindex(ranks, rests):
            strategy[rank, rest] += walk.slips * (1 / held - strategy[rank, rest])
    values[:hands].fill(0)

    for choice in range(GO + 1):
        child = as_int(tree.children[at, choice])
        if child == IMPOSSIBLE:
            if choice < ranks:
                by_card[choice, :rests].fill(0)
            continue
        onward = reach if node.turn == hero else walk.reach[depth + 1, 0]
        if node.turn != hero and reach_after(held, ranks, choice, strategy, reach, onward) == 0:
            continue
        line = weight * (1 if choice == GO else unshown[choice])
        unshown[choice] -= 1
        _walk(walk, tree, after(tree.piles, node, choice), child, depth + 1, onward, line)
        unshown[choice] += 1
        if node.turn != hero:
            for hand in range(hands):
                values[hand] += below[hand]
            for rest in range(rests if learning and held > 1 and choice != GO else 0):
                average[choice * rests + rest] += walk.iteration_weight * onward[rest]
        elif choice == GO:
            for hand in range(hands):
                values[hand] = below[hand] if _must_go(held, ranks, hand) else 0
        else:
            for rest in range(rests):
                by_card[choice, rest] = below[rest]

    if node.turn == hero and ranks > 0:
        _settle(walk, held, ranks, strategy, by_card, values, regrets)


@inlined
def _must_go(held: int, ranks: int, hand: int) -> bool:
    return held == 0 or MEMBERS[held, hand, 0] >= ranks


@kernel
def fill_strategy(weights: Array, held: int, ranks: int, strategy: Array, sums: Array) -> None:
    """Each hand lays its ranks in proportion to their positive weights, or else evenly."""
    if held <= 1:
        for rank in range(ranks):
            strategy[rank, 0] = 1
        return
    rests, hands = SETS[held - 1], HAND_WITH[held - 1]
    sums[: SETS[held]].fill(0)
    for rank in range(ranks):
        for rest in range(rests):
            strategy[rank, rest] = max(weights[np.uint64(rank * rests + rest)], np.float32(1e-20))
            sums[hands[rank, rest]] += strategy[rank, rest]
    for rank in range(ranks):
        for rest in range(rests):
            chance = strategy[rank, rest] / sums[hands[rank, rest]]
            strategy[rank, rest] = chance if chance > 1e-6 else 0  # Exact zeros prune the tree.


@inlined
def reach_after(
    held: int, ranks: int, choice: int, strategy: Array, reach: Array, onward: Array
) -> float:
    """Fill `onward` with the mover's reach after a choice, and return its sum."""
    whole = 0.0
    if choice == GO:
        for hand in range(SETS[held]):
            onward[hand] = reach[hand] if _must_go(held, ranks, hand) else 0
            whole += onward[hand]
    else:
        for rest in range(SETS[held - 1]):
            onward[rest] = reach[HAND_WITH[held - 1, choice, rest]] * strategy[choice, rest]
            whole += onward[rest]
    return whole


@kernel
def _settle(
    walk: Walk,
    held: int,
    ranks: int,
    strategy: Array,
    by_card: Array,
    values: Array,
    regrets: Array,
) -> None:
    """The hero's value for each hand that can play, and what it regrets."""
    rests, hands = SETS[held - 1], HAND_WITH[held - 1]
    if walk.mode == _BEST_RESPONSE:
        for rank, rest in np.ndindex(ranks, rests):
            values[hands[rank, rest]] = -1e30
        for rank, rest in np.ndindex(ranks, rests):
            values[hands[rank, rest]] = max(values[hands[rank, rest]], by_card[rank, rest])
        return
    for rank in range(ranks):
        for rest in range(rests):
            values[hands[rank, rest]] += strategy[rank, rest] * by_card[rank, rest]
    for rank in range(ranks if walk.mode == _PRICE and held > 1 else 0):
        for rest in range(rests):
            regrets[rank * rests + rest] = by_card[rank, rest] - values[hands[rank, rest]]
    for rank in range(ranks if walk.mode == _LEARN and held > 1 else 0):
        for rest in range(rests):
            slot = np.uint64(rank * rests + rest)
            regret = regrets[slot] + by_card[rank, rest] - values[hands[rank, rest]]
            regrets[slot] = regret * (walk.discount if regret > 0 else np.float32(0.5))


@inlined
def _end(walk: Walk, tree: Tree, node: Node, reach: Array, weight: float, values: Array) -> None:
    """The hero's value for each last card. To weigh all lines, each is made to pay 1."""
    hero, unshown = walk.hero, walk.unshown
    table = tree.endings[node.pile, node.turn, node.go_said]
    sign = np.float32(1 if hero == PONE else -1)
    so_far = sign * np.float32(node.pone_points - node.dealer_points)
    if walk.mode == _WEIGH:
        so_far, sign = np.float32(1), np.float32(0)
    mine, theirs = cards_of(node, hero), cards_of(node, 1 - hero)
    values[: SETS[mine]].fill(0)
    for other in range(SETS[theirs]):
        if reach[other] > 0:
            likely = np.float32(weight) * reach[other] * (unshown[other] if theirs else 1)
            column = other if theirs else NO_CARD
            for card in range(SETS[mine]):
                row = card if mine else NO_CARD
                payoff = so_far + sign * (
                    table[row, column] if hero == PONE else table[column, row]
                )
                ways = unshown[card] - np.float32(card == column) if mine else np.float32(1)
                values[card] += likely * ways * payoff
