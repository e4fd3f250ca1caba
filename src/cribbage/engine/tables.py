"""What self-play taught the engine. `cribbage train` writes the file; this reads it as needed."""

from collections.abc import Mapping
from enum import IntEnum
from functools import cache, cached_property
from io import BytesIO
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cribbage.engine import piles

Array = NDArray[Any]

TABLES_FILE = Path(__file__).with_name("tables.npz")
HOLES = 121
_MOST_IN_A_DEAL = 100


class Stance(IntEnum):
    """What matters at a score, and so how good players keep, throw and peg there."""

    EVEN = 0  # A point for one is as good as a point against the other.
    PONE = 1  # Pone's points count most: pone presses and the dealer defends.
    DEALER = 2  # The dealer's points count most.
    DEALER_PEGS = 3  # Pone will count out, unless the dealer pegs out first.
    RACE = 4  # Both are likely to peg out.


class Habits(NamedTuple):
    """How each seat behaves in one stance. The first index is the seat."""

    keeps: Array  # How likely a keep is, for each way to be dealt it.
    throws: Array
    hands: Array  # [seat, starter's rank, points]
    pegging: Array  # [seat, keep, pone's points, dealer's points]: square roots of chances.


class Tables:
    def __init__(self, arrays: Mapping[str, Array]) -> None:
        self._arrays = arrays
        self._loaded: dict[str, Array] = {}
        self._lock = Lock()

    def __getitem__(self, name: str) -> Array:
        with self._lock:
            if name not in self._loaded:
                self._loaded[name] = self._arrays[name]
            return self._loaded[name]

    def load_all(self) -> None:
        for name in self._arrays:
            self[name]

    def stance(self, pone_hole: int, dealer_hole: int) -> int:
        return int(self["stances"][pone_hole, dealer_hole])

    def habits(self, stance: int) -> Habits:
        return Habits(*[self[f"{name}_{stance}"] for name in Habits._fields])

    def policy(self, stance: int) -> Array:
        return self[f"policy_{stance}"]

    @cached_property
    def piles(self) -> Array:
        return piles.assemble(self["pile_next"], self["pile_points"], self["pile_fits"])

    @cached_property
    def after_show(self) -> Array:
        return after_show(self["pone_wins"])


def holes(scores: tuple[int, int], dealer: bool, target: int) -> tuple[int, int]:
    """Pone's hole and the dealer's. A game to 61 is the long board from hole 60."""
    mine, theirs = (score + HOLES - target for score in scores)
    return (theirs, mine) if dealer else (mine, theirs)


def after_show(pone_wins: Array) -> Array:
    """Pone's chance by [pone's hole, dealer's hole] once all is counted, holes past the end too."""
    size = HOLES + _MOST_IN_A_DEAL
    chances = np.zeros((size, size), np.float32)
    chances[:HOLES, :HOLES] = 1 - pone_wins.T  # The deal passes.
    chances[HOLES:] = 1  # Pone counts first.
    return chances


@cache
def shipped() -> Tables:
    return Tables(np.load(BytesIO(TABLES_FILE.read_bytes())))
