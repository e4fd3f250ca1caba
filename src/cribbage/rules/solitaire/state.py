"""Where a game of Solitaire stands."""

from typing import NamedTuple

from cribbage.cards import Card, Cards
from cribbage.cards.scoring import Scores, score_hand
from cribbage.rules.solitaire import Form
from cribbage.rules.solitaire.play import ThePlay
from cribbage.rules.terms import Counting, Part, Phase, Seat

PLAYER: Seat = 0
COUNTS = (Part.HAND_1, Part.HAND_2, Part.CRIB)  # The order of the show.


class SolitaireState(NamedTuple):
    """It holds no card that is still face down."""

    form: Form
    counting: Counting
    phase: Phase = Phase.DEAL
    total: int = 0
    deal: int = 1
    seen: Cards = ()  # All the cards of earlier deals.

    deal_score: int = 0
    hand: Cards = ()  # The six to discard from.
    kept: tuple[Cards, ...] = ()
    crib: Cards = ()
    starter: Card | None = None
    play: ThePlay = ThePlay((), ())
    counted: int = 0

    @property
    def scores(self) -> tuple[int, ...]:
        return (self.total,)

    @property
    def to_move(self) -> Seat:
        return PLAYER

    @property
    def dealer(self) -> Seat:
        return PLAYER

    @property
    def dealt(self) -> tuple[Cards, ...]:
        kept = (card for four in self.kept for card in four)
        return ((*kept, *self.crib, *self.hand),)

    @property
    def held(self) -> tuple[Cards, ...]:
        return (self.hand or self.play.hand,)

    @property
    def pile(self) -> Cards:
        return self.play.pile

    @property
    def claim(self) -> None:
        """There is nobody to challenge one."""

    @property
    def face_up(self) -> Cards:
        starter = (self.starter,) if self.starter else ()
        return (*self.seen, *self.dealt[PLAYER], *starter)

    @property
    def hand_in_play(self) -> Part:
        if self.play.hand:
            return self.holder_of(self.play.hand[0])
        return Part.HAND_2 if self.kept else Part.HAND_1

    def holder_of(self, kept: Card) -> Part:
        return Part.HAND_1 if kept in self.kept[0] else Part.HAND_2

    @property
    def to_count(self) -> list[tuple[Part, Cards]]:
        """What is left of the show, in order."""
        return list(zip(COUNTS, (*self.kept, self.crib), strict=True))[self.counted :]

    @property
    def next_count(self) -> Scores:
        assert self.starter is not None
        part, cards = self.to_count[0]
        return score_hand(cards, self.starter, crib=part is Part.CRIB)
