"""Tables that follow from the rules alone. They are worked out with the readable scorer."""

from functools import cache
from itertools import combinations_with_replacement

import numpy as np

from cribbage.cards import Card
from cribbage.cards.scoring import MAX_COUNT, fifteens, pair_made, pairs, run_made, runs, total
from cribbage.engine.kernels.ranks import JACK_AT, MEMBERS
from cribbage.engine.structs import Array
from cribbage.engine.tables import POINTS_SEEN, RANKS, Tables

_CARDS = [Card(rank, "C") for rank in range(1, RANKS + 1)]
_LONGEST_RUN = 7

# An ordinary player takes points, shuns replies that score, and sheds high cards first.
_REPLIES_FEARED = 2.5
_SHEDDING = 0.02
_CARELESSNESS = 0.4
_IRRESISTIBLE = 8

_Row = tuple[tuple[int, int], ...]  # For each rank that fits: the next pile, and the points.


def fill(tables: Tables) -> None:
    tables.rank_points[...] = _rank_points()
    tables.at_least[...] = _at_least(tables.rank_points)
    tables.sixes[...] = _sixes()
    _fill_piles(tables.piles)


def _rank_points() -> list[list[int]]:
    @cache
    def points(five: tuple[Card, ...]) -> int:
        return total([*fifteens(five), *pairs(five), *runs(five)])

    keeps = combinations_with_replacement(_CARDS, 4)
    return [[points(tuple(sorted([*keep, card]))) for card in _CARDS] for keep in keeps]


def _at_least(rank_points: Array) -> Array:
    copies = (MEMBERS[4][:, :, None] == np.arange(RANKS)).sum(axis=1)
    starters = (4 - copies) / 48
    nobs = np.outer(copies[:, JACK_AT] / 4, np.arange(RANKS) != JACK_AT)

    def chances(extra: int) -> Array:
        reached = rank_points[:, :, None] + extra > np.arange(POINTS_SEEN)
        with_nobs = rank_points[:, :, None] + extra + 1 > np.arange(POINTS_SEEN)
        either = reached * (1 - nobs[:, :, None]) + with_nobs * nobs[:, :, None]
        return np.einsum("ks,ksp->kp", starters, either)  # type: ignore[no-any-return]

    five_card_flush = 9 / 48
    flush = (1 - five_card_flush) * chances(4) + five_card_flush * chances(5)
    in_256ths: Array = np.round(np.stack([chances(0), flush]) * 256)  # They pack smaller.
    return in_256ths / 256


def _sixes() -> list[list[int]]:
    keeps, throws, sixes = (
        list(combinations_with_replacement(range(RANKS), size)) for size in (4, 2, 6)
    )
    numbers = {six: number for number, six in enumerate(sixes)}
    return [[numbers[tuple(sorted(keep + throw))] for throw in throws] for keep in keeps]


def _fill_piles(piles: Array) -> None:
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
        pile = numbers.setdefault(row(count, tail), len(numbers))
        piles["total"][pile] = count % MAX_COUNT
        return pile

    empty = row(0, ())
    following, points = piles["next"], piles["points"]
    for moves, at in numbers.items():
        # At 31 nothing fits, and the pile that follows is the empty one: both are pile 0.
        piles["fits"][at] = fits = len(moves or empty)
        following[at, :fits], points[at, :fits] = np.array(moves or empty).T
    scoring, most = (points > 0).sum(axis=1), np.digitize(points.max(axis=1), (3, 4, 6))
    piles["threats"] = (4 * np.digitize(scoring, (1, 2, 4)) + most)[following]
    values = np.array([card.value for card in _CARDS])
    worth = points - _REPLIES_FEARED * points.mean(axis=1)[following] + _SHEDDING * values
    piles["appeal"] = np.exp(np.minimum(worth, _IRRESISTIBLE) / _CARELESSNESS)


def _live_tail(pile: tuple[Card, ...]) -> tuple[Card, ...]:
    """The newest cards that could still be part of a pair or a run."""
    for start in range(len(pile)):
        ranks = [card.rank for card in pile[start:]]
        alike = len(set(ranks)) == 1 and len(ranks) < 4
        if alike or (len(set(ranks)) == len(ranks) and max(ranks) - min(ranks) < _LONGEST_RUN):
            return pile[start:]
    return pile
