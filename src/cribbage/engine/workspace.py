"""All that a search of the play works on: one record, so that a call passes one pointer."""

from typing import Any

import numpy as np

from cribbage.engine.ranks import HAND_SCORES, KEEPS, Array

MOST_PEGGED = 32
_DEPTH = 24
# A kind of hand is its points by rank * 4, + 2 if it may be a flush, + 1 if it may hold nobs.
_KINDS_OF_HAND = HAND_SCORES * 4

Search = Any
_SEARCH = np.dtype(
    [
        ("seat", np.int64),
        ("holes", np.int64, 2),  # By seat, before the first card of the play.
        ("hand_points", np.int64),
        ("habit", np.float64),
        ("crib", np.float64, HAND_SCORES),
        ("nobs", np.float64),
        ("flush", np.float64),
        ("odds", np.float32, (2, 4)),
        ("likelihood", np.float64, (_DEPTH, 14)),
        ("beliefs", np.float32, (_DEPTH, 14, 455)),  # [depth, their choice, set then held]
        ("kinds", np.uint8, KEEPS),
        ("leaves", np.float32, (_KINDS_OF_HAND, MOST_PEGGED, MOST_PEGGED)),
        ("after_show", np.float32, (MOST_PEGGED + HAND_SCORES, MOST_PEGGED + 2 * HAND_SCORES)),
    ],
    align=True,
)


def new_search() -> Array:
    return np.empty(1, _SEARCH)
