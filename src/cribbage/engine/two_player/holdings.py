"""What the other player still holds: the search's belief, made less sure of itself."""

from collections.abc import Callable, Iterable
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
    (numbers, chances), (hands, has_rank) = believed(position), hands_of(_held(position))
    likeliest = chances.argsort()[: -_LIKELIEST - 1 : -1].tolist()
    return Holdings(
        (chances @ has_rank.take(numbers, axis=0)).tolist(),
        [(hands[numbers[at]], chances.item(at)) for at in likeliest],
    )


def chance_of_holding(position: ToPlay) -> Callable[[Iterable[int]], float]:
    """For any ranks, the chance that they hold a card of one of them."""
    numbers, chances = believed(position)
    held = _rank_bits(_held(position)).take(numbers)
    return lambda ranks: float(chances @ (held & sum([1 << rank for rank in ranks]) != 0))


def believed(position: ToPlay) -> tuple[Array, Array]:
    """The numbers of the hands that they may hold, and the chance of each."""
    belief = shipped().belief(play_question(position))
    # What is left of one keep is left of no other, so no hand comes twice.
    weights = belief["weight"].astype(float)
    weights += _DOUBT * weights.max() / len(weights)
    return belief["hand"], weights / weights.sum()


def _held(position: ToPlay) -> int:
    return len(position.kept) - sum(not mine for _, mine in position.turns)


@cache
def _rank_bits(size: int) -> Array:
    bits: Array = (hands_of(size)[1] @ 2 ** np.arange(1, RANKS + 1)).astype(int)
    return bits


@cache
def hands_of(size: int) -> tuple[list[tuple[int, ...]], Array]:
    """In the order that the kernels number them, and which ranks each has."""
    ranks = range(1, RANKS + 1)
    hands = list(combinations_with_replacement(ranks, size))
    return hands, np.array([[rank in hand for rank in ranks] for hand in hands], float)
