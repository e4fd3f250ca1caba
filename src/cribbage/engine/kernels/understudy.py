"""The understudy: how much it likes a card of the play, a keep and a throw.

A card is judged by a network with one hidden layer, and a keep or a throw by how its traits suit
the understudy's taste at that score. `training.cards` and `training.splits` teach it.
"""

from cribbage.engine import tables as t
from cribbage.engine.kernels.compiler import as_index, as_int, as_single, inlined, kernel
from cribbage.engine.kernels.lanes import (
    Lanes,
    Steps,
    as_lanes,
    load,
    load_steps,
    spread,
    total,
    where_positive,
)
from cribbage.engine.kernels.ranks import member, small_set
from cribbage.engine.kernels.the_play import Node, cards_of, choice_before, need_of, pile_of
from cribbage.engine.structs import Array
from cribbage.engine.tables import DEALER, HOLES, LATE, PONE, Pile, Tables
from cribbage.engine.wasm.workspace import Liking

_NO_CARD, _CARDS = t.RANKS, t.RANKS + 1


@inlined
def is_late(holes: Array) -> bool:
    return bool(min(holes[PONE], holes[DEALER]) >= HOLES - LATE)


@inlined
def exp(power: float) -> float:
    """Near enough to e to a power of 0 or less. WebAssembly has none of its own."""
    result = max(1 + power / 1024, 0.75)
    for _ in range(10):
        result *= result
    return result


@inlined
def public_features(piles: Array, node: Node, holes: Array, rank: int) -> tuple[int, ...]:
    """The rows for all that both players know of laying a rank."""
    seat, pile = node.turn, pile_of(piles, node)
    points, threat = as_int(pile.points[rank]), as_int(pile.threats[rank])
    mine = min(max(need_of(node, holes, seat) - points, 0), LATE)
    theirs = min(need_of(node, holes, 1 - seat), t.CLOSE - 1)
    needs, count = min(mine, t.CLOSE - 1) * t.CLOSE + theirs, _count_after(pile, rank)
    to_come = seat * 5 + cards_of(node, 1 - seat)
    return (
        t.BY_BOTH_NEEDS + seat * t.CLOSE**2 + needs,
        t.BY_STAGE + (to_come * 5 + cards_of(node, seat)) * t.CLOSE**2 + needs,
        t.BY_NEED + seat * t.NEEDS + mine,
        t.BY_COUNT + (seat * t.COUNTS + count) * t.RANKS + rank,
        t.BY_ROOM + (to_come * 2 + node.go_said) * t.COUNTS + count,
        t.BY_POINTS + min(points, t.BIG_PEG - 1) * t.THREATS + threat,
        t.BY_THREAT + theirs * t.THREATS + threat,
        t.BY_EARLIER_CHOICE + choice_before(node, 2) * t.RANKS + rank,
    )


@inlined
def private_features(
    piles: Array, node: Node, holes: Array, rank: int, rest: int, hand_points: int
) -> tuple[int, ...]:
    """The rows for what the mover alone knows: the cards left in hand, and what the keep counts."""
    seat, pile, left = node.turn, pile_of(piles, node), cards_of(node, node.turn) - 1
    short = need_of(node, holes, seat) - as_int(pile.points[rank]) - hand_points
    short, theirs = min(max(short, 0), t.SHORT - 1), min(need_of(node, holes, 1 - seat), LATE)
    lowest = member(left, rest, 0)
    second = member(left, rest, 1) if left > 1 else _NO_CARD
    third = member(left, rest, 2) if left > 2 else _NO_CARD
    stage, reply = seat * 4 + left, choice_before(node, 0) * t.RANKS + rank
    with_this_card = t.BY_CARD_LEFT + (stage * t.RANKS + rank) * _CARDS
    return (
        t.BY_SHORTFALL + (seat * t.SHORT + short) * t.NEEDS + theirs,
        t.BY_CHANCES_LEFT + (stage * t.SHORT + short) * t.SHORT + min(theirs, t.SHORT - 1),
        t.BY_HAND + (seat * t.SMALL_SETS + small_set(left, rest)) * t.RANKS + rank,
        with_this_card + lowest,
        with_this_card + second,
        with_this_card + third,
        t.BY_LOWEST_LEFT + (_count_after(pile, rank) * t.RANKS + lowest) * _CARDS + second,
        t.BY_REPLY + 2 * reply * _CARDS + lowest,
        t.BY_REPLY + (2 * reply + 1) * _CARDS + second,
    )


@inlined
def _count_after(pile: Pile, rank: int) -> int:
    return as_int(pile.total) + min(rank + 1, 10)


@inlined
def sum_of_rows(tables: Tables, rows: tuple[int, ...]) -> Steps:
    steps = load_steps(tables.understudy.features[as_index(rows[0])], 0)
    for row in rows[1:]:
        steps = steps + load_steps(tables.understudy.features[as_index(row)], 0)
    return steps


@inlined
def hidden_layer(steps: Steps) -> Lanes:
    """From the sum of the rows for all of a card's features."""
    return as_lanes(steps) * spread(1 / t.FINEST)


@inlined
def liking_for_card(tables: Tables, seat: int, hidden: Lanes) -> float:
    return total(
        where_positive(hidden, hidden) * load(tables.understudy.outputs[as_index(seat)], 0)
    )


@inlined
def stretches(holes: Array) -> tuple[int, int, int]:
    """Which taste a score has: whether it is late, then a place for pone and one for the dealer."""
    late = as_int(is_late(holes))
    size = 1 if late else t.STRETCH
    return late, (HOLES - 1 - holes[PONE]) // size, (HOLES - 1 - holes[DEALER]) // size


@inlined
def liking_for_keep(
    tables: Tables, late: int, seat: int, taste: Array, keep: int, flush: int
) -> float:
    liking, traits = as_single(0), tables.understudy.keep_traits[late, seat, keep]
    for at in range(t.POINTS_SEEN):
        liking += taste[at] * tables.at_least[flush, keep, at]
    for at in range(t.TRAITS):
        liking += taste[t.POINTS_SEEN + at] * traits[at]
    return liking


@inlined
def liking_for_throw(tables: Tables, late: int, seat: int, taste: Array, throw: int) -> float:
    liking, traits = as_single(0), tables.understudy.throw_traits[late, seat, throw]
    for at in range(t.TRAITS):
        liking += taste[t.POINTS_SEEN + t.TRAITS + at] * traits[at]
    return liking


@kernel
def fill_liking(tables: Tables, seat: int, holes: Array, liking: Liking) -> None:
    late, pone, dealer = stretches(holes)
    taste = tables.understudy.tastes[late, seat, pone, dealer]
    for flush in range(2):
        for keep in range(t.KEEPS):
            liking.keeps[flush, keep] = liking_for_keep(tables, late, seat, taste, keep, flush)
    for throw in range(t.THROWS):
        liking.throws[throw] = liking_for_throw(tables, late, seat, taste, throw)
