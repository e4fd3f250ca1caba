"""Levels. All choose from one ranking, and the weaker ones less carefully."""

import math
import random
from collections.abc import Sequence

from cribbage.engine.choices import Choice
from cribbage.errors import UnreadableError

# A choice that gives up this much of the chance of winning is e times less likely than the best,
# in a level game. The master's is just enough to vary its play between equally good cards.
_CARELESSNESS = {"beginner": 0.05, "casual": 0.03, "club": 0.013, "master": 0.0001}
LEVELS = tuple(_CARELESSNESS)

_ALL_BUT_DECIDED = 1e-4


def check_level(level: str) -> None:
    if level not in LEVELS:
        raise UnreadableError(f"the levels are {', '.join(LEVELS)}, not {level[:40]!r}")


def pick(ranked: Sequence[Choice], level: str, dice: random.Random) -> Choice:
    """Small errors come often and large ones seldom, as people's do."""
    best = ranked[0].win
    # As a game is decided, a point moves the chance less, so the scale shrinks with it.
    doubt = 4 * best * (1 - best)
    if doubt < _ALL_BUT_DECIDED:
        return ranked[0]
    scale = _CARELESSNESS[level] * doubt
    weights = [math.exp(min(choice.win - best, 0) / scale) for choice in ranked]
    return dice.choices(ranked, weights)[0]
