"""Events: everything that happens at the table, forced steps included, in order."""

import re
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from cribbage.cards import Card, Cards
from cribbage.cards.counting import quick_count
from cribbage.cards.scoring import Scores, score_hand
from cribbage.rules.terms import Part, Result, Seat


class CutForDeal(Struct, frozen=True, gc=False):
    seat: Seat
    card: Card
    place: int | None


class CutTied(Struct, frozen=True, gc=False):
    pass


class NewDeal(Struct, frozen=True, gc=False):
    number: int
    dealer: Seat


class Dealt(Struct, frozen=True, gc=False):
    seat: Seat
    part: Part
    cards: Cards
    size: int  # Known even to those who cannot see the cards.


class Discarded(Struct, frozen=True, gc=False):
    seat: Seat
    part: Part
    cards: Cards
    size: int
    crib: Seat


class StarterTurned(Struct, frozen=True, gc=False):
    seat: Seat
    card: Card
    place: int | None


class Played(Struct, frozen=True, gc=False):
    seat: Seat
    card: Card
    count: int
    part: Part = Part.HAND


class Go(Struct, frozen=True, gc=False):
    seat: Seat
    count: int
    cards: Cards  # Those that would not fit.
    part: Part = Part.HAND


class CountEnded(Struct, frozen=True, gc=False):
    count: int


class Pegged(Struct, frozen=True, gc=False):
    """Points made outside a count: heels, the play, muggins."""

    seat: Seat
    part: Part
    items: Scores
    points: int
    score: int  # Where the front peg now stands.


class Shown(Struct, frozen=True, gc=False):
    """A hand or a crib is laid face up, to be counted."""

    seat: Seat
    part: Part
    cards: Cards
    starter: Card


class Claimed(Struct, frozen=True, gc=False):
    """A count that an opponent has yet to accept."""

    seat: Seat
    part: Part
    claim: int


class Challenged(Struct, frozen=True, gc=False):
    seat: Seat
    claim: int | None  # What they made it, or None if they accepted.


class _Count(Struct, frozen=True, gc=False):
    seat: Seat
    part: Part
    cards: Cards
    starter: Card

    @property
    def items(self) -> Scores:
        """Worked out when asked for, which in a replay or a program's game is seldom."""
        return score_hand(self.cards, self.starter, crib=self.part is Part.CRIB)

    @property
    def worth(self) -> int:
        """What the items come to."""
        return quick_count(self.cards, self.starter, crib=self.part is Part.CRIB)


class Counted(_Count, frozen=True):
    claim: int | None
    points: int  # Its worth, but for muggins, or a count noted at a real board.
    score: int


class Uncounted(_Count, frozen=True):
    """A hand or crib that the end of the game cut off."""


class Resigned(Struct, frozen=True, gc=False):
    seat: Seat


class Won(Struct, frozen=True, gc=False):
    seat: Seat
    scores: tuple[int, ...]
    skunked: tuple[int, ...]  # For each seat: 1 for a skunk, 2 for a double skunk.
    match_points: int

    @property
    def skunks(self) -> int:
        return max(self.skunked)


class Finished(Struct, frozen=True, gc=False):
    """The end of a game that is played against a total."""

    total: int
    result: Result
    to_beat: int


Event = (
    CutForDeal
    | CutTied
    | NewDeal
    | Dealt
    | Discarded
    | StarterTurned
    | Played
    | Go
    | CountEnded
    | Pegged
    | Shown
    | Claimed
    | Challenged
    | Counted
    | Uncounted
    | Resigned
    | Won
    | Finished
)


@cache
def type_name(class_name: str) -> str:
    """What programs call a kind of event: "new-deal"."""
    return re.sub(r"(?<=.)(?=[A-Z])", "-", class_name).lower()


def seen_by(seat: Seat | None, event: Event) -> Event:
    """The event without the cards that other players hide, or that nobody has seen."""
    if not isinstance(event, (Dealt, Discarded, Go)):
        return event
    unseen = isinstance(event, Dealt) and event.part is Part.CRIB
    return replace(event, cards=()) if unseen or event.seat != seat else event
