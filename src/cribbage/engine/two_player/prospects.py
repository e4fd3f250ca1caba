"""The kernels answer with pone's prospects. A ranking is of the mover's."""

import numpy as np

from cribbage.engine.structs import Array
from cribbage.engine.tables import SKUNKED, SKUNKS, WINS
from cribbage.engine.wasm.questions import LEAD, PROSPECTS

# From pone's prospects to the dealer's: the rest of the wins, the skunks changed round, less lead.
_WIN, _SWAP = np.eye(PROSPECTS)[WINS], np.diag([-1.0, 1, 1, -1])[[WINS, SKUNKED, SKUNKS, LEAD]]


def as_mine(prospects: Array, dealer: bool) -> Array:
    return prospects @ _SWAP + _WIN if dealer else prospects


def in_bounds(prospects: list[float]) -> list[float]:
    """Rounding can leave a chance just outside them."""
    *chances, lead = prospects
    return [0.0 if each < 0 else 1.0 if each > 1 else each for each in chances] + [lead]
