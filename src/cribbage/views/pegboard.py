"""The pegboard's answers: a player's results, and counts of real cards given by rank."""

from collections.abc import Iterator
from itertools import product

from msgspec import Struct

from cribbage.cards import SUITS, Card, Cards
from cribbage.cards.given import without_suits
from cribbage.cards.scoring import (
    Scores,
    count_of,
    flush,
    nobs,
    piles,
    score_hand,
    score_pile,
    total,
)
from cribbage.language.calls import call_peg, summary_of
from cribbage.session.pegboard import PeggedGame, TallyStart
from cribbage.views.parts import Call, called


class PegboardEntries(Struct):
    entries: list[PeggedGame | TallyStart]


class SuitedCount(Struct):
    """The count if the suits give these points for `flush` and `nobs`."""

    flush: int
    nobs: int
    total: int
    calls: list[Call]
    summary: str | None


class HandCounts(Struct):
    """Every count that some ranks can have, lowest first."""

    counts: list[SuitedCount]


class LaidCard(Struct):
    card: str
    count: int
    points: int
    call: str


class PlayCount(Struct):
    plays: list[LaidCard]


def hand_counts(cards: Cards, *, crib: bool) -> HandCounts:
    """The starter is last. One way of giving out the suits stands for all that score alike."""
    ways = {
        (total(flush(hand, starter, crib=crib)), total(nobs(hand, starter))): (hand, starter)
        for hand, starter in _with_suits(cards)
    }
    return HandCounts(
        [
            _suited_count(*points, score_hand(hand, starter, crib=crib))
            for points, (hand, starter) in sorted(ways.items())
        ]
    )


def play_count(cards: Cards) -> PlayCount:
    scored = [(pile, score_pile(pile)) for pile in piles(cards)]
    return PlayCount(
        [
            LaidCard(str(pile[-1]), count_of(pile), total(items), call_peg(items))
            for pile, items in scored
        ]
    )


def _with_suits(cards: Cards) -> Iterator[tuple[Cards, Card]]:
    starter = Card(cards[-1].rank, SUITS[0])
    for suits in product(SUITS, repeat=len(cards) - 1):
        hand = tuple([Card(card.rank, suit) for card, suit in zip(cards, suits, strict=False)])
        if len({*hand, starter}) == len(cards):
            yield hand, starter


def _suited_count(for_flush: int, for_nobs: int, items: Scores) -> SuitedCount:
    calls = called(without_suits(items))
    return SuitedCount(for_flush, for_nobs, total(items), calls, summary_of(items))
