"""Steps: the cards that came and the choices that were made. A game is its list of steps."""

from msgspec import Struct

from cribbage.cards import Card, Cards
from cribbage.rules.terms import Seat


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


Step = Cut | Deal | DealCrib | Discard | Play | Claim | Challenge | Resign
