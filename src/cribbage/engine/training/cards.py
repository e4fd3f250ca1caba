"""The understudy learns the play by trying every card, each with the same hands and dice.

Its odds of laying them move towards those that won (a policy gradient), and each row of weights
takes smaller steps as it takes more of them (AdaGrad).
"""

import numpy as np
from numpy import float32

from cribbage.engine.kernels.compiler import inlined, kernel
from cribbage.engine.kernels.forecast import cards_that_fit
from cribbage.engine.kernels.lanes import (
    Lanes,
    load,
    rounded,
    spread,
    store,
    store_steps,
    total,
    where_positive,
)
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
    hidden_layer,
    liking_for_card,
    private_features,
    public_features,
    sum_of_rows,
)
from cribbage.engine.structs import Array, Struct, field
from cribbage.engine.tables import (
    BY_CARD_LEFT,
    BY_CHANCES_LEFT,
    BY_LOWEST_LEFT,
    BY_NEED,
    DEALER,
    FEATURE_ROWS,
    FINEST,
    PONE,
    UNITS,
    Tables,
)
from cribbage.engine.training.splits import NEVER, draw
from cribbage.engine.wasm.workspace import Playout

_SHARPNESS = 4.0  # Low, so that the play goes on from second-rate cards too.
_UNIT = 0.015  # One more in liking is this much more chance of winning.
_SLIGHT = 1e-5  # A pull that is not worth the time of a step.


class Learner(Struct):
    pace: float = field(float32)
    features: Array = field(float32, FEATURE_ROWS, UNITS)  # The understudy has them rounded.
    # The sum of the squares of the steps asked of each row so far.
    feature_steps: Array = field(float32, FEATURE_ROWS, 1)
    output_steps: Array = field(float32, 2, 1)
    # For each card of the hand.
    hidden: Array = field(float32, 4, UNITS)
    likings: Array = field(float32, 4)
    odds: Array = field(float32, 4)
    surprises: Array = field(float32, 4)  # By how much it did better than it was liked.


def begin(tables: Tables) -> Learner:
    """At first the understudy has only random whims, about counts and the cards left."""
    learner, student, dice = Learner.blank(), tables.understudy, np.random.default_rng(0)
    for rows in (slice(BY_NEED, BY_CHANCES_LEFT), slice(BY_CARD_LEFT, BY_LOWEST_LEFT)):
        learner.features[rows] = dice.normal(0, 0.07, learner.features[rows].shape)
    student.features[...] = np.rint(learner.features * FINEST)
    student.outputs[...] = np.resize([0.2, -0.2], UNITS)
    learner.feature_steps[...], learner.output_steps[...] = 0.6, 1000
    return learner


@kernel
def try_cards(tables: Tables, learner: Learner, playout: Playout) -> None:
    """Play a deal from the cut, and learn from every choice."""
    node = first_node()
    pones, dealers = set_of(playout.splits[PONE, :4]), set_of(playout.splits[DEALER, :4])
    while not (is_over(node) or pegged_out(node, playout.forecast.holes)):
        held, hand = cards_of(node, node.turn), dealers if node.turn == DEALER else pones
        fitting, at = cards_that_fit(held, hand, fits(tables.piles, node)), 0
        if fitting == 0:
            node = after_go(node)
            continue
        if member(held, hand, 0) < member(held, hand, fitting - 1):
            _try_each(tables, learner, playout, node, (pones, dealers), fitting)
            _learn(tables, learner, playout, node, hand, fitting)
            at = draw(playout, learner.likings[:fitting], _SHARPNESS)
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
def _try_each(
    tables: Tables,
    learner: Learner,
    playout: Playout,
    node: Node,
    hands: tuple[int, int],
    fitting: int,
) -> None:
    seat, dice = node.turn, playout.dice
    for at in range(fitting):
        learner.likings[at], learner.surprises[at] = NEVER, 0
        if not is_repeat(cards_of(node, seat), hands[seat], at):
            features = _features(tables, playout, node, hands[seat], at)
            hidden = hidden_layer(sum_of_rows(tables, features))
            store(learner.hidden[at], 0, hidden)
            learner.likings[at] = liking_for_card(tables, seat, hidden)
            playout.dice = dice
            after, pones, dealers = _lay(tables, node, hands[PONE], hands[DEALER], at)
            wins = settle(tables, playout, play_on(tables, playout, after, pones, dealers)).wins
            learner.surprises[at] = (1 - 2 * seat) * wins - _UNIT * learner.likings[at]


@kernel
def _learn(
    tables: Tables, learner: Learner, playout: Playout, node: Node, hand: int, fitting: int
) -> None:
    odds, most, whole, shared = learner.odds, NEVER, 0.0, 0.0
    for at in range(fitting):
        most = max(most, learner.likings[at])
    for at in range(fitting):
        odds[at] = np.exp(learner.likings[at] - most)
        whole, shared = whole + odds[at], shared + odds[at] * learner.surprises[at]
    outputs, apart, pace = tables.understudy.outputs[node.turn], spread(0), learner.pace
    for at in range(fitting):
        pull = 2 * odds[at] / whole * (learner.surprises[at] - shared / whole)
        if abs(pull) > _SLIGHT:
            hidden = load(learner.hidden[at], 0)
            apart = apart + spread(pull) * where_positive(hidden, hidden)
            slope = spread(pull) * where_positive(hidden, load(outputs, 0))
            for row in _features(tables, playout, node, hand, at):
                _step(learner.features[row], learner.feature_steps[row], slope, pace)
                steps = rounded(load(learner.features[row], 0) * spread(FINEST))
                store_steps(tables.understudy.features[row], 0, steps)
    _step(outputs, learner.output_steps[node.turn], apart, pace / 4)


@inlined
def _step(row: Array, steps: Array, slope: Lanes, pace: float) -> None:
    steps[0] += total(slope * slope)
    store(row, 0, load(row, 0) + slope * spread(pace / np.sqrt(steps[0])))
