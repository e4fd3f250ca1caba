"""Discards: every keep with every starter, and what the cards sent are worth to the crib."""

from functools import cache

import numpy as np

from cribbage.cards import DECK, JACK, RANKS, SUITS, Card, Cards, without
from cribbage.cards.bulk import points_of_ranks
from cribbage.cards.pegging import Ranks, ranks_of
from cribbage.cards.scoring import fifteens, heels, pairs, runs, total
from cribbage.engine.choices import DiscardChoice, best_first
from cribbage.engine.more_seats.race import by_side, pace_of, race
from cribbage.engine.structs import Array
from cribbage.rules.positions import RacePosition, ToDiscard
from cribbage.rules.terms import Part

# How readily players send each rank from ace to king, to their own side's crib and to another's.
_TO_FRIEND = (1.0, 1.1, 1.0, 0.8, 0.6, 0.9, 1.2, 1.2, 1.0, 1.0, 0.8, 1.1, 1.3)
_TO_FOE = (1.1, 1.0, 0.8, 0.8, 0.1, 0.9, 1.1, 1.1, 1.1, 1.1, 0.6, 1.4, 1.9)
_FROM_PACK = (1.0,) * len(RANKS)
_HEELS = np.array([total(heels(card)) for card in DECK])
_UNSEEN_NOBS = 1 / 52  # What each unseen card of a crib adds, as it may be the right jack.
# Low cards fit more counts. What each rank adds to a keep's pegging, from ace to king.
_PEGS = (0.45, 0.35, 0.3, 0.25, 0.0, 0.05, 0.0, -0.05, -0.15, -0.25, -0.25, -0.3, -0.35)


def rank_discards(position: ToDiscard) -> list[DiscardChoice]:
    layout, seat, dealer, throws = position.layout, position.seat, position.dealer, position.options
    keeps = [without(position.hand, sent) for sent in throws]
    starters = without(DECK, position.hand)
    numbers = [card.number for card in starters]
    hands = np.array([hand_by_starter(keep)[numbers] for keep in keeps])
    cribs = np.array([crib_by_starter(position, sent)[numbers] for sent in throws])
    pegging = np.array([sum(_PEGS[card.rank - 1] for card in keep) for keep in keeps])
    pegging *= 0.5 if layout.one_count else 1

    scores = np.tile(by_side(layout, position.scores), (len(starters), 1))
    scores[:, layout.sides[dealer]] += _HEELS[numbers]
    more = {
        (seat, Part.PLAY): pegging[:, None],
        (seat, Part.HAND): hands,
        (dealer, Part.CRIB): cribs - pace_of(layout).crib,
    }
    wins = race(layout, dealer, position.scores, known_hand=seat).chance(seat, scores, more)
    means = np.mean([wins, hands, cribs], axis=-1).T.tolist()

    choices = []
    for at, (win, hand, crib) in enumerate(means):
        by_starter = dict(zip(starters, wins[at].tolist(), strict=True))
        figures = keeps[at], hand, crib, float(pegging[at]), by_starter
        choices.append(DiscardChoice(throws[at], win, *figures))
    owner = 1 if position.our_crib else -1
    return sorted(choices, key=lambda c: best_first(c.win, c.hand + owner * c.crib + c.pegging))


def hand_by_starter(keep: Cards) -> Array:
    """By the starter's number."""
    by_rank = _by_starter_rank(ranks_of(keep))
    return np.ravel(np.add.outer(by_rank, _by_starter_suit(keep, crib=False)))


def _by_starter_suit(cards: Cards, *, crib: bool) -> list[int]:
    """A flush and nobs. In a crib a flush is too rare to count."""
    one_suit = not crib and len({card.suit for card in cards}) == 1
    flushes = [len(cards) + (suit == cards[0].suit) if one_suit else 0 for suit in SUITS]
    return [flush + (Card(JACK, suit) in cards) for flush, suit in zip(flushes, SUITS, strict=True)]


@cache
def _by_starter_rank(ranks: tuple[int, ...]) -> Array:
    counts = [[Card(rank, "") for rank in (*ranks, at + 1)] for at in range(len(RANKS))]
    return np.array([total((*fifteens(each), *pairs(each), *runs(each))) for each in counts])


def crib_by_starter(position: RacePosition, sent: Cards) -> Array:
    """The mean crib that holds these cards, by the starter's number."""
    layout, owners = position.layout, position.layout.partners(position.dealer)
    others = [_FROM_PACK] * layout.to_crib
    for seat in layout.seats:
        if seat != position.seat:
            others += [_TO_FRIEND if seat in owners else _TO_FOE] * layout.sent
    by_rank = _mean_crib(ranks_of(sent), tuple(others))
    by_suit = _by_starter_suit(sent, crib=True)
    return np.ravel(np.add.outer(by_rank + _UNSEEN_NOBS * len(others), by_suit))


@cache
def _mean_crib(sent: Ranks, others: tuple[tuple[float, ...], ...]) -> Array:
    """By the starter's rank, given the leanings of the cards that I do not see."""
    starters, *unknown = np.indices((len(RANKS),) * (1 + len(others)), np.uint8)
    ranks = np.array([*[np.full_like(starters, rank - 1) for rank in sent], starters, *unknown])
    likely = np.ones(starters.shape)
    for at, leaning in enumerate(others, len(sent) + 1):
        # A rank is less likely for each of it that is out already.
        left = len(SUITS) - (ranks[:at] == ranks[at]).sum(axis=0)
        likely *= left.clip(0) * np.take(leaning, ranks[at])
    means: Array = np.average(points_of_ranks(ranks), tuple(range(1, likely.ndim)), likely)
    return means
