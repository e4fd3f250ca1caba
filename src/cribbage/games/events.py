"""Events: everything that happens at the table, forced steps included, in order."""

from dataclasses import dataclass, replace

from cribbage.cards import Card, Cards
from cribbage.cards.scoring import Scores
from cribbage.games.terms import Part, Seat


@dataclass(frozen=True, slots=True)
class CutForDeal:
    by: Seat
    card: Card
    position: int | None


@dataclass(frozen=True, slots=True)
class CutTied:
    pass


@dataclass(frozen=True, slots=True)
class NewDeal:
    number: int
    dealer: Seat


@dataclass(frozen=True, slots=True)
class Dealt:
    by: Seat
    part: Part
    cards: Cards


@dataclass(frozen=True, slots=True)
class Discarded:
    by: Seat
    part: Part
    cards: Cards
    crib: Seat


@dataclass(frozen=True, slots=True)
class StarterTurned:
    by: Seat
    card: Card
    position: int | None


@dataclass(frozen=True, slots=True)
class Played:
    by: Seat
    card: Card
    count: int


@dataclass(frozen=True, slots=True)
class Go:
    by: Seat
    count: int
    cards: Cards  # Those that would not fit.


@dataclass(frozen=True, slots=True)
class CountEnded:
    count: int


@dataclass(frozen=True, slots=True)
class Pegged:
    """Points made outside a count: heels, the play, muggins."""

    by: Seat
    part: Part
    items: Scores
    points: int
    score: int  # Where the front peg now stands.


@dataclass(frozen=True, slots=True)
class Shown:
    """Four cards are laid face up, to be counted."""

    by: Seat
    part: Part
    cards: Cards
    starter: Card


@dataclass(frozen=True, slots=True)
class Counted:
    by: Seat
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

    by: Seat
    part: Part
    cards: Cards
    starter: Card
    items: Scores


@dataclass(frozen=True, slots=True)
class Won:
    by: Seat
    scores: tuple[int, int]  # Yours first.
    skunks: int  # 1 for a skunk, 2 for a double skunk.
    match_points: int


@dataclass(frozen=True, slots=True)
class Finished:
    """The end of a game of Solitaire."""

    total: int
    result: str  # "won", "tied" or "lost".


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
    | Counted
    | Uncounted
    | Won
    | Finished
)


def seen_by(seat: Seat, event: Event) -> Event:
    """The event without the cards that the other player hides."""
    if isinstance(event, Dealt | Discarded | Go) and event.by is not seat:
        return replace(event, cards=())
    return event
