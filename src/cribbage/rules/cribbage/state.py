"""Where a game of cribbage stands."""

from functools import cache

from msgspec import Struct

from cribbage.cards import Card, Cards, without
from cribbage.cards.scoring import Scores, score_hand
from cribbage.rules.steps import NotedCount
from cribbage.rules.terms import Part, Phase, Seat


class CribbageState(Struct, frozen=True, gc=False):
    """Tuples of scores and of cards have a member for each seat. Partners' scores are the same."""

    phase: Phase
    to_move: Seat
    dealer: Seat  # Means nothing until the cut for deal is settled.
    scores: tuple[int, ...]
    scores_before: tuple[int, ...]  # As this deal began.
    dealt: tuple[Cards, ...]
    discarded: tuple[Cards, ...]
    held: tuple[Cards, ...]  # Each from its lowest card up.
    deal: int = 0
    winner: Seat | None = None

    cutting: tuple[Seat, ...] = ()  # Those who have yet to cut for deal.
    cuts: tuple[tuple[Card, Seat], ...] = ()
    ties: int = 0

    dealt_to_crib: Cards = ()
    starter: Card | None = None
    played: tuple[tuple[Seat, Card], ...] = ()
    pile: Cards = ()
    said_go: tuple[Seat, ...] = ()
    counted: int = 0
    claim: int | None = None  # While an opponent thinks it over.

    noted_counts: tuple[NotedCount, ...] = ()
    noted_scores: tuple[int, ...] = ()

    @classmethod
    def before_deal(cls, dealer: Seat, scores: tuple[int, ...], deal: int = 0) -> "CribbageState":
        """`deal` is the number of deals that have been made."""
        none, pone = ((),) * len(scores), (dealer + 1) % len(scores)
        return cls(Phase.DEAL, pone, dealer, scores, scores, none, none, none, deal)

    def round_from(self, seat: Seat) -> tuple[Seat, ...]:
        """Clockwise from the left of `seat`, which comes last."""
        return _round_from(seat, len(self.scores))

    @property
    def pone(self) -> Seat:
        return (self.dealer + 1) % len(self.scores)

    @property
    def out_of_pack(self) -> Cards:
        return sum(self.dealt, ()) + self.dealt_to_crib

    def kept(self, seat: Seat) -> Cards:
        return without(self.dealt[seat], self.discarded[seat])

    @property
    def to_count(self) -> list[tuple[Seat, Part, Cards]]:
        """What is left of the show, in order."""
        hands = [(seat, Part.HAND, self.kept(seat)) for seat in self.round_from(self.dealer)]
        crib = tuple(sorted(sum(self.discarded, self.dealt_to_crib)))
        return [*hands, (self.dealer, Part.CRIB, crib)][self.counted :]

    def noted_count(self, seat: Seat, part: Part) -> int | None:
        for noted in self.noted_counts:
            if (noted.seat, noted.part) == (seat, part):
                return noted.points
        return None

    @property
    def next_count(self) -> Scores:
        assert self.starter is not None
        _, part, cards = self.to_count[0]
        return score_hand(cards, self.starter, crib=part is Part.CRIB)


@cache
def _round_from(seat: Seat, seats: int) -> tuple[Seat, ...]:
    return tuple([(seat + places) % seats for places in range(1, seats + 1)])
