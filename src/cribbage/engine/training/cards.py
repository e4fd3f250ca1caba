"""The understudy learns the play from duels: two cards are played out with the same hands and dice.

It comes to like the winner more, by as much as the two results differ. The loss is logistic, and
each row of weights takes smaller steps as it takes more of them (AdaGrad).
"""

import numpy as np
from numpy import float32

from cribbage.engine.kernels.compiler import inlined, kernel
from cribbage.engine.kernels.forecast import cards_that_fit
from cribbage.engine.kernels.lanes import Lanes, load, spread, store, total, where_positive
from cribbage.engine.kernels.playouts import play_on, settle
from cribbage.engine.kernels.ranks import is_repeat, member, set_of, without
from cribbage.engine.kernels.the_play import (
    Node,
    after_card,
    after_go,
    cards_of,
    first_node,
    fits,
    is_over,
    pegged_out,
)
from cribbage.engine.kernels.understudy import (
    liking_for_card,
    private_features,
    public_features,
    sum_of_rows,
)
from cribbage.engine.layout import Array, Layout, field
from cribbage.engine.tables import DEALER, FEATURE_ROWS, PONE, UNITS, Tables
from cribbage.engine.training.splits import NEVER, draw
from cribbage.engine.workspace import Playout

_SHARPNESS = 4.0  # Low, so that second-rate cards are tried too.


class Duellist(Layout):
    pace: float = field(float32)
    # The sum of the squares of the steps asked of each row so far.
    feature_steps: Array = field(float32, FEATURE_ROWS, 1)
    output_steps: Array = field(float32, 2, 1)
    # For each card of the hand.
    hidden: Array = field(float32, 4, UNITS)
    likings: Array = field(float32, 4)


def begin(tables: Tables) -> Duellist:
    """At first the understudy has only random whims."""
    duellist, student = Duellist.blank(), tables.understudy
    student.features[...] = np.random.default_rng(0).normal(0, 0.07, student.features.shape)
    student.outputs[...] = np.resize([0.2, -0.2], UNITS)
    duellist.feature_steps[...], duellist.output_steps[...] = 0.3, 1000
    return duellist


@kernel
def try_cards(tables: Tables, duellist: Duellist, playout: Playout) -> None:
    """Play a deal from the cut, with a duel at every choice."""
    node = first_node()
    pones, dealers = set_of(playout.splits[PONE, :4]), set_of(playout.splits[DEALER, :4])
    while not (is_over(node) or pegged_out(node, playout.forecast.holes)):
        held, hand = cards_of(node, node.turn), dealers if node.turn == DEALER else pones
        fitting, at = cards_that_fit(held, hand, fits(tables.piles, node)), 0
        if fitting == 0:
            node = after_go(node)
            continue
        if fitting > 1:
            at = _duel(tables, duellist, playout, node, (pones, dealers), fitting)
        node, pones, dealers = _lay(tables, node, pones, dealers, at)


@inlined
def _lay(tables: Tables, node: Node, pones: int, dealers: int, at: int) -> tuple[Node, int, int]:
    held, hand = cards_of(node, node.turn), dealers if node.turn == DEALER else pones
    rest, after = without(held, hand, at), after_card(tables.piles, node, member(held, hand, at))
    return (after, pones, rest) if node.turn == DEALER else (after, rest, dealers)


@inlined
def _features(tables: Tables, playout: Playout, node: Node, hand: int, at: int) -> tuple[int, ...]:
    held, holes = cards_of(node, node.turn), playout.forecast.holes
    rank, rest, points = member(held, hand, at), without(held, hand, at), playout.shows[node.turn]
    public = public_features(tables.piles, node, holes, rank)
    return public + private_features(tables.piles, node, holes, rank, rest, points)


@kernel
def _duel(
    tables: Tables,
    duellist: Duellist,
    playout: Playout,
    node: Node,
    hands: tuple[int, int],
    fitting: int,
) -> int:
    """Returns the card to go on with."""
    seat, likings = node.turn, duellist.likings[:fitting]
    for at in range(fitting):
        hidden = sum_of_rows(tables, _features(tables, playout, node, hands[seat], at), spread(0))
        store(duellist.hidden[at], 0, hidden)
        repeat = is_repeat(cards_of(node, seat), hands[seat], at)
        likings[at] = NEVER if repeat else liking_for_card(tables, seat, hidden)
    first = draw(playout, likings, _SHARPNESS)
    liking, likings[first] = likings[first], NEVER
    second = draw(playout, likings, _SHARPNESS)
    if second < 0:
        return first
    dice, gain = playout.dice, 0.0
    for at, sign in ((first, 1.0), (second, -1.0)):
        playout.dice = dice
        after, pones, dealers = _lay(tables, node, hands[PONE], hands[DEALER], at)
        end = play_on(tables, playout, after, pones, dealers)
        gain += sign * (1 - 2 * seat) * settle(tables, playout, end).wins
    if gain == 0:
        return first
    pull = gain / (1 + np.exp((liking - likings[second]) * np.sign(gain)))
    outputs, apart, pace = tables.understudy.outputs[seat], spread(0), duellist.pace
    for at, sign in ((first, 1.0), (second, -1.0)):
        hidden = load(duellist.hidden[at], 0)
        apart = apart + spread(sign * pull) * where_positive(hidden, hidden)
        slope = spread(sign * pull) * where_positive(hidden, load(outputs, 0))
        for row in _features(tables, playout, node, hands[seat], at):
            _step(tables.understudy.features[row], duellist.feature_steps[row], slope, pace)
    _step(outputs, duellist.output_steps[seat], apart, pace / 4)
    return first


@inlined
def _step(row: Array, steps: Array, slope: Lanes, pace: float) -> None:
    steps[0] += total(slope * slope)
    store(row, 0, load(row, 0) + slope * spread(pace / np.sqrt(steps[0])))
