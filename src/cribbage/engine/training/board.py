"""The chance of winning from every pair of holes, and the stance that each calls for."""

from collections.abc import Sequence

import numpy as np

from cribbage.engine.compiler import hot
from cribbage.engine.discarding import PEGS
from cribbage.engine.ranks import Array
from cribbage.engine.tables import HOLES, Stance, after_show
from cribbage.engine.training.self_play import Outcomes

_LOPSIDED = 0.31  # One side's points matter less than this share of the two together.
_SHORT_RACE = 4


def rough_chances() -> Array:
    """A first guess, to start from: a lead of twelve holes is worth about three to one."""
    pone, dealer = np.indices((HOLES, HOLES))
    return 1 / (1 + np.exp((dealer + 3 - pone) / 11))  # type: ignore[no-any-return]


def chances(outcomes: Sequence[Outcomes], stances: Array) -> Array:
    """Pone's chance before the deal, by [pone's hole, dealer's hole], from the end backwards."""
    wins = np.zeros((HOLES, HOLES))
    board = after_show(wins)
    for pone, dealer in sorted(np.ndindex(HOLES, HOLES), key=sum, reverse=True):
        wins[pone, dealer] = _deal(
            outcomes[int(stances[pone, dealer])], board, pone, dealer, 0, 0, 0
        )
        board[dealer, pone] = 1 - wins[pone, dealer]
    return wins.clip(0, 1).astype(np.float32)


def stakes(even: Outcomes, wins: Array) -> Array:
    """What one more point is worth at each score: to pone, in the dealer's play, in their show."""
    board, worth = after_show(wins), np.zeros((3, HOLES, HOLES))
    for pone, dealer in np.ndindex(HOLES, HOLES):
        usual = _deal(even, board, pone, dealer, 0, 0, 0)
        for at, extra in enumerate(((1, 0, 0), (0, 1, 1), (0, 0, 1))):
            worth[at, pone, dealer] = abs(_deal(even, board, pone, dealer, *extra) - usual) + 1e-9
    return worth


def stances(worth: Array) -> Array:
    pone, dealer_pegs, dealer_shows = worth
    share = pone / (pone + dealer_pegs)
    only_pegging = dealer_shows < dealer_pegs / 2
    both_near = (np.indices((HOLES, HOLES)) >= HOLES - _SHORT_RACE).all(axis=0)
    rules = {
        Stance.RACE: both_near | (only_pegging & (abs(share - 0.5) <= 0.5 - _LOPSIDED)),
        Stance.PONE: share > 1 - _LOPSIDED,
        Stance.DEALER_PEGS: only_pegging,
        Stance.DEALER: share < _LOPSIDED,
    }
    return np.select(list(rules.values()), list(rules), Stance.EVEN).astype(np.uint8)


@hot
def _deal(
    outcomes: Outcomes,
    board: Array,
    pone: int,
    dealer: int,
    more_pone: int,
    more_pegged: int,
    more_dealer: int,
) -> float:
    """Pone's chance over one deal, with points added to each outcome."""
    chance = 0.0
    for row in range(len(outcomes.chances)):
        pegged, pone_total, dealer_total = outcomes.points[row]
        if dealer + pegged + more_pegged < HOLES:
            after = board[pone + pone_total + more_pone, dealer + dealer_total + more_dealer]
            chance += outcomes.chances[row] * after
    dealer_need, pone_need = HOLES - dealer - more_pegged, HOLES - pone - more_pone
    if dealer_need > 0 and pone_need <= 0:
        return 1.0
    if 0 < dealer_need <= PEGS and pone_need <= PEGS:
        chance += outcomes.pone_first[pone_need - 1, dealer_need - 1]
    return chance
