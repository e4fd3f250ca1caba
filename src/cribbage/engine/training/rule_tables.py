"""Tables that follow from the rules alone. They are worked out with the readable scorer."""

from functools import cache
from itertools import combinations_with_replacement

import numpy as np

from cribbage.cards import Card
from cribbage.cards.scoring import MAX_COUNT, fifteens, pair_made, pairs, run_made, runs, total
from cribbage.engine.ranks import Array

_CARDS = [Card(rank, "C") for rank in range(1, 14)]
_LONGEST_RUN = 7

_Row = tuple[tuple[int, int], ...]  # For each rank that fits: the next pile, and the points.


def rank_points() -> Array:
    """Fifteens, pairs and runs, by [keep, starter's rank]."""

    @cache
    def points(five: tuple[Card, ...]) -> int:
        return total([*fifteens(five), *pairs(five), *runs(five)])

    keeps = combinations_with_replacement(_CARDS, 4)
    table = [[points(tuple(sorted([*keep, card]))) for card in _CARDS] for keep in keeps]
    return np.array(table, np.uint8)


def piles() -> dict[str, Array]:
    """The smallest machine that scores every pile."""
    numbers: dict[_Row, int] = {(): 0}

    def row(count: int, tail: tuple[Card, ...]) -> _Row:
        moves = []
        for card in _CARDS:
            if (after := count + card.value) <= MAX_COUNT:
                pile = (*tail, card)
                points = 2 * (after in (15, MAX_COUNT)) + total([*pair_made(pile), *run_made(pile)])
                moves.append((number(after, _live_tail(pile)), points))
        return tuple(moves)

    @cache
    def number(count: int, tail: tuple[Card, ...]) -> int:
        return numbers.setdefault(row(count, tail), len(numbers))

    empty = row(0, ())
    following = np.zeros((13, len(numbers)), np.uint16)
    points, fits = np.zeros_like(following, np.uint8), np.zeros(len(numbers), np.uint8)
    for moves, at in numbers.items():
        # At 31 nothing fits, and the pile that follows is the empty one: both are pile 0.
        fits[at] = len(moves or empty)
        following[: fits[at], at], points[: fits[at], at] = np.array(moves or empty).T
    return {"pile_next": following, "pile_points": points, "pile_fits": fits}


def _live_tail(pile: tuple[Card, ...]) -> tuple[Card, ...]:
    """The newest cards that could still be part of a pair or a run."""
    for start in range(len(pile)):
        ranks = [card.rank for card in pile[start:]]
        alike = len(set(ranks)) == 1 and len(ranks) < 4
        if alike or (len(set(ranks)) == len(ranks) and max(ranks) - min(ranks) < _LONGEST_RUN):
            return pile[start:]
    return pile
