"""Steps: the cards that came and the choices that were made. A game is its list of steps."""

from msgspec import Struct

from cribbage.cards import Card, Cards
from cribbage.rules.terms import Part, Seat


class Cut(Struct, frozen=True, gc=False):
    """For the first deal, or for the starter. A cut made at a real table has no place."""

    seat: Seat
    card: Card
    place: int | None = None


class Deal(Struct, frozen=True, gc=False):
    seat: Seat  # Who receives the cards.
    cards: Cards


class DealCrib(Struct, frozen=True, gc=False):
    """Cards that go straight from the pack to the crib, which nobody sees."""

    seat: Seat  # The dealer.
    cards: Cards


class Discard(Struct, frozen=True, gc=False):
    seat: Seat
    cards: Cards


class Play(Struct, frozen=True, gc=False):
    seat: Seat
    card: Card


class Claim(Struct, frozen=True, gc=False):
    seat: Seat
    points: int


class Challenge(Struct, frozen=True, gc=False):
    """An opponent's answer to a claim: muggins with what they make it, or None to accept it."""

    seat: Seat
    points: int | None


class Resign(Struct, frozen=True, gc=False):
    seat: Seat


# What was noted at a real board. The first two come before the deal's play, since the rules
# must know them to tell who goes out.


class NotedCount(Struct, frozen=True):
    """What a hand or the crib is pegged for in this deal, whatever its cards count."""

    seat: Seat
    part: Part
    points: int


class NotedScore(Struct, frozen=True):
    """Where each side's pegs stand when this deal ends."""

    seat: Seat
    scores: tuple[int, ...]


class Skip(Struct, frozen=True):
    """The rest of the deal was not noted."""

    seat: Seat


Noted = NotedCount | NotedScore | Skip
Step = Cut | Deal | DealCrib | Discard | Play | Claim | Challenge | Resign | Noted
