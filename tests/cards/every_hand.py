from functools import cache
from itertools import combinations

import numpy as np

from cribbage import count_many


@cache
def distribution(*, crib):
    """How many of all hands with their starters have each count."""
    fours = np.array(list(combinations(range(52), 4)), np.uint8)
    counts = np.zeros(30, np.int64)
    for starter in range(52):
        hands = np.insert(fours[(fours != starter).all(axis=1)], 4, starter, axis=1)
        counts += np.bincount(count_many(hands, crib=crib), minlength=30)
    return counts.tolist()
