"""Rules of thumb: what a steady player makes of a position, without the engine."""

import random
from functools import cache
from statistics import fmean

from cribbage.cards import ACE, DECK, KING, Card, Cards, without
from cribbage.cards.counting import counts_with, points_in
from cribbage.cards.pegging import Ranks, ranks_of
from cribbage.coach.reasons.dangers import TEN_OFFERS
from cribbage.coach.reasons.keeps import before_the_cut
from cribbage.coach.reasons.pegs import peg_of
from cribbage.coach.reasons.voice import same_ranks
from cribbage.rules.moves import Action
from cribbage.rules.positions import RacePosition, ToDiscard, ToPlay

# Three more cards join a discard in the crib. Fitted to the engine's cribs, they add this many
# times what one would.
_THREE_MORE = 2.6


def by_thumb(position: RacePosition, dice: random.Random) -> Cards:
    if position.action is Action.DISCARD:
        hands = _hands(position)
        return max(hands, key=lambda two: hands[two] + _to_the_crib(position, two))
    options = dice.sample(position.options, len(position.options))  # Any of equals will do.
    return max(options, key=lambda cards: appeal_of(position, *cards))


def appeal_of(position: ToPlay, card: Card) -> tuple[int, ...]:
    """Take points, avoid a count of 5 or 21, play from a pair, and lead below a five."""
    count, points = position.count + card.value, peg_of(ranks_of((*position.pile, card))).points
    return points, count not in TEN_OFFERS, ranks_of(position.hand).count(card.rank) > 1, count < 5


def gain_on_the_obvious(position: ToDiscard) -> float:
    """Roughly the points by which the best other discard beats the one that keeps the most."""
    hands = _hands(position)
    plain = max(hands, key=lambda two: (before_the_cut(without(position.hand, two)), hands[two]))
    worth = {two: hand + _to_the_crib(position, two) for two, hand in hands.items()}
    return max(worth[two] for two in worth if not same_ranks(two, plain)) - worth[plain]


def _hands(position: ToDiscard) -> dict[Cards, float]:
    """What the hand averages after each discard."""
    hand, starters = position.hand, without(DECK, position.hand)
    return {two: fmean(counts_with(without(hand, two), starters)) for two in position.options}


def _to_the_crib(position: ToDiscard, two: Cards) -> float:
    return _in_a_crib(ranks_of(two)) * (1 if position.our_crib else -1)


@cache
def _in_a_crib(ranks: Ranks) -> float:
    """Beyond what any crib makes."""
    with_one = fmean(points_in(tuple(sorted((*ranks, x)))) for x in range(ACE, KING + 1))
    return points_in(ranks) + _THREE_MORE * (with_one - points_in(ranks))
