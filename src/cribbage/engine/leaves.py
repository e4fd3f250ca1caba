"""The leaves of the search: the chance of winning once the play has ended.

By then the other hand is known by its ranks, and the suits that it has shown hint at the rest.
"""

import numpy as np

from cribbage.engine.compiler import compiled, hot, inlined
from cribbage.engine.cribs import crib_by_ranks, crib_with_suits, likely_throws, nobs_odds
from cribbage.engine.ranks import (
    DEALER,
    HAND_SCORES,
    JACK,
    KEEPS,
    MEMBERS,
    PONE,
    Array,
    is_repeat,
    set_of,
    show_points,
)
from cribbage.engine.tables import HOLES, Habits
from cribbage.engine.the_play import Node, points_of
from cribbage.engine.workspace import MOST_PEGGED, Search

# Of keeps with four different ranks, about this share are flushes. Players go out of their way.
_FLUSH_SHARE = 0.1


@compiled
def foresee_show(
    search: Search,
    cards: Array,
    laid: Array,
    mine: Array,
    unseen: Array,
    habits: Habits,
    after_show: Array,
    rank_points: Array,
) -> None:
    """Set up what the leaves need: my hand, the crib, and what each hand of theirs would count."""
    two, starter = cards[4:6], cards[6]
    search["hand_points"] = show_points(rank_points, cards[:4], starter, False)
    search["nobs"], search["flush"] = _suit_odds(laid, mine, starter, unseen)
    _classify_hands(laid, mine, starter, unseen, rank_points, search["kinds"])
    for card in laid:
        unseen[card] = 0
    unseen[starter] = 1  # As the crib's odds expect.
    crib = np.empty((2, HAND_SCORES))
    throws = likely_throws(habits.throws[1 - search["seat"]], unseen, starter // 4)
    crib_by_ranks(rank_points, set_of(two), starter // 4, throws, crib)
    crib_with_suits(crib, two, starter, unseen, search["crib"])
    board, holes = search["after_show"], search["holes"]
    for pone in range(board.shape[0]):
        for dealer in range(board.shape[1]):
            board[pone, dealer] = after_show[holes[PONE] + pone, holes[DEALER] + dealer]
    search["leaves"].fill(-1)


@inlined
def pegged_out(search: Search, node: Node) -> bool:
    holes = search["holes"]
    return bool(max(holes[PONE] + node.pone_points, holes[DEALER] + node.dealer_points) >= HOLES)


@inlined
def chance_at_end(search: Search, node: Node, their_keep: int) -> float:
    """My chance of winning when the play has ended."""
    seat = search["seat"]
    if pegged_out(search, node):
        return 1.0 if search["holes"][seat] + points_of(node, seat) >= HOLES else 0.0
    kind = search["kinds"][their_keep]
    pone, dealer = (
        min(node.pone_points, MOST_PEGGED - 1),
        min(node.dealer_points, MOST_PEGGED - 1),
    )
    if search["leaves"][kind, pone, dealer] < 0:
        search["leaves"][kind, pone, dealer] = _after_show(search, kind, pone, dealer)
    return float(search["leaves"][kind, pone, dealer])


@hot
def _after_show(search: Search, kind: int, pone: int, dealer: int) -> float:
    points, jack, suited = kind // 4, kind & 1, kind >> 1 & 1
    nobs, flush = search["nobs"] * jack, search["flush"] * suited
    seat, mine, chance = search["seat"], search["hand_points"], 0.0
    for extra, odds in (
        (0, (1 - nobs) * (1 - flush)),
        (1, nobs * (1 - flush)),
        (4, (1 - nobs) * flush),
        (5, nobs * flush),
    ):
        if odds > 0:
            theirs = min(points + extra, HAND_SCORES - 1)
            pone_hand, dealer_hand = (mine, theirs) if seat == PONE else (theirs, mine)
            for crib in range(HAND_SCORES):
                outcome = search["after_show"][pone + pone_hand, dealer + dealer_hand + crib]
                chance += odds * search["crib"][crib] * outcome
    return max(0.0, chance if seat == PONE else 1 - chance)


@compiled
def _shown_suit(laid: Array, mine: Array) -> tuple[int, int]:
    """How many cards they have laid, and their one suit, or -1."""
    shown, suit = 0, -1
    for at in range(len(laid)):
        if not mine[at]:
            suit = laid[at] % 4 if shown == 0 or suit == laid[at] % 4 else -1
            shown += 1
    return shown, suit


@compiled
def _suit_odds(laid: Array, mine: Array, starter: int, unseen: Array) -> tuple[float, float]:
    """The chance of nobs in a hand with a jack, and of a flush in one that may be a flush."""
    nobs = nobs_odds(starter, unseen)
    for at in range(len(laid)):
        if not mine[at] and laid[at] // 4 == JACK:
            nobs = 1.0 if laid[at] % 4 == starter % 4 or nobs == 1 else 0.0
    shown, _ = _shown_suit(laid, mine)
    by_accident = (1.0, 1.0, 0.24, 0.05, 0.0)[shown]  # That a mixed hand starts in one suit.
    return nobs, _FLUSH_SHARE / (_FLUSH_SHARE + (1 - _FLUSH_SHARE) * by_accident)


@compiled
def _classify_hands(
    laid: Array, mine: Array, starter: int, unseen: Array, rank_points: Array, kinds: Array
) -> None:
    """Fill in the kind of each keep. `unseen` includes the cards that they have laid."""
    shown, suit = _shown_suit(laid, mine)
    in_suit = np.empty(13, np.int64)
    for rank in range(13):
        in_suit[rank] = shown == 0 or (suit >= 0 and unseen[rank * 4 + suit] == 1)
    for keep in range(KEEPS):
        jack, suited = False, True
        for at in range(4):
            rank = MEMBERS[4, keep, at]
            jack |= rank == JACK
            suited &= in_suit[rank] == 1 and not is_repeat(4, keep, at)
        kinds[keep] = rank_points[keep, starter // 4] * 4 + 2 * suited + jack
