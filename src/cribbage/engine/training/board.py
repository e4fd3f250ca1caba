"""Pone's prospects from every pair of holes, worked out from the end of the game backwards."""

import numpy as np

from cribbage.engine.kernels.compiler import compiled
from cribbage.engine.kernels.playouts import play_deal
from cribbage.engine.kernels.prospects import mean, nothing, plus
from cribbage.engine.kernels.understudy import is_late
from cribbage.engine.structs import Array
from cribbage.engine.tables import HOLES, SKUNK_LINE, SKUNKED, SKUNKS, WINS, Tables
from cribbage.engine.training.self_play import deal_and_discard, sit_down
from cribbage.engine.wasm.workspace import Playout

_LATE_SHARE = 10  # Late deals are mostly won or lost outright, so an average needs more of them.
_DECIDED_SHARE = 0.2


def guess(tables: Tables) -> None:
    """A board to start from: a lead of twelve holes is worth about three to one."""
    pone, dealer = np.indices((HOLES, HOLES))
    tables.after_show[WINS, :HOLES, :HOLES] = 1 / (1 + np.exp((dealer - 3 - pone) / 11))
    tables.after_show[WINS, HOLES:] = 1  # Pone counts first.
    tables.after_show[SKUNKED, : SKUNK_LINE + 1, HOLES:] = 1


def pone_wins(tables: Tables) -> Array:
    """Before the deal, by [pone's hole, dealer's hole]. After a show the deal passes."""
    wins: Array = 1 - tables.after_show[WINS, :HOLES, :HOLES].T.astype(float)
    return wins


def work_out(tables: Tables, playout: Playout, holes_between_them: int, deals: int) -> None:
    """One diagonal of the board. Every deal scores, so it depends only on those beyond it."""
    for pone in range(max(holes_between_them - HOLES + 1, 0), min(holes_between_them + 1, HOLES)):
        _settle(tables, playout, np.array([pone, holes_between_them - pone]), deals)


@compiled
def _settle(tables: Tables, playout: Playout, holes: Array, deals: int) -> None:
    """Every score is dealt the same cards, so that a better score does not look worse by luck."""
    pone, dealer = holes[0], holes[1]
    so_far = tables.after_show[WINS, dealer, pone]
    share = max(4 * so_far * (1 - so_far), _DECIDED_SHARE) * (_LATE_SHARE if is_late(holes) else 1)
    sums, played = nothing(), round(deals * share)
    sit_down(tables, playout, holes)
    for number in range(played):
        sums = plus(sums, 1.0, play_deal(tables, playout, holes, deal_and_discard(playout, number)))
    prospects = mean(sums, float(played))
    tables.after_show[WINS, dealer, pone] = 1 - prospects.wins
    tables.after_show[SKUNKS, dealer, pone] = prospects.skunked
    tables.after_show[SKUNKED, dealer, pone] = prospects.skunks
