"""What an average six cards are worth, which is what the luck of a deal is measured against.

The engine's chance before a deal assumes the usual habits for that part of the board. Its best
discard fits the exact score, and so does a little better, most of all near the end. Left in, that
margin would show as good luck for both sides, so it is measured and taken out.
"""

import json
import random
from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise, product
from pathlib import Path
from statistics import fmean

from cribbage import engine
from cribbage.cards import DECK, Cards
from cribbage.rules.positions import DiscardPosition

MARGINS_FILE = Path(__file__).with_name("margins.json")

# Holes to go, in bands that narrow towards the end. A margin is in hundredths of a per cent.
_EDGES = (1, 2, 3, 4, 6, 8, 10, 12, 14, 17, 20, 24, *range(28, 113, 6), 121, 122)
_BANDS = [range(start, end) for start, end in pairwise(_EDGES)]
_UNIT = 10_000
_POOL, _SAMPLE = 30_000, 120
_DECIDED = 0.0005

ROWS = 2 * len(_BANDS)


def expected_chance(position: DiscardPosition) -> float:
    """The chance of winning with the best discard, on average over every hand at this score."""
    mine, theirs = (bisect(_EDGES, position.target - score) - 1 for score in position.scores)
    margin = _margins()[position.dealer * len(_BANDS) + mine][theirs] / _UNIT
    return min(1.0, max(0.0, _before_deal(position) + margin))


@cache
def _margins() -> list[list[int]]:
    margins: list[list[int]] = json.loads(MARGINS_FILE.read_text(encoding="utf-8"))
    return margins


def measure_margins() -> Iterator[list[int]]:
    """A row for each of my bands, as pone and then as dealer, with a column for each of theirs."""
    dice = random.Random(0)
    for dealer in (False, True):
        pool = [tuple(dice.sample(DECK, 6)) for _ in range(_POOL)]
        pool.sort(key=lambda hand: engine.rank(DiscardPosition(hand, dealer))[0].win)
        for mine in _BANDS:
            yield [_margin(pool, dealer, mine, theirs, dice) for theirs in _BANDS]


def _margin(
    pool: Sequence[Cards], dealer: bool, mine: range, theirs: range, dice: random.Random
) -> int:
    """Hands are taken at even steps from the worst to the best, so that a few stand for all."""
    step = _POOL // _SAMPLE
    scores = [(121 - one, 121 - other) for one, other in product(mine, theirs)]
    hands = pool[dice.randrange(step) :: step]
    positions = [DiscardPosition(hand, dealer, dice.choice(scores)) for hand in hands]
    if not _DECIDED < fmean(map(_before_deal, positions)) < 1 - _DECIDED:
        return 0
    return round(_UNIT * fmean(engine.rank(each)[0].win - _before_deal(each) for each in positions))


def _before_deal(position: DiscardPosition) -> float:
    scores, dealer, target = position.scores, position.dealer, position.target
    return engine.chance_before_deal(scores, dealer=dealer, target=target)
