"""The play, where one player lays both hands in turn and keeps every point."""

from typing import NamedTuple

from cribbage.cards import Card, Cards, without
from cribbage.cards.scoring import MAX_COUNT, Kind, Score, Scores, count_of, fitting, score_pile


class ThePlay(NamedTuple):
    hand: Cards  # The one whose turn it is.
    other: Cards
    pile: Cards = ()
    other_said_go: bool = False

    def after(self, card: Card) -> "Laid":
        """The card must be in the hand, and fit."""
        hand, other, pile = without(self.hand, (card,)), self.other, (*self.pile, card)
        items, short = score_pile(pile), count_of(pile) < MAX_COUNT
        if fitting(other, pile):
            return Laid(items, False, (), ThePlay(other, hand, pile))
        says_go = short and bool(other) and not self.other_said_go
        if fitting(hand, pile):
            return Laid(items, says_go, (), ThePlay(hand, other, pile, other_said_go=True))
        last = (Score(Kind.GO if hand or other else Kind.LAST_CARD, (card,), 1),) if short else ()
        return Laid(items, says_go, last, ThePlay(other, hand) if other else ThePlay(hand, ()))


class Laid(NamedTuple):
    """What comes of a card, in order."""

    items: Scores
    says_go: bool  # The other hand does.
    for_last: Scores  # The point for ending a count short of 31.
    play: ThePlay
