"""Piles as the states of a small machine: piles that will always score alike are one state.

Pile 0 is empty, and making 31 leads back to it.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

_PILE = np.dtype(
    [
        ("next", np.uint16, 13),
        ("points", np.uint8, 13),
        ("fits", np.uint8),  # The ranks below this can be laid.
        ("appeal", np.float32, 13),  # To an ordinary player, who looks one card ahead.
    ]
)
_VALUES = np.minimum(np.arange(1, 14), 10)

# An ordinary player takes points, shuns replies that score, and sheds high cards first.
_REPLIES_FEARED = 2.5
_SHEDDING = 0.02
_CARELESSNESS = 0.4
_IRRESISTIBLE = 8


def assemble(following: NDArray[Any], points: NDArray[Any], fits: NDArray[Any]) -> NDArray[Any]:
    """`following` and `points` are by [rank, pile], which packs smaller."""
    piles = np.empty(len(fits), _PILE)
    piles["next"], piles["points"], piles["fits"] = following.T, points.T, fits
    danger = points.mean(axis=0)[following.T]
    worth = points.T - _REPLIES_FEARED * danger + _SHEDDING * _VALUES
    piles["appeal"] = np.exp(np.minimum(worth, _IRRESISTIBLE) / _CARELESSNESS)
    return piles
