"""The chance of winning a game of Solitaire between deals, by how rich a pack is left.

The tables are the classic game's. `benchmarks/solitaire.py` measures the figures that fit them
to the other forms.
"""

import numpy as np

from cribbage.engine import tables
from cribbage.engine.structs import Array
from cribbage.engine.tables import PAR, RANKS, STEPS
from cribbage.rules.solitaire import Form

ONE_DEAL_CHANCE = 0.36
# What the play adds to the deals to come, for each card left of a rank; and to their spread.
PEGGING = np.array([0.55, 1.28, 1.78, 1.36, 1.68, 1.25, 0.47, 0.39, 0.76, 0.6, 0.5, 0.62, 0.17])
STRETCH = 1.24


def by_rank(cards: Array) -> Array:
    """For card numbers along the last axis: how many there are of each rank."""
    counts: Array = (cards[..., None] >> 2 == np.arange(RANKS)).sum(axis=-2)
    return counts


def shows_to_come(ranks: Array, deals: int) -> Array:
    """The mean total of so many deals of the classic game, from a pack with these ranks."""
    points: Array = (ranks @ tables.shipped("richness")[deals] * ranks).sum(axis=-1)
    return points


def chance(form: Form, total: Array | int, ranks: Array, deals: int) -> Array:
    """With so many deals to come, from a pack with these ranks."""
    if deals and form is Form.ONE_DEAL:
        return np.array(ONE_DEAL_CHANCE)
    surplus = total + shows_to_come(ranks, deals) - form.to_beat - 1
    if deals and form.pegs:
        surplus = (surplus + ranks @ PEGGING) / STRETCH
    chances: Array = tables.shipped("outlook")[deals, PAR + np.rint(STEPS * surplus).astype(int)]
    return chances
