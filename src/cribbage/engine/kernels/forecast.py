"""How a player is expected to choose a card: as a good player would, but for a share of habit.

The good player is the policy until the game is late, and then the understudy.
"""

from cribbage.engine.kernels.compiler import as_index, as_int, as_single, inlined, kernel
from cribbage.engine.kernels.lanes import load_steps, store_steps
from cribbage.engine.kernels.ranks import is_repeat, member, without
from cribbage.engine.kernels.the_play import Node, cards_of, fits, need_of, pile_of
from cribbage.engine.kernels.understudy import (
    exp,
    hidden_layer,
    is_late,
    liking_for_card,
    private_features,
    public_features,
    sum_of_rows,
)
from cribbage.engine.tables import DEALER, PONE, Pile, Policy, Tables
from cribbage.engine.wasm.workspace import Forecast

HABIT = 0.3
CERTAIN = 15  # The policy's weights are out of this.
_ROWS = Policy.ROWS
_NEAR = 16
_MOST_FOR_A_CARD = 14  # Four of a kind that also makes 15 or 31.


@inlined
def begin_play(
    forecast: Forecast, pone_hole: int, dealer_hole: int, late_habit: float, sharpness: float
) -> None:
    forecast.holes[PONE], forecast.holes[DEALER] = pone_hole, dealer_hole
    forecast.late, forecast.sharpness = is_late(forecast.holes), sharpness
    forecast.habit = late_habit if forecast.late else HABIT


@inlined
def come_to(tables: Tables, forecast: Forecast, node: Node) -> None:
    """Get ready to ask `card_odds` about hands at a node."""
    forecast.ranks_seen = 0
    if not forecast.late and cards_of(node, node.turn) > 1:
        find_row(tables.policy, forecast, node.history)


@kernel
def find_row(policy: Policy, forecast: Forecast, history: int) -> None:
    """Spread a history's row of the policy over `forecast.entries`.

    A search comes to the histories of each length in order, so it looks on from the last found.
    """
    length = 0
    while history >> 4 * length:
        length += 1
    row, rows = forecast.last_rows[length], _NEAR
    if policy.histories[row] > history:
        row = 0
    while row + rows < _ROWS and policy.histories[row + rows] <= history:
        row, rows = row + rows, 2 * rows
    rows = min(rows, _ROWS - row)
    while rows > 1:
        half = rows >> 1
        row += half * (policy.histories[as_index(row + half)] <= history)
        rows -= half
    forecast.last_rows[length], forecast.visit = row, forecast.visit + 1
    if policy.histories[row] == history:
        for at in range(policy.starts[row], policy.starts[row + 1]):
            entry = forecast.entries[policy.hands[as_index(at)]]
            entry.visit, entry.weights = forecast.visit, policy.weights[as_index(at)]


@inlined
def card_odds(tables: Tables, forecast: Forecast, node: Node, hand: int, hand_points: int) -> int:
    """Fill `forecast.odds` for the cards of a hand that fit, and return how many they are."""
    held, pile = cards_of(node, node.turn), pile_of(tables.piles, node)
    fitting = cards_that_fit(held, hand, fits(tables.piles, node))
    if fitting <= 1:
        forecast.odds[0] = 1
        return fitting
    if forecast.late:
        _by_understudy(tables, forecast, node, hand, hand_points, fitting)
    else:
        by_policy(forecast, pile, held, hand, fitting)
    _make_sum(forecast, fitting, as_single(1) - forecast.habit)
    if forecast.habit > 0:
        _add_habit(forecast, pile, held, hand, fitting)
        need = need_of(node, forecast.holes, node.turn)
        if need <= _MOST_FOR_A_CARD:
            _prefer_winners(forecast, pile, held, hand, fitting, need)
    return fitting


@inlined
def _make_sum(forecast: Forecast, fitting: int, wanted: float) -> None:
    whole = as_single(0)
    for at in range(fitting):
        whole += forecast.odds[at]
    for at in range(fitting):
        forecast.odds[at] *= wanted / whole


@inlined
def _add_habit(forecast: Forecast, pile: Pile, held: int, hand: int, fitting: int) -> None:
    whole = as_single(0)
    for at in range(fitting):
        whole += _appeal(pile, held, hand, at)
    each = forecast.habit / whole
    for at in range(fitting):
        forecast.odds[at] += each * _appeal(pile, held, hand, at)


@inlined
def cards_that_fit(held: int, hand: int, ranks: int) -> int:
    fitting = 0
    for at in range(held):
        fitting += member(held, hand, at) < ranks
    return fitting


@inlined
def most_appealing(pile: Pile, held: int, hand: int, fitting: int) -> int:
    best = 0
    for at in range(1, fitting):
        if pile.appeal[member(held, hand, at)] > pile.appeal[member(held, hand, best)]:
            best = at
    return best


@inlined
def by_policy(forecast: Forecast, pile: Pile, held: int, hand: int, fitting: int) -> None:
    entry = forecast.entries[as_index(hand)]
    listed, usual = as_int(entry.weights), CERTAIN << 4 * most_appealing(pile, held, hand, fitting)
    weights = listed if entry.visit == forecast.visit else usual
    for at in range(4):
        forecast.odds[at] = weights >> 4 * at & CERTAIN


@inlined
def _appeal(pile: Pile, held: int, hand: int, at: int) -> float:
    appeal: float = pile.appeal[member(held, hand, at)]
    return appeal * as_single(not is_repeat(held, hand, at))


@inlined
def _by_understudy(
    tables: Tables, forecast: Forecast, node: Node, hand: int, hand_points: int, fitting: int
) -> None:
    held, odds, best = cards_of(node, node.turn), forecast.odds, as_single(-1e9)
    for at in range(fitting):
        odds[at] = -1e9
        if not is_repeat(held, hand, at):
            rank, rest = member(held, hand, at), without(held, hand, at)
            if not forecast.ranks_seen >> rank & 1:
                forecast.ranks_seen |= 1 << rank
                public = public_features(tables.piles, node, forecast.holes, rank)
                store_steps(forecast.contexts[rank], 0, sum_of_rows(tables, public))
            private = private_features(tables.piles, node, forecast.holes, rank, rest, hand_points)
            steps = sum_of_rows(tables, private) + load_steps(forecast.contexts[rank], 0)
            odds[at] = liking_for_card(tables, node.turn, hidden_layer(steps))
            best = max(best, odds[at])
    for at in range(fitting):
        behind = forecast.sharpness * (odds[at] - best)
        odds[at] = 1 if behind == 0 else exp(behind) if behind > -8 else 0


@inlined
def _prefer_winners(
    forecast: Forecast, pile: Pile, held: int, hand: int, fitting: int, need: int
) -> None:
    """Anyone who can peg out is all but sure to."""
    for at in range(fitting):
        if pile.points[member(held, hand, at)] >= need and not is_repeat(held, hand, at):
            forecast.odds[at] += as_single(1000)
    _make_sum(forecast, fitting, as_single(1))
