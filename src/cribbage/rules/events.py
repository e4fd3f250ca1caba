"""Events: everything that happens at the table, forced steps included, in order."""

import re
from dataclasses import dataclass, replace
from functools import cache

from cribbage.cards import Card, Cards
from cribbage.cards.scoring import Scores
from cribbage.rules.terms import Part, Result, Seat


@dataclass(frozen=True, slots=True)
class CutForDeal:
    seat: Seat
    card: Card
    place: int | None


@dataclass(frozen=True, slots=True)
class CutTied:
    pass


@dataclass(frozen=True, slots=True)
class NewDeal:
    number: int
    dealer: Seat


@dataclass(frozen=True, slots=True)
class Dealt:
    seat: Seat
    part: Part
    cards: Cards
    size: int  # Known even to those who cannot see the cards.


@dataclass(frozen=True, slots=True)
class Discarded:
    seat: Seat
    part: Part
    cards: Cards
    size: int
    crib: Seat


@dataclass(frozen=True, slots=True)
class StarterTurned:
    seat: Seat
    card: Card
    place: int | None


@dataclass(frozen=True, slots=True)
class Played:
    seat: Seat
    card: Card
    count: int
    part: Part = Part.HAND


@dataclass(frozen=True, slots=True)
class Go:
    seat: Seat
    count: int
    cards: Cards  # Those that would not fit.
    part: Part = Part.HAND


@dataclass(frozen=True, slots=True)
class CountEnded:
    count: int


@dataclass(frozen=True, slots=True)
class Pegged:
    """Points made outside a count: heels, the play, muggins."""

    seat: Seat
    part: Part
    items: Scores
    points: int
    score: int  # Where the front peg now stands.


@dataclass(frozen=True, slots=True)
class Shown:
    """A hand or a crib is laid face up, to be counted."""

    seat: Seat
    part: Part
    cards: Cards
    starter: Card


@dataclass(frozen=True, slots=True)
class Claimed:
    """A count that an opponent has yet to accept."""

    seat: Seat
    part: Part
    claim: int


@dataclass(frozen=True, slots=True)
class Challenged:
    seat: Seat
    claim: int | None  # What they made it, or None if they accepted.


@dataclass(frozen=True, slots=True)
class Counted:
    seat: Seat
    part: Part
    cards: Cards
    starter: Card
    items: Scores
    claim: int | None
    points: int  # Fewer than the items come to only when muggins takes the rest.
    score: int


@dataclass(frozen=True, slots=True)
class Uncounted:
    """A hand or crib that the end of the game cut off."""

    seat: Seat
    part: Part
    cards: Cards
    starter: Card
    items: Scores


@dataclass(frozen=True, slots=True)
class Resigned:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Won:
    seat: Seat
    scores: tuple[int, ...]
    skunked: tuple[int, ...]  # For each seat: 1 for a skunk, 2 for a double skunk.
    match_points: int

    @property
    def skunks(self) -> int:
        return max(self.skunked)


@dataclass(frozen=True, slots=True)
class Finished:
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
    unseen = isinstance(event, Dealt) and event.part is Part.CRIB
    if isinstance(event, Dealt | Discarded | Go) and (unseen or event.seat != seat):
        return replace(event, cards=())
    return event
