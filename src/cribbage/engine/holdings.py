"""What the search believes that the other player still holds."""

from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from cribbage.engine.layout import Array
from cribbage.engine.machine import shipped
from cribbage.engine.ranking import play_question
from cribbage.engine.tables import RANKS
from cribbage.rules.positions import PlayPosition

_LIKELIEST = 3


class Holdings(NamedTuple):
    ranks: list[float]  # From the ace up, the chance that they hold at least one.
    hands: list[tuple[tuple[int, ...], float]]  # The likeliest, by their ranks.


def holdings(position: PlayPosition) -> Holdings:
    held = len(position.kept) - sum(not mine for _, mine in position.played)
    belief = shipped().belief(play_question(position))
    believed, (hands, has_rank) = belief.holdings[: belief.length], _hands_of(held)
    weights = np.bincount(believed["hand"], believed["weight"], len(hands))
    chances = weights / weights.sum()
    likeliest = np.argsort(-chances, kind="stable")[:_LIKELIEST].tolist()
    return Holdings(
        (chances @ has_rank).tolist(),
        [(hands[at], float(chances[at])) for at in likeliest if chances[at]],
    )


@cache
def _hands_of(size: int) -> tuple[list[tuple[int, ...]], Array]:
    """In the order that the kernels number them, and which ranks each has."""
    ranks = range(1, RANKS + 1)
    hands = list(combinations_with_replacement(ranks, size))
    return hands, np.array([[rank in hand for rank in ranks] for hand in hands], float)
