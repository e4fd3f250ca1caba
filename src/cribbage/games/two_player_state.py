"""Where a two-player game stands."""

from typing import Generic, NamedTuple, TypeVar

from cribbage.cards import Card, Cards, without
from cribbage.games.terms import Counting, Part, Phase, Seat

T = TypeVar("T")


class BySeat(NamedTuple, Generic[T]):
    you: T
    computer: T

    def of(self, seat: Seat) -> T:
        return self.you if seat is Seat.YOU else self.computer

    def with_(self, seat: Seat, value: T) -> "BySeat[T]":
        return BySeat(value, self.computer) if seat is Seat.YOU else BySeat(self.you, value)


NO_CARDS: BySeat[Cards] = BySeat((), ())


class State(NamedTuple):
    """It holds no card that has yet to be dealt or cut."""

    target: int
    counting: Counting
    phase: Phase = Phase.CUT_FOR_DEAL
    to_move: Seat = Seat.YOU
    scores: BySeat[int] = BySeat(0, 0)
    cuts: BySeat[Cards] = NO_CARDS
    dealer: Seat = Seat.YOU  # Means nothing until the cut for deal is settled.
    winner: Seat | None = None

    deal: int = 0
    dealt: BySeat[Cards] = NO_CARDS
    discarded: BySeat[Cards] = NO_CARDS
    held: BySeat[Cards] = NO_CARDS
    starter: Card | None = None
    played: tuple[tuple[Seat, Card], ...] = ()
    pile: Cards = ()
    go_said: bool = False
    counted: int = 0

    @property
    def pone(self) -> Seat:
        return self.dealer.other

    def kept(self, seat: Seat) -> Cards:
        return without(self.dealt.of(seat), self.discarded.of(seat))

    @property
    def to_count(self) -> tuple[tuple[Seat, Part, Cards], ...]:
        """What is left of the show, in order."""
        show = (
            (self.pone, Part.HAND, self.kept(self.pone)),
            (self.dealer, Part.HAND, self.kept(self.dealer)),
            (self.dealer, Part.CRIB, tuple(sorted(self.discarded.you + self.discarded.computer))),
        )
        return show[self.counted :]
