"""The player that a book of cribbage teaches, as a fixed mark to measure others against.

It keeps the best average hand, plus or minus the average crib, and pegs looking one card ahead. It
pays no heed to the score, and owes nothing to the engine or its tables.
"""

from collections import Counter
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import comb, prod
from statistics import fmean

from cribbage.cards import DECK, SUITS, Card, Cards, without
from cribbage.cards.scoring import fifteens, fitting, flush, nobs, pairs, runs, score_pile, total
from cribbage.rules.moves import Action
from cribbage.rules.positions import RacePosition, ToDiscard, ToPlay

_RANKS = range(1, 14)
_KEENNESS = 2  # The other player holds several cards, and lays the one that scores.


def choose(position: RacePosition) -> Cards:
    if position.action is Action.DISCARD:
        return max(position.options, key=lambda two: _worth_of_discard(position, two))
    return max(position.options, key=lambda one: (_worth_of_card(position, *one), one[0].value))


def _worth_of_discard(position: ToDiscard, two: Cards) -> float:
    keep = without(position.hand, two)
    ranks = [card.rank for card in keep]
    hand = fmean(
        _by_ranks(*sorted([*ranks, starter.rank]))
        + total([*flush(keep, starter, crib=False), *nobs(keep, starter)])
        for starter in without(DECK, position.hand)
    )
    crib = _average_crib(*[card.rank for card in two])
    return hand + crib if position.is_dealer else hand - crib


def _worth_of_card(position: ToPlay, card: Card) -> float:
    pile = (*position.pile, card)
    unseen = without(DECK, (*position.hand, *position.discarded, position.starter, *position.laid))
    ranks = tuple(each.rank for each in pile)
    replies = sum(_pegs(*ranks, reply.rank) for reply in fitting(unseen, pile))
    return _pegs(*ranks) - _KEENNESS * replies / len(unseen)


@cache
def _by_ranks(*ranks: int) -> int:
    cards = [Card(rank, "") for rank in ranks]
    return total([*fifteens(cards), *pairs(cards), *runs(cards)])


@cache
def _average_crib(*two: int) -> float:
    """With any three other cards."""
    points = 0
    for three in combinations_with_replacement(_RANKS, 3):
        counts = Counter(three).items()
        ways = prod(comb(len(SUITS) - two.count(rank), copies) for rank, copies in counts)
        points += ways * _by_ranks(*sorted(two + three))
    return points / comb(len(DECK) - 2, 3)


@lru_cache(maxsize=100_000)
def _pegs(*pile: int) -> int:
    return total(score_pile(tuple(Card(rank, "") for rank in pile)))
