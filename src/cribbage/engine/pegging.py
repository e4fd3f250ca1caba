"""The chance of winning after each card of the play.

The search is expectimax to the end of the play, over the cards as both players see them. It
carries a belief about the other hand, and never looks at one hand as if it were face up.
"""

import numpy as np

from cribbage.engine.beliefs import follow, split_belief
from cribbage.engine.choices import TIE_BREAK
from cribbage.engine.compiler import as_int, hot, inlined, kernel
from cribbage.engine.leaves import chance_at_end, foresee_show, pegged_out
from cribbage.engine.ranks import (
    DEALER,
    KEEPS,
    MEMBERS,
    MINUS,
    PLUS,
    PONE,
    SIZES,
    Array,
    is_repeat,
    set_of,
    unseen_cards,
    unseen_ranks,
    ways,
)
from cribbage.engine.tables import Habits
from cribbage.engine.the_play import (
    GO,
    Node,
    after_card,
    after_go,
    cards_of,
    forced,
    is_over,
    points_of,
)
from cribbage.engine.workspace import Search

_NEGLIGIBLE = 5e-5  # Lines less likely than this are not followed.


@kernel
def weigh_plays(
    searches: Array,
    cards: Array,
    laid: Array,
    mine: Array,
    now: Node,
    holes: tuple[int, int],
    habit: float,
    habits: Habits,
    policy: Array,
    piles: Array,
    after_show: Array,
    rank_points: Array,
) -> Array:
    """By rank: my chance of winning, and my mean lead in the rest of the play.

    `cards` is my keep with those still held first, then my throw, then the starter.
    """
    search, seat = searches[0], now.turn
    search["seat"], search["habit"] = seat, habit
    search["holes"][PONE], search["holes"][DEALER] = holes
    unseen = unseen_cards(cards)
    belief = np.empty(KEEPS, np.float32)
    ranks = unseen_ranks(unseen)
    for keep in range(KEEPS):
        belief[keep] = habits.keeps[1 - seat, keep] * ways(4, keep, ranks)
    shown = follow(search, piles, policy, laid, mine, now, belief)
    foresee_show(search, cards, laid, mine, unseen, habits, after_show, rank_points)

    # A literal here would compile a second `_search`, and numba's cache crashes on two of them.
    values, top = np.zeros((13, 2)), as_int(0)
    held, pile = cards_of(now, seat), piles[now.pile]
    hand, lead = set_of(cards[:held]), _lead(now, seat)
    for at in range(held):
        rank = MEMBERS[held, hand, at]
        if rank < pile["fits"] and not is_repeat(held, hand, at):
            node, rest = after_card(piles, now, rank), as_int(MINUS[held, hand, at])
            chance, final = _search(search, piles, policy, node, rest, shown, belief, 1.0, top)
            values[rank, 0], values[rank, 1] = chance, final - lead
    return values


@hot
def _search(
    search: Search,
    piles: Array,
    policy: Array,
    node: Node,
    hand: int,
    shown: int,
    belief: Array,
    reach: float,
    depth: int,
) -> tuple[float, float]:
    """My chance of winning from a node, and my mean lead in pegging when the play ends.

    `belief` sums to `reach`, the chance that the other player's choices lead here.
    """
    seat = search["seat"]
    held, theirs = cards_of(node, seat), cards_of(node, 1 - seat)
    if pegged_out(search, node):
        return chance_at_end(search, node, shown), _lead(node, seat)
    if held <= 1 and theirs <= 1:
        return _last_cards(search, piles, node, hand, shown, belief)

    if node.turn == seat:
        best = (-1.0, 0.0)
        for at in range(held):
            rank = MEMBERS[held, hand, at]
            if rank < piles[node.pile]["fits"] and not is_repeat(held, hand, at):
                child, rest = after_card(piles, node, rank), as_int(MINUS[held, hand, at])
                value = _search(search, piles, policy, child, rest, shown, belief, reach, depth)
                if value[0] + TIE_BREAK * value[1] > best[0] + TIE_BREAK * best[1]:
                    best = value
        if best[0] >= 0:
            return best
    if node.turn == seat or theirs == 0:
        return _search(search, piles, policy, after_go(node), hand, shown, belief, reach, depth)

    split_belief(search, piles, policy, node, belief, depth)
    chance = lead = followed = 0.0
    for choice in range(14):
        likely = search["likelihood"][depth, choice]
        if likely > min(_NEGLIGIBLE, reach / 20):
            child, more = after_go(node), shown
            if choice != GO:
                child, more = after_card(piles, node, choice), PLUS[4 - theirs, shown, choice]
            after = search["beliefs"][depth, choice]
            value = _search(search, piles, policy, child, hand, more, after, likely, depth + 1)
            chance += likely * value[0]
            lead += likely * value[1]
            followed += likely
    return chance / followed, lead / followed


@hot
def _last_cards(
    search: Search, piles: Array, start: Node, hand: int, shown: int, belief: Array
) -> tuple[float, float]:
    """Neither player has a choice left, so each card that they may hold plays itself out."""
    seat = search["seat"]
    theirs = cards_of(start, 1 - seat)
    if start.turn == seat and not is_over(start):  # The same whatever they hold, so done once.
        start = forced(piles, start, hand)
    chance = lead = whole = 0.0
    for last in range(SIZES[theirs]):
        weight = belief[last]
        if weight > 0:
            node = start
            while not (is_over(node) or pegged_out(search, node)):
                node = forced(piles, node, hand if node.turn == seat else last)
            chance += weight * chance_at_end(
                search, node, PLUS[3, shown, last] if theirs else shown
            )
            lead += weight * _lead(node, seat)
            whole += weight
    return chance / whole, lead / whole


@inlined
def _lead(node: Node, seat: int) -> float:
    return float(points_of(node, seat) - points_of(node, 1 - seat))
