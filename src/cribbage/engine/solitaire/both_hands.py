"""The most that two hands can peg when one player lays them both.

`best_line` follows the rules card by card. `most_pegged` does the same for thousands of pairs of
hands at once, and a test holds the two equal.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement

import numpy as np

from cribbage.cards import Card, Cards
from cribbage.cards.scoring import fitting, total
from cribbage.engine import tables
from cribbage.engine.structs import Array
from cribbage.engine.tables import KEEPS, RANKS
from cribbage.rules.solitaire.play import ThePlay

_HELD = 4


def line_from(play: ThePlay, card: Card) -> tuple[int, Cards]:
    """The most that can be pegged by laying this card now, and an order of cards that does it."""
    laid = play.after(card)
    points, line = best_line(laid.play)
    return total(laid.items + laid.for_last) + points, (card, *line)


@lru_cache(maxsize=4096)  # About two plays.
def best_line(play: ThePlay) -> tuple[int, Cards]:
    lines = [line_from(play, card) for card in fitting(play.hand, play.pile)]
    return max(lines, key=lambda line: line[0], default=(0, ()))


def most_pegged(first: Array, second: Array) -> Array:
    """For arrays of four card numbers each, which are broadcast together. `first` leads."""
    keeps, known = _keeps_by_ranks(), _known()
    pairs = keeps[tuple(np.moveaxis(first >> 2, -1, 0))] * KEEPS
    pairs = pairs + keeps[tuple(np.moveaxis(second >> 2, -1, 0))]
    new = np.unique(pairs[known[pairs] == 0])
    for batch in np.array_split(new, len(new) // 128 + 1):  # To stay in the processor's cache.
        known[batch] = _search(*np.divmod(batch, KEEPS))
    points: Array = known[pairs]
    return points


def most_pegged_by(keeps: Sequence[tuple[Cards, Cards]]) -> list[int]:
    """For each Hand 1 and Hand 2."""
    cards = np.array([[card.number for card in first + second] for first, second in keeps])
    return list(map(int, most_pegged(cards[:, :_HELD], cards[:, _HELD:])))


def _search(hand: Array, other: Array) -> Array:
    """Every order of play, a card at a time. Each element is one line of one pair of hands."""
    ranks, rests, lowest = _hands()
    following, pegged, fits = (
        tables.shipped(f"piles.{name}").ravel() for name in ("next", "points", "fits")
    )
    most = np.zeros(len(hand), np.uint8)
    pair, pile, points = np.arange(len(hand)), np.zeros_like(hand), most.copy()
    for _ in range(2 * _HELD):
        line, place = np.nonzero(ranks.take(hand, axis=0) < fits.take(pile)[:, None])
        card = hand.take(line) * _HELD + place
        move = pile.take(line) * RANKS + ranks.take(card)
        pair, hand, other = pair.take(line), rests.take(card), other.take(line)
        pile = following.take(move).astype(int)  # 31 leads to the empty pile, which is 0.
        stuck = np.minimum(lowest.take(hand), lowest.take(other)) >= fits.take(pile)
        points = points.take(line) + pegged.take(move) + (stuck & (pile > 0))
        pile[stuck] = 0
        passes = lowest.take(other) < fits.take(pile)
        hand, other = np.where(passes, other, hand), np.where(passes, hand, other)
    np.maximum.at(most, pair, points)
    return most


@cache
def _sets() -> dict[tuple[int, ...], int]:
    """A number for each set of ranks that a hand can hold. Whole hands come first."""
    sizes = range(_HELD, -1, -1)
    sets = [held for size in sizes for held in combinations_with_replacement(range(RANKS), size)]
    return {held: number for number, held in enumerate(sets)}


@cache
def _hands() -> tuple[Array, Array, Array]:
    """By set: its ranks, padded with one that never fits; what each leaves; and the lowest."""
    sets = _sets()
    ranks, rests = np.full((len(sets), _HELD), RANKS, np.uint8), np.zeros((len(sets), _HELD), int)
    for held, number in sets.items():
        for rank in set(held):
            at = held.index(rank)
            ranks[number, at], rests[number, at] = rank, sets[held[:at] + held[at + 1 :]]
    return ranks, rests, ranks[:, 0].copy()


@cache
def _keeps_by_ranks() -> Array:
    """The number of the set that four ranks make, in any order."""
    shape = (RANKS,) * _HELD
    numbers = np.zeros(shape, int)
    numbers[tuple(np.array(list(_sets())[:KEEPS]).T)] = np.arange(KEEPS)
    keeps: Array = numbers[tuple(np.sort(np.indices(shape), axis=0))]
    return keeps


@cache
def _known() -> Array:
    """By pair of keeps. Every play pegs something, so 0 is one that has yet to be searched."""
    return np.zeros(KEEPS * KEEPS, np.uint8)
