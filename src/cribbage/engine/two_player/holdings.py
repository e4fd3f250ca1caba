"""What the other player still holds: the search's belief, made less sure of itself."""

from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from cribbage.engine.structs import Array
from cribbage.engine.tables import RANKS
from cribbage.engine.two_player.ranking import play_question
from cribbage.engine.wasm.machine import shipped
from cribbage.rules.positions import ToPlay

_LIKELIEST = 3
# The belief narrows to one hand mostly after a card that a good player would seldom lay, and that
# is more often a whim than a tell. So this much of the likeliest hand's chance is shared among all.
_DOUBT = 0.4


class Holdings(NamedTuple):
    ranks: list[float]  # From the ace up, the chance that they hold at least one.
    hands: list[tuple[tuple[int, ...], float]]  # The likeliest, by their ranks.


def holdings(position: ToPlay) -> Holdings:
    held = len(position.kept) - sum(not mine for _, mine in position.turns)
    believed, (hands, has_rank) = shipped().belief(play_question(position)), _hands_of(held)
    # What is left of one keep is left of no other, so no hand comes twice.
    numbers, weights = believed["hand"], believed["weight"].astype(float)
    weights += _DOUBT * weights.max() / len(weights)
    chances = weights / weights.sum()
    likeliest = chances.argsort()[: -_LIKELIEST - 1 : -1].tolist()
    return Holdings(
        (chances @ has_rank.take(numbers, axis=0)).tolist(),
        [(hands[numbers[at]], chances.item(at)) for at in likeliest],
    )


@cache
def _hands_of(size: int) -> tuple[list[tuple[int, ...]], Array]:
    """In the order that the kernels number them, and which ranks each has."""
    ranks = range(1, RANKS + 1)
    hands = list(combinations_with_replacement(ranks, size))
    return hands, np.array([[rank in hand for rank in ranks] for hand in hands], float)
